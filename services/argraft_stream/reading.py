"""The second reading's turns: lease some questions from the store, read them, and give the answers back."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from argraft_core.api.reading_turns import LeaseAnswers, ReadingTurns, Scope, TurnRequest
from argraft_core.errors import BadInput, NotFound, Outage
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.readings import Question, Reading, SecondReader
from argraft_core.record import Empty
from argraft_stream import metrics
from argraft_stream.retries import cause_of, log_failure

_TICK_SECONDS = 0.5
_PAUSE_AFTER_FAULT_SECONDS = 5
# No version changes when the upkeep has scored the last answers, or another replica's lease lapses.
_LOOK_SOON_SECONDS, _LOOK_AGAIN_SECONDS = 1, 30
_TURN_SECONDS = 2
_FEWEST_PAIRS, _MOST_PAIRS = 8, 256
_LEASE_SECONDS, _LEASE_SECONDS_A_PAIR = 60, 2


class Pace:
    """How many pairs a turn takes: as given, or as many as this reader gets through in a turn's time."""

    def __init__(self, fixed: int | None = None) -> None:
        self.pairs, self._is_fixed = fixed or _FEWEST_PAIRS, fixed is not None

    def follow(self, pairs: int, seconds: float) -> None:
        if not self._is_fixed:
            fitting = int(pairs * _TURN_SECONDS / max(seconds, 1e-3))
            self.pairs = max(_FEWEST_PAIRS, min(fitting, 2 * self.pairs, _MOST_PAIRS))


def read_turn(
    map_id: str, store: ReadingTurns, reader: SecondReader, pace: Pace, scope: Scope = "all"
) -> int:
    """Returns how many pairs it read, a side among them. What it fails to read is free for another."""
    seconds = min(_LEASE_SECONDS + _LEASE_SECONDS_A_PAIR * pace.pairs, 3_600)
    lease = store.lease_questions(
        TurnRequest(map_id=map_id, reader=reader.version, pairs=pace.pairs, seconds=seconds, scope=scope)
    )
    if not lease.questions:
        return 0
    bare = [each.model_copy(update={"text": "", "post": ""}) for each in lease.questions]
    answers, started = LeaseAnswers(map_id=map_id, lease_id=lease.id, questions=bare), monotonic()
    try:
        with STAGE_SECONDS.labels("second_reading").time():
            readings = _read(reader, lease.questions)
        took = monotonic() - started
        store.record_answers(answers.model_copy(update={"readings": readings}))
    except Exception as error:
        store.record_answers(answers.model_copy(update={"trouble": cause_of(error)}))
        raise
    sides, says = sum(bool(each.topic) for each in bare), sum(len(each.statements) for each in bare)
    metrics.READ_PAIRS.labels("side").inc(sides)
    metrics.READ_PAIRS.labels("says").inc(says)
    pace.follow(2 * sides + says, took)
    return sides + says


def _read(reader: SecondReader, questions: Sequence[Question]) -> list[Reading]:
    """A passage that the reader refuses matches nothing, and holds up no other."""
    try:
        return reader.read(questions)
    except BadInput:
        if len(questions) > 1:
            return [reading for each in questions for reading in _read(reader, [each])]
        return [Reading(id=each.id, says=[0.0] * len(each.statements)) for each in questions]


@dataclass
class _Rest:
    turn_at: float = 0.0
    until: float = 0.0
    version: int | None = None
    """A map that has nothing to read rests only while it is at this version."""
    seconds: float = 0.0


def run_reading(
    store: ReadingTurns,
    reader_for: Callable[[str], SecondReader],
    stop: threading.Event,
    pairs_for: Callable[[str], int | None] = lambda _: None,
) -> None:
    """Until `stop` is set, on any number of replicas. The maps take turns, and show a reader's Outage."""
    paced, rests = Pace(), dict[str, _Rest]()
    while not stop.is_set():
        try:
            found = store.list_unread_maps(Empty())
            rests = {map_id: rests.get(map_id) or _Rest() for map_id in found.versions}
            due = [
                map_id
                for map_id, rest in rests.items()
                if monotonic() >= rest.until or rest.version not in (None, found.versions[map_id])
            ]
            if found.posts_wait or not due:
                stop.wait(_TICK_SECONDS)
                continue
            map_id = min(due, key=lambda each: rests[each].turn_at)
            with suppress(NotFound):
                pace = Pace(pairs) if (pairs := pairs_for(map_id)) else paced
                rests[map_id] = _take_turn(
                    map_id, found.versions[map_id], store, reader_for, pace, rests[map_id]
                )
        except Exception as error:
            if not stop.is_set():
                log_failure("the second reading", error)
            stop.wait(_PAUSE_AFTER_FAULT_SECONDS)


def _take_turn(
    map_id: str,
    version: int,
    store: ReadingTurns,
    reader_for: Callable[[str], SecondReader],
    pace: Pace,
    last: _Rest,
) -> _Rest:
    try:
        if read_turn(map_id, store, reader_for(map_id), pace):
            return _Rest(monotonic())
        seconds = (
            min(2 * last.seconds, _LOOK_AGAIN_SECONDS) if last.version == version else _LOOK_SOON_SECONDS
        )
        return _Rest(monotonic(), monotonic() + seconds, version, seconds)
    except Exception as error:
        store.record_answers(LeaseAnswers(map_id=map_id, trouble=cause_of(error)))
        # A model that is still downloading is no news for the log.
        if not isinstance(error, Outage):
            log_failure(f"the second reading of map {map_id!r}", error)
        return _Rest(monotonic(), monotonic() + _PAUSE_AFTER_FAULT_SECONDS)
