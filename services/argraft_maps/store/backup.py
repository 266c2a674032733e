"""The whole store as one file that either database can read: JSON Lines in gzip.

The first line names the format and the schema. Then each table has a line with its name and columns, and a
line for each row. The last line counts the rows.
"""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, BinaryIO
from uuid import uuid4

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    DateTime,
    LargeBinary,
    MetaData,
    Table,
    Text,
    delete,
    exc,
    func,
    insert,
    select,
    type_coerce,
    update,
)

from argraft_core.errors import BadInput, Conflict, NotFound
from argraft_maps.connectors.sealing import Sealer
from argraft_maps.schema import (
    Clipped,
    connectors,
    counters,
    credentials,
    inbox,
    maps,
    metadata,
    publications,
)
from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import connect, open_database, store_exists
from argraft_maps.store.migrating import known_revisions, migrate, remake_empty, schema_revision
from argraft_maps.store.statements import count

_FORMAT = "argraft-backup"
_VERSION = 1
_ROWS_AT_ONCE = 500
# A dead letter of the largest request fits, in base 64.
_LONGEST_LINE = 2**26


def write_backup(data_dir: Path, path: Path, settings: MapsSettings) -> dict[str, int]:
    """Write one snapshot, while the store may be in use. Returns the number of rows in each table."""
    counts: dict[str, int] = {}
    with (
        private_file(path) as file,
        snapshot(data_dir, settings) as connection,
        gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0) as lines,
    ):
        for line in _dump(connection, counts, Sealer(data_dir, settings)):
            lines.write(json.dumps(line, default=_as_json).encode() + b"\n")
    return counts


@contextmanager
def snapshot(data_dir: Path, settings: MapsSettings) -> Iterator[Connection]:
    """Of a store that may be in use, and that stays as it is."""
    require_store(data_dir, settings)
    with connect(data_dir, settings) as database, database.reading() as connection:
        if schema_revision(connection) != known_revisions()[-1]:
            raise BadInput("the store is empty, or from another release of Argraft: back it up with that")
        yield connection


def require_store(data_dir: Path, settings: MapsSettings) -> None:
    if not store_exists(data_dir, settings):
        raise NotFound(f"there is no store in {data_dir}: give --data, or set ARGRAFT_DATABASE_URL")


@contextmanager
def private_file(path: Path) -> Iterator[BinaryIO]:
    """Only its owner may read it, and it takes its name only once it is whole."""
    if not path.parent.is_dir():
        raise BadInput(f"there is no folder {path.parent}")
    descriptor, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def restore_backup(data_dir: Path, path: Path, settings: MapsSettings) -> dict[str, int]:
    """Fill an empty store, wholly or not at all. Returns the number of rows in each of the file's tables.

    An earlier release's rows go into that release's tables, and then through the migrations.
    """
    lines = _read_lines(path)
    header = next(lines, None)
    if not isinstance(header, dict) or header.get("format") != _FORMAT:
        raise BadInput(f"{path} is not a backup of Argraft")
    if header.get("version") != _VERSION or header.get("schema") not in known_revisions():
        raise BadInput(f"{path} is from a newer Argraft: upgrade this one")
    with open_database(data_dir, settings) as database, database.writing() as connection:
        if any(count(connection, table) for table in metadata.sorted_tables if table is not counters):
            raise Conflict("the store is not empty: restore into a new folder or database")
        if header["schema"] != schema_revision(connection):
            remake_empty(connection, header["schema"])
        try:
            counts = _load(connection, lines)
        except (KeyError, TypeError, ValueError, exc.NoSuchTableError, exc.StatementError) as error:
            if isinstance(error, exc.OperationalError):
                raise
            raise BadInput(f"{path} is damaged: a row doesn't fit its table") from None
        if counts is None:
            raise BadInput(f"{path} is damaged: some rows are missing")
        migrate(connection)
        # An address may have been revoked since, or words on its pages erased, and a session signed out.
        connection.execute(delete(publications))
        connection.execute(delete(credentials).where(credentials.c.kind != "token"))
        # Versions go back in time, which tells whoever follows a map to read it anew.
        connection.execute(update(maps).values(incarnation=uuid4().hex))
        if connection.dialect.name == "postgresql" and count(connection, inbox):
            sequence = func.pg_get_serial_sequence(inbox.name, "id")
            connection.execute(select(func.setval(sequence, func.max(inbox.c.id))))
    return counts


def _dump(connection: Connection, counts: dict[str, int], sealer: Sealer) -> Iterator[object]:
    yield {"format": _FORMAT, "version": _VERSION, "schema": schema_revision(connection)}
    for table in metadata.sorted_tables:
        yield {"table": table.name, "columns": table.columns.keys()}
        counts[table.name] = 0
        whole = (
            type_coerce(each, Text) if isinstance(each.type, Clipped) else each for each in table.columns
        )
        for row in connection.execute(select(*whole).execution_options(yield_per=_ROWS_AT_ONCE)):
            counts[table.name] += 1
            # No server may have started with the key yet.
            yield list(sealer.sealed(row._asdict()).values() if table is connectors else row)
    yield {"rows": counts}


def _as_json(value: datetime | bytes) -> str:
    return value.isoformat() if isinstance(value, datetime) else base64.b64encode(value).decode()


def _from_json(column: Column[Any], value: Any) -> object:
    if value is not None and isinstance(column.type, DateTime):
        return datetime.fromisoformat(value).astimezone(UTC).replace(tzinfo=None)
    return base64.b64decode(value) if value is not None and isinstance(column.type, LargeBinary) else value


def _read_lines(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rb") as file:
            while line := file.readline(_LONGEST_LINE):
                yield json.loads(line)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, RecursionError):
        raise BadInput(f"{path} is damaged, or is not a backup of Argraft") from None


def _load(connection: Connection, lines: Iterable[Any]) -> dict[str, int] | None:
    """The number of rows in each table, or None if the file's last line says otherwise."""
    tables, table = MetaData(), counters
    columns: list[Column[Any]] = []
    rows: list[dict[str, object]] = []
    promised = None
    for line in lines:
        if isinstance(line, list):
            rows.append({c.name: _from_json(c, value) for c, value in zip(columns, line, strict=True)})
            if len(rows) < _ROWS_AT_ONCE:
                continue
        if rows:
            connection.execute(insert(table), rows)
            rows = []
        if isinstance(line, list):
            continue
        if "rows" in line:
            promised = line["rows"]
        else:
            table = Table(line["table"], tables, autoload_with=connection)
            columns = [table.columns[name] for name in line["columns"]]
            for each in columns:
                # Or what was unset would come back as JSON's null, which queries take for a value.
                if isinstance(each.type, JSON):
                    each.type.none_as_null = bool(each.nullable)
            # A migration may have seeded it.
            connection.execute(delete(table))
    counts = {each.name: count(connection, each) for each in tables.sorted_tables}
    return counts if counts == promised else None
