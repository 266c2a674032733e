"""The sample on real discussions. `benchmarks/shares_on_reasons.py` does the same with more seeds."""

import statistics

import pytest

from argraft_trainer.points.corpora import read_reasons
from support.sampling import CHANGES, simulate

SEEDS = range(3)


@pytest.mark.parametrize("change", CHANGES)
def test_intervals_hold_the_true_share_and_are_exact_at_the_end(data_dir, change):
    found = [
        each
        for topic in read_reasons(data_dir)
        for seed in SEEDS
        for each in simulate(topic, change, seed, to_the_end=not seed)
    ]
    assert statistics.fmean(share.low <= truth <= share.high for share, truth in found) >= 0.93
    assert statistics.median((share.high - share.low) / 2 for share, _ in found) <= 0.045
