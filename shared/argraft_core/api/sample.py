"""The sample: whole comments, drawn at random, and the points that a person finds in each."""

from typing import Protocol

from pydantic import ConfigDict

from argraft_core.api.events import Action
from argraft_core.api.maps import ActorRequest, MapRequest, ResendableRequest
from argraft_core.arguments import Side
from argraft_core.record import Record
from argraft_core.text import Text


class SampleRequest(MapRequest):
    limit: int = 20


class HoldRequest(ActorRequest):
    limit: int = 1
    skipped: list[Text] = []
    """Posts to leave to others. Each widens the intervals until somebody reads it."""


class Paragraph(Record):
    text: str
    quoted: bool = False
    """Somebody else's words, which make no point of this comment's."""


class SampledPost(Record):
    post_id: str
    text: str
    """As it was sent."""
    paragraphs: list[Paragraph]
    """The same, free of markup."""
    offered: list[str]
    """The nodes that it likeliest says, the likeliest first. It may say any other."""
    confirmed: list[str] = []
    """The nodes that a person has already found it to say."""
    edition: str
    """Pass it with the reading, which is then refused if the post was edited meanwhile."""
    language: str = "en"


class Sample(Record):
    posts: list[SampledPost]
    """Read them in this order. After the unread ones come those that were read before a node was added."""
    nodes: list[str]
    """The nodes that are counted."""
    left: int = 0
    """The comments still to read, these too."""
    revision: int


class NewPoint(Record):
    text: Text
    parent_id: Text
    relation: Side = "pro"


class CommentReading(Record):
    # A misspelt field would record a comment as saying less than it does.
    model_config = ConfigDict(extra="forbid")

    post_id: Text
    node_ids: list[Text]
    """Every counted node that it says. None means that it makes a point which the map lacks."""
    no_point: bool = False
    """It makes no point at all, so the map lacks nothing."""
    new_points: list[NewPoint] = []
    """Nodes to add, which it says. Their shares rest on the later readings."""
    edition: Text = ""


class ReadingsRequest(ResendableRequest):
    readings: list[CommentReading]
    nodes: list[Text] = []
    """Those that the reader chose from, as the sample gave them. Unset means all that are counted now."""


class Sampling(Protocol):
    def get_sample(self, request: SampleRequest, /) -> Sample:
        """The next unread comments, in a fixed random order, and the nodes that are counted."""

    def hold_sample(self, request: HoldRequest, /) -> Sample:
        """The next comments that no other moderator has in hand. They are the caller's for ten minutes."""

    def record_readings(self, request: ReadingsRequest, /) -> Action:
        """Say which nodes each comment says, as one action or none. Only its reader may correct a reading."""
