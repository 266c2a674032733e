"""Whole maps: import, export and settings."""

from typing import Literal, Protocol

from argraft_core.maps import ArgumentMap
from argraft_core.record import Empty, Record, Time
from argraft_core.text import Text

Mode = Literal["off", "review", "auto"]


class MapRequest(Record):
    map_id: Text


class ActorRequest(MapRequest):
    actor: Text


class ResendableRequest(ActorRequest):
    request_id: Text = ""
    """Any text that is new for each request. Sent again, it changes nothing and gets the first answer."""


class MapSettings(Record):
    topic: str = ""
    """What posts are mined about. Empty means the thesis."""
    sensitivity: float = 0.5
    """From 0 to 1: higher finds more arguments, and more that are not."""
    mode: Mode = "review"
    target_precision: float = 0.9
    """How often an automatic placement must be right."""
    author_cap: int = 100
    """The most pending suggestions from one author's posts of the last day. 0 means no cap."""
    author_sides: bool = True
    """Whether an author's other posts, and whom they answer, help to tell a passage's side."""


class MapSummary(Record):
    id: str
    title: str
    thesis: str
    version: int
    nodes: int
    pending: int
    flagged_nodes: int = 0
    settings: MapSettings
    created_at: Time
    open: bool = False
    """Its question has no sides."""
    survey: str | None = None
    """For one of a survey's questions, the map that stands for the whole survey."""
    survey_place: int = 0
    """Its place among that survey's questions, from 1."""


class MapSummaries(Record):
    maps: list[MapSummary]


class StoredMap(Record):
    map: ArgumentMap
    """Its nodes are in reading order."""
    version: int
    flags: dict[str, str] = {}
    """For each node that needs a moderator: "edited" or "erased"."""
    automatic: dict[str, str] = {}
    """For each node that was placed automatically, the version of the model that placed it."""


class ImportRequest(Record):
    map: ArgumentMap
    actor: Text
    preview: bool = False
    """Say what would change, and change nothing."""
    only_new: bool = False
    """Refuse an id that a map has already."""


class NodeDifference(Record):
    kind: Literal["added", "reworded", "moved", "removed"]
    node_id: str
    text: str
    old_text: str = ""
    relation: str = ""
    old_relation: str = ""
    parent_text: str = ""
    old_parent_text: str = ""
    """These four are for a node that moves or changes sides."""


class ImportReport(Record):
    map_id: str
    created: bool
    """No map had this id."""
    added: int = 0
    reworded: int = 0
    moved: int = 0
    removed: int = 0
    unchanged: int = 0
    kept: int = 0
    """Nodes that were added here and that the file lacks. They stay."""
    differences: list[NodeDifference] = []
    """The first 500, for a known map: changes of side, then removals, then the others."""
    action_id: int = 0
    version: int = 0
    changed_sides: int = 0
    """Those of the moved nodes whose side to their parent changes."""
    erased: int = 0
    """The file's nodes whose words were left out, as they are those of a deleted post."""


class SettingsRequest(ActorRequest):
    """What is unset stays as it is."""

    title: Text | None = None
    topic: Text | None = None
    sensitivity: float | None = None
    mode: Mode | None = None
    target_precision: float | None = None
    author_cap: int | None = None
    author_sides: bool | None = None


class QuestionsRequest(ActorRequest):
    questions: list[Text]


class ReprocessRequest(MapRequest):
    post_ids: list[Text] = []
    """None means every stored post."""


class Reprocessed(Record):
    posts: int
    """How many were put in the inbox."""


class Maps(Protocol):
    def import_map(self, request: ImportRequest, /) -> ImportReport:
        """Add a map, or bring a known one up to a newer export, keeping node ids, sources and decisions."""

    def get_map(self, request: MapRequest, /) -> StoredMap:
        """The whole map, with its version and the nodes that need a moderator."""

    def get_map_summary(self, request: MapRequest, /) -> MapSummary:
        """A map's settings and sizes."""

    def list_maps(self, request: Empty, /) -> MapSummaries:
        """Every map, by id."""

    def change_settings(self, request: SettingsRequest, /) -> MapSummary:
        """Change the title and the settings that the request names."""

    def add_questions(self, request: QuestionsRequest, /) -> MapSummaries:
        """Let the map stand for a survey, with a further map for each question. Gives all of those."""

    def reprocess(self, request: ReprocessRequest, /) -> Reprocessed:
        """Have stored posts mined again, through the inbox. What was decided never comes back."""

    def delete_map(self, request: MapRequest, /) -> Empty:
        """Erase a map with its posts, suggestions and audit trail. This can't be undone."""
