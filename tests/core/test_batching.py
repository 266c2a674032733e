import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from argraft_core.batching import Batcher
from argraft_core.callers import caller_is_waiting
from argraft_core.errors import Outage, Overloaded


@contextmanager
def busy_batcher(budget=4, most_waiting=100):
    """A batcher whose worker is held in its first batch until `release`, while calls line up in order."""
    batches, started, release = [], Event(), Event()

    def run(items):
        batches.append(items)
        started.set()
        release.wait()
        if "bad" in items:
            raise ValueError("bad item")
        return [item.upper() for item in items]

    def submit(items, wanted):
        caller_is_waiting.set(lambda: wanted)
        return batcher.submit(items)

    def line_up(items, wanted=True):
        before = len(batcher._calls)
        future = pool.submit(submit, items, wanted)
        while len(batcher._calls) == before and not future.done():
            time.sleep(0.001)
        return future

    batcher = Batcher("test", run, cost=len, budget=budget, most_waiting=most_waiting)
    with ThreadPoolExecutor(8) as pool:
        pool.submit(batcher.submit, ["."])
        started.wait()
        try:
            yield line_up, release, batches
        finally:
            release.set()
    batcher.close()


def test_callers_take_turns_within_the_budget_and_get_their_own_results():
    with busy_batcher() as (line_up, release, batches):
        long, short = line_up(list("abcdefg")), line_up(["z"])
        release.set()
        assert (long.result(), short.result()) == (list("ABCDEFG"), ["Z"])
    assert batches[1:] == [list("abcz"), list("defg")]


def test_an_item_past_the_budget_runs_alone():
    with busy_batcher() as (line_up, release, batches):
        call = line_up(["a", "enormous", "b"])
        release.set()
        assert call.result() == ["A", "ENORMOUS", "B"]
    assert batches[1:] == [["a"], ["enormous"], ["b"]]


def test_overload_is_refused_at_once():
    with busy_batcher(most_waiting=5) as (line_up, release, _):
        held = line_up(list("abcdefg"))
        with pytest.raises(Overloaded):
            line_up(["z"]).result()
        release.set()
        assert held.result() == list("ABCDEFG")


def test_a_bad_item_fails_its_own_caller_alone():
    with busy_batcher() as (line_up, release, _):
        bad, good = line_up(["bad", "rest"]), line_up(["g"])
        release.set()
        assert good.result() == ["G"]
        with pytest.raises(ValueError, match="bad item"):
            bad.result()


def test_an_abandoned_call_is_not_run():
    with busy_batcher() as (line_up, release, batches):
        gone, kept = line_up(["a"], wanted=False), line_up(["b"])
        release.set()
        assert kept.result() == ["B"]
        assert isinstance(gone.exception(), Outage)
    assert batches[1:] == [["b"]]
