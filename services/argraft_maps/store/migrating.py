"""The store's format has a version, its Alembic revision. This moves a store from one to another."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from argraft_core.errors import BadInput
from argraft_maps.schema import metadata
from argraft_maps.store.statistics import stop_sampling_texts

_SCRIPTS = "argraft_maps:migrations"
_LOCK = 0x617267726166


def known_revisions() -> list[str]:
    """The oldest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()][::-1]


def schema_revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def migrate(connection: Connection, revision: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        # Replicas start together.
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
    known, revisions = schema_revision(connection), known_revisions()
    if known not in (None, *revisions):
        raise BadInput(f"the store has schema {known}, from a newer Argraft: upgrade this one")
    if known != revisions[-1]:
        command.upgrade(_config(connection), revision)
    if connection.dialect.name == "postgresql":
        stop_sampling_texts(connection)


def remake_empty(connection: Connection, revision: str) -> None:
    """Replace today's tables, which must be empty, with those of an earlier release."""
    metadata.drop_all(connection)
    command.stamp(_config(connection), "base")
    migrate(connection, revision)


def _config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _SCRIPTS)
    return config
