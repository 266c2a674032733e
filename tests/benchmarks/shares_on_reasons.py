"""How often the sample's intervals hold the true share. The corpus's labels stand in for a moderator.

PYTHONPATH=tests python tests/benchmarks/shares_on_reasons.py DATA
"""

import statistics
from pathlib import Path

import click

from argraft_trainer.points.corpora import read_reasons
from support.sampling import CHANGES, simulate

TARGET_HELD = 0.93
TARGET_MARGIN = 0.045


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--seeds", default=25, help="Samples for each topic and each kind of change.")
def main(data, seeds):
    topics, missed = read_reasons(data), False
    for change in CHANGES:
        found = [
            each
            for topic in topics
            for seed in range(seeds)
            for each in simulate(topic, change, seed, to_the_end=seed == 0)
        ]
        held = statistics.fmean(share.low <= truth <= share.high for share, truth in found)
        margin = statistics.median((share.high - share.low) / 2 for share, _ in found)
        click.echo(
            f"{change}: {held:.1%} of {len(found):,} intervals hold; the median is ±{margin * 100:.1f} points"
        )
        missed |= held < TARGET_HELD or margin > TARGET_MARGIN
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
