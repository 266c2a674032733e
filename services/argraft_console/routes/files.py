"""Maps and posts as the files that people have, and maps as files to take away."""

import io
import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict
from itertools import islice
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from argraft_console.access import Caller, needs
from argraft_console.backend import Backend, Services
from argraft_console.headers import disposition
from argraft_console.ids import MAP
from argraft_console.refusals import body_of, status_of
from argraft_console.roles import check_permission, role_on
from argraft_console.translation import Fields, RawBody
from argraft_core.api.accounts import User
from argraft_core.api.known_posts import PostChanges, PostIds
from argraft_core.api.maps import ImportReport, ImportRequest, MapRequest, QuestionsRequest
from argraft_core.api.reports import ReportRequest
from argraft_core.errors import Advice, BadInput, Conflict, NotFound
from argraft_core.posts import Post
from argraft_core.record import Empty, Record
from argraft_core.surveys import question_map_id
from argraft_core.text import Text, storable
from argraft_formats.maps import parse_map, write_map
from argraft_formats.options import ReadOptions
from argraft_formats.posts import stream_posts
from argraft_formats.posts.batches import in_requests
from argraft_formats.posts.staging import IN_DOUBT, PAST_RETENTION, Staged, describe
from argraft_formats.rows import SeenColumns
from argraft_formats.tally import Tally

router = APIRouter(tags=["Files"])

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")

_FILE = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
_MOST_NOTES = 50
_SAMPLES = 5
_SAMPLE_CHARACTERS = 300


class FileQuery(Fields):
    """What settles a file whose content leaves doubt. Each is the command line's flag of that name."""

    preview: bool = False
    """Say what would happen, and change nothing."""
    name: Text = "the file"
    format: Text | None = None
    encoding: Text | None = None
    delimiter: Text | None = None
    sheet: Text | None = None
    column: list[Text] = []
    """FIELD=NAME, such as text=Answer."""
    label: list[Text] = []
    """WORD=SIDE, such as Ja=pro."""
    date_order: Literal["dmy", "mdy"] | None = None

    def options(self, **more: Any) -> ReadOptions:
        flags = self.model_dump(include={"format", "encoding", "delimiter", "sheet", "date_order"})
        return ReadOptions.from_flags(self.column, self.label, **flags, **more)


class PostsQuery(FileQuery):
    public: list[Text] = []
    """COLUMN=VALUE, for a state that is public, such as status=triaged."""
    attribute: list[Text] = []
    """A column to keep for breakdowns."""
    side: list[Text] = []
    """ANSWER=SIDE, for a closed answer that isn't understood, such as 5=pro."""
    source: Text = ""
    """Keeps the file's ids apart from those of other files."""
    complete: bool = False
    """Delete the stored posts of its source that the file lacks."""
    replace: bool = False
    """Replace stored posts even if they look like other posts under the same ids."""
    past_retention: bool = False
    """Send posts even if they are older than the map keeps any."""

    def options(self, **more: Any) -> ReadOptions:
        return super().options(public=self.public, attributes=self.attribute, sides=self.side)


class SurveyProposal(Record):
    prose: list[Text] = []
    """The columns in which people wrote freely."""
    questions: list[Text] = []
    stance: Text | None = None
    attributes: list[Text] = []


class FileColumns(Record):
    columns: list[Text] = []
    """A table's header, or the paths in JSON."""
    first_rows: list[list[Text]] = []
    """With long cells cut."""
    fields: dict[str, Text] = {}
    """The column that each field is read from."""


class NoteParts(Record):
    cause: Text
    remedy: Text
    code: Text


class MapUpload(FileColumns):
    format: str
    title: str
    thesis: str
    nodes: int
    notes: list[str]
    """What the file held that a map can't, and what was guessed."""
    note_parts: list[NoteParts] = []
    report: ImportReport


class UnclearState(Record):
    column: Text
    value: Text
    rows: int


class PostsUpload(FileColumns):
    read: int
    """Deletions too."""
    deletions: dict[str, int]
    skipped: dict[str, int]
    failed: int
    summary: str
    notes: list[str]
    """The first failed rows and guesses."""
    note_parts: list[NoteParts] = []
    samples: list[Post]
    """The first posts, with long texts cut."""
    unclear: list[UnclearState] = []
    """The states that aren't understood. Their rows count as failed until `public` names the column."""
    unclear_sides: list[UnclearState] = []
    """The closed answers that aren't understood, until `side` names each."""
    proposal: SurveyProposal = SurveyProposal()
    """What looks like a survey's columns. None is read until the query names it."""
    changes: PostChanges = PostChanges()
    lacking: int = 0
    """Stored posts that a complete file lacks, and so erases."""


@router.put(f"{MAP}/file", dependencies=needs("administer"), response_model=MapUpload, openapi_extra=_FILE)
def upload_map(
    map_id: str,
    query: Annotated[FileQuery, Query()],
    body: RawBody,
    caller: Caller,
    services: Services,
    response: Response,
) -> MapUpload | Response:
    """Add a map (201), or bring a known one up to this file, in any format that Argraft reads."""
    seen = SeenColumns()
    try:
        read = parse_map(_content(body), query.name, map_id, query.options(), seen)
    except BadInput as error:
        return _refusal(error, seen)
    report = services.maps.import_map(ImportRequest(map=read.map, actor=caller.name, preview=query.preview))
    if report.created and not query.preview:
        response.status_code = 201
    return MapUpload(
        **dict(_columns(seen)),
        format=read.format,
        title=read.map.title,
        thesis=read.map.root.text,
        nodes=len(read.map.nodes),
        **_notes(read.notes),
        report=report,
    )


@router.post(
    f"{MAP}/uploads",
    status_code=202,
    dependencies=needs("moderate"),
    response_model=PostsUpload,
    openapi_extra=_FILE,
)
def upload_posts(
    map_id: str,
    query: Annotated[PostsQuery, Query()],
    body: RawBody,
    request: Request,
    services: Services,
    response: Response,
) -> PostsUpload | Response:
    """Take a file of posts. It is read to its end first, so one that is refused sends nothing.

    A file whose posts look like others than the stored ones with their ids, or are past the map's
    retention, gets 409. A refusal of its columns also gives `columns`, `first_rows` and `fields`.
    """
    is_open, options = services.maps.get_map_summary(MapRequest(map_id=map_id)).open, query.options()
    notes: list[str] = []
    tally = Tally(lambda note: notes.append(note) if len(notes) < _MOST_NOTES else None)
    posts = stream_posts(io.BytesIO(_content(body)), tally, map_id, options, [map_id] * is_open)
    try:
        staged = Staged(posts, tally, query.source)
    except BadInput as error:
        return _refusal(error, tally.seen, proposal=_proposal(tally).model_dump())
    with closing(staged):
        if options.questions and tally.read:
            _add_questions(map_id, options.questions, query.preview, request.user, services)
        list_ids = _or_nothing(services.known_posts.list_post_ids, PostIds(ids=[]))
        staged.keep_made_ids(list_ids)
        changes = staged.changes(
            _or_nothing(services.known_posts.compare_posts, PostChanges()), services.limits
        )
        lacking = staged.find_lacking(list_ids) if query.complete else 0
        samples = list(islice((post for post in staged.posts() if not post.deleted), _SAMPLES))
        if query.preview:
            response.status_code = 200
        elif not tally.read:
            empty = f"the file has no posts to send: {tally.summary()}"
            raise BadInput(Advice.of(notes[0]).at(empty) if notes else empty)
        elif changes.doubtful and not query.replace:
            raise Conflict(IN_DOUBT.at("; ".join(describe(changes, lacking))))
        elif changes.past_retention and not query.past_retention:
            raise Conflict(PAST_RETENTION.at("; ".join(describe(changes, lacking))))
        else:
            for batch in in_requests(staged.posts(), services.limits):
                services.posts.send(batch)
    return PostsUpload(
        **dict(_columns(tally.seen)),
        read=tally.read,
        deletions=tally.deletions,
        skipped=tally.skipped,
        failed=tally.failed,
        summary=tally.summary(),
        **_notes(notes),
        samples=[post.model_copy(update={"text": post.text[:_SAMPLE_CHARACTERS]}) for post in samples],
        unclear=_unclear(tally.unclear),
        unclear_sides=_unclear(tally.unclear_sides),
        proposal=_proposal(tally),
        changes=changes,
        lacking=lacking,
    )


@router.get(f"{MAP}/export", dependencies=needs("browse"), response_class=Response)
def export_map(
    map_id: str, caller: Caller, services: Services, format: str = "json", post_links: bool = False
) -> Response:
    """The map as a file. The header Argraft-Losses lists, in JSON, what it leaves out.

    `post_links` adds the addresses of each node's posts, for a role that may read posts.
    """
    if post_links:
        check_permission(caller.role, "inspect")
    outgoing = services.reports.get_outgoing_map(ReportRequest(map_id=map_id, authors=post_links))
    file = write_map(outgoing.map, format)
    headers = disposition(map_id, file.extension) | {
        "Argraft-Losses": json.dumps(file.losses + outgoing.losses)
    }
    return Response(file.content, media_type=file.media_type, headers=headers)


def _add_questions(
    map_id: str, questions: Sequence[str], preview: bool, user: User, services: Backend
) -> None:
    """A role on the survey's map may not be one on a question's."""
    surveys = {each.id: each.survey for each in services.maps.list_maps(Empty()).maps}
    own = [question_map_id(map_id, question) for question in questions]
    for each in surveys.keys() & own:
        if surveys[each] != map_id:
            raise Conflict(f"a question needs the id {each!r}, which another map has")
        check_permission(role_on(user, each), "moderate")
    if not surveys.keys() >= set(own):
        check_permission(role_on(user, map_id), "administer")
        if not preview:
            services.maps.add_questions(QuestionsRequest(map_id=map_id, actor=user.name, questions=questions))


def _or_nothing(call: Callable[[Asked], Answer], nothing: Answer) -> Callable[[Asked], Answer]:
    """In a preview, a question has no map yet."""

    def answer(request: Asked) -> Answer:
        try:
            return call(request)
        except NotFound:
            return nothing

    return answer


def _unclear(cells: Counter[tuple[str, str]]) -> list[UnclearState]:
    return [UnclearState(column=name, value=value, rows=rows) for (name, value), rows in cells.items()]


def _proposal(tally: Tally) -> SurveyProposal:
    return SurveyProposal(**asdict(tally.proposal))


def _columns(seen: SeenColumns) -> FileColumns:
    rows = [[cell[:_SAMPLE_CHARACTERS] for cell in row] for row in seen.first_rows]
    return FileColumns(columns=seen.columns, first_rows=rows, fields=seen.fields)


def _notes(notes: Sequence[str]) -> dict[str, Any]:
    first = notes[:_MOST_NOTES]
    return {"notes": list(map(storable, first)), "note_parts": [Advice.of(note).parts() for note in first]}


def _refusal(error: BadInput, seen: SeenColumns, **more: object) -> Response:
    shown = _columns(seen).model_dump(exclude_defaults=True)
    return JSONResponse(body_of(error) | shown | more, status_of(error))


def _content(body: bytes) -> bytes:
    if not body:
        raise BadInput("the file is empty: send its bytes as the body")
    return body
