"""Counts the calls that one post takes, with every service behind gRPC, against the contributor's page."""

import re
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest

from argraft_console.app import create_app
from argraft_console.server import serving_console
from argraft_core.api.accounts import Secret
from argraft_core.api.changes import Changes
from argraft_core.api.intake import Intake
from argraft_core.api.miner import Miner
from argraft_core.api.placer import Placer
from argraft_core.api.upkeep import Upkeep
from argraft_core.limits import Limits
from argraft_core.metrics import RPC_CALLS
from argraft_core.rpc.client import Connection
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings
from argraft_miner.service import open_miner
from argraft_placer.service import open_scratch_placer
from argraft_stream.deliveries import Delivery
from argraft_stream.handler import BatchHandler
from argraft_stream.inbox import InboxQueue, run_inbox
from argraft_stream.settings import StreamSettings
from argraft_stream.upkeep import run_upkeep
from support.embedded import eventually
from support.store import open_store, post
from support.town import CHILDREN, DISABLED

PAGE = Path(__file__).parents[2] / "docs" / "contributor.md"
TOKEN = "admin-token-for-tests-only"
POLLS = {"ListLines", "GetVersions", "GetIndexStatus"}


def answered():
    (family,) = RPC_CALLS.collect()
    calls = Counter()
    for sample in family.samples:
        if sample.name.endswith("_total") and sample.labels["method"] not in POLLS:
            calls[sample.labels["method"]] += int(sample.value)
    return calls


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    settings = ServiceSettings(service_token="service-token-for-tests-only", drain_seconds=0)
    with ExitStack() as stack:

        def connect(services):
            port = stack.enter_context(serving(services, settings, 0))
            return stack.enter_context(closing(Connection(f"127.0.0.1:{port}", settings)))

        store = stack.enter_context(open_store(tmp_path_factory.mktemp("data")))
        store.import_map()
        store.accounts.ensure_admin_token(Secret(secret=TOKEN))
        answers, tend = [], store.upkeep.tend
        store.upkeep.tend = lambda results: answers.append(answer := tend(results)) or answer
        maps = connect(store.services)
        placer = stack.enter_context(open_scratch_placer(maps.client(Changes)))
        scored, score = Counter(), placer.score_voices
        placer.score_voices = lambda asked: (
            scored.update(v.suggestion_id for v in asked.voices) or score(asked)
        )
        models = connect({Miner: stack.enter_context(open_miner()), Placer: placer})
        intake = maps.client(Intake)
        handler = BatchHandler(
            models.client(Miner), models.client(Placer), intake, StreamSettings(), Limits()
        )
        port = stack.enter_context(serving_console(create_app(maps, models, InboxQueue(intake)), settings, 0))
        rest = httpx2.Client(
            base_url=f"http://127.0.0.1:{port}/api/v1/maps/cars",
            headers={"Authorization": f"Bearer {TOKEN}"},
            timeout=60,
        )

        stop, tending = threading.Event(), threading.Event()
        for loop in (
            partial(run_inbox, handler, intake, stop),
            partial(run_upkeep, maps.client(Upkeep), models.client(Placer), stop, tending.is_set),
        ):
            stack.enter_context(ThreadPoolExecutor(1)).submit(loop)
        stack.callback(stop.set)

        def send(sent):
            """As Kafka's consumer does. The upkeep then stops, so that a decision's work isn't counted."""
            handler.admit([Delivery(sent.model_dump_json().encode(), "posts/0/0")], stop, {})
            eventually(lambda: not store.inbox(), 120)
            answers.clear()
            tending.set()
            eventually(lambda: answers and answers[-1].done, 120)
            time.sleep(1.2)
            tending.clear()
            return [each.suggestion for each in store.post(sent.id).suggestions]

        yield SimpleNamespace(store=store, send=send, rest=stack.enter_context(rest), scored=scored)


def test_a_post_reaches_a_decision_in_the_calls_that_the_page_lists(system):
    system.send(post("first", DISABLED[2], author="ann"))
    before = answered()
    (voice,) = system.send(post("second", DISABLED[2].replace("Many", "Most"), author="bo"))
    page = system.rest.get("/points").raise_for_status().json()
    (point,) = page["points"]
    voices = [each["suggestion_id"] for each in point["voices"]]
    assert (len(voices), voice.id in voices) == (2, True)
    decision = {"kind": "accept", "suggestion_ids": voices, "parent_id": "1", "relation": "con"}
    system.rest.post("/voice-decisions", json=decision | {"revision": page["revision"]}).raise_for_status()

    listed = re.findall(r"^\| \d+ \| `\w+\.(\w+)`", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert answered() - before == Counter(listed)
    assert len(listed) <= 12


def test_a_post_is_scored_once_with_its_neighbours_and_again_only_for_a_later_one(system):
    (first,) = system.send(post("a", CHILDREN[0], author="cy"))
    assert system.scored[first.id] == 1
    (reply,) = system.send(post("b", DISABLED[3], author="di", reply_to="a"))
    (later,) = system.send(post("c", CHILDREN[1], author="cy"))
    assert [system.scored[each.id] for each in (first, reply, later)] == [2, 1, 1]


def test_the_placer_sees_a_node_that_came_since_the_last_post(system):
    text = "Market traders could not bring their stalls into the square without vans."
    system.send(post("before", CHILDREN[2]))
    (node_id,) = system.store.add_node("1", text, "con").node_ids
    assert system.send(post("after", text))[0].duplicate_of == node_id
