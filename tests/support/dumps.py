"""Everything that a store holds, as text to search."""

from sqlalchemy import select

from argraft_maps.schema import metadata


def dump_of(database):
    with database.reading() as connection:
        tables = [connection.execute(select(table)).all() for table in metadata.sorted_tables]
    return "\n".join(str(tuple(row)) for table in tables for row in table)
