"""One suite for Milvus Lite and for the real server."""

import threading
from contextlib import closing
from uuid import uuid4

import numpy as np
import pytest

from argraft_core.errors import Conflict, Outage
from argraft_core.maps import Node
from argraft_models.placing.model import PlacerModel
from argraft_models.placing.words import text_key
from argraft_models.settings import ModelSettings
from argraft_placer.follower import Follower
from argraft_placer.metrics import INDEX_REPAIRS, INDEX_ROWS
from argraft_placer.milvus import describe_server, open_milvus
from argraft_placer.settings import PlacerSettings
from argraft_placer.sweep import sweep
from support.changing_maps import ChangingMaps, cars
from support.embedded import eventually
from support.milvus_server import milvus_server

BIKES = Node(id="bikes", text="Cargo bikes can carry most parcels.", parent_id="1.2.3", relation="con")


@pytest.fixture(scope="module")
def model():
    return PlacerModel(None, ModelSettings())


@pytest.fixture(scope="module", params=["lite", "server"])
def milvus(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "lite":
        with open_milvus(PlacerSettings(), folder) as lite:
            yield lite
    else:
        with milvus_server(folder) as uri, open_milvus(PlacerSettings(milvus_uri=uri), folder) as server:
            assert "2.3" in describe_server(PlacerSettings(milvus_uri=uri))
            yield server


@pytest.fixture
def map_id():
    return f'{uuid4()}" or map != "é\\'


@pytest.fixture
def maps(map_id):
    maps = ChangingMaps()
    maps.change(map_id, cars().nodes)
    return maps


@pytest.fixture
def follower(maps, milvus, model):
    with closing(Follower(maps, milvus, model, 10_000)) as follower:
        yield follower


def nearest(follower, map_id, text, count=3):
    indexed = follower.current(map_id)
    with indexed.lock:
        slots = indexed.search(follower.model.encoder.as_children([text]), count)[0]
        return [indexed.live.nodes[slot].id for slot in slots]


def listed(follower, map_id):
    return set(follower.index.list_rows().get(text_key(map_id), {}))


def settle(follower, map_id):
    """Wait until Milvus shows the map's rows, and answer from them alone from then on."""
    indexed = follower.current(map_id)
    eventually(lambda: listed(follower, map_id) >= set(indexed.live.slots_by_key))
    indexed._written_at.clear()
    return indexed


def count(metric):
    return metric._value.get()


def test_milvus_returns_what_an_exact_search_would(follower, map_id):
    live = settle(follower, map_id).live
    vectors = follower.model.encoder.as_children(["asthma", "parking for shops", "buses"])
    exact = live.nearest(vectors, np.array(list(live.nodes)), 5)

    assert [live.slots_of(keys) for keys in follower.index.search(text_key(map_id), vectors, 5)] == exact


def test_a_node_is_found_the_moment_it_is_added(follower, maps, map_id):
    settle(follower, map_id)
    maps.change(map_id, [BIKES])

    assert nearest(follower, map_id, "parcels by cargo bike")[0] == "bikes"


def test_a_map_never_sees_another_maps_rows(follower, maps, map_id):
    maps.change("other", [Node(id="1", text=BIKES.text)])
    settle(follower, "other")
    known = settle(follower, map_id).live.slots_by_key

    hits = follower.index.search(text_key(map_id), follower.model.encoder.as_children([BIKES.text]), 100)
    assert sorted(hits[0]) == sorted(known)


def test_removed_nodes_are_not_returned_however_many_await_the_sweep(follower, maps, map_id):
    crowd = [BIKES.model_copy(update={"id": f"b{n}", "text": f"{BIKES.text} {n}"}) for n in range(20)]
    maps.change(map_id, crowd)
    settle(follower, map_id)
    maps.change(map_id, removed=[node.id for node in crowd])

    found = nearest(follower, map_id, BIKES.text)
    assert len(found) == 3 and set(found) <= {node.id for node in cars().nodes}


def test_a_second_placer_reads_the_vectors_instead_of_writing_them(follower, maps, map_id, milvus, model):
    settle(follower, map_id)
    written = count(INDEX_ROWS.labels("written"))

    with closing(Follower(maps, milvus, model, 10_000)) as second:
        assert nearest(second, map_id, "asthma") == nearest(follower, map_id, "asthma")
    assert count(INDEX_ROWS.labels("written")) == written


def test_two_placers_that_write_the_same_rows_leave_one_of_each(follower, map_id):
    indexed = settle(follower, map_id)
    indexed.repair(indexed.live.slots_by_key)
    vectors = follower.model.encoder.as_children(["asthma"])

    eventually(
        lambda: (
            sorted(follower.index.search(indexed.key, vectors, 200)[0]) == sorted(indexed.live.slots_by_key)
        )
    )


def test_a_dropped_collection_is_rebuilt_before_the_answer(follower, map_id, milvus):
    indexed = settle(follower, map_id)
    before, repairs = nearest(follower, map_id, "asthma"), count(INDEX_REPAIRS)
    milvus.drop_collections()

    assert nearest(follower, map_id, "asthma") == before
    assert count(INDEX_REPAIRS) == repairs + 1
    eventually(lambda: listed(follower, map_id) == set(indexed.live.slots_by_key))


def test_a_collection_that_keeps_failing_is_made_anew(follower, map_id, milvus, monkeypatch, caplog):
    milvus.drop_collections()
    with milvus.session() as client:
        client.create_collection(follower.index.name, dimension=4)
    if not milvus.is_lite:
        with pytest.raises(Outage):
            follower.current(map_id)
        monkeypatch.setattr("argraft_placer.milvus._PATIENCE_SECONDS", 0)

    assert len(nearest(follower, map_id, "asthma")) == 3
    assert "is damaged, and is being rebuilt" in caplog.text


def test_the_sweep_has_a_server_compact_what_it_deleted(follower, maps, map_id, milvus, monkeypatch):
    maps.change(map_id, [BIKES])
    settle(follower, map_id)
    maps.change(map_id, removed=[BIKES.id])
    with milvus.session() as client:
        compact, jobs = client.compact, []
        monkeypatch.setattr(client, "compact", lambda *given, **named: jobs.append(compact(*given, **named)))

    sweep(maps, follower)

    assert len(jobs) == (not milvus.is_lite)


def test_the_sweep_deletes_erased_text_and_deleted_maps_and_restores_lost_rows(follower, maps, map_id):
    maps.change(map_id, [BIKES])
    maps.change("doomed", [Node(id="1", text="Short-lived.")])
    settle(follower, "doomed")
    indexed = settle(follower, map_id)
    lost = text_key(cars().root.text)
    follower.index.delete(follower.index.list_rows()[indexed.key][lost])
    eventually(lambda: lost not in listed(follower, map_id))
    placeholder = BIKES.model_copy(update={"text": "(erased)"})
    maps.change(map_id, [placeholder])
    del maps.histories["doomed"]

    sweep(maps, follower)

    expected = {text_key(node.text) for node in [*cars().nodes, placeholder]}
    eventually(lambda: listed(follower, map_id) == expected and not listed(follower, "doomed"))
    assert follower.in_memory() == [map_id]


def test_indexing_that_outlasts_a_call_goes_on_and_holds_up_no_other_map(follower, maps, map_id, monkeypatch):
    encoder, go_on = follower.model.encoder, threading.Event()
    encode = encoder.as_nodes
    monkeypatch.setattr(
        encoder, "as_nodes", lambda texts: (len(texts) == 1 or go_on.wait()) and encode(texts)
    )
    maps.change("small", [Node(id="1", text=f"A thesis alone, {uuid4()}.")])

    try:
        for _ in range(2):
            with pytest.raises(Outage, match="still being indexed"):
                follower.current(map_id, wait_seconds=0.05)
        assert nearest(follower, "small", "anything") == ["1"]
    finally:
        go_on.set()
    assert len(follower.current(map_id).live) == len(cars().nodes)


def test_maps_past_the_memory_limit_are_let_go_and_come_back(maps, map_id, milvus, model):
    maps.change("second", cars().nodes)
    with closing(Follower(maps, milvus, model, len(cars().nodes))) as follower:
        before = nearest(follower, map_id, "asthma")
        follower.current("second")

        assert follower.in_memory() == ["second"]
        assert nearest(follower, map_id, "asthma") == before


def test_a_milvus_that_is_down_is_an_outage_that_names_the_setting(tmp_path):
    with pytest.raises(Outage, match="ARGRAFT_MILVUS_URI"):
        describe_server(PlacerSettings(milvus_uri=f"unix:{tmp_path}/nobody"))


def test_lite_takes_one_placer(tmp_path):
    with open_milvus(PlacerSettings(), tmp_path), pytest.raises(Conflict, match="another placer"):
        with open_milvus(PlacerSettings(), tmp_path):
            pass
