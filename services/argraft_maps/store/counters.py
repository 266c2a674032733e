"""Numbers in the order of commits, and locks for what belongs to no map."""

from typing import Literal

from sqlalchemy import Connection, update

from argraft_maps.schema import counters

Name = Literal["accounts", "dead_letters", "maps", "models"]


def lock_counter(connection: Connection, name: Name, add: int = 0) -> int:
    """Hold the counter until the transaction ends, and return its value after adding."""
    statement = update(counters).where(counters.c.name == name).values(value=counters.c.value + add)
    value: int = connection.execute(statement.returning(counters.c.value)).scalar_one()
    return value
