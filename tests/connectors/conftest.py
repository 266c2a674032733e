import pytest

from support.connected import connected
from support.postgres import postgres
from support.web import Discourse, web_server


@pytest.fixture(scope="session")
def on_sqlite(tmp_path_factory):
    with connected(tmp_path_factory.mktemp("connectors")) as running:
        yield running


@pytest.fixture(scope="session")
def on_postgresql(tmp_path_factory):
    with postgres() as server, connected(tmp_path_factory.mktemp("unused"), server.new_database()) as running:
        yield running


@pytest.fixture
def site(on_sqlite):
    on_sqlite.reset()
    return on_sqlite


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request):
    running = request.getfixturevalue(f"on_{request.param}")
    running.reset()
    return running


@pytest.fixture
def server():
    with web_server() as running:
        yield running


@pytest.fixture
def forum(server):
    server.answer = Discourse()
    return server.answer
