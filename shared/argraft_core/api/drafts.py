"""A map's stored draft, the corrections to it, and its codebook."""

from typing import Protocol

from argraft_core.api.counts import Figures
from argraft_core.api.events import Action
from argraft_core.api.maps import MapRequest, ResendableRequest
from argraft_core.api.reports import Votes
from argraft_core.arguments import Side
from argraft_core.drafts import DraftMaterial, Outline
from argraft_core.record import Record
from argraft_core.text import Text


class DraftVoice(Record):
    suggestion_id: str
    post_id: str
    text: str
    """Its passage, free of markup."""
    matched: bool = False
    """The node is in its words, or the second reading found that it says the node's."""
    ticked: bool = False
    """As a moderator left it, or else if it is matched."""
    votes: Votes = Votes()
    """Its post's."""
    language: str = "en"


class DraftNode(Record):
    id: str
    parent_id: str | None = None
    """Unset right under the question."""
    relation: Side | None = None
    """To its parent. Unset for a theme."""
    stance: Side | None = None
    """To the question."""
    text: str
    drafted_text: str
    """What it was before any correction."""
    generated: bool = False
    """`text` is a machine wording."""
    in_map: bool = False
    """A theme that the map has already, under this id."""
    ticked: bool = True
    """Taking the draft adds it. A point is not ticked while none of its voices is."""
    figures: Figures = Figures()
    """Confirmed are the comments that a moderator ticked. A theme has those of all that is under it."""
    voices: list[DraftVoice] = []
    """The matched ones first, and then the nearest."""
    voice_count: int = 0


class MapDraft(Record):
    open: bool = False
    nodes: list[DraftNode] = []
    """Each before those under it. Empty if there is no draft, or it is taken."""
    notes: list[str] = []
    """What a reader should know of it, in plain sentences."""
    newer: int = 0
    """The posts that have come since it was made."""
    unread: int = 0
    """The voices that the second reading has yet to hold against their nodes."""
    taken_in: int | None = None
    """The action to undo, once it is in the map."""
    version: int = 0
    """The draft's own, which grows with each correction."""
    revision: int
    """The map's."""


class DraftRequest(MapRequest):
    voices: int = 5
    """The most voices to list for each node, besides any that a moderator has ticked or unticked."""


class NewDraftRequest(MapRequest):
    nodes: int | None = None
    """The most nodes, the question among them. Unset means 30, or 80 for an open question."""
    afresh: bool = False
    """Drop the corrections. Otherwise each node that was corrected stays, and the rest is drafted again."""


class DraftOutline(MapRequest):
    outline: Outline


class DraftCorrection(MapRequest):
    """What is unset stays as it is, so two people's corrections both hold."""

    node_id: Text
    version: int = 0
    """Of the draft that was seen. A wording is refused if a post behind the node was erased since."""
    text: Text | None = None
    generated: bool = False
    """`text` is the machine wording that was offered."""
    parent_id: Text | None = None
    """Empty for right under the question."""
    stance: Side | None = None
    ticked: bool | None = None
    ticked_ids: list[Text] = []
    unticked_ids: list[Text] = []


class NewTheme(MapRequest):
    text: Text


class TakeDraftRequest(ResendableRequest):
    suggestion_ids: list[Text]
    """The voices that were seen ticked. Each becomes a source of its node, if that is ticked."""
    version: int
    """As the draft gave it. It is refused if the draft has been corrected since."""
    revision: int = 0
    """As the draft gave it. A voice whose post changed since is refused. 0 skips the check."""


class CodebookRequest(ResendableRequest):
    themes: list[Text]
    """Each one's name, or a sentence that says what it holds."""


class Code(Record):
    node_id: str
    text: str
    figures: Figures


class Codebook(Record):
    themes: list[Code] = []
    unread: int = 0
    """The passages that the second reading has yet to hold against some theme."""


class Drafts(Protocol):
    def get_draft(self, request: DraftRequest, /) -> MapDraft:
        """The stored draft, with its corrections."""

    def get_draft_material(self, request: NewDraftRequest, /) -> DraftMaterial:
        """The pending voices, for the placer to draft a map from."""

    def save_draft(self, request: DraftOutline, /) -> MapDraft:
        """Store what the placer made, in place of any draft that is not taken."""

    def correct_draft(self, request: DraftCorrection, /) -> MapDraft:
        """Reword, move, tick or untick one node of the draft, or tick and untick its voices."""

    def add_draft_theme(self, request: NewTheme, /) -> MapDraft:
        """Add a theme to the draft of an open question."""

    def take_draft(self, request: TakeDraftRequest, /) -> Action:
        """Add all of the draft's ticked nodes as one action, with their ticked voices as sources, or none."""

    def get_codebook(self, request: MapRequest, /) -> Codebook:
        """The themes that every answer is matched to, with their counts."""

    def add_to_codebook(self, request: CodebookRequest, /) -> Action:
        """Have every answer matched to these themes. Those that the map lacks are added, as one action."""
