"""Reads texts on their way out. The finder is asked once for each, and only about those that are wanted."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property

from sqlalchemy import Connection, RowMapping, Table, select

from argraft_core.api.details import Finder, FindRequest
from argraft_core.api.screening import ScreenedText, TextKind
from argraft_core.details.findings import Finding, joined, masked
from argraft_core.details.subjects import Subjects
from argraft_core.errors import NotFound, Outage
from argraft_core.maps import ADDED_NODE_PREFIX
from argraft_maps.privacy.own_words import PLACEHOLDER, in_words_of
from argraft_maps.schema import findings, nodes, posts, quoting_choices, suggestions
from argraft_maps.screening.authors import AuthorNames
from argraft_maps.screening.choices import Choice
from argraft_maps.screening.texts import StoredText, load_texts, shown_length
from argraft_maps.store.database import Database
from argraft_maps.store.maps import MapRow, get_map
from argraft_maps.store.statements import rows_among, upsert
from argraft_maps.suggestions.stored import author_key
from argraft_maps.tree.importing import digest

_TEXTS_A_CALL = 50
_ROWS_A_WRITE = 1_000


class Screen:
    """For one reading of one map."""

    def __init__(self, connection: Connection, known: MapRow, finder: Finder | None) -> None:
        self.connection, self.map, self._finder = connection, known, finder
        self.unstored = defaultdict[TextKind, dict[StoredText, list[Finding]]](dict)
        self.reads_every_post = True
        """To learn whom the discussion is about. Without that, only the question and the file say."""
        self.seen: dict[tuple[TextKind, str], ScreenedText] | None = None
        """Set it, and it gathers every text that is read, but for the nodes of the map's file."""

    def read(self, kind: TextKind, ids: Iterable[str]) -> dict[str, ScreenedText]:
        """By id. A node in the words of the map's file was put there by an admin, so it is not searched."""
        texts = load_texts(self.connection, self.map.id, kind, ids)
        given = self._given if kind == "node" else {}
        found = self._find(
            kind, [each for each in texts if each.id not in given and each.text not in ("", PLACEHOLDER)]
        )
        choices = {
            key: Choice.model_validate(row) for key, row in self._rows(quoting_choices, kind, texts).items()
        }
        screened = {}
        for key, text, _ in texts:
            own = self._private(text, found[key]) if key in found else []
            choice = choices.get(key, Choice())
            if kind == "node" and key not in given and (sources := self._chosen_sources.get(key)):
                choice = choice.with_sources([source for source, _ in sources])
                if any(source.unquoted and in_words_of(text, passage, ()) for source, passage in sources):
                    own.append(Finding(kind="words", start=0, end=len(text)))
            screened[key] = _screened(kind, key, text, own, choice)
            if self.seen is not None and (key not in given or screened[key].details):
                self.seen[kind, key] = screened[key]
        return screened

    def find_in(self, texts: Sequence[str]) -> dict[str, list[Finding]]:
        """For texts that have no id, so nothing is stored."""
        return {text: self._private(text, found) for text, found in zip(texts, self._ask(texts), strict=True)}

    def _private(self, text: str, found: Sequence[Finding]) -> list[Finding]:
        """Without the discussion's subjects, and with its authors."""
        own = [each for each in found if not self._subjects.include(text, each)]
        return own + [
            name
            for name in joined(self._authors.find(text))
            if not any(each.start <= name.start and name.end <= each.end for each in own)
            and not self._subjects.are_given(text[name.start : name.end])
        ]

    @cached_property
    def _authors(self) -> AuthorNames:
        return AuthorNames(self.connection, self.map.id)

    def _rows(self, table: Table, kind: TextKind, texts: Iterable[StoredText]) -> dict[str, RowMapping]:
        query = select(table).where(table.c.map_id == self.map.id, table.c.kind == kind)
        return {
            row["id"]: row for row in rows_among(self.connection, query, table.c.id, (t.id for t in texts))
        }

    def _find(self, kind: TextKind, texts: Sequence[StoredText]) -> dict[str, list[Finding]]:
        rows, unstored = self._rows(findings, kind, texts), self.unstored[kind]
        found = {
            each.id: list(map(Finding.model_validate, rows[each.id]["found"]))
            for each in texts
            if each.id in rows and rows[each.id]["digest"] == each.digest
        }
        unread = [each for each in texts if each.id not in found and each not in unstored]
        unstored.update(zip(unread, self._ask([each.text for each in unread]), strict=True))
        return found | {each.id: unstored[each] for each in texts if each.id not in found}

    def _ask(self, texts: Sequence[str]) -> Iterator[list[Finding]]:
        for start in range(0, len(texts), _TEXTS_A_CALL):
            try:
                if self._finder is None:
                    raise Outage("this store was opened with no finder")
                answer = self._finder.find_details(FindRequest(texts=[*texts[start : start + _TEXTS_A_CALL]]))
            except Outage as error:
                raise Outage(f"nothing goes out until it is checked for personal details: {error}") from None
            yield from (each.findings for each in answer.texts)

    @cached_property
    def _given(self) -> dict[str, str]:
        query = select(*nodes.c["id", "text", "file_wording"]).where(
            nodes.c.map_id == self.map.id, ~nodes.c.removed
        )
        return {
            key: text
            for key, text, in_file in self.connection.execute(query.where(nodes.c.file_wording.is_not(None)))
            if not key.startswith(ADDED_NODE_PREFIX) and in_file == digest(text)
        }

    @cached_property
    def _subjects(self) -> Subjects:
        def said() -> Iterator[tuple[str, str]]:
            query = select(posts.c.author, posts.c.text).where(
                posts.c.map_id == self.map.id, ~posts.c.deleted
            )
            return ((author_key(author) or text, text) for author, text in self.connection.execute(query))

        return Subjects(
            [self.map.title, self.map.topic, *self._given.values()], said if self.reads_every_post else tuple
        )

    @cached_property
    def _chosen_sources(self) -> dict[str, list[tuple[Choice, str]]]:
        """By node id, its sources that have a choice, each with its passage."""
        own = quoting_choices.c
        its_voice = (suggestions.c.map_id == own.map_id) & (suggestions.c.id == own.id)
        query = select(quoting_choices, suggestions.c.node_id, suggestions.c.passage).join(
            suggestions, its_voice
        )
        sources = defaultdict[str, list[tuple[Choice, str]]](list)
        for row in self.connection.execute(
            query.where(own.map_id == self.map.id, own.kind == "voice")
        ).mappings():
            sources[row["node_id"]].append((Choice.model_validate(row), row["passage"]))
        return sources


def _screened(kind: TextKind, key: str, text: str, found: Sequence[Finding], choice: Choice) -> ScreenedText:
    details, length = choice.details(text, found), shown_length(kind, text)
    hidden = [Finding(**dict(each)) for each in details if each.state != "cleared" and each.start < length]
    hidden = [Finding(kind="words", start=0, end=length)] if choice.unquoted else hidden
    shown = masked(text[:length], hidden)
    return ScreenedText(kind=kind, id=key, text=text, details=details, unquoted=choice.unquoted, shown=shown)


@contextmanager
def screening(database: Database, finder: Finder | None, map_id: str) -> Iterator[Screen]:
    """What was found is stored afterwards, even if the reading failed, so that another try goes further."""
    unstored: Mapping[TextKind, Mapping[StoredText, list[Finding]]] = {}
    try:
        with database.reading() as connection:
            screen = Screen(connection, get_map(connection, map_id), finder)
            unstored = screen.unstored
            yield screen
    finally:
        with suppress(NotFound):
            for kind, found in unstored.items():
                _store(database, map_id, kind, found)


def _store(
    database: Database, map_id: str, kind: TextKind, found: Mapping[StoredText, list[Finding]]
) -> None:
    ids = [each.id for each in found]
    for start in range(0, len(ids), _ROWS_A_WRITE):
        with database.writing() as connection:
            get_map(connection, map_id, lock=True)
            # A text may have been erased since it was read.
            rows = [
                {
                    "map_id": map_id,
                    "kind": kind,
                    "id": each.id,
                    "post_id": each.post_id,
                    "digest": each.digest,
                }
                | {"found": [finding.model_dump() for finding in found[each]]}
                for each in load_texts(connection, map_id, kind, ids[start : start + _ROWS_A_WRITE])
                if each in found
            ]
            upsert(connection, findings, rows)
