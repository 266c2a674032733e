"""What a row tells beside its text: which questions it answers, its author's side, and attributes."""

from collections.abc import Iterator, Mapping, Sequence
from shlex import quote
from typing import Any

from argraft_core.arguments import Side
from argraft_core.declared_sides import Ticked, ticked_side
from argraft_core.errors import Advice, BadInput
from argraft_formats.options import ReadOptions
from argraft_formats.posts.columns import PostColumns
from argraft_formats.rows import Row, as_text, column_key, listed
from argraft_formats.survey_columns import NOT_GIVEN, is_reversed, may_open_with_a_side, propose
from argraft_formats.tally import Tally

_ATTRIBUTES = "attributes."
_SIGNS: dict[str, Ticked] = {"1": "pro", "+1": "pro", "-1": "con", "0": "neither"}
_MOST_TICKS = 12
_LONGEST_TICK = 100


class UnclearSide(BadInput):
    """Only the user can say which side this closed answer is."""

    def __init__(self, column: str, value: str, holds_back: bool) -> None:
        self.column, self.value = column, value
        outcome = "are held back" if holds_back else "have no side"
        cause = f"`{column}` is {value!r}, which isn't understood, so such rows {outcome}"
        remedy = f"pass --side {quote(f'{value}=pro')}, or the same with con or neither"
        super().__init__(Advice(cause, remedy, "side"))


class Survey:
    """For one file, which may turn out to be no survey."""

    def __init__(self, options: ReadOptions, columns: PostColumns, tally: Tally) -> None:
        self._options, self._columns, self._tally = options, columns, tally
        self._questions: dict[str, str] = {}
        self._attributes: dict[str, str] = {}
        self.has_answers = False
        """Each row is somebody's answer to a question, and not a post in a forum."""
        self.reads_openings = False

    def study(self, rows: Sequence[Row], from_table: bool) -> None:
        """Find the chosen columns, and pass over those that only have the name of a survey's."""
        columns, names = self._columns, list(dict.fromkeys(name for row in rows for name in row.fields))
        found = columns.find(names)
        if from_table and "respondent" in found and "respondent" not in columns.chosen:
            # As often as not it says "Resident" or "Business".
            columns.pass_over("respondent", found["respondent"])
        closed = "" if "stance" in columns.chosen else found.get("stance", "")
        if closed and len({as_text(row.fields.get(closed)).casefold() for row in rows}) > _MOST_TICKS:
            self._tally.report(f"`{closed}` holds too many different answers to be a closed question")
            columns.pass_over("stance", closed)
        if from_table and not _is_threaded(found, names):
            used = [name for field, name in columns.find(names).items() if field not in ("text", "stance")]
            self._tally.proposal = propose(rows, {*used, *columns.repeated})
        self._questions = {
            each: self._named(each, "--column text=", names) for each in self._options.questions
        }
        self._attributes = {
            each: self._named(each, "--attribute ", names) for each in self._options.attributes
        }

    def settle(self, found: Mapping[str, str], from_table: bool) -> None:
        """Once it is known which column holds which field."""
        options, chosen, tally = self._options, self._columns.chosen, self._tally
        is_told = bool(options.questions or chosen.get("stance") or chosen.get("respondent"))
        is_flat = (from_table or is_told) and not _is_threaded(found, tally.seen.columns)
        self.has_answers = is_flat and chosen.get("respondent") != ""
        has_closed = "stance" in found or "stance" in chosen
        text = found.get("text", "")
        self.reads_openings = not (has_closed or options.questions) and may_open_with_a_side(text)
        if "text" not in chosen and (unread := [each for each in tally.proposal.questions if each != text]):
            cause = f"the answers in {listed(unread)} aren't read"
            tally.report(Advice(cause, "pass --column text=NAME for each question", "questions"))
        if not has_closed and (closed := tally.proposal.stance):
            cause = f"`{closed}` looks like a closed question, and isn't read"
            tally.report(Advice(cause, f"pass --column {quote(f'stance={closed}')}", "closed_question"))

    def answers(self, row: Row) -> Iterator[tuple[str, Row]]:
        """Each question, with the row as it would be if no other had been asked."""
        if not self._questions:
            yield "", row
            return
        columns = list(self._questions.values())
        shared = {name: value for name, value in row.fields.items() if name not in columns}
        for question, column in self._questions.items():
            yield question, row._replace(fields=shared | {columns[0]: as_text(row.fields.get(column))})

    def attributes(self, row: Row, text_column: str) -> dict[str, Any]:
        # Under JSON:API, all of a record is in `attributes`.
        own = () if text_column.startswith(_ATTRIBUTES) else row.fields
        columns = {name.removeprefix(_ATTRIBUTES): name for name in own if name.startswith(_ATTRIBUTES)}
        cells = {name: row.fields.get(column) for name, column in (columns | self._attributes).items()}
        return {
            name: value if isinstance(value, bool) else text
            for name, value in cells.items()
            if (text := as_text(value).strip()) not in NOT_GIVEN
        }

    def side(self, column: str, cell: object, place: str) -> Side | None:
        """Raises UnclearSide, if the user named the column."""
        value = " ".join(as_text(cell).split())[:_LONGEST_TICK]
        ticked = self._options.sides.get(value.casefold()) or ticked_side(value, is_reversed(column))
        if column_key(column) in ("alignment", "stance"):
            ticked = ticked or _SIGNS.get(value.lstrip("'").removesuffix(".0").replace("−", "-"))
        if ticked or value in NOT_GIVEN:
            return None if ticked == "neither" else ticked
        unclear = UnclearSide(column, value, holds_back="stance" in self._columns.chosen)
        self._tally.ask_side(place, column, value, unclear)
        if "stance" in self._columns.chosen:
            raise unclear
        return None

    def _named(self, given: str, flag: str, names: Sequence[str]) -> str:
        alike = [name for name in names if name == given] or [
            name for name in names if column_key(given) in map(column_key, (name, name.rpartition(".")[2]))
        ]
        if not alike:
            cause, remedy = f"the file has no column {given!r}", f"{flag}NAME takes one of {listed(names)}"
            raise BadInput(Advice(cause, remedy, "column"))
        if len(alike) > 1 or alike[0] in self._columns.repeated:
            raise BadInput(f"two columns are named {given!r}: rename one")
        return alike[0]


def _is_threaded(found: Mapping[str, str], names: Sequence[str]) -> bool:
    forums = {"subreddit", "commentableid", "postnumber"}
    return "thread_id" in found or "reply_to" in found or not forums.isdisjoint(map(column_key, names))
