"""The keeping of public pages, with a maker that the test holds back."""

import threading

import anyio
import pytest
from anyio.from_thread import start_blocking_portal

from argraft_console.public_pages import PublicPages
from argraft_core.errors import Outage


def run(function):
    """In a thread of its own, as the browser's tests leave an event loop running in this one."""
    with start_blocking_portal() as portal:
        portal.call(function)


def test_a_crowd_waits_for_one_making_and_holds_up_no_other_page():
    pages, made, served, release = PublicPages(), [], [], threading.Event()

    def make():
        made.append(release.wait(30))
        return b"large"

    async def read():
        served.append(await pages.get("large", "1", make))

    async def crowd():
        async with anyio.create_task_group() as readers:
            for _ in range(50):
                readers.start_soon(read)
            await anyio.wait_all_tasks_blocked()
            assert await pages.get("small", "1", lambda: b"small") == b"small"
            assert not served
            release.set()
        await read()

    run(crowd)
    assert (made, served) == ([True], [b"large"] * 51)


def test_a_reader_who_comes_after_an_erasure_never_gets_the_page_that_was_begun_before():
    pages, served, release = PublicPages(), {}, threading.Event()

    async def read(stamp, words):
        served[stamp] = await pages.get("town", stamp, lambda: release.wait(30) and words)

    async def readers():
        async with anyio.create_task_group() as group:
            group.start_soon(read, "1", b"with the words")
            await anyio.wait_all_tasks_blocked()
            group.start_soon(read, "2", b"without")
            group.start_soon(read, "3", b"made in vain")
            await anyio.wait_all_tasks_blocked()
            release.set()

    run(readers)
    assert served == {"1": b"with the words", "2": b"without", "3": b"without"}


def test_an_outage_is_neither_kept_nor_hidden_by_an_older_page():
    pages = PublicPages()

    def fail():
        raise Outage("the finder is down")

    async def readers():
        await pages.get("town", "1", lambda: b"old")
        with pytest.raises(Outage):
            await pages.get("town", "2", fail)
        assert await pages.get("town", "2", lambda: b"new") == b"new"

    run(readers)
