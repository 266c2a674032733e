"""Maps and posts as the files that people have, and maps as files to take away."""

import io
import json
import re
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Query, Response

from argraft_console.access import Caller, needs
from argraft_console.backend import Services
from argraft_console.ids import MAP
from argraft_console.translation import Fields, RawBody
from argraft_core.api.maps import ImportReport, ImportRequest, MapRequest
from argraft_core.errors import BadInput
from argraft_core.posts import Post
from argraft_core.record import Record
from argraft_core.text import Text, storable
from argraft_formats.maps import parse_map, write_map
from argraft_formats.options import ReadOptions
from argraft_formats.posts import stream_posts
from argraft_formats.posts.batches import in_requests
from argraft_formats.tally import Tally

router = APIRouter(tags=["Files"])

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

    def options(self) -> ReadOptions:
        flags = self.model_dump(include={"format", "encoding", "delimiter", "sheet", "date_order"})
        return ReadOptions.from_flags(self.column, self.label, **flags)


class MapUpload(Record):
    format: str
    title: str
    thesis: str
    nodes: int
    notes: list[str]
    """What the file held that a map can't, and what was guessed."""
    report: ImportReport


class PostsUpload(Record):
    read: int
    """Deletions too."""
    deletions: dict[str, int]
    skipped: dict[str, int]
    failed: int
    summary: str
    notes: list[str]
    """The first failed rows and guesses."""
    samples: list[Post]
    """The first posts, with long texts cut."""


@router.put(f"{MAP}/file", dependencies=needs("administer"), openapi_extra=_FILE)
def upload_map(
    map_id: str,
    query: Annotated[FileQuery, Query()],
    body: RawBody,
    caller: Caller,
    services: Services,
    response: Response,
) -> MapUpload:
    """Add a map (201), or bring a known one up to this file, in any format that Argraft reads."""
    read = parse_map(_content(body), query.name, map_id, query.options())
    report = services.maps.import_map(ImportRequest(map=read.map, actor=caller.name, preview=query.preview))
    if report.created and not query.preview:
        response.status_code = 201
    return MapUpload(
        format=read.format,
        title=read.map.title,
        thesis=read.map.root.text,
        nodes=len(read.map.nodes),
        notes=[storable(note) for note in read.notes[:_MOST_NOTES]],
        report=report,
    )


@router.post(f"{MAP}/uploads", status_code=202, dependencies=needs("moderate"), openapi_extra=_FILE)
def upload_posts(
    map_id: str, query: Annotated[FileQuery, Query()], body: RawBody, services: Services, response: Response
) -> PostsUpload:
    """Take a file of posts. It is read to its end first, so one that is refused sends nothing."""
    services.maps.get_map_summary(MapRequest(map_id=map_id))
    notes: list[str] = []
    tally = Tally(lambda note: notes.append(storable(note)) if len(notes) < _MOST_NOTES else None)
    samples: list[Post] = []
    for post in stream_posts(io.BytesIO(_content(body)), tally, map_id, query.options()):
        if len(samples) < _SAMPLES and not post.deleted:
            samples.append(post.model_copy(update={"text": post.text[:_SAMPLE_CHARACTERS]}))
    if query.preview:
        response.status_code = 200
    elif not tally.read:
        raise BadInput("; ".join([f"the file has no posts to send: {tally.summary()}", *notes[:1]]))
    else:
        # Read again, as a packed file may hold more than fits in memory.
        posts = stream_posts(io.BytesIO(body), Tally(lambda _: None), map_id, query.options())
        for batch in in_requests(posts, services.limits):
            services.posts.send(batch)
    return PostsUpload(
        read=tally.read,
        deletions=tally.deletions,
        skipped=tally.skipped,
        failed=tally.failed,
        summary=tally.summary(),
        notes=notes,
        samples=samples,
    )


@router.get(f"{MAP}/export", dependencies=needs("browse"), response_class=Response)
def export_map(map_id: str, services: Services, format: str = "json") -> Response:
    """The map as a file. The header Argraft-Losses lists, in JSON, what the format can't hold."""
    file = write_map(services.maps.get_map(MapRequest(map_id=map_id)).map, format)
    name = re.sub(r"[^\w-]+", "-", map_id)[:100].strip("-") or "map"
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(name + file.extension)}",
        "Argraft-Losses": json.dumps(file.losses),
    }
    return Response(file.content, media_type=file.media_type, headers=headers)


def _content(body: bytes) -> bytes:
    if not body:
        raise BadInput("the file is empty: send its bytes as the body")
    return body
