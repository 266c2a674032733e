"""Each decision, against its map as that was when the decision was made."""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from argraft_core.api.learning import Lesson, LessonNode
from argraft_core.maps import Node
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.features import Probe
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.words import Wording, text_key
from argraft_trainer.placer.batches import Edge
from argraft_trainer.placer.examples import Case, Example, case_of


@dataclass(frozen=True)
class MapHistory:
    nodes: Sequence[LessonNode]
    lessons: Sequence[Lesson]
    """The oldest first."""

    def teachable(self) -> list[Lesson]:
        """A placeholder's wording says nothing of what belongs under it."""
        nodes = {each.node.id: each for each in self.nodes}
        return [
            lesson
            for lesson in self.lessons
            if lesson.parent_id is None or (lesson.parent_id in nodes and not nodes[lesson.parent_id].erased)
        ]

    def edges(self, chosen: Collection[Lesson]) -> list[Edge]:
        texts = {each.node.id: each.node.text for each in self.nodes}
        placed = [lesson for lesson in self.lessons if lesson in chosen and lesson.parent_id]
        placed.sort(key=lambda lesson: lesson.parent_id or "")
        return [Edge(lesson.text, texts[lesson.parent_id or ""], lesson.relation) for lesson in placed]

    def cases(self, chosen: Collection[Lesson], encoder: Encoder) -> Iterator[Case]:
        """Nodes have today's wording and places. An automatic one is there only once people built on it."""
        lessons = [lesson for lesson in self.lessons if lesson in chosen]
        nodes = {each.node.id: each.node for each in self.nodes}
        taught = (
            each for each in self.nodes if not (each.automatic or each.erased) or not each.node.parent_id
        )
        coming = deque(sorted(taught, key=lambda each: each.since_version))
        live = LiveMap(len(encoder.views), encoder.width)
        for lesson, vector in zip(lessons, encoder.as_children([each.text for each in lessons]), strict=True):
            wanted = [lesson.parent_id]
            while coming and coming[0].since_version < lesson.version and coming[0].node.id != lesson.node_id:
                wanted.append(coming.popleft().node.id)
            if new := _missing(wanted, nodes, live):
                texts = [node.text for node in new]
                live.apply(new, [], dict(zip(map(text_key, texts), encoder.as_nodes(texts), strict=True)))
            # Its node is there already if an older one was later moved under it, and would give it away.
            if lesson.node_id not in live.slots:
                example = Example(lesson.text, lesson.parent_id, lesson.relation)
                yield case_of(live, Probe(vector, Wording.of(lesson.text)), example)


def _missing(node_ids: Sequence[str | None], nodes: dict[str, Node], live: LiveMap) -> list[Node]:
    """These nodes and their ancestors, less those that the map has."""
    missing: dict[str, Node] = {}
    for node_id in node_ids:
        while node_id is not None and node_id not in live.slots and node_id not in missing:
            missing[node_id] = nodes[node_id]
            node_id = nodes[node_id].parent_id
    return list(missing.values())
