"""The real store and the real models, with the upkeep run by hand."""

import pytest

from argraft_core.api.changes import Changes
from argraft_miner.service import open_miner
from argraft_placer.service import open_scratch_placer
from support.postgres import postgres
from support.store import open_store
from support.town import Town


@pytest.fixture(scope="session")
def postgres_server():
    with postgres() as server:
        yield server


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    url = request.getfixturevalue("postgres_server").new_database() if request.param != "sqlite" else None
    with (
        open_store(tmp_path_factory.mktemp("points"), url) as store,
        open_miner() as miner,
        open_scratch_placer(store.services[Changes]) as placer,
    ):
        yield store, miner, placer


@pytest.fixture
def town(site):
    with Town(*site) as opened:
        yield opened
