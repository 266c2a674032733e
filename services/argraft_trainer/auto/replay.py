"""Replays finished maps as if moderators had placed their nodes one by one, to see what decisions teach."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from argraft_core.api.learning import Lesson, LessonNode
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.tree import children_by_parent
from argraft_models.placing.model import PlacerModel
from argraft_trainer.auto.history import MapHistory
from argraft_trainer.auto.learning import accuracy, cases_of
from argraft_trainer.placer.fitting import fit_scorers

STEPS = (0, 100, 1_000, 10_000)
_MOST_HELD_OUT = 2_000
_START = datetime(2000, 1, 1, tzinfo=UTC)


def as_decided(argument_map: ArgumentMap, chance: random.Random) -> MapHistory:
    """Files have no times, so each map grows from its thesis in a random order, all over the same day."""
    children = children_by_parent(argument_map.nodes)
    nodes, lessons = [LessonNode(node=argument_map.root, since_version=1)], []
    frontier = list(children[argument_map.root.id])
    times = iter(sorted(chance.random() for _ in argument_map.nodes))
    while frontier:
        node = frontier.pop(chance.randrange(len(frontier)))
        frontier += children[node.id]
        nodes.append(LessonNode(node=node, since_version=2 * len(nodes)))
        lessons.append(
            Lesson(
                text=node.text,
                version=nodes[-1].since_version + 1,
                decided_at=_START + timedelta(days=next(times)),
                node_id=node.id,
                parent_id=node.parent_id,
                relation=node.relation,
            )
        )
    return MapHistory(nodes, lessons)


def replay(maps: Sequence[ArgumentMap], model: PlacerModel, seed: int) -> dict[str, Any]:
    """The ranker after the first so many decisions, always measured on the last ones."""
    chance = random.Random(seed)
    histories = [as_decided(each, chance) for each in sorted(maps, key=lambda each: each.id)]
    lessons = sorted(
        (each for history in histories for each in history.lessons), key=lambda each: each.decided_at
    )
    held_count = min(_MOST_HELD_OUT, len(lessons) // 5)
    if not held_count:
        raise BadInput("nothing to replay: these maps have too few nodes")
    steps = [step for step in STEPS if step <= len(lessons) - held_count]
    held_out = cases_of(histories, set(lessons[-held_count:]), model.encoder)
    points, cases = [], []
    for done, step in zip([0, *steps], steps, strict=False):
        cases += cases_of(histories, set(lessons[done:step]), model.encoder)
        scorers = fit_scorers(cases, seed, model.scorers)
        points.append({"decisions": step, **accuracy(held_out, scorers).model_dump()})
    return {"points": points, "held_out": len(held_out), "maps": len(maps), "model": model.version}
