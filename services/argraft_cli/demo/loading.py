"""Puts the demo into a store."""

from collections.abc import Sequence
from pathlib import Path

from argraft_cli.demo import LATER_POSTS_FILE, MAP_FILE, POSTS_FILE
from argraft_core.api.intake import Intake, Posts
from argraft_core.api.maps import ImportRequest, Maps
from argraft_core.errors import Conflict
from argraft_core.record import Empty
from argraft_formats.maps import read_map
from argraft_formats.posts import read_posts


def load_demo(maps: Maps, intake: Intake, files: Sequence[Path] = (POSTS_FILE, LATER_POSTS_FILE)) -> None:
    """Safe to repeat: a map of the demo's id is left as it is, and a repeated post adds nothing."""
    demo_map = read_map(MAP_FILE)
    known = next((stored for stored in maps.list_maps(Empty()).maps if stored.id == demo_map.id), None)
    if known is None:
        maps.import_map(ImportRequest(map=demo_map, actor="demo"))
    elif known.title != demo_map.title:
        raise Conflict(f"this store has a map {known.id!r} of its own: give the demo another --data")
    intake.enqueue_posts(Posts(posts=[post for file in files for post in read_posts(file)]))
