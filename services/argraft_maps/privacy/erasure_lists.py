"""A store's erasures and revocations as ids, times and hashes, to apply to what an older backup restores."""

import threading
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, select

from argraft_core.api.intake import PostResult
from argraft_core.errors import BadInput, Outage
from argraft_core.limits import Limits
from argraft_core.posts import Post
from argraft_core.record import Record, Time
from argraft_core.text import Id, Text
from argraft_core.versions import UNAPPROVED, PostVersion, next_version
from argraft_maps.accounts.changes import AccessChange, latest, load_changes, take_back
from argraft_maps.intake.posts import from_row, load_posts
from argraft_maps.intake.recording import record_posts
from argraft_maps.privacy.author_jobs import add_job, delete_in_steps, run_jobs
from argraft_maps.privacy.marks import save_marks
from argraft_maps.schema import author_erasures, erased_marks, maps, posts, suggestions, users
from argraft_maps.settings import MapsSettings
from argraft_maps.store.backup import private_file, require_store, snapshot
from argraft_maps.store.database import Database, open_database
from argraft_maps.store.maps import MapWrite, get_map
from argraft_maps.store.statements import count
from argraft_maps.suggestions.stored import pseudonym


class _Tombstone(Record):
    at: Time | None
    undated_deletion_at: Time | None
    arrived_at: Time


class _Author(Record):
    pseudonym: Text
    actor: Text
    until: Time


class _OfMap(Record):
    id: Id
    created_at: Time
    """Tells it from another map that had the id before or after it."""
    posts: dict[Id, _Tombstone] = {}
    authors: dict[Text, _Author] = {}
    """By the id of the job."""


class _Erasures(Record):
    format: Literal["argraft-erasures"]
    version: Literal[1]
    maps: list[_OfMap]
    marks: list[tuple[int, int]]
    access: list[AccessChange] = []


_NONE = _Erasures(format="argraft-erasures", version=1, maps=[], marks=[])


class Applied(NamedTuple):
    posts: int
    """Those that stood in the store."""
    revocations: int
    """The tokens, passwords and roles that it took away again."""
    other_maps: list[str]
    """Those of the list that the store doesn't have."""

    @property
    def sentence(self) -> str:
        return f"Posts erased: {self.posts:,}. Tokens, passwords and roles taken away: {self.revocations:,}."


def save_erasures(data_dir: Path, path: Path, settings: MapsSettings) -> dict[str, int]:
    """Adds to what the file has, so that a restored store's list never replaces a longer one."""
    earlier = _read(path) if path.exists() else _NONE
    with snapshot(data_dir, settings) as connection:
        erasures = _listed(connection, earlier)
    with private_file(path) as file:
        file.write(erasures.model_dump_json().encode() + b"\n")
    authors = {job_id for each in erasures.maps for job_id in each.authors}
    return {"posts": sum(len(each.posts) for each in erasures.maps), "authors": len(authors)}


def _listed(connection: Connection, earlier: _Erasures) -> _Erasures:
    listed = {(each.id, each.created_at): each for each in earlier.maps}
    for map_id, created_at in connection.execute(select(maps.c.id, maps.c.created_at)).all():
        known = listed.get((map_id, created_at)) or _OfMap(id=map_id, created_at=created_at)
        listed[map_id, created_at] = _with_stored(connection, known)
    marks = {(row.mark, row.place) for row in connection.execute(select(erased_marks))}
    found = {
        "maps": [each for each in listed.values() if each.posts or each.authors],
        "marks": sorted(marks.union(earlier.marks)),
        "access": list(latest([*earlier.access, *load_changes(connection)]).values()),
    }
    return earlier.model_copy(update=found)


def carry_erasures(replaced: Path, data_dir: Path, settings: MapsSettings, limits: Limits) -> Applied | None:
    """Straight from the embedded store in `replaced`. None if the two share no map and no user."""
    with snapshot(data_dir, settings) as connection:
        own = _origins(connection)
    with snapshot(replaced, settings.model_copy(update={"database_url": None})) as connection:
        if own.isdisjoint(_origins(connection)):
            return None
        erasures = _listed(connection, _NONE)
    return _apply(data_dir, erasures, settings, limits)


def _origins(connection: Connection) -> set[datetime]:
    return {at for table in (maps, users) for at in connection.scalars(select(table.c.created_at))}


def apply_erasures(data_dir: Path, path: Path, settings: MapsSettings, limits: Limits) -> Applied:
    """It is safe to repeat, and the store may be in use."""
    return _apply(data_dir, _read(path), settings, limits)


def _apply(data_dir: Path, erasures: _Erasures, settings: MapsSettings, limits: Limits) -> Applied:
    require_store(data_dir, settings)
    with open_database(data_dir, settings) as database:
        with database.writing() as connection:
            revocations = take_back(connection, erasures.access)
            save_marks(connection, erasures.marks)
            held = set(connection.execute(select(maps.c.id, maps.c.created_at).where(~maps.c.deleting)))
        ours = [each for each in erasures.maps if (each.id, each.created_at) in held]
        with database.reading() as connection:
            standing = sum(is_stored for each in ours for _, is_stored in _missed(connection, each))
        # Authors first: the quotes of them are known by their posts.
        for each in ours:
            _add_jobs(database, each)
        run_jobs(database, limits, threading.Event())
        for each in ours:
            with database.reading() as connection:
                deletions = [deletion for deletion, _ in _missed(connection, each)]
            delete_in_steps(database, each.id, deletions, _record, threading.Event())
        with database.reading() as connection:
            if count(connection, author_erasures, author_erasures.c.trouble != ""):
                raise Outage("an author could not be erased: see the error above, and apply the list again")
    return Applied(
        standing,
        revocations,
        sorted({each.id for each in erasures.maps if (each.id, each.created_at) not in held}),
    )


def _read(path: Path) -> _Erasures:
    try:
        return _Erasures.model_validate_json(path.read_bytes())
    except ValidationError:
        raise BadInput(f"{path} is damaged, or is no list of erasures that this Argraft reads") from None


def _with_stored(connection: Connection, listed: _OfMap) -> _OfMap:
    tombstones = dict(listed.posts)
    erased = select(posts).filter_by(map_id=listed.id, deleted=True).where(posts.c.digest != UNAPPROVED)
    for row in connection.execute(erased).mappings():
        own = _Tombstone.model_validate(vars(from_row(row).version))
        tombstones[row["id"]] = max(tombstones.get(row["id"], own), own, key=lambda each: each.arrived_at)
    authors = {
        job["id"]: _Author.model_validate(
            {**job, "until": job["until"] or job["finished_at"] or datetime.now(UTC)}
        )
        for job in connection.execute(select(author_erasures).filter_by(map_id=listed.id)).mappings()
    }
    return listed.model_copy(update={"posts": tombstones, "authors": listed.authors | authors})


def _missed(connection: Connection, listed: _OfMap) -> Iterable[tuple[Post, bool]]:
    """The deletions that the store lacks, each with whether its post is there. A later version stays."""
    stored, now = load_posts(connection, listed.id, listed.posts), datetime.now(UTC)
    for post_id, tombstone in listed.posts.items():
        known, version = stored.get(post_id), PostVersion(digest="", deleted=True, **dict(tombstone))
        is_unknown = not known or known.version.digest == UNAPPROVED
        if is_unknown or (known and not (known.post.deleted or next_version(version, known.post, now))):
            times = {
                "updated_at": None if version.undated_deletion_at else version.at,
                "restored_at": version.at,
            }
            yield Post(id=post_id, map_id=listed.id, deleted=True).model_copy(update=times), bool(known)


def _add_jobs(database: Database, listed: _OfMap) -> None:
    if not listed.authors:
        return
    with database.reading() as connection:
        # A post's own spelling wins: a suggestion's is cut short, or is the pseudonym already.
        names = {
            pseudonym(listed.id, name): name
            for table in (suggestions, posts)
            for name in connection.scalars(select(table.c.author).filter_by(map_id=listed.id).distinct())
            if name
        }
    with database.writing() as connection:
        get_map(connection, listed.id, lock=True)
        had = set(connection.scalars(select(author_erasures.c.id).filter_by(map_id=listed.id)))
        for job_id, author in listed.authors.items():
            if job_id not in had and author.pseudonym in names:
                add_job(connection, job_id, listed.id, names[author.pseudonym], author.actor, author.until)


def _record(write: MapWrite, deletions: Sequence[Post]) -> None:
    record_posts(write, [PostResult(post=deletion) for deletion in deletions])
