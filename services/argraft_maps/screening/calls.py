from sqlalchemy import select

from argraft_core.api.details import Finder
from argraft_core.api.events import EventPage
from argraft_core.api.screening import (
    EventsToScreen,
    QuotingChoice,
    ScreenedText,
    ScreenedTexts,
    TextRequest,
    VoicesToScreen,
)
from argraft_core.details.findings import Finding
from argraft_core.errors import BadInput, Conflict, NotFound, PastLimit
from argraft_maps.points.summing import note_changes
from argraft_maps.points.voice_rows import update_voices
from argraft_maps.points.voices import load_voices
from argraft_maps.schema import quoting_choices, suggestions
from argraft_maps.screening.choices import Choice
from argraft_maps.screening.screen import screening
from argraft_maps.screening.texts import load_texts
from argraft_maps.screening.trail import masked_events
from argraft_maps.store.database import Database
from argraft_maps.store.maps import MapWrite, writing_map
from argraft_maps.store.statements import upsert
from argraft_maps.suggestions.rows import load_suggestions
from argraft_points.summary import WITHHELD
from argraft_points.wording import merit_of

_MOST_WORDINGS = 50


class ScreeningCalls:
    def __init__(self, database: Database, finder: Finder | None) -> None:
        self._database, self._finder = database, finder

    def get_text(self, request: TextRequest, /) -> ScreenedText:
        with screening(self._database, self._finder, request.map_id) as screen:
            text = screen.read(request.kind, [request.id]).get(request.id)
        if not text or not text.text:
            raise NotFound(f"there is no {request.kind} {request.id!r} that has words")
        return text

    def screen_voices(self, request: VoicesToScreen, /) -> ScreenedTexts:
        with screening(self._database, self._finder, request.map_id) as screen:
            return ScreenedTexts(
                texts=[each for each in screen.read("voice", request.suggestion_ids).values() if each.text]
            )

    def screen_events(self, request: EventsToScreen, /) -> EventPage:
        with screening(self._database, self._finder, request.map_id) as screen:
            return EventPage(events=masked_events(screen, request.events))

    def choose_quoting(self, request: QuotingChoice, /) -> ScreenedText:
        if request.unquoted and request.kind == "node":
            raise BadInput("a node is no quote: reword it, or mask words in it")
        if len(request.mask) + len(request.clear) > _MOST_WORDINGS:
            raise PastLimit(f"{_MOST_WORDINGS} stretches of words at most are masked or cleared at once")
        seen = self.get_text(request)
        key = {"map_id": request.map_id, "kind": request.kind, "id": request.id}
        with writing_map(self._database, request.map_id, request.actor) as write:
            (text,) = load_texts(write.connection, request.map_id, request.kind, [request.id])
            if text.text != seen.text:
                raise Conflict("the text has just changed: read it again")
            row = write.connection.execute(select(quoting_choices).filter_by(**key)).mappings().first()
            old = Choice.model_validate(row or {})
            if (new := old.after(request, text.text, seen.details)) != old:
                upsert(
                    write.connection, quoting_choices, [key | {"post_id": text.post_id} | new.model_dump()]
                )
                write.record(
                    "quoting_changed",
                    node_id=request.id if request.kind == "node" else None,
                    suggestion_id=request.id if request.kind == "voice" else None,
                    post_id=text.post_id,
                    reason=_summary(request),
                    undoable=False,
                )
                if request.kind == "voice":
                    left = new.details(text.text, [Finding(**dict(each)) for each in seen.details])
                    hides = any(each.state != "cleared" for each in left)
                    _reword_its_point(write, request.id, withheld=new.unquoted or hides)
        return self.get_text(request)


def _reword_its_point(write: MapWrite, suggestion_id: str, withheld: bool) -> None:
    for key, voice in load_voices(write, [suggestion_id]).items():
        (stored,) = load_suggestions(write.connection, write.map.id, suggestions.c.id, [key])
        merit = merit_of(stored.argument) - WITHHELD * withheld
        update_voices(write.connection, write.map.id, {key: {"merit": merit}})
        note_changes(write, {voice["point_id"]: 1} if voice["point_id"] else {}, due=True)


def _summary(request: QuotingChoice) -> str:
    """Without the words."""
    said = {
        "Words were masked.": request.mask,
        "Words were cleared.": request.clear,
        "It is counted, but not quoted.": request.unquoted,
        "It may be quoted.": request.unquoted is False,
    }
    return " ".join(sentence for sentence, holds in said.items() if holds)
