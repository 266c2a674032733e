"""A short chaos run. `make chaos` is the long one."""

from deploy.chaos.faults import FAULTS
from deploy.chaos.run import run_chaos


def test_every_acknowledged_post_survives_the_faults_and_no_secret_is_logged(cluster):
    # A placer gives a server's damaged collection a minute to recover.
    faults = [name for name in FAULTS if name != "damage the index"]
    report = run_chaos(cluster, seed=7, posts=180, faults=faults)
    assert report.violations == {}
    assert report.counts["deleted"] > 0

    logs = "".join(process.log.read_text(errors="replace") for process in cluster.processes)
    for name in ("service-token", "admin-token", "kafka-password", "postgres-password"):
        assert (cluster.folder / name).read_text() not in logs, name
