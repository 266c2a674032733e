"""The account of one file's rows, so that none is dropped silently."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from argraft_core.errors import Advice
from argraft_formats.rows import SeenColumns

_MOST_NOTED = 100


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
    seen: SeenColumns = field(default_factory=SeenColumns)
    is_ours: bool = False
    """Whether the rows are JSON in Argraft's own form, whose order says which version is the later."""
    unclear: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Those of the failed rows that wait for the user to say if they are public, by column and value."""
    _noted: set[str] = field(default_factory=set)

    def take(self, gone: str | None = None) -> None:
        self.read += 1
        if gone:
            self.deletions[gone] += 1

    def fail(self, where: str, cause: object) -> None:
        self.failed += 1
        self.report(Advice.of(cause).at(where))

    def hold_back(self, where: str, column: str, value: str, cause: object) -> None:
        self.failed += 1
        if (column, value) in self.unclear or len(self.unclear) < _MOST_NOTED:
            self.unclear[column, value] += 1
            if self.unclear[column, value] == 1:
                self.report(Advice.of(cause).at(where))

    def note_once(self, subject: str, note: str) -> None:
        if subject not in self._noted and len(self._noted) < _MOST_NOTED:
            self._noted.add(subject)
            self.report(note)

    def how_read(self) -> str:
        read = [f"{field} from {column!r}" for field, column in self.seen.fields.items()]
        return ", ".join(read if "id" in self.seen.fields else ["ids made from author and text", *read])

    def summary(self) -> str:
        deletions = f" (as deletions: {_reasons(self.deletions)})" if self.deletions else ""
        reasons = f" ({_reasons(self.skipped)})" if self.skipped else ""
        skipped = self.skipped.total()
        return f"{self.read:,} read{deletions}, {skipped:,} skipped{reasons}, {self.failed:,} failed"


def _reasons(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {reason}" for reason, count in counts.most_common())
