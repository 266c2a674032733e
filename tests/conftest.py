import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from xdist.scheduler import LoadScopeScheduling

from deploy.local import tools

CLUSTER = "tests/cluster/"
LONGEST = (CLUSTER, "tests/auto/", "tests/embedded/", "tests/manual/", "tests/points/test_running.py")

# Starting PostgreSQL as its own user forks, and gRPC's fork handlers can crash the child before it execs.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
# Two workers share the cores, and a thread that spins while it waits holds up the other's.
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
# A test of the second reading turns it on, and gets the small model unless it names another.
os.environ["ARGRAFT_READER"] = "off"
os.environ["ARGRAFT_READER_WEIGHTS"] = str(
    Path(__file__).parents[1] / "shared/argraft_models/weights/miner-fast"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip what starts a program or loads a model")


def pytest_configure(config):
    if not config.getoption("quick"):
        os.environ["PATH"] = tools.path_with("node", "openssl", "curl", "grpcurl")


@pytest.fixture(scope="session", autouse=True)
def skip_what_is_not_quick(request):
    """A test is skipped as it reaches for a program or a model, so a new one needs no mark."""

    def skip(*_, **__):
        pytest.skip("starts a program or loads a model")

    with pytest.MonkeyPatch.context() as patch:
        if request.config.getoption("quick"):
            patch.setattr("subprocess.Popen.__init__", skip)
            patch.setattr("multiprocessing.process.BaseProcess.start", skip)
            patch.setattr("huggingface_hub.snapshot_download", skip)
            patch.setattr(tools, "_cached", skip)
            patch.delenv("ARGRAFT_DATA", raising=False)
        yield


@pytest.fixture(scope="session")
def data_dir():
    """The public corpora, which the repository may not hold."""
    if not os.environ.get("ARGRAFT_DATA"):
        pytest.skip("ARGRAFT_DATA is not set to the folder of corpora")
    return Path(os.environ["ARGRAFT_DATA"])


@pytest.fixture(scope="session", autouse=True)
def keep_out_of_the_users_own_data(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data-home")))
        yield


class ByFile(LoadScopeScheduling):
    """A worker takes a file at a time, but all the tests that share the cluster."""

    def _split_scope(self, nodeid):
        return CLUSTER if nodeid.startswith(CLUSTER) else nodeid.partition("::")[0]


def pytest_xdist_make_scheduler(config, log):
    return ByFile(config, log)


def pytest_collection_modifyitems(items):
    """The longest go first, so that the workers end together."""
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


def pytest_collection_finish():
    """Else every full collection of garbage walks torch and transformers, and young ones are many."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("ARGRAFT_FORBID_SKIPS") and reporter.stats.get("skipped"):
        reporter.write_line("\nA test was skipped, which ARGRAFT_FORBID_SKIPS forbids.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
