"""When automatic mode starts and stops, and how it explains itself."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, Self, get_args

from sqlalchemy import Connection, select

from argraft_core.api.automatic import NO_READER, AutoState, Promise, ProposalKind
from argraft_core.precision import Trial, Trials
from argraft_core.record import Record
from argraft_maps.automatic.trials import StoredTrial, Verdict
from argraft_maps.readings.readers import reader_of
from argraft_maps.schema import auto_runs, suggestions
from argraft_maps.store.maps import MapRow, MapWrite
from argraft_maps.store.statements import count, upsert

KINDS: tuple[ProposalKind, ...] = get_args(ProposalKind)

Cause = Literal["stopped", "new_model", "upgrade"]

_FEWEST_TO_GIVE_UP = 50
_CAUSES = {
    None: "",
    "stopped": "It stopped itself, as its precision could no longer be promised. ",
    "new_model": "It is paused, as the models changed. ",
    "upgrade": "It now acts on points, so decisions from before the upgrade don't count. ",
}
_WRONGS: dict[Verdict, str] = {
    "rejected": "rejected",
    "unticked": "had a voice unticked that it would have taken",
    "elsewhere": "went to another place or side than it proposed, or moved since",
}


class Run(Record):
    """One promise, for one kind of proposal. A stop or a change of models ends it, and its trials go."""

    target: float
    models: dict[str, str] = {}
    threshold: float | None = None
    ended_by: Cause | None = None
    """What ended the run before, while this one has no threshold yet."""

    def is_outdated(self, models: Mapping[str, str]) -> bool:
        return any(models.get(name, version) != version for name, version in self.models.items())

    def steered(self, trials: Trials, target: float, models: Mapping[str, str]) -> tuple[Self, bool]:
        """With whether it is a new run. Another target is tested on the same trials."""
        in_use = self.threshold if target == self.target else None
        run = type(self)(target=target, models={**self.models, **models}, ended_by=self.ended_by)
        if self.is_outdated(models):
            # A reader that arrives before any decision has paused nothing.
            cause: Cause | None = "new_model" if self.threshold or trials.counts()[1] else self.ended_by
            return run.model_copy(update={"ended_by": cause}), True
        if threshold := trials.threshold(target, in_use):
            return run.model_copy(update={"threshold": threshold, "ended_by": None}), False
        return (run.model_copy(update={"ended_by": "stopped"}), True) if in_use else (run, False)


def load_run(connection: Connection, known: MapRow, kind: ProposalKind) -> Run:
    query = select(auto_runs).where(auto_runs.c.map_id == known.id, auto_runs.c.kind == kind)
    row = connection.execute(query).mappings().first()
    return Run.model_validate(dict(row)) if row else Run(target=known.target_precision)


def save_run(write: MapWrite, kind: ProposalKind, run: Run) -> None:
    upsert(write.connection, auto_runs, [{"map_id": write.map.id, "kind": kind, **run.model_dump()}])


def begin_runs(write: MapWrite) -> None:
    """From its first trial on, a map is steered in any mode, and so learns of a change of models."""
    if not count(write.connection, auto_runs, auto_runs.c.map_id == write.map.id):
        for kind in KINDS:
            save_run(write, kind, Run(target=write.map.target_precision))


def models_in_use(connection: Connection, map_id: str, answering: Mapping[str, str]) -> dict[str, str]:
    """Only the newest suggestion tells the miner's version. It may name a placer that no longer answers."""
    mined = select(suggestions.c.models).where(suggestions.c.map_id == map_id, ~suggestions.c.by_hand)
    newest = connection.scalar(mined.order_by(suggestions.c.created_at.desc()).limit(1)) or {}
    reader = reader_of(connection, map_id) or NO_READER
    return {**newest, "reader": reader, **answering} if answering else {}


def counted(stored: Sequence[StoredTrial]) -> Trials:
    rights = {"open": None, "right": True}
    return Trials(
        [
            Trial(each.proposal.score, rights.get(each.verdict, False), each.terms.drawn_from)
            for each in stored
            if each.terms.turn
        ]
    )


def is_out_of_reach(trials: Trials, target: float) -> bool:
    return trials.counts()[1] >= _FEWEST_TO_GIVE_UP and trials.likely_needed(target) is None


def promise_of(run: Run, stored: Sequence[StoredTrial]) -> Promise:
    trials, target = counted(stored), _percent(run.target)
    right, decisions = trials.counts(run.threshold)
    if run.threshold is not None:
        return Promise(
            state="holds",
            message=f"{target} holds from a score of {run.threshold:.2f}: "
            f"{right:,} of {decisions:,} decisions there were right.",
            threshold=run.threshold,
            bound=trials.bound(run.threshold),
            coverage=round(trials.coverage(run.threshold), 4),
            decisions=decisions,
            right=right,
        )
    needed, likely, best = trials.needed(run.target), trials.likely_needed(run.target), trials.best_target()
    state: AutoState = "too_few"
    sentences = [f"To promise {target} it needs {needed:,} more {'decision' if needed == 1 else 'decisions'}"]
    if is_out_of_reach(trials, run.target):
        state, sentences = "out_of_reach", [f"{target} is out of reach"]
    elif right == decisions or likely is None:
        sentences[0] += " that it got right"
    else:
        sentences[0] += f" that it got right, or about {likely:,} at the rate so far"
    verdicts = Counter(each.verdict for each in stored if each.terms.turn)
    if wrongs := [f"{verdicts[key]:,} {words}" for key, words in _WRONGS.items() if verdicts[key]]:
        sentences.append(
            f"{right:,} of {decisions:,} were right, and the others set it back: {'; '.join(wrongs)}"
        )
    if verdicts["open"]:
        sentences.append(
            f"It waits for {verdicts['open']:,} passed over in the queue, which auto mode lists first"
        )
    if best is not None:
        sentences.append(f"The best that can be promised now is {_percent(best)}")
    return Promise(
        state=run.ended_by if run.ended_by in ("stopped", "new_model") else state,
        message=f"{_CAUSES[run.ended_by]}{'. '.join(sentences)}.",
        decisions=decisions,
        right=right,
        needed=needed,
        likely_needed=likely,
        best_target=best,
    )


def _percent(share: float) -> str:
    return f"{100 * share:g}%"
