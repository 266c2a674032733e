"""Groups of suggestions that say the same, and ranking again."""

import pytest

from argraft_core.api.review import SplitRequest
from argraft_core.errors import BadInput, Conflict
from support.automatic import Moderated
from support.store import post

POINT = "Buses would run on time."


@pytest.fixture
def site(store):
    return Moderated(store)


@pytest.fixture
def group(site):
    ids = [site.arrive(text=POINT, author=author)[0] for author in ("ann", "bob", "bob", "cy")]
    site.tend()
    return ids


def split(store, suggestion_id, *leaving):
    request = SplitRequest(map_id="cars", actor="ann", suggestion_id=suggestion_id, suggestion_ids=leaving)
    return store.review.split(request)


def voices(store):
    return sorted(entry.voices for entry in store.queue().entries)


def test_one_point_is_one_item_with_its_distinct_authors(store, group):
    assert voices(store) == [3]
    assert store.queue().lane_counts["new"] == 1
    assert [entry.suggestion.id for entry in store.item(group[0]).others] == group[1:]
    assert len(store.queue(every_voice=True).entries) == 4
    assert len(store.queue(author="bob").entries) == 2


def test_a_group_is_decided_and_undone_at_once(store, group):
    decided = store.decide("accept", group[0])
    sources = store.node(decided.node_ids[group[0]]).sources
    assert [source.author for source in sources] == ["ann", "bob", "bob", "cy"]
    store.undo(decided.action)
    assert voices(store) == [3]
    store.decide("reject", group[0])
    assert len(store.queue(status="rejected").entries) == 4


def test_a_voice_that_joined_unseen_is_not_decided_with_the_rest(site, store, group):
    seen = store.queue().revision
    (late,) = site.arrive(text=POINT, author="dee")
    site.tend()
    store.decide("reject", group[0], revision=seen)
    assert [entry.suggestion.id for entry in store.queue().entries] == [late]


def test_what_was_split_stays_apart_until_that_is_undone(site, store, group):
    with pytest.raises(BadInput, match="not among"):
        split(store, group[0], "another")
    action = split(store, group[0], group[3])
    site.tend()
    assert voices(store) == [1, 2]
    store.undo(action)
    assert voices(store) == [3]
    split(store, group[0])
    with pytest.raises(Conflict, match="no group"):
        split(store, group[0])
    assert voices(store) == [1, 1, 1, 1]


def test_a_group_outlives_its_leader(site, store, group):
    store.send(post("p1", deleted=True))
    site.tend()
    assert voices(store) == [2]
    store.decide("reject", group[1], alone=True)
    site.tend()
    assert voices(store) == [2]


def test_what_belongs_under_an_accepted_node_is_ranked_again_and_the_rest_is_left_alone(site, store):
    (parent,), (child,), (other,) = (
        site.arrive(text=text) for text in (POINT, "Late buses cost people their jobs.", "Bikes are cheap.")
    )
    site.tend()
    seen = store.queue().revision
    node_id = store.accept(parent)
    site.placer.parents["Late buses cost people their jobs."] = node_id
    site.tend()
    assert store.item(child).entry.suggestion.candidates[0].node_id == node_id
    with pytest.raises(Conflict, match="changed since you saw it"):
        store.accept(child, revision=seen)
    assert store.accept(other, revision=seen)


def test_one_that_was_on_its_way_while_a_node_was_accepted_is_ranked_again_too(site, store):
    ranked_at = store.map().version
    node_id = store.accept(site.arrive(text=POINT)[0])
    site.tend()
    (late,) = store.send(post("late", "Late buses cost people their jobs."), map_version=ranked_at)
    site.placer.parents["Late buses cost people their jobs."] = node_id
    site.tend()
    assert store.item(late).entry.suggestion.candidates[0].node_id == node_id
