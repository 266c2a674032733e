"""What a count takes in, and what a share may claim."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import insert, update

from argraft_core.api.counts import CommentsRequest
from argraft_core.errors import NotFound
from argraft_maps.counts.breakdowns import groups_of
from argraft_maps.counts.tally import Tally
from argraft_maps.schema import map_readers, signatures, voices
from argraft_maps.store.maps import reading_map
from support.counting import read, say, seed_sample
from support.erasing import expire
from support.store import at, post

on_sqlite = pytest.mark.parametrize("database_url", [None])


def thirds(post_id):
    return [["1.1"], ["1.2"], []][int(post_id) % 3]


def behind(store, **fields):
    return store.counting.list_counted_comments(CommentsRequest(map_id="cars", **fields))


def score(database, suggestion_ids, **columns):
    with database.writing() as connection:
        connection.execute(update(voices).where(voices.c.suggestion_id.in_(suggestion_ids)).values(columns))


@pytest.fixture(autouse=True)
def seeded(store, database):
    seed_sample(database, 1)


def test_near_voices_are_never_counted_and_each_count_opens_its_comments(store, database):
    near = store.send(*(post(f"near{each}", "Our town is fine.") for each in range(8)))
    matched = store.send(
        post("m1", "Soot is bad. Smog is bad.", author="ann"), post("m2", "No soot.", author="bo")
    )
    confirmed = store.send(post("c1", "Fumes choke us. And more.", author="ann"))[0]
    score(database, near, node_1="1.1", score_1=0.9, likely=True)
    score(database, matched, matched_node="1.1")
    store.decide("merge", confirmed, into_id="1.1")
    count = store.count("1.1")
    assert (count.confirmed, count.matched, count.confirmed_people, count.matched_people) == (1, 2, 1, 1)
    assert count.share is None
    assert [(each.post_id, each.grade, each.passages) for each in behind(store, node_id="1.1").comments] == [
        ("c1", "confirmed", ["Fumes choke us."]),
        ("m1", "matched", ["Soot is bad.", "Smog is bad."]),
        ("m2", "matched", ["No soot."]),
    ]
    page = behind(store, node_id="1.1", grade="matched", offset=1)
    assert (page.total, [each.text for each in page.comments]) == (2, ["No soot."])


def test_a_persons_reading_overrules_a_match_and_checks_the_software(store, database):
    right, wrong, unread = store.send(*(post(key, "Soot is bad.") for key in ("right", "wrong", "unread")))
    store.send(post("missed", "Think of the shops!"))
    score(database, [right, wrong], matched_node="1.1", read=True)
    with database.writing() as connection:
        reader = {"reader": "r", "thesis": "", "answers": 0, "teaching": 0, "trouble": ""}
        connection.execute(insert(map_readers).values(map_id="cars", served_at=datetime.now(UTC), **reader))
    store.read_sample({"right": ["1.1"], "wrong": [], "missed": ["1.2"], "unread": ["1.2"]})
    assert (store.count("1.1").confirmed, store.count("1.1").matched) == (1, 0)
    assert dict(store.counts().checks) == {"comments": 3, "right": 1, "wrong": 1, "missed": 1}
    assert store.item(unread).entry.suggestion.status == "merged"


def test_each_signer_of_a_letter_counts_as_its_voice_does(store, database):
    soot, shops = store.send(post("letter", "Soot is bad. Shops would close."))
    signed = [(key, copy) for copy in say(store, 3) for key in (soot, shops)][:-1]
    with database.writing() as connection:
        rows = [
            {"map_id": "cars", "suggestion_id": key, "post_id": each, "speaker": each} for key, each in signed
        ]
        connection.execute(insert(signatures), rows)
    store.decide("merge", soot, into_id="1.1")
    score(database, [shops], matched_node="1.2")
    assert (store.count("1.1").confirmed_people, store.count("1.2").matched) == (4, 3)
    assert {each.post_id: each.offered for each in store.sample().posts}["0"] == ["1.1", "1.2"]
    store.read_sample({"0": ["1.1"]})
    assert store.count("1.2").matched == 2


def test_children_are_named_apart_and_an_objection_counts_for_its_own_side(store):
    (child,) = store.add_node("1.1", "Asthma would fall.").node_ids
    say(store, 3)
    store.read_sample({"0": ["1.1", child], "1": [child], "2": ["1.2"]})
    store.edit("move", "1.2", parent_id="1.1", relation="con")
    count, sides = store.count("1.1"), store.counts().sides
    assert (count.confirmed, count.with_children.confirmed) == (1, 2)
    assert (sides["pro"].confirmed, sides["con"].confirmed) == (2, 1)
    assert (behind(store, node_id="1.1", with_children=True).total, behind(store, side="con").total) == (2, 1)
    store.edit("merge", child, into_id="1.1")
    assert (store.count("1.1").confirmed, store.count("1.1").with_children) == (2, None)


def test_an_author_is_still_one_person_when_some_of_their_posts_expire(store):
    dates = enumerate([at(0), at(1), at(2), None])
    ids = store.send(*(post(f"p{n}", "Soot is bad.", author="ann", created_at=date) for n, date in dates))
    store.decide("merge", *ids, into_id="1.1")
    expire(store)
    assert store.counts().sample.of == 1
    count = store.count("1.1")
    assert (count.confirmed, count.confirmed_people, store.counts().people) == (4, 1, 1)


@on_sqlite
def test_five_comments_give_counts_and_no_statistics(store):
    say(store, 5)
    read(store, 5, thirds)
    counts = store.counts()
    assert [(each.confirmed, each.share) for each in counts.nodes] == [(2, None), (2, None), (0, None)]
    assert (counts.lacking, counts.sample.plan) == (None, [])


@on_sqlite
def test_a_share_narrows_as_planned_and_is_exact_at_the_end(store):
    say(store, 300)
    read(store, 40, thirds)
    more = {each.margin: each.more for each in store.counts().sample.plan}
    assert more[0] == 260
    read(store, more[0.05], thirds)
    assert store.counts().sample.margin == pytest.approx(0.05, abs=0.005)
    read(store, 300, thirds)
    share, counts = store.count("1.1").share, store.counts()
    assert (share.low, share.value, share.high, counts.lacking.value) == (1 / 3,) * 4
    assert behind(store, node_id="1.1", grade="sampled").total == behind(store, grade="lacking").total == 100


@on_sqlite
def test_a_later_node_rests_on_the_later_readings_until_the_earlier_are_read_again(store):
    say(store, 90)
    read(store, 30, thirds)
    shown = store.sample(1)
    (late,) = store.add_node("1", "Buses would run on time.").node_ids
    store.read_sample({shown.posts[0].post_id: thirds(shown.posts[0].post_id)}, nodes=shown.nodes)
    assert store.count(late).share is None

    def truth(post_id):
        return thirds(post_id) or [late]

    read(store, 25, truth)
    assert (store.count(late).share.base, store.count("1.1").share.base) == (25, 56)
    read(store, 100, truth)
    share = store.count(late).share
    assert (share.low, share.high, share.base, store.sample().left) == (1 / 3, 1 / 3, 90, 0)


@on_sqlite
@pytest.mark.parametrize("every", [2, 10])
def test_a_sample_that_was_skipped_through_says_so_and_claims_no_more(store, every):
    say(store, 400)
    read(store, 200, lambda key: [], skipping=lambda key: int(key) % every == 0)
    share = store.count("1.1").share
    assert store.counts().sample.skipped > 200 / every * 0.7
    # Each skipped comment may have said it.
    assert share is None if every == 2 else share.high > 1 / every


@on_sqlite
def test_comments_that_were_picked_are_confirmed_and_give_no_share(store):
    say(store, 600)
    store.read_sample({str(each): ["1.1"] for each in range(40)})
    assert (store.count("1.1").confirmed, store.count("1.1").share) == (40, None)


@on_sqlite
def test_a_share_says_what_it_is_of_until_the_sample_has_caught_up(store):
    say(store, 100)
    read(store, 50, lambda key: ["1.1"])
    say(store, 300, first=100)
    share, state = store.count("1.1").share, store.counts().sample
    assert (share.value, share.of, state.outgrown, state.skipped) == (1, 100, 300, 0)
    read(store, 100, lambda key: ["1.1"] if int(key) < 100 else [])
    share = store.count("1.1").share
    assert (share.of, store.counts().sample.outgrown) == (400, 0)
    assert share.low < 0.25 < share.high < 0.4


def test_a_breakdown_has_each_groups_base_and_publishes_no_group_under_ten(store, database):
    wards = ["North"] * 27 + ["north", "NORTH.", "Ｎorth"] + ["South"] * 12 + ["<East>"] * 4 + [None] * 2
    say(store, 48, fields=lambda n: {"attributes": {"ward": wards[n]} if wards[n] else {}})
    read(store, 48, thirds)
    counts = store.counts(by="ward")
    assert counts.attributes == ["ward"]
    assert [
        (each.value, each.comments, air.confirmed, air.share and air.share.base)
        for each in counts.groups
        for air in each.nodes
        if air.node_id == "1.1"
    ] == [("North", 30, 10, 30), ("South", 12, 4, 12), ("<East>", 4, 2, None), ("", 2, 0, None)]
    assert behind(store, node_id="1.1", by="ward", value="<East>").total == 2
    with reading_map(database, "cars") as (connection, known):
        tally = Tally(connection, known)
        published = [(values, own.comments) for values, own in groups_of(tally, "ward", published=True)]
        assert published == [(["North"], 30), (["", "<East>", "South"], 18)]
        assert groups_of(tally.among(map(str, range(35))), "ward", published=True) == []
    with pytest.raises(NotFound, match="kept: 'ward'"):
        store.counts(by="age")
