from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, insert, select

from argraft_core.api.learning import (
    Lessons,
    LessonsRequest,
    ModelSwitch,
    PromoteRequest,
    RollbackRequest,
    SiteModels,
)
from argraft_core.errors import Advice, Conflict, NotFound
from argraft_core.record import Empty
from argraft_maps.learning.lessons import load_lessons
from argraft_maps.schema import model_switches
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.database import Database
from argraft_maps.store.maps import get_map

if TYPE_CHECKING:
    from argraft_maps.learning.model_folders import ModelFolders

_SWITCHES_SHOWN = 50


class LearningCalls:
    def __init__(self, database: Database, data_dir: Path) -> None:
        self._database = database
        self._data_dir = data_dir

    @cached_property
    def _folders(self) -> "ModelFolders":
        # It loads the models' libraries, which most maps services never need.
        from argraft_maps.learning.model_folders import ModelFolders

        return ModelFolders(self._data_dir)

    def list_lessons(self, request: LessonsRequest, /) -> Lessons:
        with self._database.reading() as connection:
            return load_lessons(connection, get_map(connection, request.map_id).id, request.after_version)

    def list_models(self, request: Empty, /) -> SiteModels:
        with self._database.reading() as connection:
            switches = _switches(connection)
        return SiteModels(
            models=self._folders.models(),
            switches=switches[::-1][:_SWITCHES_SHOWN],
            rollback_to=_before_last_promotion(switches),
        )

    def promote_model(self, request: PromoteRequest, /) -> SiteModels:
        current, models = self._folders.current_name(), self._folders.models()
        model = next(
            (each for each in models if request.name and request.name in (each.name, each.version)), None
        )
        if model is None:
            raise NotFound(f"there is no model {request.name!r} in the server's {self._data_dir / 'models'}")
        if model.current:
            raise Conflict(f"{model.name} is the current model already")
        if model.objection and not request.force:
            raise Conflict(
                Advice(
                    f"{model.name} is promoted only by force, as {model.objection}", "pass --force", "force"
                )
            )
        return self._switch(model.name, current, request.actor, rollback=False)

    def roll_back_model(self, request: RollbackRequest, /) -> SiteModels:
        current = self._folders.current_name()
        with self._database.reading() as connection:
            name = _before_last_promotion(_switches(connection))
        if name is None:
            raise Conflict("there is no promotion to take back")
        return self._switch(name, current, request.actor, rollback=True)

    def _switch(self, name: str, previous: str, actor: str, rollback: bool) -> SiteModels:
        self._folders.try_out(name)
        switch = ModelSwitch(
            name=name, previous=previous, rollback=rollback, actor=actor, at=datetime.now(UTC)
        )
        with self._database.writing() as connection:
            number = lock_counter(connection, "models", add=1)
            if self._folders.current_name() != previous:
                raise Conflict("somebody else has just changed the model: look again")
            connection.execute(insert(model_switches).values(id=number, **switch.model_dump()))
            self._folders.serve(name)
        return self.list_models(Empty())


def _switches(connection: Connection) -> list[ModelSwitch]:
    rows = connection.execute(select(model_switches).order_by(model_switches.c.id)).mappings()
    return [ModelSwitch.model_validate(dict(row)) for row in rows]


def _before_last_promotion(switches: Sequence[ModelSwitch]) -> str | None:
    replaced: list[str] = []
    for switch in switches:
        replaced = replaced[:-1] if switch.rollback else [*replaced, switch.previous]
    return replaced[-1] if replaced else None
