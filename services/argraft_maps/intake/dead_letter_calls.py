from datetime import datetime

from sqlalchemy import Connection, LargeBinary, RowMapping, delete, func, select

from argraft_core.api.dead_letters import (
    DeadLetter,
    DeadLetterPage,
    DeadLetterRequest,
    DeadLetterSelection,
    DeadLettersRequest,
    Replayed,
)
from argraft_core.api.review import Refusal
from argraft_core.errors import BadInput, NotFound, missing
from argraft_core.limits import Limits
from argraft_core.post_fields import FieldPaths, renamed
from argraft_core.posts import Post, decode_json, parse_post
from argraft_core.record import Empty
from argraft_core.versions import is_dated_later
from argraft_maps.intake.inbox import enqueue
from argraft_maps.intake.posts import load_posts
from argraft_maps.schema import dead_letters, inbox
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.database import Database, note_erasure
from argraft_maps.store.maps import get_map
from argraft_maps.store.statements import chunks, page_size, rows_among

_PREVIEW_BYTES = 200


class DeadLettersCalls:
    def __init__(self, database: Database, limits: Limits, fields: FieldPaths) -> None:
        self._database = database
        self._limits = limits
        self._fields = fields

    def list_dead_letters(self, request: DeadLettersRequest, /) -> DeadLetterPage:
        limit = page_size(request.limit)
        preview = func.substr(dead_letters.c.value, 1, _PREVIEW_BYTES, type_=LargeBinary).label("value")
        query = select(*(column for column in dead_letters.c if column.name != "value"), preview)
        if request.map_id:
            query = query.where(dead_letters.c.map_id == request.map_id)
        if request.before_id:
            query = query.where(dead_letters.c.id < request.before_id)
        with self._database.reading() as connection:
            rows = (
                connection.execute(query.order_by(dead_letters.c.id.desc()).limit(limit + 1)).mappings().all()
            )
        return DeadLetterPage(
            # SQLite's part of no bytes is null.
            dead_letters=[
                DeadLetter.model_validate({**row, "value": row["value"] or b""}) for row in rows[:limit]
            ],
            next_before_id=rows[limit - 1]["id"] if len(rows) > limit else 0,
        )

    def get_dead_letter(self, request: DeadLetterRequest, /) -> DeadLetter:
        with self._database.reading() as connection:
            return DeadLetter.model_validate(_row(connection, request.id))

    def replay_dead_letters(self, request: DeadLetterSelection, /) -> Replayed:
        replayed, refusals = [], []
        with self._database.writing() as connection:
            last_entry = connection.scalar(select(func.max(inbox.c.id))) or 0
            for letter_id in _selected(connection, request):
                try:
                    row = _row(connection, letter_id)
                    post = self._post(connection, row, request.fields or self._fields)
                    _check_not_overtaken(connection, post, row["at"], last_entry)
                    enqueue(connection, [post])
                    replayed.append(letter_id)
                except (BadInput, NotFound) as error:
                    refusals.append(Refusal(id=str(letter_id), reason=str(error)))
            _remove(connection, replayed)
        return Replayed(replayed=len(replayed), refusals=refusals)

    def discard_dead_letters(self, request: DeadLetterSelection, /) -> Empty:
        with self._database.writing() as connection:
            _remove(connection, _selected(connection, request))
            note_erasure(connection)
        return Empty()

    def _post(self, connection: Connection, row: RowMapping, paths: FieldPaths) -> Post:
        if row["erased"]:
            raise BadInput("its post was deleted")
        post = parse_post(renamed(decode_json(row["value"]), paths), self._limits)
        get_map(connection, post.map_id)
        return post


def _check_not_overtaken(connection: Connection, post: Post, failed_at: datetime, last_entry: int) -> None:
    """A replay arrives last, so only its own time may let it replace a version that came since."""
    waiting = select(inbox.c.body).where(
        inbox.c.map_id == post.map_id, inbox.c.post_id == post.id, inbox.c.id <= last_entry
    )
    since = [Post.model_validate_json(body) for body in connection.scalars(waiting) if body]
    for stored in load_posts(connection, post.map_id, [post.id]).values():
        if (stored.version.arrived_at or stored.received_at) > failed_at:
            since.append(stored.post)
    if not all(is_dated_later(post, each) for each in since):
        raise BadInput("a later version of its post has come since, so it can be discarded")


def _row(connection: Connection, letter_id: int) -> RowMapping:
    row = connection.execute(select(dead_letters).where(dead_letters.c.id == letter_id)).mappings().first()
    if row is None:
        raise NotFound(missing("dead letter", letter_id))
    return row


def _selected(connection: Connection, selection: DeadLetterSelection) -> list[int]:
    lock_counter(connection, "dead_letters")
    query = select(dead_letters.c.id)
    if selection.everything:
        return sorted(connection.scalars(query))
    found = {row["id"] for row in rows_among(connection, query, dead_letters.c.id, selection.ids)}
    if unknown := set(selection.ids) - found:
        raise NotFound(missing("dead letter", min(unknown)))
    return sorted(found)


def _remove(connection: Connection, letter_ids: list[int]) -> None:
    for chunk in chunks(letter_ids):
        connection.execute(delete(dead_letters).where(dead_letters.c.id.in_(chunk)))
