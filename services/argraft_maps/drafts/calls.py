from collections.abc import Callable

from argraft_core.api.details import Finder
from argraft_core.api.drafts import (
    Codebook,
    CodebookRequest,
    DraftCorrection,
    DraftOutline,
    DraftRequest,
    MapDraft,
    NewDraftRequest,
    NewTheme,
    TakeDraftRequest,
)
from argraft_core.api.events import Action
from argraft_core.api.maps import MapRequest
from argraft_core.drafts import DraftMaterial
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.drafts import codebook, correcting
from argraft_maps.drafts.material import load_material
from argraft_maps.drafts.rows import waiting_draft
from argraft_maps.drafts.showing import masked_forms, masked_wordings, show_draft
from argraft_maps.drafts.standing import standing
from argraft_maps.drafts.taking import take_draft
from argraft_maps.readings.readers import count_answers
from argraft_maps.screening.screen import screening
from argraft_maps.store.database import Database
from argraft_maps.store.maps import MapWrite, reading_map, writing_map
from argraft_maps.store.resending import write_once


class DraftsCalls:
    def __init__(self, database: Database, limits: Limits, finder: Finder | None) -> None:
        self._database, self._limits, self._finder = database, limits, finder

    def get_draft(self, request: DraftRequest, /) -> MapDraft:
        if request.voices < 1:
            raise BadInput("`voices` must be 1 or more")
        with screening(self._database, self._finder, request.map_id) as screen:
            return show_draft(screen, request.voices)

    def get_draft_material(self, request: NewDraftRequest, /) -> DraftMaterial:
        with reading_map(self._database, request.map_id) as (connection, known):
            return load_material(connection, known, request)

    def save_draft(self, request: DraftOutline, /) -> MapDraft:
        outline = request.outline
        with screening(self._database, self._finder, request.map_id) as screen:
            offered = [each for node in outline.nodes if node.stance for each in node.wording_ids]
            withheld = masked_forms(screen, offered)
        if held := sum(withheld.keys() >= {*node.wording_ids} for node in outline.nodes if node.stance):
            note = f"Points that are left unticked, as their words hold personal details: {held}."
            outline = outline.model_copy(update={"notes": [*outline.notes, note]})
        draft = self._changed(request, lambda write: correcting.replace_draft(write, outline, withheld))
        return draft.model_copy(update={"notes": outline.notes})

    def correct_draft(self, request: DraftCorrection, /) -> MapDraft:
        return self._changed(request, lambda write: correcting.correct_draft(write, request, self._limits))

    def add_draft_theme(self, request: NewTheme, /) -> MapDraft:
        return self._changed(
            request, lambda write: correcting.add_draft_theme(write, request.text, self._limits)
        )

    def take_draft(self, request: TakeDraftRequest, /) -> Action:
        with screening(self._database, self._finder, request.map_id) as screen:
            draft = waiting_draft(screen.connection, request.map_id)
            masked = masked_wordings(screen, standing(screen.connection, screen.map, draft) if draft else [])
        return write_once(
            self._database, request, lambda write: take_draft(write, request, masked, self._limits)
        )

    def get_codebook(self, request: MapRequest, /) -> Codebook:
        with reading_map(self._database, request.map_id) as (connection, known):
            return codebook.show_codebook(connection, known)

    def add_to_codebook(self, request: CodebookRequest, /) -> Action:
        def add(write: MapWrite) -> None:
            codebook.add_to_codebook(write, request.themes, self._limits)
            count_answers(write, 1)

        return write_once(self._database, request, add)

    def _changed(self, request: MapRequest, change: Callable[[MapWrite], None]) -> MapDraft:
        """A draft is no part of the map, so its changes make no event."""
        with writing_map(self._database, request.map_id, SYSTEM) as write:
            change(write)
            count_answers(write, 1)
        return self.get_draft(DraftRequest(map_id=request.map_id))
