"""Helpers for the tests of file formats."""

import io
from pathlib import Path

from argraft_core.tree import walk
from argraft_formats.options import ReadOptions
from argraft_formats.posts import stream_posts
from argraft_formats.tally import Tally

SAMPLES = Path(__file__).parents[1] / "formats" / "samples"


def posts_in(data, map_id="m", **options):
    """The posts of a file's bytes or text, with its tally and what was reported."""
    messages = []
    tally = Tally(messages.append)
    stream = io.BytesIO(data.encode() if isinstance(data, str) else data)
    return list(stream_posts(stream, tally, map_id, ReadOptions(**options))), tally, messages


def shape(argument_map):
    """A map without its ids: each node's depth, side and text, and its links by position."""
    nodes = list(walk(argument_map.nodes))
    positions = {node.id: position for position, (node, _) in enumerate(nodes)}
    links = {
        (positions[link.node_id], positions[link.parent_id], link.relation) for link in argument_map.links
    }
    return [(depth, node.relation, node.text) for node, depth in nodes], links
