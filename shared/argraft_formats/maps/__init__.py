"""Maps in and out."""

from pathlib import Path

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.posts import decode_json
from argraft_formats.decoding import text_lines
from argraft_formats.limits import FileLimits
from argraft_formats.maps import kialo, native
from argraft_formats.maps.draft import Draft
from argraft_formats.options import DETECT


def read_map(path: Path, map_id: str | None = None) -> ArgumentMap:
    """The map in a file. Its id is `map_id`, else the file's own, else the file's stem."""
    path = Path(path)
    draft = Draft(FileLimits())
    with path.open("rb") as stream:
        text = "\n".join(text_lines(stream))
    try:
        if text.lstrip().startswith("{") and isinstance(document := decode_json(text), dict):
            native.read(document, draft)
        else:
            kialo.read(text, draft, DETECT)
        return draft.finish(map_id or draft.id or path.stem)
    except BadInput as error:
        raise type(error)(f"{path}: {error}") from None
