"""What the tables share."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    DateTime,
    Dialect,
    ForeignKey,
    MetaData,
    Text,
    TypeDecorator,
    func,
)

from argraft_core.limits import LONGEST_FIELD


class Utc(TypeDecorator[datetime]):
    """Stored without a zone, so that neither database applies its own."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Clipped(TypeDecorator[str]):
    """The first release stored it at any length. Only a backup reads past the longest limit."""

    impl = Text
    cache_ok = True

    def column_expression(self, column: ColumnElement[str]) -> ColumnElement[str]:
        return func.substr(column, 1, LONGEST_FIELD, type_=Text)


metadata = MetaData(naming_convention={"pk": "%(table_name)s_key", "fk": "%(table_name)s_%(column_0_name)s"})


def required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def map_key() -> Column[str]:
    return Column("map_id", Text, ForeignKey("maps.id"), primary_key=True)
