"""A source follows its post through every edit, and outlives its node."""

import pytest

from argraft_core.api.review import AddSuggestionRequest
from argraft_core.errors import BadInput, Conflict
from argraft_core.suggestions import Candidate
from support.store import at, post

SAID, MENDED = "Cars harm young lnugs.", "Cars harm young lungs."


def people(store, node_id):
    return store.count(node_id).confirmed_people


def edit_post(store, text, minute):
    return store.send(post("p", text, updated_at=at(minute)))


@pytest.fixture
def node_id(store):
    return store.accept(*edit_post(store, SAID, 0))


def test_each_edit_flags_the_node_and_its_source_is_shown_as_edited(store, node_id):
    edit_post(store, MENDED, 1)
    store.edit("reword", node_id, text=SAID)
    edit_post(store, "Cars never harm young lungs.", 2)
    assert store.map().flags == {node_id: "edited"}
    seen = store.map().version
    edit_post(store, "Cars are good for us.", 3)
    with pytest.raises(Conflict, match="edited"):
        store.edit("reword", node_id, text=SAID, revision=seen)
    store.edit("reword", node_id, text=SAID)
    assert [each.edited for each in store.node(node_id).sources] == [True]


def test_a_source_counts_again_once_its_new_words_are_confirmed(store, node_id):
    other, mended = edit_post(store, f"Buses are slow. {MENDED}", 1)
    (source,) = store.node(node_id).sources
    assert (source.new_suggestion_id, source.new_text, people(store, node_id)) == (mended, MENDED, 0)
    with pytest.raises(BadInput, match="no source"):
        store.edit("reword", node_id, text=SAID, source_ids=[other])
    confirmed = store.edit("reword", node_id, text=SAID, source_ids=[mended])
    assert (store.map().flags, people(store, node_id)) == ({}, 1)
    store.undo(store.undo(confirmed))
    edit_post(store, f"Hello. Buses are slow. {MENDED}", 2)
    assert (store.map().flags, people(store, node_id)) == ({}, 1)
    edit_post(store, "Nothing of the kind.", 3)
    assert (store.map().flags, people(store, node_id)) == ({node_id: "edited"}, 0)


def test_a_removal_can_send_the_sources_of_its_whole_branch_back_to_the_queue(store, node_id):
    store.decide("merge", *store.send(post("q", "Clean air.")), into_id="1.1")
    removal = store.edit("remove", "1.1", requeue_sources=True)
    assert store.pending() == [SAID, "Clean air."]
    store.undo(removal)
    assert (store.pending(), people(store, "1.1"), people(store, node_id)) == ([], 1, 1)


def test_the_passage_of_a_removed_node_can_be_placed_again(store, node_id):
    store.edit("remove", node_id)
    under = [Candidate(node_id="1.2", text="", relation="con", score=1)]
    request = AddSuggestionRequest(map_id="cars", actor="ann", post_id="p", end=len(SAID), candidates=under)
    item = store.review.add_suggestion(request)
    again = store.accept(item.entry.suggestion.id)
    assert store.tree()[again].text == SAID
