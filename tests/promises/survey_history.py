"""The part of the history in which people answer questions: a draft, and a survey with a campaign."""

from argraft_core.api import drafts, intake, maps
from argraft_core.maps import question_map
from argraft_core.surveys import question_map_id
from argraft_stream.upkeep import tend
from support.consultation import QUESTION, WISHES
from support.drafting import Drafting
from support.readers import read
from support.store import post

_WHY = "Why?"
SURVEYED = question_map_id("square", _WHY)

_LETTER = (
    "Closing the square would drive customers away from the small shops that depend on passing trade. "
    "Disabled people could no longer reach the library, because the nearest parking would be too far away."
)
# Each one's text, declared side and ward. The last two are a non-answer and a ticked box.
_ANSWERS = [
    (_LETTER, "con", "North"),
    (_LETTER, "con", "South"),
    (f"{_LETTER} The fumes would only move to the street where I live.", "con", "North"),
    ("Children could play safely in the square if the cars were gone.", "pro", "South"),
    ("N/A", None, "North"),
    ("", "pro", "South"),
]


def draft_an_open_question(store, placer, drain):
    store.import_map(question_map("town", QUESTION, True))
    wishes = [post(f"w{number}", text, map_id="town") for number, text in enumerate(WISHES[::6])]
    store.intake.enqueue_posts(intake.Posts(posts=wishes))
    drain()
    while not tend("town", store.upkeep, placer):
        pass
    own = Drafting(store.services, "town")
    own.calls.add_to_codebook(drafts.CodebookRequest(map_id="town", actor="ann", themes=["Housing"]))
    _draft(own, placer)
    own.correct("parking", parent_id=own.add_theme("Cars"))


def hold_a_survey(store, placer, drain):
    """Its draft is taken, so the letter's signers count for nodes."""
    store.import_map(question_map("square", "The market square should be closed to cars.", False))
    store.maps.add_questions(maps.QuestionsRequest(map_id="square", actor="ann", questions=[_WHY]))
    answers = [
        post(
            f"a{number}",
            text,
            map_id=SURVEYED,
            respondent=f"r{number}",
            stance=side,
            attributes={"ward": ward},
            language="en-GB",
        )
        for number, (text, side, ward) in enumerate(_ANSWERS)
    ]
    store.intake.enqueue_posts(intake.Posts(posts=answers))
    drain()
    while not tend(SURVEYED, store.upkeep, placer):
        pass
    read(store, placer, map_id=SURVEYED)
    own = Drafting(store.services, SURVEYED)
    _draft(own, placer)
    own.take()


def _draft(own, placer):
    material = own.calls.get_draft_material(drafts.NewDraftRequest(map_id=own.id))
    own.calls.save_draft(drafts.DraftOutline(map_id=own.id, outline=placer.draft_map(material)))
