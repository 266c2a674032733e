"""The addresses of the posts behind a map's nodes, in an export or in its list of losses."""

from collections import defaultdict
from collections.abc import Sequence

from argraft_core.api.holdings import PostLink
from argraft_core.maps import ArgumentMap, Citation


def with_post_links(
    argument_map: ArgumentMap, links: Sequence[PostLink], wanted: bool
) -> tuple[ArgumentMap, list[str]]:
    """The map with the links as its nodes' sources if they are `wanted`, and what is lost if not."""
    by_node = defaultdict[str, list[Citation]](list)
    for link in links:
        by_node[link.node_id].append(Citation(url=link.url))
    if wanted:
        nodes = [
            node.model_copy(update={"citations": list(dict.fromkeys(node.citations + by_node[node.id]))})
            for node in argument_map.nodes
        ]
        return argument_map.model_copy(update={"nodes": nodes}), []
    count = sum(len(by_node[node.id]) for node in argument_map.nodes)
    loss = f"the links to the posts behind the nodes are left out ({count:,}): --post-links adds them"
    return argument_map, [loss] if count else []
