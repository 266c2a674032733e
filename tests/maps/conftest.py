"""Every test that takes `store` runs on both databases."""

import shutil

import pytest

from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import open_database
from support.postgres import postgres
from support.store import open_store


@pytest.fixture(scope="session")
def postgres_server():
    with postgres() as server:
        yield server


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Migrating takes longer than most tests, so each `store` starts from a copy."""
    with open_database(folder := tmp_path_factory.mktemp("migrated"), MapsSettings()):
        return folder / "argraft.db"


@pytest.fixture(scope="session")
def migrated_url(postgres_server, tmp_path_factory):
    url = postgres_server.new_database()
    with open_database(tmp_path_factory.getbasetemp(), MapsSettings(database_url=url)):
        return url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    for_a_store = "store" in request.fixturenames
    if request.param == "sqlite":
        if for_a_store:
            shutil.copy(request.getfixturevalue("migrated_file"), tmp_path)
        return None
    server = request.getfixturevalue("postgres_server")
    url = (
        server.new_database(request.getfixturevalue("migrated_url")) if for_a_store else server.new_database()
    )
    request.addfinalizer(lambda: server.drop_database(url))
    return url


@pytest.fixture
def store(tmp_path, database_url):
    with open_store(tmp_path, database_url) as opened:
        opened.import_map()
        yield opened


@pytest.fixture
def database(tmp_path, database_url):
    """The store's own database, for what no call shows."""
    with open_database(tmp_path, MapsSettings(database_url=database_url)) as opened:
        yield opened
