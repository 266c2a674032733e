"""`make chaos`."""

import json
import logging
import shutil
import signal
import tempfile
import time
from dataclasses import asdict
from pathlib import Path

import click

from deploy.chaos.faults import FAULTS
from deploy.chaos.run import SETTINGS, run_chaos
from deploy.local.cluster import Cluster, Shape
from deploy.local.postgres import remove_postgres_data
from deploy.local.processes import StartError

_VIOLATIONS_SHOWN = 5
_REPLICAS = dict.fromkeys(("stream", "maps", "miner", "placer"), 2)


@click.command(help="Start a cluster, break each part of it under load, and check the guarantees.")
@click.option("--seed", default=1, show_default=True)
@click.option("--posts", default=2000, show_default=True, type=click.IntRange(50))
@click.option(
    "--fault", "faults", multiple=True, type=click.Choice(list(FAULTS)), help="Only this one. May repeat."
)
def main(seed: int, posts: int, faults: tuple[str, ...]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    logging.getLogger("kafka").setLevel(logging.CRITICAL)
    started, folder = time.monotonic(), Path(tempfile.mkdtemp(prefix="argraft-chaos-"))
    click.echo(f"Seed {seed}. The logs are in {folder}, and stay there if the run fails.", err=True)
    try:
        cluster = Cluster(folder, Shape(_REPLICAS, prometheus=False, env=SETTINGS))
        with cluster.running():
            report = run_chaos(cluster, seed, posts, faults or tuple(FAULTS))
    except StartError as error:
        raise click.ClickException(str(error)) from None
    for check, found in report.violations.items():
        click.echo(f"FAILED {check}, {len(found)} times:", err=True)
        click.echo("\n".join(f"  {violation}" for violation in found[:_VIOLATIONS_SHOWN]), err=True)
    violations = {check: len(found) for check, found in report.violations.items()}
    summary = {"seed": seed, "seconds": round(time.monotonic() - started), **asdict(report)}
    click.echo(json.dumps(summary | {"violations": violations}))
    if violations:
        raise click.exceptions.Exit(1)
    remove_postgres_data(folder)
    shutil.rmtree(folder)


main()
