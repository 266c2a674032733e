from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, RowMapping, case, delete, select, update

from argraft_core.api.maps import MapRequest
from argraft_core.api.wordings import (
    NOT_AGREED,
    Allowance,
    NextWording,
    ReadingCall,
    ReadingCost,
    Theme,
    ThemeName,
    ThemeNames,
    ThemesRequest,
    WordingResult,
    WordingServer,
    WordingStatus,
    WordingSwitch,
)
from argraft_core.drafts import MOST_NODES
from argraft_core.errors import Advice, BadInput, Conflict, PastLimit
from argraft_core.record import Empty
from argraft_maps.schema import worded_maps, wording_server, wordings
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import MapRow, find_maps, get_map, writing_map
from argraft_maps.store.statements import count_by, upsert
from argraft_maps.wordings.cache import answer_for, forget_all_answers, model_of, offered, store_answer
from argraft_maps.wordings.costs import reading_cost
from argraft_maps.wordings.jobs import job_for, next_job
from argraft_maps.wordings.translations import record_translation

# One call in so many is kept from the second reading, which could spend any budget.
_KEPT_FOR_WORDINGS = 10


class WordingsCalls(StoreCalls):
    def get_wording_status(self, request: MapRequest, /) -> WordingStatus:
        with self._database.reading() as connection:
            return _status(connection, get_map(connection, request.map_id).id)

    def switch_wording(self, request: WordingSwitch, /) -> WordingStatus:
        with writing_map(self._database, request.map_id, request.actor) as write:
            connection, before = write.connection, _status(write.connection, write.map.id)
            address = before.server.address
            if not request.on:
                forget_all_answers(connection, write.map.id)
                if connection.execute(
                    delete(worded_maps).where(worded_maps.c.map_id == write.map.id)
                ).rowcount:
                    write.record("wording_turned_off", undoable=False)
            elif not address:
                raise BadInput(
                    Advice(
                        "this site has no language model", "its operator sets ARGRAFT_WORDING_URL", "setting"
                    )
                )
            elif request.address != address:
                raise Conflict(
                    f"passages of this map's posts will be sent to {address}: give that as `address`"
                )
            elif request.reads and not before.server.reads:
                raise Conflict("the language model is not this site's second reader")
            elif not before.on or request.reads != _agreed_to_reading(connection, write.map.id):
                agreed = {"map_id": write.map.id, "address": address, "reads": request.reads}
                upsert(connection, worded_maps, [agreed | {"served_at": write.now}])
                sent = "Every passage, with its post," if request.reads else "Text"
                write.record(
                    "wording_turned_on", reason=f"{sent} is sent to {address[:1_000]}", undoable=False
                )
            return _status(connection, write.map.id)

    def name_themes(self, request: ThemesRequest, /) -> ThemeNames:
        if len(request.themes) > MOST_NODES:
            raise PastLimit(f"a draft has {MOST_NODES} themes at most")
        with self._database.writing() as connection:
            known = get_map(connection, request.map_id, lock=True)
            model = model_of(connection, known.id)
            return ThemeNames(
                names=[
                    _name(connection, known, model, each) if model else ThemeName() for each in request.themes
                ]
            )

    def estimate_reading_cost(self, request: MapRequest, /) -> ReadingCost:
        with self._database.reading() as connection:
            known, server = get_map(connection, request.map_id), _server(connection)
            return reading_cost(connection, known, server["posts_a_call"]) if server else ReadingCost()

    def set_wording_server(self, request: WordingServer, /) -> Empty:
        with self._database.writing() as connection:
            if request.address:
                row = {"id": 1, **request.model_dump(), "day": _today(), "calls": 0, "trouble": ""}
                upsert(connection, wording_server, [row], keep=["day", "calls"])
            else:
                connection.execute(delete(wording_server))
        return Empty()

    def get_next_wording(self, request: WordingServer, /) -> NextWording:
        agreed = select(worded_maps.c.map_id).where(worded_maps.c.address == request.address)
        with self._database.reading() as connection:
            server = _server(connection)
            # A replica with older settings asks nothing.
            if not server or WordingServer.model_validate(server) != request or _is_spent(server):
                return NextWording()
            map_ids = list(connection.scalars(agreed.order_by(worded_maps.c.served_at)))
            known = find_maps(connection, map_ids)
            jobs = (next_job(connection, known[each], request) for each in map_ids if each in known)
            return NextWording(job=next(filter(None, jobs), None))

    def record_wording(self, request: WordingResult, /) -> Empty:
        job, verdict = request.job, request.verdict
        with self._database.writing() as connection:
            known = find_maps(connection, [job.map_id], lock=True).get(job.map_id)
            calls = _calls_so_far() + int(request.spent)
            connection.execute(
                update(wording_server).values(day=_today(), calls=calls, trouble=request.trouble)
            )
            if not (known and request.taken and (model := model_of(connection, known.id))):
                return Empty()
            its_turn = update(worded_maps).where(worded_maps.c.map_id == known.id)
            connection.execute(its_turn.values(served_at=datetime.now(UTC)))
            if job.kind == "translation":
                record_translation(connection, model, request)
                return Empty()
            now = job_for(connection, known, model, job.kind, job.suggestion_ids)
            if now is None or now.key != job.key:
                return Empty()
            if verdict and not verdict.fault:
                bearers = [job.suggestion_ids[place] for place in verdict.bearers]
                store_answer(connection, job, model, "offered", request.text, bearers)
            else:
                store_answer(connection, job, model, "refused" if verdict else "failed")
        return Empty()

    def allow_reading_call(self, request: ReadingCall, /) -> Allowance:
        with self._database.writing() as connection:
            server = _server(connection)
            if not server or WordingServer.model_validate(server) != request.server:
                return Allowance(refusal="the stream's replicas name different language models")
            if not _agreed_to_reading(connection, request.map_id):
                return Allowance(refusal=NOT_AGREED)
            most = request.server.daily_calls - request.server.daily_calls // _KEPT_FOR_WORDINGS
            counting = update(wording_server).values(day=_today(), calls=_calls_so_far() + 1)
            if not connection.execute(counting.where(_calls_so_far() < most)).rowcount:
                return Allowance(
                    refusal=f"today's {most:,} calls for it are spent (ARGRAFT_WORDING_DAILY_CALLS)"
                )
        return Allowance()

    def refund_call(self, request: Empty, /) -> Empty:
        with self._database.writing() as connection:
            refunding = update(wording_server).values(calls=wording_server.c.calls - 1)
            connection.execute(refunding.where(_calls_so_far() > 0))
        return Empty()


def _agreed_to_reading(connection: Connection, map_id: str) -> bool:
    own = worded_maps.c
    agreed = select(own.reads).where(own.map_id == map_id, own.address == wording_server.c.address)
    return bool(connection.scalar(agreed))


def _calls_so_far() -> ColumnElement[int]:
    return case((wording_server.c.day == _today(), wording_server.c.calls), else_=0)


def _name(connection: Connection, known: MapRow, model: str, theme: Theme) -> ThemeName:
    job = job_for(connection, known, model, "theme", theme.suggestion_ids)
    if job is None:
        return ThemeName()
    if answer := answer_for(connection, known.id, model, "theme", job.suggestion_ids):
        return ThemeName(name=offered(answer), waiting=answer["state"] == "asked")
    store_answer(connection, job, model, "asked")
    return ThemeName(waiting=True)


def _status(connection: Connection, map_id: str) -> WordingStatus:
    if (server := _server(connection)) is None:
        return WordingStatus()
    on = model_of(connection, map_id) is not None
    states = count_by(
        connection, wordings.c.state, wordings.c.map_id == map_id, wordings.c.kind != "translation"
    )
    spent = f"today's {server['daily_calls']:,} calls are spent (ARGRAFT_WORDING_DAILY_CALLS)"
    return WordingStatus(
        on=on,
        reads=server["reads"] and _agreed_to_reading(connection, map_id),
        server=WordingServer.model_validate(server),
        calls_today=_calls_today(server),
        trouble=(spent if _is_spent(server) else server["trouble"]) if on else "",
        offered=states.get("offered", 0),
        refused=states.get("refused", 0),
    )


def _server(connection: Connection) -> RowMapping | None:
    return connection.execute(select(wording_server)).mappings().first()


def _today() -> str:
    return datetime.now(UTC).date().isoformat()


def _calls_today(server: RowMapping) -> int:
    return int(server["calls"]) if server["day"] == _today() else 0


def _is_spent(server: RowMapping) -> bool:
    return bool(_calls_today(server) >= server["daily_calls"])
