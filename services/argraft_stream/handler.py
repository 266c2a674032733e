"""The way of a post, the same whether the inbox or Kafka feeds it."""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NoReturn

from argraft_core.api.intake import BatchResults, Intake, PostContext, PostResult, Posts
from argraft_core.api.miner import Miner
from argraft_core.api.placer import Placer
from argraft_core.errors import Outage
from argraft_core.limits import Limits
from argraft_core.logs import about_posts
from argraft_core.metrics import BATCH_SIZE, STAGE_SECONDS
from argraft_core.posts import Post
from argraft_stream import metrics
from argraft_stream.batches import cut_batches
from argraft_stream.blame import StoreOutage, could_be_the_posts_fault, others_succeed
from argraft_stream.dead_letter_cap import DeadLetterCap
from argraft_stream.deliveries import Decoded, Delivery, FieldPaths, decode
from argraft_stream.retries import BackOff, Stopped, cause_of, log_failure
from argraft_stream.settings import StreamSettings
from argraft_stream.suggesting import suggest
from argraft_stream.unstored import with_unstored_posts

log = logging.getLogger(__name__)

_STRIKES = 3


class _CapReached(Exception):
    pass


class BatchHandler:
    def __init__(
        self, miner: Miner, placer: Placer, intake: Intake, settings: StreamSettings | None = None
    ) -> None:
        self.settings = settings or StreamSettings()
        self._miner, self._placer, self._intake = miner, placer, intake
        self._limits = Limits()
        self._cap = DeadLetterCap(self.settings.max_dead_letters)
        self._working_map_id: str | None = None

    def handle(
        self,
        deliveries: Sequence[Delivery],
        stop: threading.Event,
        paths: FieldPaths | None = None,
        read_with: Sequence[Post] = (),
    ) -> None:
        """Return once every delivery's outcome is stored and it may be acknowledged, or raise Stopped.

        `read_with` is every post of the same read, in order, where others handle some of them.
        """
        decoded = [decode(delivery, self._limits, paths) for delivery in deliveries]
        read = read_with or [each.post for each in decoded if each.post]
        for batch in cut_batches(decoded, self.settings.batch_characters):
            self._finish(batch, read, stop)

    def _process(self, batch: Sequence[Decoded], read: Sequence[Post]) -> None:
        """Ask the store what to do with each post, mine and place, and store every outcome together."""
        posts = [(each, each.post) for each in batch if each.post]
        with _in_store("context"):
            contexts = self._intake.get_contexts(Posts(posts=[post for _, post in posts])).contexts
        failures = [each.failure(each.fault) for each in batch if each.post is None]
        results, jobs, mined = [], [], []
        for (each, post), context in zip(posts, contexts, strict=True):
            if context.action == "mine":
                jobs.append((post, with_unstored_posts(post, context, read)))
                mined.append(each)
            elif post.deleted:
                results.append(PostResult(post=post))
            elif context.action == "record":
                results.append(PostResult(post=post, skipped="its map is off"))
            elif context.action == "unknown_map":
                failures.append(each.failure(f"there is no map with the id {post.map_id!r}"))
        for each, result in zip(mined, self._suggest(jobs), strict=True):
            if result.refused:
                failures.append(each.failure(result.refused))
            else:
                results.append(result)
        inbox_ids = [each.delivery.inbox_id for each in batch if each.delivery.inbox_id is not None]
        self._record(batch, BatchResults(results=results, failures=failures, inbox_ids=inbox_ids))

    def _suggest(self, jobs: Sequence[tuple[Post, PostContext]]) -> list[PostResult]:
        if not jobs:
            return []
        with STAGE_SECONDS.labels("suggest").time():
            return suggest(jobs, self._miner, self._placer)

    def _record(self, batch: Sequence[Decoded], outcome: BatchResults) -> None:
        dead = [False] * (len(batch) - len(outcome.failures)) + [True] * len(outcome.failures)
        if not self._cap.allows(dead):
            raise _CapReached(outcome.failures[-1].reason if outcome.failures else "")
        with _in_store("store"):
            self._intake.record_results(outcome)
        self._cap.count(dead)
        for result in outcome.results:
            if result.suggestions:
                self._working_map_id = result.post.map_id
        _report(batch, outcome)

    def _finish(self, batch: Sequence[Decoded], read: Sequence[Post], stop: threading.Event) -> None:
        """Try until the batch is stored. A batch that fails twice is halved, to find the post to blame."""
        back_off = BackOff(stop, self.settings.longest_retry_seconds)
        if len(batch) == 1:
            self._finish_alone(batch[0], read, stop, back_off)
            return
        for _ in range(2):
            if self._attempt(batch, read, stop) is None:
                return
            back_off.wait()
        self._finish(batch[: len(batch) // 2], read, stop)
        self._finish(batch[len(batch) // 2 :], read, stop)

    def _finish_alone(
        self, alone: Decoded, read: Sequence[Post], stop: threading.Event, back_off: BackOff
    ) -> None:
        """A failure is a strike only if a known good text passed just before it."""
        strikes, others_succeeded = 0, False
        while error := self._attempt([alone], read, stop):
            suspect = alone.post if could_be_the_posts_fault(error) else None
            strikes += bool(suspect and others_succeeded)
            if strikes == _STRIKES:
                fault = f"failed {_STRIKES} times while other posts succeeded: {cause_of(error)}"
                if self._attempt([replace(alone, post=None, fault=fault)], read, stop) is None:
                    return
                # A store that can't take the dead letter either was itself to blame.
                strikes = 0
            back_off.wait()
            others_succeeded = suspect is not None and self._others_succeed(suspect, error)

    def _attempt(
        self, batch: Sequence[Decoded], read: Sequence[Post], stop: threading.Event
    ) -> Exception | None:
        """The error, or None once the batch is stored."""
        if stop.is_set():
            raise Stopped
        with about_posts(each.key[1] for each in batch if each.key):
            try:
                self._process(batch, read)
            except _CapReached as reached:
                _halt(str(reached), stop)
            except Exception as error:
                log_failure("a batch", error)
                metrics.RETRIES.labels("outage" if isinstance(error, Outage) else "error").inc()
                return error
        return None

    def _others_succeed(self, post: Post, error: Exception) -> bool:
        # An index that is being rebuilt is an outage of one map alone.
        other = None if isinstance(error, Outage) else self._working_map_id
        return others_succeed(self._miner, self._placer, self._intake, filter(None, [post.map_id, other]))


def _halt(reason: str, stop: threading.Event) -> NoReturn:
    """Stay up: a supervisor would restart a process that exited, and it would divert as many again."""
    metrics.HALTED.set(1)
    log.error(
        "the stream has halted, as most recent records would be dead letters (the last: %s). Nothing is "
        "lost: mend the cause or raise ARGRAFT_MAX_DEAD_LETTERS, then restart",
        reason,
    )
    stop.wait()
    raise Stopped


@contextmanager
def _in_store(stage: str) -> Iterator[None]:
    try:
        with STAGE_SECONDS.labels(stage).time():
            yield
    except Outage as error:
        raise StoreOutage(str(error)) from None


def _report(batch: Sequence[Decoded], outcome: BatchResults) -> None:
    BATCH_SIZE.labels("stream").observe(len(batch))
    for result in outcome.results:
        metrics.POSTS.labels(_outcome_of(result)).inc()
        metrics.SUGGESTIONS.inc(len(result.suggestions))
    metrics.POSTS.labels("dead_letter").inc(len(outcome.failures))
    metrics.POSTS.labels("repeat").inc(len(batch) - len(outcome.results) - len(outcome.failures))
    for each in batch:
        if each.delivery.arrived_at is not None:
            metrics.POST_SECONDS.observe(max(0, time.time() - each.delivery.arrived_at))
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
