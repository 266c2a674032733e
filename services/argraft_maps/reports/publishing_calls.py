from secrets import token_urlsafe

from sqlalchemy import Connection, delete, func, select

from argraft_core.api.maps import MapRequest
from argraft_core.api.publishing import (
    Edition,
    EditionChange,
    KeyRequest,
    Publication,
    Published,
    PublishRequest,
    RevokeRequest,
)
from argraft_core.errors import NotFound
from argraft_maps.reports.editions import change_edition, edition_of
from argraft_maps.reports.sites import origins_of
from argraft_maps.schema import maps, publications, wordings
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import get_map, writing_map
from argraft_maps.store.statements import upsert


class PublishingCalls(StoreCalls):
    def get_publication(self, request: MapRequest, /) -> Publication:
        with self._database.reading() as connection:
            return _load(connection, get_map(connection, request.map_id).id)

    def publish(self, request: PublishRequest, /) -> Publication:
        choices = {"sites": origins_of(request.sites), "authors": request.authors}
        with writing_map(self._database, request.map_id, request.actor) as write:
            old = _load(write.connection, write.map.id)
            first = {"key": token_urlsafe(16), "published_by": write.actor, "published_at": write.now}
            new = old.model_copy(update=choices if old.key else choices | first)
            if new != old:
                upsert(write.connection, publications, [new.model_dump()])
                write.record("map_published", reason=_terms(new), undoable=False)
        return new

    def revoke(self, request: RevokeRequest, /) -> Publication:
        with writing_map(self._database, request.map_id, request.actor) as write:
            its_own = delete(publications).where(publications.c.map_id == write.map.id)
            if write.connection.execute(its_own).rowcount:
                write.record("map_unpublished", undoable=False)
        return Publication(map_id=request.map_id)

    def find_publication(self, request: KeyRequest, /) -> Published:
        # Votes, an edit and an expiry may take no version, but each counts as an arrival.
        own = wordings.c
        translated = select(func.max(own.at)).where(
            own.map_id == maps.c.id, own.state == "offered", own.kind == "translation"
        )
        states = (*maps.c["version", "arrivals", "taught"], translated.scalar_subquery().label("translated"))
        query = select(publications, *states).join(maps)
        query = query.where(publications.c.key == request.key, ~maps.c.deleting)
        with self._database.reading() as connection:
            row = connection.execute(query).mappings().first()
        if row is None:
            raise NotFound("nothing is published at this address")
        return Published.model_validate({**row, "stamp": str([row[each.name] for each in states])})

    def get_edition(self, request: MapRequest, /) -> Edition:
        with self._database.reading() as connection:
            return edition_of(get_map(connection, request.map_id))

    def change_edition(self, request: EditionChange, /) -> Edition:
        with writing_map(self._database, request.map_id, request.actor) as write:
            return change_edition(write, request)


def _load(connection: Connection, map_id: str) -> Publication:
    row = connection.execute(select(publications).where(publications.c.map_id == map_id)).mappings().first()
    return Publication.model_validate(row) if row else Publication(map_id=map_id)


def _terms(publication: Publication) -> str:
    sites = ", ".join(publication.sites)[:1_000] or "no site"
    return f"Authors are {'named' if publication.authors else 'unnamed'}. It may be embedded in {sites}."
