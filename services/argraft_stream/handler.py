"""The way of a post, from the inbox to its stored outcome."""

import logging
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NoReturn

from tenacity import RetryError, Retrying, stop_after_attempt

from argraft_core.api.intake import (
    Arrivals,
    BatchResults,
    InboxEntry,
    Intake,
    Line,
    LineTrouble,
    PostContext,
    PostResult,
    Posts,
    WaitingEntries,
)
from argraft_core.api.miner import Miner
from argraft_core.api.placer import Placer
from argraft_core.batching import cut_by_size
from argraft_core.errors import MODEL_MISSING, Advice, Outage
from argraft_core.limits import Limits
from argraft_core.logs import about_posts
from argraft_core.metrics import BATCH_SIZE, STAGE_SECONDS
from argraft_core.posts import Post
from argraft_stream import metrics
from argraft_stream.dead_letter_cap import DeadLetterCap
from argraft_stream.deliveries import Delivery, FieldPaths, Taken, decode, take
from argraft_stream.probes import StoreOutage, could_be_the_posts_fault, others_succeed
from argraft_stream.retries import Stopped, cause_of, log_failure, retrying, until_done
from argraft_stream.settings import StreamSettings
from argraft_stream.suggesting import Jobs, suggest_batches

log = logging.getLogger(__name__)

_STRIKES = 3
_STRAYS = Line()
_HALT_SHOWN_SECONDS = 60


class Halted(Stopped):
    """The cap on dead letters, or a missing model, holds the batch back."""


@dataclass
class Turn:
    """One batch of one line, from when it is read until it is stored."""

    line: Line
    stop: threading.Event
    paths: FieldPaths = field(default_factory=dict)
    on_mined: Callable[[], None] = lambda: None
    before_storing: Callable[[], object] = lambda: None
    tries: int = 0


class BatchHandler:
    """Safe to call from several threads."""

    def __init__(
        self, miner: Miner, placer: Placer, intake: Intake, settings: StreamSettings, limits: Limits
    ) -> None:
        self.settings, self._limits = settings, limits
        self._miner, self._placer, self._intake = miner, placer, intake
        self._caps: defaultdict[str, DeadLetterCap] = defaultdict(
            lambda: DeadLetterCap(self.settings.max_dead_letters)
        )
        self._working_map_id: str | None = None

    def admit(self, deliveries: Sequence[Delivery], stop: threading.Event, paths: FieldPaths) -> None:
        """Return once the records are in the inbox and may be acknowledged, or raise Stopped."""
        for some in cut_by_size(deliveries, lambda each: len(each.value), self._limits.max_request_bytes):
            arrivals = [decode(delivery, self._limits, paths)[0] for delivery in some]
            store = partial(self._intake.admit_records, Arrivals(arrivals=arrivals))
            strays = until_done("filling the inbox", store, stop, self.settings.longest_retry_seconds).strays
            # The records of no map share a cap, and are weighed against all others.
            self._caps[_STRAYS.map_id].count([False] * (len(some) - strays))

    def handle(self, entries: Sequence[InboxEntry], turn: Turn) -> None:
        """Return once every entry's outcome is stored, or raise Stopped."""
        for batch in _one_version_at_a_time([take(entry, self._limits, turn.paths) for entry in entries]):
            self._finish(batch, turn)

    def report_failure(self, line: Line, error: Exception) -> None:
        log_failure("a batch", error)
        metrics.RETRIES.labels("outage" if isinstance(error, Outage) else "error").inc()
        self._note_trouble(line, cause_of(error))

    def _process(self, batch: Sequence[Taken], turn: Turn) -> None:
        """Mine and place what the store said to, and store every outcome together."""
        posts = [(each, each.post) for each in batch if each.post]
        turn.tries += 1
        contexts = [each.entry.context for each, _ in posts if each.entry.context]
        if turn.tries > 1 or len(contexts) < len(posts):
            contexts = self._read_again(posts)
        failures = [each.failure(each.fault) for each in batch if each.post is None]
        results, jobs, mined = [], [], []
        for (each, post), context in zip(posts, contexts, strict=True):
            if context.action == "mine":
                jobs.append((post, context))
                mined.append(each)
            elif post.deleted:
                results.append(PostResult(post=post))
            elif context.action == "record":
                results.append(PostResult(post=post, skipped="its map is off"))
            elif context.action == "unknown_map":
                failures.append(each.failure(f"there is no map with the id {post.map_id!r}"))
        suggested, waiting = self._suggest(jobs, turn), dict[int, str]()
        reasons = {result.post.id: result.skipped for result in suggested if result.waits}
        for each, result in zip(mined, suggested, strict=True):
            # A letter's copies wait with it.
            if reason := reasons.get(result.post.id) or (
                result.copies and reasons.get(result.copies.letter_id)
            ):
                waiting[each.entry.id] = reason
            elif result.refused:
                failures.append(each.failure(result.refused))
            else:
                results.append(result)
        turn.before_storing()
        if done := [each for each in batch if each.entry.id not in waiting]:
            inbox_ids = [each.entry.id for each in done]
            self._record(
                done, BatchResults(results=results, failures=failures, inbox_ids=inbox_ids), turn.line
            )
        if waiting:
            with _in_store("store"):
                self._intake.set_aside(WaitingEntries(inbox_ids=list(waiting), reason=max(waiting.values())))
            if turn.line.aside:
                raise Halted

    def _read_again(self, posts: Sequence[tuple[Taken, Post]]) -> list[PostContext]:
        """Their map may have changed or gone. Only the batch's read knew the posts that wait around them."""
        with _in_store("context"):
            contexts = self._intake.get_contexts(Posts(posts=[post for _, post in posts])).contexts
        return [
            new.model_copy(update={"earlier_texts": old.earlier_texts, "reply_text": old.reply_text})
            if (old := each.entry.context) and old.action == "mine"
            else new
            for (each, _), new in zip(posts, contexts, strict=True)
        ]

    def _suggest(self, jobs: Jobs, turn: Turn) -> list[PostResult]:
        if not jobs:
            return []
        try:
            with STAGE_SECONDS.labels("suggest").time():
                [results] = suggest_batches([jobs], self._miner, self._placer, self.settings, turn.on_mined)
        except Outage as error:
            if Advice.of(error).code != MODEL_MISSING:
                raise
            # The placer doesn't say which post needs the model.
            if len(jobs) == 1 or turn.line.aside:
                return [PostResult(post=post, skipped=str(error), waits=True) for post, _ in jobs]
            return [
                *self._suggest(jobs[: len(jobs) // 2], turn),
                *self._suggest(jobs[len(jobs) // 2 :], turn),
            ]
        return results

    def _record(self, batch: Sequence[Taken], outcome: BatchResults, line: Line) -> None:
        dead = [False] * (len(batch) - len(outcome.failures)) + [True] * len(outcome.failures)
        cap = self._caps[line.map_id]
        if outcome.failures and not line.deletions and not cap.allows(dead):
            self._halt(line, outcome.failures[-1].reason)
        with _in_store("store"):
            self._intake.record_results(outcome)
        cap.count(dead)
        for result in outcome.results:
            if result.suggestions:
                self._working_map_id = result.post.map_id
        _report(batch, outcome)

    def _finish(self, batch: Sequence[Taken], turn: Turn) -> None:
        """Try until the batch is stored. A batch that fails twice is halved, to find the post to blame."""
        tries = retrying(turn.stop, self.settings.longest_retry_seconds)
        if len(batch) == 1:
            self._finish_alone(batch[0], turn, tries)
            return
        with suppress(RetryError):
            tries.copy(stop=stop_after_attempt(2))(self._attempt, batch, turn)
            return
        self._finish(batch[: len(batch) // 2], turn)
        self._finish(batch[len(batch) // 2 :], turn)

    def _finish_alone(self, alone: Taken, turn: Turn, tries: Retrying) -> None:
        """A failure is a strike only if a known good text passed just before it."""
        strikes, suspicion = 0, None
        for attempt in tries:
            others_succeeded = alone.post and suspicion and self._others_succeed(alone.post, suspicion)
            with attempt:
                try:
                    self._attempt([alone], turn)
                except Exception as error:
                    suspicion = error if could_be_the_posts_fault(error) else None
                    strikes += bool(suspicion and others_succeeded)
                    if strikes < _STRIKES:
                        raise
                    # A store that can't take the dead letter either was itself to blame.
                    strikes = 0
                    fault = f"failed {_STRIKES} times while other posts succeeded: {cause_of(error)}"
                    self._attempt([replace(alone, post=None, fault=fault)], turn)

    def _attempt(self, batch: Sequence[Taken], turn: Turn) -> None:
        if turn.stop.is_set():
            raise Stopped
        with about_posts(each.post_id for each in batch if each.post_id):
            try:
                self._process(batch, turn)
            except Exception as error:
                if not isinstance(error, Halted):
                    self.report_failure(turn.line, error)
                raise

    def _others_succeed(self, post: Post, error: Exception) -> bool:
        # An index that is being rebuilt is an outage of one map alone.
        other = None if isinstance(error, Outage) else self._working_map_id
        return others_succeed(self._miner, self._placer, self._intake, filter(None, [post.map_id, other]))

    def _halt(self, line: Line, last_reason: str) -> NoReturn:
        """Stay up: a supervisor would restart a process that exited, and it would divert as many again."""
        reason = (
            f"most recent records would be dead letters (the last: {last_reason}). Mend the "
            "cause, or raise ARGRAFT_MAX_DEAD_LETTERS and restart"
        )
        log.error(
            "the records of %s are halted, as %s", repr(line.map_id) if line.map_id else "no map", reason
        )
        self._note_trouble(line, reason)
        # A halted line is tried again, and halts anew, well within this time.
        until = time.monotonic() + _HALT_SHOWN_SECONDS
        metrics.HALTED.set_function(lambda: time.monotonic() < until)
        raise Halted

    def _note_trouble(self, line: Line, reason: str) -> None:
        # The store may be the trouble, which then shows without a note.
        with suppress(Exception):
            self._intake.note_trouble(LineTrouble(line=line, reason=reason))


def _one_version_at_a_time(taken: Sequence[Taken]) -> Iterable[list[Taken]]:
    """Two versions of a post keep their order, and never share a batch."""
    seen: Counter[object] = Counter()
    batches = defaultdict(list)
    for each in taken:
        key = (each.map_id, each.post_id) if each.post_id else each.entry.id
        batches[seen[key]].append(each)
        seen[key] += 1
    return batches.values()


@contextmanager
def _in_store(stage: str) -> Iterator[None]:
    try:
        with STAGE_SECONDS.labels(stage).time():
            yield
    except Outage as error:
        raise StoreOutage(str(error)) from None


def _report(batch: Sequence[Taken], outcome: BatchResults) -> None:
    BATCH_SIZE.labels("stream").observe(len(batch))
    for result in outcome.results:
        metrics.POSTS.labels(_outcome_of(result)).inc()
        metrics.SUGGESTIONS.inc(len(result.suggestions))
    metrics.POSTS.labels("dead_letter").inc(len(outcome.failures))
    metrics.POSTS.labels("repeat").inc(len(batch) - len(outcome.results) - len(outcome.failures))
    for each in batch:
        if each.entry.received_at:
            metrics.POST_SECONDS.observe(max(0, time.time() - each.entry.received_at.timestamp()))
    for failure in outcome.failures:
        with about_posts([failure.post_id or ""]):
            log.warning("%s is a dead letter: %s", failure.origin, failure.reason)
    log.debug("stored a batch of %d", len(batch))


def _outcome_of(result: PostResult) -> str:
    if result.post.deleted:
        return "deleted"
    if result.skipped:
        return "skipped"
    return "suggestions" if result.suggestions else "no_argument"
