"""How the placer follows the maps."""

from typing import Protocol

from argraft_core.maps import Node
from argraft_core.record import Empty, Record


class ChangesRequest(Record):
    map_id: str
    since_version: int = 0
    """The version that the caller knows, or 0 for the whole map."""
    incarnation: str = ""
    """The incarnation that the caller knows."""


class MapChanges(Record):
    version: int
    incarnation: str = ""
    """Differs once the map was made anew or restored, when versions start over."""
    whole: bool = False
    """`nodes` is the whole map: forget what was known."""
    nodes: list[Node] = []
    """Added, reworded or moved since that version, as they are now."""
    removed_node_ids: list[str] = []
    open: bool = False
    """Its question has no sides."""


class MapIds(Record):
    map_ids: list[str]


class VoiceLessonsRequest(Record):
    map_id: str
    taught: int = 0
    """As the last answer gave it."""
    incarnation: str = ""


class VoiceLesson(Record):
    vector: bytes
    lean: float
    node_id: str
    confirmed: bool
    """A person made it a source of the node. Else they unticked it."""
    read_lean: float | None = None


class ReadLesson(Record):
    """What the second reading found of a pending voice."""

    vector: bytes
    lean: float
    pro: float | None = None
    statements: list[str] = []
    """The digests of those that it says, the surest first."""


class VoiceLessons(Record):
    taught: int
    """Grows with each decision, undo, erasure of a source, and change to the tree."""
    incarnation: str
    lessons: list[VoiceLesson] = []
    """The latest, the oldest first. None if the caller's `taught` and `incarnation` are these."""
    sample: list[bytes] = []
    """With the lessons, the vectors of some voices that came before the last of them."""
    read: list[ReadLesson] = []


class Changes(Protocol):
    def get_changes(self, request: ChangesRequest, /) -> MapChanges:
        """What a reader lacks to know a map's tree as it is now."""

    def list_map_ids(self, request: Empty, /) -> MapIds:
        """Every live map."""

    def get_voice_lessons(self, request: VoiceLessonsRequest, /) -> VoiceLessons:
        """People's decisions on a map's voices that still stand."""
