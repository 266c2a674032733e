import base64
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client import REGISTRY

from argraft_core.api.events import EventsRequest, WatchRequest
from argraft_core.api.intake import BatchResults, Failure, Posts
from argraft_core.api.outbox import OutboxCursor, OutboxRequest
from argraft_core.errors import Conflict
from argraft_core.rpc.client import Connection
from argraft_core.rpc.server import serving
from argraft_core.settings import ServiceSettings
from argraft_core.suggestions import Suggestion
from support.store import CARS, Store, post


def read(store, reader="kafka", **fields):
    return store.outbox.read_outbox(OutboxRequest(reader=reader, wait_seconds=0, **fields)).events


def advance(store, delivered, reader="kafka"):
    store.outbox.advance_outbox(OutboxCursor(reader=reader, event_ids=[event.id for event in delivered]))


def test_the_audit_trail_pages_with_reasons_and_knows_what_was_undone(store):
    rejection = store.decide("reject", *store.send(post("p", "One.")), actor="bo", reason="off topic").action
    (event,) = store.trail(actor="bo")
    assert (event.kind, event.reason, event.text, event.undoable) == (
        "suggestion_rejected",
        "off topic",
        "One.",
        True,
    )
    store.undo(rejection)
    assert not store.trail(actor="bo")[0].undoable
    page = store.events.list_events(EventsRequest(map_id="cars", limit=2))
    assert [each.version for each in page.events + store.trail(before_version=page.next_before_version)] == [
        5,
        4,
        3,
        2,
        1,
    ]
    assert len(store.trail(decisions_only=True)) == 4


def test_the_outbox_gives_the_contracts_messages(store):
    (found,) = store.send(post("p", "One."))
    node_id = store.accept(found)
    store.intake.record_results(BatchResults(failures=[Failure(value=b"\xff", reason="bytes", origin="a")]))
    messages = {(e.channel, json.loads(e.value)["event"]): json.loads(e.value) for e in read(store)}
    added = messages["suggestions", "suggestion_added"]
    assert Suggestion.model_validate(added) == store.item(found).entry.suggestion
    assert messages["suggestions", "suggestion_accepted"]["node_id"] == node_id
    assert messages["map-changes", "node_added"]["nodes"][0]["text"] == "One."
    assert base64.b64decode(messages["dead-letters", "dead_letter"]["value_base64"]) == b"\xff"


def test_each_reader_gets_each_event_again_until_it_moves_past_it(store):
    store.import_map(CARS.model_copy(update={"id": "boats"}))
    store.send(post("p", "One. Two."), post("p", "Three.", map_id="boats"))
    store.intake.record_results(BatchResults(failures=[Failure(value=b"", reason="empty", origin="a")]))
    everything = read(store)
    assert read(store) == everything
    delivered = []
    while batch := read(store, most_events=2):
        advance(store, batch[:1])
        delivered += batch[:1]
    advance(store, everything[:2])
    assert (delivered, read(store), read(store, "hook")) == (everything, [], everything)


def test_a_watcher_over_grpc_resumes_without_a_gap_while_others_write(store):
    settings = ServiceSettings(service_token="secret")
    with serving(store.services, settings, 0) as port, ThreadPoolExecutor(3) as writers:
        connection = Connection(f"127.0.0.1:{port}", settings)
        remote = Store({api: connection.client(api) for api in store.services})
        done = writers.map(lambda n: remote.accept(*remote.send(post(f"p{n}", "One."))), range(9))
        seen, after = [], 0
        while after < 28:
            stream = remote.events.watch_events(
                WatchRequest(map_id="cars", after_version=after, heartbeat_seconds=0.1)
            )
            for batch in (next(stream), next(stream)):
                seen += [event.version for event in batch.events]
                after = batch.version
            stream.close()
        assert (len(set(done)), seen) == (9, list(range(1, 29)))
        heartbeat = remote.events.wait_for_events(WatchRequest(map_id="cars", heartbeat_seconds=0))
        assert (heartbeat.events, heartbeat.version) == ([], 28)
        with pytest.raises(Conflict, match="restored"):
            remote.events.wait_for_events(WatchRequest(map_id="cars", after_version=29))
        connection.close()


def test_metrics_show_the_backlogs_and_the_decisions(store):
    sample = REGISTRY.get_sample_value
    rejected = sample("argraft_decisions_total", {"kind": "reject"})
    advance(store, read(store))
    store.decide("reject", store.send(post("p", "One. Two. Three."))[0])
    store.intake.enqueue_posts(Posts(posts=[post("q", "Four.")]))
    assert sample("argraft_decisions_total", {"kind": "reject"}) == rejected + 1
    assert sample("argraft_queue_suggestions", {"lane": "new"}) == 2
    assert sample("argraft_outbox_lag_events", {"reader": "kafka"}) == 4
    assert sample("argraft_inbox_posts") == 1
    assert sample("argraft_queue_oldest_seconds") > 0
