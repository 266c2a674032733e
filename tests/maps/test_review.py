from concurrent.futures import ThreadPoolExecutor

import pytest

from argraft_core.api.outcomes import OverviewRequest
from argraft_core.api.review import AddSuggestionRequest, NewParent
from argraft_core.errors import BadInput, Conflict, NotFound, PastLimit
from argraft_core.suggestions import Candidate
from support.store import at, post

CLAIM = "Asthma falls where the traffic is gone."
UNDER_SHOPS = [Candidate(node_id="1.2", text="", relation="con", score=0.8)]


def test_the_queue_pages_by_priority_through_ties_and_decisions(store):
    for number in range(7):
        store.send(post(f"p{number}", f"Claim {number}."), priority=number // 3 / 7)
    page = store.queue(limit=2)
    seen = list(page.entries)
    store.decide("reject", seen[-1].suggestion.id)
    while page.next_cursor:
        page = store.queue(limit=2, cursor=page.next_cursor)
        seen += page.entries
    assert len({entry.suggestion.id for entry in seen}) == len(seen) == 7
    assert [entry.suggestion.priority for entry in seen] == [2 / 7] + [1 / 7] * 3 + [0] * 3
    with pytest.raises(BadInput, match="cursor"):
        store.queue(cursor="x")


def test_lanes_filters_and_search_narrow_the_queue(store):
    store.send(post("a", "ÉCOLES gain 100% of it.", author="bo"))
    store.send(post("b", "Schools gain 100 pupils."), fit="unsure")
    store.send(post("c", "Clean air."), duplicate_of="1.1")
    assert store.queue().lane_counts == {"new": 1, "repeats": 1, "unsure": 1, "nowhere": 0}
    assert store.pending(lane="repeats") == ["Clean air."]
    for wanted in ({"words": "gain écoles"}, {"words": "100%"}, {"author": "bo"}, {"post_id": "a"}):
        assert store.pending(**wanted) == ["ÉCOLES gain 100% of it."]
    assert store.queue(words="gain").lane_counts["repeats"] == 0
    assert store.pending(stance="con") == []


def test_an_item_shows_its_post_and_each_candidates_path(store):
    (found,) = store.send(post("p", CLAIM, author="bo"), parents=["1.1.1"], duplicate_of="1.2")
    item = store.item(found)
    assert (item.post.text, item.entry.author) == (CLAIM, "bo")
    assert item.entry.suggestion.candidates[0].text == "Electric cars have no exhaust."
    assert [node.id for node in item.parents[0].path] == ["1", "1.1"]
    assert item.duplicate.node.id == "1.2"
    with pytest.raises(NotFound):
        store.item("nothing")


def test_accepting_adds_a_node_with_its_source(store):
    (found,) = store.send(post("p", CLAIM, author="bo"))
    details = store.node(store.accept(found))
    assert (details.node.text, details.node.parent_id, details.node.relation) == (CLAIM, "1.1", "pro")
    assert [(each.post_id, each.author, each.decided_by) for each in details.sources] == [("p", "bo", "ann")]
    assert store.pending() == []


def test_any_parent_side_and_wording_may_be_chosen(store):
    (found,) = store.send(post("p", CLAIM))
    with pytest.raises(BadInput, match="pro or con"):
        store.accept(found, parent_id="1.1.1")
    with pytest.raises(BadInput, match="text"):
        store.accept(found, text=" ")
    node = store.node(store.accept(found, parent_id="1.1.1", relation="con", text="Tyres shed dust.")).node
    assert (node.text, node.parent_id, node.relation) == ("Tyres shed dust.", "1.1.1", "con")


def test_a_bulk_action_shares_its_new_parent_and_has_one_undo(store):
    found = store.send(post("p", "One claim. Another claim."))
    before = store.tree()
    health = NewParent(text="Health improves.", parent_id="1", relation="pro")
    decided = store.decide("accept", *found, new_parent=health, relation="pro")
    (parent_id,) = {store.tree()[node_id].parent_id for node_id in decided.node_ids.values()}
    assert store.tree()[parent_id].text == "Health improves."
    store.undo(decided.action)
    assert (store.tree(), store.pending()) == (before, ["Another claim.", "One claim."])


def test_a_refused_decision_leaves_no_new_parent_behind(store):
    first, second = store.send(post("p", "One claim. Another claim."))
    health = NewParent(text="Health improves.", parent_id="1", relation="pro")
    with pytest.raises(PastLimit):
        store.accept(first, new_parent=health, relation="pro", text="x" * 5001)
    store.decide("reject", first, actor="bo", reason="off topic")
    decided = store.decide("accept", first, second)
    assert [(each.id, each.reason) for each in decided.refusals] == [
        (first, "bo has already rejected this suggestion")
    ]
    assert len(store.tree()) == 5
    assert store.item(first).entry.reason == "off topic"


def test_merging_makes_the_post_a_source(store):
    (found,) = store.send(post("p", CLAIM), duplicate_of="1.1")
    store.decide("merge", found)
    assert [source.text for source in store.node("1.1").sources] == [CLAIM]
    assert len(store.tree()) == 4


def test_of_decisions_made_at_once_one_wins_and_the_others_are_told_who(store):
    (found,) = store.send(post("p", CLAIM))

    def accept(actor):
        try:
            return store.accept(found, actor=actor) and None
        except Conflict as error:
            return str(error)

    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(accept, "abcdef"))
    winner = store.item(found).entry.decided_by
    assert sorted(answers, key=bool) == [None] + [f"{winner} has already accepted this suggestion"] * 5
    assert len(store.tree()) == 5


@pytest.mark.parametrize(
    "change",
    [
        lambda store: store.send(post("p", f"I take it back! {CLAIM}", updated_at=at(1))),
        lambda store: store.edit("reword", "1.1", text="The air would be dirtier."),
        lambda store: store.edit("remove", "1.1"),
    ],
    ids=["post edited", "parent reworded", "parent removed"],
)
def test_an_item_that_changed_is_shown_again(store, change):
    (found,) = store.send(post("p", CLAIM))
    seen = store.item(found).revision
    change(store)
    with pytest.raises(Conflict, match="changed since you saw it"):
        store.accept(found, revision=seen)
    assert store.accept(found, revision=store.item(found).revision) in store.tree()


def test_changes_elsewhere_do_not_hold_a_decision_up(store):
    first, second = store.send(post("p", "One claim. Another claim."))
    seen = store.queue().revision
    store.edit("reword", "1.2", text="Shops would close.")
    node_id = store.accept(first, revision=seen)
    assert store.accept(second, revision=seen, parent_id=node_id, relation="con") in store.tree()


def test_a_suggestion_always_has_a_live_candidate(store):
    (found,) = store.send(post("p", CLAIM), parents=["1.1.1"], duplicate_of="1.1.1")
    removal = store.edit("remove", "1.1.1")
    entry = store.queue(lane="new").entries[0]
    assert [(each.node_id, each.relation) for each in entry.suggestion.candidates] == [("1.1", "con")]
    assert entry.suggestion.duplicate_of is None
    store.undo(removal)
    store.edit("merge", "1.1.1", into_id="1.2")
    suggestion = store.queue(lane="repeats").entries[0].suggestion
    assert (suggestion.id, suggestion.candidates[0].node_id, suggestion.duplicate_of) == (found, "1.2", "1.2")
    store.edit("remove", "1.2")
    assert store.pending(lane="new") == [CLAIM]


def test_a_moderators_selection_outlives_an_edit_that_keeps_it(store):
    store.send(post("p", "Well, trade doubled in Ghent!"))
    request = AddSuggestionRequest(
        map_id="cars", actor="ann", post_id="p", start=5, end=28, candidates=UNDER_SHOPS
    )
    found = store.review.add_suggestion(request).entry.suggestion
    assert (found.argument.text, found.argument.stance) == ("trade doubled in Ghent", "pro")
    assert store.post("p").outcome == "suggested"
    store.send(post("p", "Hello! Well, trade doubled in Ghent!"))
    assert store.item(found.id).entry.suggestion.argument.start == 13
    with pytest.raises(BadInput, match="selection"):
        store.review.add_suggestion(request.model_copy(update={"end": 999}))


def test_a_contribution_is_queued_once_and_counts_against_the_cap(store):
    store.configure(author_cap=1)
    request = AddSuggestionRequest(map_id="cars", actor="cy", text=CLAIM, candidates=UNDER_SHOPS)
    assert store.review.add_suggestion(request) == store.review.add_suggestion(request)
    assert store.pending(author="cy") == [CLAIM]
    with pytest.raises(PastLimit, match="cap"):
        store.review.add_suggestion(request.model_copy(update={"text": "More."}))


def test_the_overview_follows_backlog_and_acceptance(store):
    found = store.send(post("p", "One. Two. Three. Four. Five."))
    store.decide("accept", *found[:3])
    store.decide("reject", found[3])
    points = store.outcomes.get_overview(OverviewRequest(map_id="cars", steps=3)).points
    assert (len(points), points[0].backlog, points[-1].backlog) == (3, 0, 1)
    assert sum(point.suggested for point in points) == 5
    assert [point.acceptance for point in points if point.accepted] == [0.75]
