from math import comb

import pytest

from argraft_points.shares import interval


@pytest.mark.parametrize(("of", "base"), [(100, 30), (500, 200), (100_000, 200)])
def test_an_interval_holds_any_true_share_93_times_in_100(of, base):
    bounds = [interval(said, base, 0, of) for said in range(base + 1)]
    for percent in (1, 2, 3, 5, 10, 20, 35, 50, 90):
        saying = of * percent // 100
        held = (
            comb(saying, said) * comb(of - saying, base - said)
            for said, (low, high) in enumerate(bounds)
            if low <= saying / of <= high
        )
        assert sum(held) / comb(of, base) >= 0.93, percent
