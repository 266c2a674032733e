"""The account of one file's rows, so that none is dropped silently."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Tally:
    report: Callable[[str], None]
    """Told of each failed row and each guess about the file, as it happens."""
    read: int = 0
    deletions: int = 0
    failed: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    """Rows left out on purpose, by reason."""

    def fail(self, where: str, cause: object) -> None:
        self.failed += 1
        self.report(f"{where}: {cause}")

    def summary(self) -> str:
        skipped = f"{self.skipped.total():,} skipped"
        if self.skipped:
            skipped += (
                f" ({', '.join(f'{count:,} {reason}' for reason, count in self.skipped.most_common())})"
            )
        deletions = f", {self.deletions:,} of them deletions" if self.deletions else ""
        return f"{self.read:,} read{deletions}, {skipped}, {self.failed:,} failed"
