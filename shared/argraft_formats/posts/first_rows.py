"""What a file's first rows show about its columns, where their names alone would mislead."""

import re
from collections.abc import Sequence

from argraft_core.errors import Advice, BadInput
from argraft_formats.posts.columns import LIKELY_TEXTS, SURE_TEXTS, PostColumns, is_among, is_translation
from argraft_formats.posts.visibility import is_blank
from argraft_formats.rows import Row, as_text, column_key, listed, no_text_column

_MOST_FURTHER_HEADERS = 3
_ROWS_TO_JUDGE = 200
_NUMBER_OR_TIME = re.compile(r"[-+]?\d[\d\s.,:/+TZ-]*+(?:[AP]M|UTC)?")
_NO_WORDS = re.compile(rf"{_NUMBER_OR_TIME.pattern}|https?://\S++|True|False")
_LABEL = re.compile(r'\{".*\}|\(.*\)|<.*>')


class TextInDoubt(BadInput):
    """The user has to name the column that holds the text."""


def further_headers(rows: Sequence[Row], text_column: str) -> int:
    """How many rows under a table's header are labels too, such as a survey's questions or units."""
    for count in range(min(_MOST_FURTHER_HEADERS, len(rows) - 1), 0, -1):
        below = rows[count : count + 20]
        typed = [
            name
            for name in rows[0].fields
            if all(_NUMBER_OR_TIME.fullmatch(as_text(row.fields.get(name)).strip()) for row in below)
        ]
        if all(_is_header(row, typed, text_column) for row in rows[:count]):
            return count
    return int(bool(rows) and _is_header(rows[0], [], text_column))


def _is_header(row: Row, typed: Sequence[str], text_column: str) -> bool:
    cells = {name: text for name, value in row.fields.items() if (text := as_text(value).strip())}
    repeated = sum(column_key(name) == column_key(text) for name, text in cells.items())
    if len(cells) > 1 and (2 * repeated > len(cells) or all(map(_LABEL.fullmatch, cells.values()))):
        return True
    labels = [cells.get(name, "") for name in typed]
    if row.fault or any(map(_NUMBER_OR_TIME.fullmatch, labels)):
        return False
    return len(labels) > 1 and (all(labels) or not cells.get(text_column, "").endswith((".", "!")))


def settle_text(rows: Sequence[Row], names: Sequence[str], columns: PostColumns) -> None:
    """Pass over the columns that are named like a text and hold none. Raises TextInDoubt."""
    ask = f"name it with --column text=NAME, among {listed(names)}"
    layouts = dict.fromkeys(tuple(row.fields) for row in rows)
    found = [columns.candidates(layout) for layout in layouts]
    candidates = list(dict.fromkeys(name for each in found for name in each["text"]))
    if not candidates:
        raise no_text_column(names)
    if "text" in columns.chosen:
        return
    values = {
        name: [text for row in rows[:_ROWS_TO_JUDGE] if not is_blank(text := as_text(row.fields.get(name)))]
        for name in dict.fromkeys([*names, *candidates])
    }
    wordless = [name for name in candidates if not _holds_words(values[name])]
    best = next((name for name in candidates if name not in wordless), candidates[0])
    if best in wordless and not is_among(best, SURE_TEXTS):
        raise TextInDoubt(Advice(f"{best!r} holds no words, so the text is elsewhere", ask, "column"))
    for name in set(wordless) - {best}:
        columns.pass_over("text", name)
    if is_among(best, SURE_TEXTS) or is_translation(best):
        return
    taken = {name for each in found for field, own in each.items() if field != "text" for name in own[:1]}
    for other in values.keys() - taken - {best}:
        if _is_prose(values[other]) and (
            _size(values[other]) > 3 * _size(values[best])
            or (other in candidates and not is_among(best, LIKELY_TEXTS))
        ):
            raise TextInDoubt(Advice(f"the text may be in {best!r} or in {other!r}", ask, "column"))


def _holds_words(values: Sequence[str]) -> bool:
    return 2 * sum(bool(_NO_WORDS.fullmatch(value.strip())) for value in values) <= len(values)


def _is_prose(values: Sequence[str]) -> bool:
    return _holds_words(values) and sum(value.strip().count(" ") for value in values) >= 3 * max(
        len(values), 1
    )


def _size(values: Sequence[str]) -> int:
    """A title that every row repeats counts once."""
    return sum(map(len, set(values)))
