"""Corrections to a stored draft, and what erasure and retention take from it."""

import pytest

from argraft_core.api.drafts import DraftCorrection, DraftOutline
from argraft_core.api.maps import MapRequest
from argraft_core.drafts import Basis, Outline, OutlineNode
from argraft_core.errors import BadInput, Conflict
from argraft_core.maps import question_map
from support.drafting import Drafting
from support.erasing import expire, left_of
from support.store import at, post

BOILERS = "Replace the sooty boilers in every tannery workshop."
ALIKE = "Cleaner heating would help us all."
TRAMS = "Trams should run all night."


@pytest.fixture
def drafting(store):
    store.maps.delete_map(MapRequest(map_id="cars"))
    store.import_map(question_map("cars", "What should change?", True))
    boilers, alike, trams = store.send(
        post("p1", BOILERS, created_at=at(0)), post("p2", ALIKE), post("p3", TRAMS)
    )
    heating = {"wording_ids": [boilers], "suggestion_ids": [boilers, alike]}
    nodes = [
        OutlineNode(id="theme", name="Tannery workshops", wording_ids=[boilers]),
        OutlineNode(id="heating", parent_id="theme", stance="pro", **heating),
        OutlineNode(
            id="trams", parent_id="heating", stance="con", wording_ids=[trams], suggestion_ids=[trams]
        ),
    ]
    own = Drafting(store.services, "cars")
    own.calls.save_draft(DraftOutline(map_id="cars", outline=Outline(nodes=nodes, basis=Basis())))
    return own


@pytest.mark.parametrize("remove", [lambda store: store.send(post("p1", deleted=True)), expire])
def test_erasure_and_retention_reach_a_draft(store, database, drafting, remove):
    drafting.correct("Trams", text="Night trams.")
    seen = drafting.correct("boilers", text="Replace the sooty boilers in workshops.")
    remove(store)
    assert left_of(database, "sooty", "tannery") == []
    assert [node.text for node in drafting.stored().nodes] == [
        "A theme that needs a name",
        ALIKE,
        "Night trams.",
    ]
    late = DraftCorrection(map_id="cars", node_id="heating", version=seen.version, text=BOILERS)
    with pytest.raises(Conflict, match="was erased"):
        drafting.calls.correct_draft(late)
    with pytest.raises(Conflict, match="nothing was taken"):
        drafting.take(seen)
    assert len(drafting.map.nodes) == 1


def test_a_draft_that_is_taken_keeps_no_erased_words_for_an_undo(store, database, drafting):
    drafting.correct("Tannery", text="Heating")
    drafting.correct("Trams", text="Like the sooty boilers in every tannery, no.", ticked=False)
    drafting.take()
    store.send(post("p1", deleted=True))
    assert left_of(database, "sooty", "tannery") == []


def test_a_point_with_no_ticked_voice_is_shown_as_left_out_and_those_under_it_move_up(drafting):
    drafting.correct("boilers", unticked_ids=[drafting.node("boilers").voices[0].suggestion_id])
    assert not drafting.node("boilers").ticked
    drafting.take()
    _, theme, trams = drafting.map.nodes
    assert (trams.text, trams.parent_id, trams.relation) == (TRAMS, theme.id, "pro")


def test_a_voice_that_was_decided_since_refuses_the_whole_draft(store, drafting):
    seen = drafting.stored()
    store.decide("reject", drafting.node("Trams").voices[0].suggestion_id)
    with pytest.raises(Conflict, match="nothing was taken"):
        drafting.take(seen)
    drafting.take()
    assert len(drafting.map.nodes) == 3


@pytest.mark.parametrize(
    ("words", "change", "cause"),
    [
        ("boilers", {"parent_id": "trams"}, "under itself"),
        ("boilers", {"parent_id": "nowhere"}, "no longer has that place"),
        ("boilers", {"text": " "}, "needs some text"),
        ("boilers", {"ticked_ids": ["other"]}, "no longer has that comment"),
        ("Tannery", {"stance": "con"}, "has no side"),
    ],
)
def test_a_bad_correction_changes_nothing(drafting, words, change, cause):
    before = drafting.stored()
    with pytest.raises((BadInput, Conflict), match=cause):
        drafting.correct(words, **change)
    assert drafting.stored() == before
