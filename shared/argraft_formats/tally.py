"""The account of one file's rows, so that none is dropped silently."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Tally:
    report: Callable[[str], None]
    """Told of each failed row and each guess about the file, as it happens."""
    read: int = 0
    failed: int = 0
    deletions: Counter[str] = field(default_factory=Counter)
    """Those of the rows read that erase a post, by reason."""
    skipped: Counter[str] = field(default_factory=Counter)
    """Rows left out on purpose, by reason."""

    def take(self, gone: str | None = None) -> None:
        self.read += 1
        if gone:
            self.deletions[gone] += 1

    def fail(self, where: str, cause: object) -> None:
        self.failed += 1
        self.report(f"{where}: {cause}")

    def summary(self) -> str:
        deletions = f" (as deletions: {_reasons(self.deletions)})" if self.deletions else ""
        reasons = f" ({_reasons(self.skipped)})" if self.skipped else ""
        skipped = self.skipped.total()
        return f"{self.read:,} read{deletions}, {skipped:,} skipped{reasons}, {self.failed:,} failed"


def _reasons(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {reason}" for reason, count in counts.most_common())
