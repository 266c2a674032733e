"""A file's rows as questions for the second reader."""

import re
from collections.abc import Iterator, Mapping
from typing import IO, Any

from argraft_core.errors import BadInput
from argraft_core.posts import decode_json
from argraft_core.readers import check_question
from argraft_core.readings import Question
from argraft_core.text import storable
from argraft_formats.decoding import TextFile, open_content
from argraft_formats.json_rows import is_json, json_rows
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.rows import Columns, Row, as_text, column_key, no_text_column
from argraft_formats.tables import table_rows
from argraft_formats.tally import Tally

_USUAL = {"id": "", "topic": "thesis", "text": "passage comment body", "statements": "statement"}
_NUMBERED_STATEMENT = re.compile(r"statements?\d+")


def read_questions(
    stream: IO[bytes], options: ReadOptions, limits: FileLimits, tally: Tally, topic: str = ""
) -> Iterator[Question]:
    """`topic` is for the rows that have none. A bad row is named in the tally, and the rest go on."""
    columns = Columns(_USUAL, options.columns)
    with open_content(stream, options, limits, tally.report) as content:
        if isinstance(content, TextFile) and not content.head.strip():
            tally.report("the file is empty")
            return
        if isinstance(content, TextFile) and (options.format or ("json" * is_json(content.head))) == "json":
            rows = json_rows(content, limits)
        else:
            rows = table_rows(content, columns, options, limits, tally.report)
        for number, row in enumerate(filter(_is_filled, rows), 1):
            try:
                check_question(question := _question(row, columns, str(number), topic), limits)
            except BadInput as error:
                tally.fail(row.place, error)
            else:
                tally.take()
                yield question


def _is_filled(row: Row) -> bool:
    return bool(row.fault) or any(as_text(value).strip() for value in row.fields.values())


def _question(row: Row, columns: Columns, number: str, topic: str) -> Question:
    if row.fault:
        raise BadInput(row.fault)
    values = {field: row.fields[name] for field, name in columns.find(row.fields).items()}
    if "text" not in values:
        raise no_text_column(row.fields)
    question = Question(
        id=_text(values.get("id"), "id") or number,
        text=_text(values["text"], "text"),
        topic=_text(values.get("topic"), "topic") or topic,
        statements=[*_statements(values.get("statements")), *_numbered_statements(row.fields)],
    )
    if not (question.topic or question.statements):
        raise BadInput("nothing to read it against: give the row a `topic` or `statements`, or pass --topic")
    return question


def _text(value: object, field: str) -> str:
    if isinstance(value, list | dict | bool):
        raise BadInput(f"`{field}` must be text")
    return storable(as_text(value)).strip()


def _statements(value: object) -> list[str]:
    """A table's cell holds a JSON list, or a statement on each line."""
    if isinstance(value, str) and re.match(r"""\s*\[\s*["'\]]""", value):
        try:
            value = decode_json(value)
        except BadInput as error:
            raise BadInput(f"`statements`: {error}") from None
    if isinstance(value, list):
        return [_text(each, "statements") for each in value]
    return list(filter(None, map(str.strip, _text(value, "statements").splitlines())))


def _numbered_statements(fields: Mapping[str, Any]) -> list[str]:
    """Only the last may be empty, so that each answer keeps its column's place."""
    texts = [_text(fields[name], name) for name in fields if _NUMBERED_STATEMENT.fullmatch(column_key(name))]
    while texts and not texts[-1]:
        texts.pop()
    return texts
