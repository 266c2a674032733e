"""Automatic mode over a scratch store: a map and its discussion in, the enriched map and a report out."""

from collections.abc import Callable, Iterator

from argraft_api.scratch_site import ScratchSite
from argraft_core.api.automatic import NO_READER, Automatic, PlacedFrom, PlaceFromRequest
from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.api.review import QueueEntry, QueueRequest, Review
from argraft_core.api.upkeep import Upkeep
from argraft_core.maps import ArgumentMap, Citation, Node
from argraft_core.readings import SecondReader
from argraft_core.record import Record
from argraft_core.suggestions import Status
from argraft_core.tree import walk
from argraft_stream.upkeep import tend


class Thresholds(Record):
    accept: float | None
    """The score from which a point is added. None adds nothing."""
    merge: float | None
    promised_precision: float | None = None
    note: str


class Line(Record):
    suggestion_id: str
    post_id: str
    text: str
    node_id: str | None = None
    """The node that it became, or is a source of."""
    score: float | None = None
    why: str


class Report(Record):
    map_id: str
    thresholds: Thresholds
    models: dict[str, str] = {}
    added: list[Line] = []
    merged: list[Line] = []
    left: list[Line] = []


def unpromised(threshold: float) -> Thresholds:
    return Thresholds(
        accept=threshold,
        merge=threshold,
        note=f"With no decisions to go by, the threshold of {threshold:g} is no promise.",
    )


def enrich(
    start: ArgumentMap,
    site: ScratchSite | None,
    thresholds_for: Callable[[dict[str, str]], Thresholds],
    post_links: bool = False,
    reader: SecondReader | None = None,
) -> tuple[ArgumentMap, Report]:
    """`site` holds `start` and its posts, if there are any. Thresholds depend on the models' versions."""
    first = site and next(_entries(site, start.id, "pending"), None)
    models = {**first.suggestion.models, "reader": reader.version if reader else NO_READER} if first else {}
    report = Report(map_id=start.id, thresholds=(thresholds := thresholds_for(models)), models=models)
    if site is None:
        return start, report
    request = PlaceFromRequest(**thresholds.model_dump(), map_id=start.id, model=models.get("placer", ""))
    if reader:
        site.read(reader, "all")
    # What is left may say a node that was just added.
    while (placed := site.store[Automatic].place_from(request)).more or (reader and site.read(reader, "all")):
        tend(start.id, site.store[Upkeep], site.placer, steered=False)

    outgoing = site.store[Reports].get_outgoing_map(ReportRequest(map_id=start.id))
    stored = {node.id: node for node in outgoing.map.nodes}
    nodes = {node.id: node for node in start.nodes}
    accepted, merged = (list(_entries(site, start.id, status)) for status in ("accepted", "merged"))
    names = {key: key for key in stored}
    for entry in accepted:
        if (name := f"auto-{entry.suggestion.id[:12]}") in nodes:
            name = f"{name}-{entry.node_id}"
        names[str(entry.node_id)] = name
    added, repeats = [], []
    for entry in (*accepted, *merged):
        own, name = stored[str(entry.node_id)], names[str(entry.node_id)]
        score = float(entry.reason.removeprefix("score "))
        if entry.suggestion.status == "accepted":
            parent_id = names[str(own.parent_id)]
            nodes[name] = own.model_copy(update={"id": name, "parent_id": parent_id})
            added.append(_line(entry, f"{own.relation} {parent_id}", score, name))
        else:
            repeats.append(_line(entry, f"repeats {name}", score, name))
        nodes[name] = _cited(nodes[name], entry.url if post_links else None)
    lines = {"added": added, "merged": repeats, "left": list(_left(site, report, placed, names))}
    enriched = start.model_copy(update={"nodes": [node for node, _ in walk(nodes.values())]})
    return enriched, report.model_copy(update=lines)


def _left(site: ScratchSite, report: Report, placed: PlacedFrom, names: dict[str, str]) -> Iterator[Line]:
    point_ids = {
        voice.suggestion_id: point.id for point in site.points(report.map_id) for voice in point.voices
    }
    for entry in _entries(site, report.map_id, "pending"):
        point_id, suggestion = point_ids.get(entry.suggestion.id, ""), entry.suggestion
        if flags := suggestion.argument.flags:
            yield _line(entry, f"flagged: {', '.join(flags)}")
        elif not point_id and suggestion.repeats:
            yield _line(
                entry, f"it may repeat {names[suggestion.repeats[0].node_id]}", suggestion.repeats[0].score
            )
        elif (score := placed.scores.get(point_id)) is None:
            yield _line(entry, placed.reasons.get(point_id, "its place is unsure"))
        elif report.thresholds.accept is None:
            yield _line(entry, "no threshold keeps the promise", score)
        else:
            yield _line(entry, f"its point's score of {score:.2f} is below the threshold", score)


def _entries(site: ScratchSite, map_id: str, status: Status) -> Iterator[QueueEntry]:
    request = QueueRequest(map_id=map_id, status=status, limit=1_000)
    while True:
        page = site.store[Review].list_queue(request)
        yield from page.entries
        if not page.next_cursor:
            return
        request = request.model_copy(update={"cursor": page.next_cursor})


def _line(entry: QueueEntry, why: str, score: float | None = None, node_id: str | None = None) -> Line:
    own = entry.suggestion
    return Line(
        suggestion_id=own.id,
        post_id=own.post_id,
        text=own.argument.node_text,
        node_id=node_id,
        score=score and round(score, 4),
        why=why,
    )


def _cited(node: Node, url: str | None) -> Node:
    if not url or any(each.url == url for each in node.citations):
        return node
    return node.model_copy(update={"citations": [*node.citations, Citation(url=url)]})
