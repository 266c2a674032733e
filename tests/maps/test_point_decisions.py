"""A decision on a point holds as a whole, or is refused as a whole."""

import pytest

from argraft_core.api import points, review
from argraft_core.errors import BadInput, Conflict
from support.automatic import Moderated, under
from support.store import at, mined, post

BUSES = [f"Buses would run on time in the centre {when}." for when in ("daily", "always", "again")]
TREES = "Trees cool hot streets."


class Queue(Moderated):
    def say(self, *texts):
        ids = [self.send([text], author=f"user{len(text)}")[0] for text in texts]
        self.tend()
        return ids

    def page(self, **fields):
        return self.store.points.list_points(points.PointsRequest(map_id="cars", **fields))

    def point_of(self, suggestion_id):
        return next(p for p in self.page().points if suggestion_id in [v.suggestion_id for v in p.voices])

    def quoted(self, point_id, **fields):
        request = points.PointRequest(map_id="cars", point_id=point_id, **fields)
        return self.store.points.get_point(request).voices

    def decide(self, kind, ids, actor="ann", **fields):
        place = {"parent_id": "1", "relation": "pro"} if kind == "accept" else {}
        request = {"map_id": "cars", "actor": actor, "kind": kind, "suggestion_ids": ids}
        return self.store.points.decide_voices(points.VoicesDecision(**request | place | fields))

    def decide_many(self, *decisions, **fields):
        request = points.PointDecisions(map_id="cars", actor="ann", decisions=decisions, **fields)
        return self.store.points.decide_points(request)

    def contribute(self, actor, text):
        request = review.AddSuggestionRequest(map_id="cars", actor=actor, text=text, candidates=under("1.2"))
        suggestion_id = self.store.review.add_suggestion(request).entry.suggestion.id
        self.tend()
        return suggestion_id


@pytest.fixture
def queue(store):
    return Queue(store)


def test_an_edit_outside_one_voices_passage_refuses_the_whole_decision(queue, store):
    ids, seen = queue.say(*BUSES), queue.page().revision
    store.send(post("p2", f"EDIT: I take this back! {BUSES[1]}", updated_at=at(5)))
    with pytest.raises(Conflict, match=r"Buses would run.*its author edited it"):
        queue.decide("accept", ids, revision=seen)
    assert (len(store.pending()), len(store.tree())) == (3, 4)
    queue.tend()
    edited = {voice.suggestion_id: voice.edited for voice in queue.quoted(queue.point_of(ids[1]).id)}
    assert edited[ids[1]] > seen > edited[ids[0]]
    assert len(queue.decide("accept", ids, revision=queue.page().revision).node_ids) == 3


@pytest.mark.parametrize("first", ["accept", "reject"])
@pytest.mark.parametrize("ticked", [slice(None), slice(2, None)], ids=["all", "the odd one"])
def test_of_two_moderators_on_one_point_the_second_is_told_who_was_first(queue, store, first, ticked):
    ids, seen = queue.say(*BUSES), queue.page().revision
    queue.decide(first, ids[:2], unticked_ids=ids[2:], revision=seen)
    nodes, unticked = store.tree(), [each for each in ids if each not in ids[ticked]]
    with pytest.raises(Conflict, match=f"ann has already {first}ed"):
        queue.decide("accept", ids[ticked], "bob", unticked_ids=unticked, text=BUSES[0], revision=seen)
    assert (store.tree(), store.pending()) == (nodes, [BUSES[2]])


def test_a_refusal_says_who_changed_the_parent_and_how(queue, store):
    ids, seen = queue.say(*BUSES), queue.page().revision
    store.edit("reword", "1.1", text="The air would be dirtier.")
    with pytest.raises(Conflict, match="ann reworded “The air would be dirtier"):
        queue.decide("accept", ids, "bob", parent_id="1.1", revision=seen)


def test_a_join_or_split_is_refused_if_another_changed_either_point(queue, store):
    buses, (trees,) = queue.say(*BUSES), queue.say(TREES)
    seen, own, other = queue.page().revision, queue.point_of(trees).id, queue.point_of(buses[0]).id

    def join(actor, revision):
        fields = {"point_id": own, "into_id": other, "revision": revision}
        return store.points.join_points(points.JoinPointsRequest(map_id="cars", actor=actor, **fields))

    def split(actor, ids):
        fields = {"point_id": other, "suggestion_ids": ids, "revision": seen}
        return store.points.split_point(points.SplitPointRequest(map_id="cars", actor=actor, **fields))

    undone = split("ann", buses[:1])
    with pytest.raises(Conflict, match="ann split"):
        join("bob", seen)
    with pytest.raises(Conflict, match="no longer in this point"):
        split("ann", buses[:2])
    store.undo(undone)
    seen = queue.page().revision
    queue.decide("reject", buses[:1])
    with pytest.raises(Conflict, match="ann rejected"):
        split("bob", buses[1:2])
    join("ann", seen)
    assert queue.point_of(trees).voice_count == 3


def test_the_voices_that_were_checked_or_searched_for_are_quoted_first(queue):
    point = queue.point_of(queue.say(*BUSES)[0])
    last = point.voices[-1].suggestion_id
    assert [each.suggestion_id for each in queue.quoted(point.id, voices=1, first=[last])] == [last]
    for word in ("daily", "again"):
        assert word in queue.quoted(point.id, voices=2, words=word)[0].text


def test_many_points_are_one_action_under_one_new_parent_or_none_is_decided(queue, store):
    buses, trees = queue.say(*BUSES), queue.say(TREES)
    parent = {"text": "The town would be pleasant.", "parent_id": "1", "relation": "pro"}
    accept = {"kind": "accept", "new_parent": parent, "relation": "pro"}
    both = [accept | {"suggestion_ids": buses}, accept | {"suggestion_ids": trees}]
    with pytest.raises(BadInput, match="new parent"):
        queue.decide_many(both[0], both[1] | {"new_parent": parent | {"text": "  "}})
    assert len(store.pending()) == 4
    decided = queue.decide_many(*both, request_id="once")
    assert queue.decide_many(*both, request_id="once") == decided
    tree = store.tree()
    (parent_id,) = {tree[node_id].parent_id for node_id in decided.node_ids.values()}
    assert (tree[parent_id].text, len(tree), len(decided.node_ids)) == (parent["text"], 7, 4)
    store.undo(decided.action)
    assert (len(store.pending()), len(store.tree())) == (4, 4)


def test_contributors_come_first_and_each_reads_the_reason(queue, store):
    queue.say(*BUSES)
    ids = [queue.contribute(name, BUSES[0]) for name in ("cy", "dee")]
    page = queue.page()
    first = page.points[0]
    assert (first.contributed, first.voice_count, first.candidates[0].node_id) == (True, 2, "1.2")
    assert (page.contributed, page.total, store.item(ids[1]).point_id) == (1, 2, first.id)
    assert queue.page(cursor="1").points == page.points[1:]
    assert len(queue.decide("reject", ids, reason="We have this.").action.suggestion_ids) == 2
    for name in ("cy", "dee"):
        own = store.review.list_contributions(review.ContributionsRequest(map_id="cars", actor=name))
        assert [each.reason for each in own.arguments] == ["We have this."]


def test_the_queue_is_searched_and_filtered(queue):
    queue.say(*BUSES)
    against = (
        mined(post("p", TREES))
        .suggestions[0]
        .argument.model_copy(update={"stance": "con", "stance_score": 0.9})
    )
    queue.send([TREES], author="Zoë", fit="nowhere", argument=against)
    queue.contribute("cy", "Ferries deserve a subsidy.")

    def found(**filters):
        page = queue.page(**filters)
        assert page.total == len(page.points)
        return [each.wording.split()[0] for each in page.points]

    assert (found(stance="pro"), found(stance="con")) == (["Ferries", "Buses"], ["Trees"])
    assert found(words="AGAIN buses") == found(only="shared") == ["Buses"]
    assert found(author="zoË") == found(only="no_parent") == ["Trees"]
    assert (found(only="contributed"), found(only="single")) == (["Ferries"], ["Ferries", "Trees"])
    assert found(only="checks") == found(words="trees", only="shared") == found(words="%") == []
    assert [each.wording for each in queue.page(only="single", limit=1, cursor="1").points] == [TREES]
