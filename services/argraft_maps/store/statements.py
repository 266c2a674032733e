"""Statements that the two databases spell differently, or that every list needs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, RowMapping, Select, Table, func, select
from sqlalchemy.dialects import postgresql, sqlite

from argraft_core.errors import BadInput

Value = TypeVar("Value")

_MOST_PARAMETERS = 5_000
_MOST_READ_BYTES = 4 * 2**20
_LONGEST_PAGE = 1_000
_MOST_SEARCH_WORDS = 20
_LONGEST_SEARCH = 1_000
# A phone types curly quotes where a keyboard types straight ones.
_ANY_QUOTE = {ord(mark): f"[{marks}]" for marks in ("'‘’", '"“”') for mark in marks}


def upsert(
    connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]], keep: Sequence[str] = ()
) -> None:
    """Insert rows, or replace all but the columns in `keep`."""
    if not rows:
        return
    insert = sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
    replaced = {
        column.name: insert.excluded[column.name]
        for column in table.columns
        if not column.primary_key and column.name not in keep
    }
    connection.execute(
        insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=replaced), rows
    )


def chunks(values: Iterable[Value]) -> Iterator[list[Value]]:
    """Distinct values, in lists that fit one statement."""
    distinct = list(dict.fromkeys(values))
    for start in range(0, len(distinct), _MOST_PARAMETERS):
        yield distinct[start : start + _MOST_PARAMETERS]


def rows_among(
    connection: Connection, query: Select[*tuple[Any, ...]], column: ColumnElement[Any], values: Iterable[Any]
) -> list[RowMapping]:
    return [
        row
        for chunk in chunks(values)
        for row in connection.execute(query.where(column.in_(chunk))).mappings()
    ]


def plain_rows(connection: Connection, query: Select[*tuple[Any, ...]]) -> Sequence[Any]:
    """The driver's own tuples, which for a whole map take half the time. Only for numbers and text."""
    with connection.execute(query) as result:
        return result.cursor.fetchall()


def count(connection: Connection, table: Table, *conditions: ColumnElement[bool]) -> int:
    return connection.execute(select(func.count()).select_from(table).where(*conditions)).scalar_one()


def count_by(
    connection: Connection, column: ColumnElement[Any], *conditions: ColumnElement[bool]
) -> dict[str, int]:
    rows = connection.execute(select(column, func.count()).where(*conditions).group_by(column))
    return {row[0]: row[1] for row in rows}


def has_words(column: ColumnElement[str], words: str) -> list[ColumnElement[bool]]:
    if len(words) > _LONGEST_SEARCH or len(words.split()) > _MOST_SEARCH_WORDS:
        raise BadInput(
            f"a search takes {_MOST_SEARCH_WORDS} words and {_LONGEST_SEARCH:,} characters at most"
        )
    # LIKE is the quicker, but SQLite's knows the letter cases of ASCII alone.
    return [
        column.icontains(word, autoescape=True)
        if word.isascii() and word == word.translate(_ANY_QUOTE)
        else column.regexp_match(f"(?i){re.escape(word).translate(_ANY_QUOTE)}")
        for word in words.split()
    ]


def is_named(column: ColumnElement[str], name: str) -> ColumnElement[bool]:
    """In any letter case."""
    if name.isascii():
        return func.lower(column) == name.lower()
    return column.regexp_match(f"(?i)^{re.escape(name).translate(_ANY_QUOTE)}$")


def page_size(limit: int) -> int:
    if not 1 <= limit <= _LONGEST_PAGE:
        raise BadInput(f"the limit must be from 1 to {_LONGEST_PAGE:,}")
    return limit


def fitting_one_read(sizes: Iterable[int]) -> int:
    """How many rows of these sizes to read at once. The first always is, or it would block the rest."""
    return max(1, sum(total <= _MOST_READ_BYTES for total in accumulate(sizes)))
