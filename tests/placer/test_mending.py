"""Whatever is wrong with Milvus Lite's folder, the next call is answered."""

import resource
import shutil
from contextlib import closing, contextmanager

import numpy as np
import pytest
from tenacity import stop_after_attempt

from argraft_core.errors import Outage
from argraft_models.placing.model import PlacerModel
from argraft_models.settings import ModelSettings
from argraft_placer import index
from argraft_placer.follower import Follower
from argraft_placer.lite import serve_lite
from argraft_placer.milvus import open_milvus
from argraft_placer.settings import PlacerSettings
from argraft_placer.sweep import sweep
from support.changing_maps import ChangingMaps, cars


@pytest.fixture(scope="module")
def model():
    return PlacerModel(None, ModelSettings())


@pytest.fixture
def placer(model, tmp_path, monkeypatch):
    """Starts one on the folder."""
    monkeypatch.setattr(index, "_PATIENTLY", index._PATIENTLY.copy(stop=stop_after_attempt(2)))
    maps = ChangingMaps()
    maps.change("cars", cars().nodes)

    @contextmanager
    def start(uri=None):
        with (
            open_milvus(PlacerSettings(milvus_uri=uri), tmp_path / "milvus") as milvus,
            closing(Follower(maps, milvus, model, 10_000)) as follower,
        ):
            yield follower

    start.maps, start.folder = maps, tmp_path / "milvus"
    return start


def nearest(follower):
    indexed = follower.current("cars")
    with indexed.lock:
        slots = indexed.search(follower.model.encoder.as_children(["asthma"]), 3)[0]
        return [indexed.live.nodes[slot].id for slot in slots]


def cut_short(pattern):
    def damage(folder):
        files = list(folder.rglob(pattern))
        assert files
        for file in files:
            file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])

    return damage


def files_for_folders(folder):
    for each in filter(lambda path: path.is_dir(), list(folder.iterdir())):
        shutil.rmtree(each)
        each.touch()


DAMAGES = {
    "rows": cut_short("*.parquet"),
    "manifest": cut_short("manifest*"),
    "schema": cut_short("schema*"),
    "folders": files_for_folders,
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_folder_is_rebuilt_and_the_log_says_so(placer, caplog, damage):
    with placer() as follower:
        right = nearest(follower)
    DAMAGES[damage](placer.folder)
    with placer() as follower:
        assert nearest(follower) == right
        sweep(placer.maps, follower)
    assert caplog.text.count("is damaged, and is being rebuilt") == 1


def test_a_servers_damaged_collection_is_rebuilt(placer, monkeypatch):
    monkeypatch.setattr("argraft_placer.milvus._PATIENCE_SECONDS", 0)
    with placer() as follower:
        right = nearest(follower)
    DAMAGES["rows"](placer.folder)
    with serve_lite(placer.folder) as (uri, _), placer(uri) as follower:
        assert nearest(follower) == right


def test_a_folder_that_goes_while_it_is_in_use_is_rebuilt(placer):
    with placer() as follower:
        right = nearest(follower)
        shutil.rmtree(placer.folder)
        placer.maps.change("cars", [cars().root.model_copy(update={"text": "Ban cars."})])
        sweep(placer.maps, follower)
        assert nearest(follower) == right


def test_a_reindex_starts_from_an_empty_folder(placer):
    with placer() as follower:
        right = nearest(follower)
    DAMAGES["schema"](placer.folder)
    with placer() as follower:
        follower.index.milvus.drop_collections()
        assert nearest(follower) == right


def test_a_vector_that_was_spoiled_is_made_again(placer):
    with placer() as follower:
        right, indexed = nearest(follower), follower.current("cars")
        noise = np.full_like(indexed.live.vectors[0], 3)
        follower.index.write(indexed.key, dict.fromkeys(indexed.live.slots_by_key, noise))
    with placer() as follower:
        assert nearest(follower) == right


@contextmanager
def full_disk():
    """No file of this process can grow."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_is_an_outage_that_ends_when_there_is_room(placer):
    with placer() as follower:
        with full_disk(), pytest.raises(Outage) as outage:
            nearest(follower)
        assert len(nearest(follower)) == 3
    assert "can't be written" in str(outage.value)
