"""A count out of a total. The samples are small, so each comes with its interval."""

from collections.abc import Iterable

from scipy.stats import binomtest

from argraft_core.record import Record


class Share(Record):
    count: int
    of: int
    share: float | None = None
    interval: list[float] = []
    """Wilson's, at 95%."""

    def __str__(self) -> str:
        if self.share is None:
            return "0 of 0"
        return (
            f"{self.count} of {self.of}, {self.share:.0%} ({self.interval[0]:.0%} to {self.interval[1]:.0%})"
        )


def share_of(outcomes: Iterable[bool]) -> Share:
    listed = list(outcomes)
    count, total = sum(listed), len(listed)
    if not total:
        return Share(count=0, of=0)
    low, high = binomtest(count, total).proportion_ci(method="wilson")
    return Share(count=count, of=total, share=count / total, interval=[low, high])
