import pytest

from support.site import running_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("console") / "data") as site:
        yield site


@pytest.fixture
def town(site):
    return site.add_map()
