"""Votes come with posts, and are no part of their versions."""

import pytest

from argraft_core.api.counts import CommentsRequest
from argraft_core.versions import digest_of
from support.store import at, post

TEXT = "Soot blackens the walls."


def votes(store):
    stored = store.post("p1").post
    return stored.agrees, stored.disagrees, stored.likes


def test_a_posts_digest_is_the_first_releases_whatever_its_votes():
    assert (
        digest_of(post("p1", TEXT, likes=3))
        == digest_of(post("p1", TEXT))
        == "4998717829a136c4cb682649ef8ecf0b"
    )


@pytest.mark.parametrize(
    ("sent", "read"),
    [
        (7, 7),
        ("7", 7),
        (7.0, 7),
        ("1,204", 1204),
        (-3, 0),
        ("many", None),
        (True, None),
        (["ann"], None),
        (10**30, None),
    ],
)
def test_no_value_of_a_vote_refuses_a_post(sent, read):
    assert post("p1", TEXT, likes=sent).likes == read


@pytest.mark.parametrize("dated", [{}, {"updated_at": at(5)}])
def test_new_votes_alone_are_stored_and_not_mined(store, dated):
    store.send(post("p1", TEXT, created_at=at(1), agrees=3, disagrees=1))
    before, version = store.post("p1"), store.map().version
    assert store.send(post("p1", TEXT, created_at=at(1), agrees=9, **dated)) == []
    assert votes(store) == (9, 1, None)
    assert (store.post("p1").suggestions, store.post("p1").outcome) == (before.suggestions, "suggested")
    assert store.map().version == version


def test_votes_outlast_an_edit_and_an_older_version_but_not_a_deletion(store):
    store.send(post("p1", TEXT, updated_at=at(2), likes=4))
    store.send(post("p1", TEXT, updated_at=at(1), likes=1))
    assert store.send(post("p1", "Soot is bad.", updated_at=at(3)))
    assert votes(store) == (None, None, 4)
    store.send(post("p1", deleted=True), post("p1", "Soot is bad.", updated_at=at(3), likes=5))
    assert votes(store) == (None, None, None)


def test_a_post_and_its_new_votes_in_one_batch_give_both(store):
    store.send(post("p1", TEXT, likes=1), post("p1", TEXT, likes=2))
    assert (votes(store), store.pending()) == ((None, None, 2), [TEXT])


def test_a_node_has_no_votes_but_each_of_its_comments_keeps_its_own(store):
    ids = store.send(post("p1", f"{TEXT} Smog hangs low.", agrees=3), post("p2", TEXT, agrees=4, likes=1))
    store.decide("merge", *ids, into_id="1.1")
    behind = store.counting.list_counted_comments(CommentsRequest(map_id="cars", node_id="1.1")).comments
    assert [(each.votes["agrees"], each.votes["likes"]) for each in behind] == [(3, 0), (4, 1)]
    assert "agrees" not in store.counts().model_dump_json()
