"""The account of one file's rows, so that none is dropped silently."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from argraft_core.errors import Advice
from argraft_formats.rows import SeenColumns, listed
from argraft_formats.survey_columns import Proposal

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
    unclear_sides: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The rows whose closed answer isn't understood, by column and value."""
    proposal: Proposal = field(default_factory=Proposal)
    placeholders: set[str] = field(default_factory=set)
    """The names that were taken for no author."""
    made_ids: dict[str, str] = field(default_factory=dict)
    """For each deletion under a response's id, the id that its author and text make."""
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
        self._ask(self.unclear, where, (column, value), cause)

    def ask_side(self, where: str, column: str, value: str, cause: object) -> None:
        self._ask(self.unclear_sides, where, (column, value), cause)

    def _ask(self, asked: Counter[tuple[str, str]], where: str, cell: tuple[str, str], cause: object) -> None:
        if cell in asked or len(asked) < _MOST_NOTED:
            asked[cell] += 1
            if asked[cell] == 1:
                self.report(Advice.of(cause).at(where))

    def note_placeholder(self, name: str) -> None:
        if name not in self.placeholders and len(self.placeholders) < _MOST_NOTED:
            self.placeholders.add(name)
            self.report(f"{name.strip()!r} is taken for no author, so each of its rows counts by itself")

    def note_once(self, subject: str, note: str) -> None:
        if subject not in self._noted and len(self._noted) < _MOST_NOTED:
            self._noted.add(subject)
            self.report(note)

    def how_read(self, questions: Sequence[str] = ()) -> str:
        read = [
            f"{field} from {listed(questions if field == 'text' and questions else [column])}"
            for field, column in self.seen.fields.items()
        ]
        return ", ".join(read if "id" in self.seen.fields else ["ids made from author and text", *read])

    def summary(self) -> str:
        deletions = f" (as deletions: {_reasons(self.deletions)})" if self.deletions else ""
        reasons = f" ({_reasons(self.skipped)})" if self.skipped else ""
        skipped = self.skipped.total()
        return f"{self.read:,} read{deletions}, {skipped:,} skipped{reasons}, {self.failed:,} failed"


def _reasons(counts: Counter[str]) -> str:
    return ", ".join(f"{count:,} {reason}" for reason, count in counts.most_common())
