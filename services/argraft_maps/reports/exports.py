"""A whole map as it may leave the console."""

from collections import defaultdict

from argraft_core.api.reports import OutgoingMap, ReportRequest
from argraft_core.maps import Citation
from argraft_maps.counts.tally import Tally
from argraft_maps.reports.figures import figures_of
from argraft_maps.reports.languages import main_language, report_language
from argraft_maps.reports.withholding import withheld_nodes, without_nodes
from argraft_maps.screening.screen import Screen
from argraft_maps.tree.nodes import as_map, load_nodes
from argraft_maps.tree.post_links import load_post_links


def outgoing_map(screen: Screen, request: ReportRequest) -> OutgoingMap:
    tree = load_nodes(screen.connection, request.map_id)
    whole = as_map(screen.map, tree)
    texts = screen.read("node", (node.id for node in whole.nodes))
    if request.public:
        whole = without_nodes(whole, withheld_nodes({key: tree[key] for key in texts}, texts))
    links = defaultdict[str, list[Citation]](list)
    for node_id, url in load_post_links(screen.connection, request.map_id) if request.authors else ():
        links[node_id].append(Citation(url=url))
    nodes = [
        node.model_copy(update={"text": texts[node.id].shown, "citations": citations})
        for node in whole.nodes
        for citations in [list(dict.fromkeys(node.citations + links[node.id]))]
    ]
    count = sum(texts[node.id].shown != node.text for node in whole.nodes)
    losses = (
        [f"personal details are masked in nodes ({count:,}): the Report page lists them"] if count else []
    )
    counts = {}
    language = report_language(screen.map, request, main_language(screen.connection, screen.map))
    if request.public:
        tally = Tally(screen.connection, screen.map)
        counts = {key: figures_of(tally, [key], True) for key in tally.said_nodes & {n.id for n in nodes}}
    return OutgoingMap(
        map=whole.model_copy(update={"nodes": nodes}), losses=losses, counts=counts, language=language
    )
