"""A connector's row, whose lock orders everything that is written about the connector."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, func, select, update

from argraft_core.api.connectors import Connector, ConnectorSetup, ConnectorState, Lease
from argraft_core.errors import Conflict, NotFound, missing
from argraft_core.record import Record
from argraft_core.versions import latest
from argraft_maps.connectors.rules import is_later
from argraft_maps.connectors.setups import routed_maps
from argraft_maps.schema import connectors, maps, outbox_cursors


class ConnectorRow(Record):
    id: str
    setup: ConnectorSetup
    secret: str = Field(repr=False)
    api_key: str = Field(repr=False)
    changed_by: str
    created_at: datetime
    cursor: str = ""
    closed_categories: list[str] = []
    open_categories: list[str] = []
    """Those that a poll found public. One that was never looked at is in neither list."""
    lease: str = ""
    lease_seconds: float = 0
    leased_until: datetime | None = None
    next_run_at: datetime | None = None
    throttled_until: datetime | None = None
    failures: int = 0
    handled: int = 0
    last_hook_at: datetime | None = None
    wrong_hook_at: datetime | None = None
    """When the first webhook with a wrong signature came, since the last with a good one."""
    last_success_at: datetime | None = None
    last_error: str = ""
    last_error_at: datetime | None = None

    @property
    def outbox_reader(self) -> str:
        return f"webhook-{self.id}"

    @property
    def is_polled(self) -> bool:
        return self.setup.kind != "webhook" and self.setup.poll_seconds > 0


def all_connectors(connection: Connection) -> list[ConnectorRow]:
    rows = connection.execute(select(connectors).order_by(connectors.c.created_at)).mappings()
    return [ConnectorRow.model_validate(row) for row in rows]


def find_connector(connection: Connection, connector_id: str, lock: bool = False) -> ConnectorRow | None:
    query = select(connectors).where(connectors.c.id == connector_id)
    row = connection.execute(query.with_for_update() if lock else query).mappings().first()
    return ConnectorRow.model_validate(row) if row else None


def get_connector(connection: Connection, connector_id: str, lock: bool = False) -> ConnectorRow:
    if found := find_connector(connection, connector_id, lock):
        return found
    raise NotFound(missing("connector", connector_id))


def change(connection: Connection, row: ConnectorRow, **values: Any) -> ConnectorRow:
    changed = row.model_copy(update=values)
    stored = changed.model_dump(include=set(values))
    connection.execute(update(connectors).where(connectors.c.id == row.id).values(stored))
    return changed


def renew_lease(connection: Connection, lease: Lease) -> ConnectorRow:
    """Lock the connector for its holder. A replica that stalled past its lease can write nothing."""
    row = find_connector(connection, lease.connector_id, lock=True)
    if row is None or not row.lease or row.lease != lease.token:
        raise Conflict("the connector was changed, or has passed to another replica")
    return change(connection, row, leased_until=datetime.now(UTC) + timedelta(seconds=row.lease_seconds))


def map_versions(connection: Connection) -> dict[str, int]:
    rows = connection.execute(select(maps.c.id, maps.c.version).where(~maps.c.deleting))
    return {row.id: row.version for row in rows}


def backlog(connection: Connection, row: ConnectorRow) -> int:
    if row.setup.kind != "webhook":
        return 0
    own = (outbox_cursors.c.reader == row.outbox_reader) & (outbox_cursors.c.map_id == maps.c.id)
    behind = func.sum(maps.c.version - func.coalesce(outbox_cursors.c.version, 0))
    return int(connection.scalar(select(behind).select_from(maps.outerjoin(outbox_cursors, own))) or 0)


def is_due(connection: Connection, row: ConnectorRow, now: datetime) -> bool:
    if not row.setup.enabled or is_later(latest(row.leased_until, row.throttled_until), now):
        return False
    if row.setup.kind != "webhook" and not row.is_polled:
        return False
    return row.next_run_at <= now if row.next_run_at else backlog(connection, row) > 0


def describe(connection: Connection, row: ConnectorRow, known_maps: Mapping[str, int]) -> Connector:
    runs = row.setup.enabled and (row.is_polled or row.setup.kind == "webhook")
    return Connector(
        **row.model_dump(include=set(Connector.model_fields) - {"next_run_at"}),
        has_api_key=bool(row.api_key),
        state=_state(row, datetime.now(UTC)),
        backlog=backlog(connection, row),
        next_run_at=latest(row.next_run_at, row.throttled_until) if runs else None,
        missing_map_ids=sorted(routed_maps(row.setup) - known_maps.keys()),
    )


def _state(row: ConnectorRow, now: datetime) -> ConnectorState:
    if not row.setup.enabled:
        return "paused"
    if row.setup.kind == "discourse" and not row.is_polled:
        return "ok" if row.last_hook_at else "waiting"
    if is_later(row.leased_until, now):
        return "running"
    if is_later(row.throttled_until, now):
        return "throttled"
    return "failing" if row.failures else "ok" if row.last_success_at else "waiting"
