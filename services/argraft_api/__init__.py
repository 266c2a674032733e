"""Mining and placing from Python, with no server. docs/integrator.md has an example."""

from argraft_api.local import Argraft
from argraft_core.api.placer import Match, Placement
from argraft_core.arguments import Argument
from argraft_core.errors import ArgraftError
from argraft_core.maps import ArgumentMap, Node
from argraft_core.points import Point, Voice
from argraft_core.posts import Post
from argraft_core.readings import Reading
from argraft_core.suggestions import Candidate, Repeat, Suggestion
from argraft_formats.maps import read_map
from argraft_formats.posts import read_posts

__all__ = [
    "Argraft",
    "ArgraftError",
    "Argument",
    "ArgumentMap",
    "Candidate",
    "Match",
    "Node",
    "Placement",
    "Point",
    "Post",
    "Reading",
    "Repeat",
    "Suggestion",
    "Voice",
    "read_map",
    "read_posts",
]
