"""Tells SQLite's planner how a large store looks.

Left to itself it takes a map to hold ten rows, and reads a whole map's suggestions to find one post's. Fixed
figures give the same plans at every size, with no ANALYZE to schedule.
"""

from sqlalchemy import Connection, text

_ROWS = 1_000_000
# How many rows share one value of a column, among those that share the columns before it in an index.
_ROWS_PER_VALUE = {"map_id": 100_000, "status": 50_000, "outcome": 30_000, "kind": 20_000}
_ROWS_PER_VALUE |= {"read": 50_000, "reading": 30_000}
_ROWS_PER_OTHER_VALUE = 5

_INDEX_COLUMNS = text(
    "SELECT tables.name, indexes.name, columns.name FROM sqlite_master AS tables,"
    " pragma_index_list(tables.name) AS indexes, pragma_index_info(indexes.name) AS columns"
    " WHERE tables.type = 'table' ORDER BY indexes.name, columns.seqno"
)
# Makes the table of figures if there is none, and reads it again.
_LOAD_FIGURES = "ANALYZE sqlite_master"


def fix_plans(connection: Connection) -> None:
    figures: dict[tuple[str, str], list[int]] = {}
    for table, index, column in connection.execute(_INDEX_COLUMNS):
        rows = figures.setdefault((table, index), [_ROWS])
        rows.append(min(rows[-1], _ROWS_PER_VALUE.get(column, _ROWS_PER_OTHER_VALUE)))
    connection.exec_driver_sql(_LOAD_FIGURES)
    connection.exec_driver_sql("DELETE FROM sqlite_stat1")
    connection.exec_driver_sql(
        "INSERT INTO sqlite_stat1 VALUES (?, ?, ?)",
        [(table, index, " ".join(map(str, rows))) for (table, index), rows in figures.items()],
    )
    connection.exec_driver_sql(_LOAD_FIGURES)
