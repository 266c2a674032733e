import json

import pytest

from argraft_core.api.maps import MapRequest
from argraft_core.api.outbox import OutboxRequest
from argraft_core.api.points import JoinPointsRequest, PointRequest, SplitPointRequest
from argraft_core.errors import BadInput, Conflict, NotFound
from support.store import at, post
from support.town import AIR, CHILDREN, DISABLED, TREES


def test_those_who_say_the_same_are_one_point_and_the_most_said_comes_first(town):
    children, disabled, trees = town.say(*CHILDREN), town.say(*DISABLED), town.say(TREES)
    assert town.groups() == [set(disabled), set(children), set(trees)]
    first, second, _ = town.page().points
    assert [(each.voice_count, each.stance) for each in (first, second)] == [(5, "con"), (3, "pro")]
    assert (first.authors, [voice.matched for voice in first.voices]) == (1, [True, *[False] * 4])
    offered = [first.wording, *first.other_wordings]
    assert len(set(offered)) == 3
    nearest = [town.suggestion(voice.suggestion_id).argument.text for voice in first.voices]
    assert all(text[1:] in said for text, said in zip(offered, nearest, strict=False))
    assert all(any(text[1:] in said for said in DISABLED) and not text.startswith("Plus") for text in offered)
    assert [voice.score for voice in first.voices] == sorted(
        (voice.score for voice in first.voices), reverse=True
    )
    assert [each.relation for each in first.candidates if each.node_id == "1"] == ["con"]
    details = town.store.points.get_point(PointRequest(map_id="cars", point_id=first.id, voices=2))
    assert (len(details.voices), details.point.voice_count) == (2, 5)
    assert first.wording[1:] in details.voices[0].text
    assert [each.node.id for each in details.parents] == [each.node_id for each in first.candidates]
    assert town.page(limit=2).next_cursor == "2"
    assert [each.voices[0].suggestion_id for each in town.page(cursor="2").points] == trees


def test_one_post_is_a_queue_of_one_point(town):
    town.say(TREES)
    (point,) = town.page().points
    assert (point.wording, point.authors, point.other_wordings, len(point.repeats)) == (TREES, 1, [], 3)


def test_a_flood_counts_once_and_copies_make_one_point(town):
    flood, children = town.say(*[DISABLED[1]] * 40, author="flo"), town.say(*CHILDREN)
    assert town.groups() == [set(children), set(flood)]
    assert town.page().shared == 1
    town.say(DISABLED[1], DISABLED[1], author=None)
    assert town.page().shared == 2


def test_what_restates_a_node_hangs_on_it_and_is_never_con_it(town):
    (air,) = town.say(AIR)
    suggestion = town.suggestion(air)
    assert (suggestion.status, suggestion.repeats[0].node_id, town.groups()) == ("pending", "1.1", [])
    assert {each.relation for each in suggestion.candidates if each.node_id in ("1", "1.1")} == {"pro"}
    likely = town.likely("1.1")
    assert ([voice.text for voice in likely.voices], town.store.count("1.1").comments) == ([AIR], 0)
    town.decide("merge", [air], into_id="1.1")
    assert (town.store.count("1.1").confirmed, town.likely("1.1").voices) == (1, [])
    offers = town.store.points.list_first_offers(MapRequest(map_id="cars")).stretches
    assert [(each.decided, each.side, each.repeat) for each in offers] == [(1, 1, 1)]


def test_only_ticked_voices_are_decided_and_one_undo_brings_the_point_back(town):
    ids = town.say(*DISABLED)
    before = town.page().points[0]
    ticked, unticked = [voice.suggestion_id for voice in before.voices[:3]], before.voices[3].suggestion_id
    decided = town.decide("accept", ticked, unticked_ids=[unticked], text=before.wording, request_id="once")
    node = town.store.node(decided.node_ids[ticked[0]])
    assert (node.node.text, {each.suggestion_id for each in node.sources}) == (before.wording, set(ticked))
    assert town.groups() == [set(ids) - set(ticked)]
    assert town.decide("accept", ticked, request_id="once").action == decided.action
    town.settle()
    assert node.node.id not in {each.node_id for each in town.suggestion(unticked).repeats if each.score}
    assert town.suggestion(before.voices[4].suggestion_id).repeats[0].node_id == node.node.id
    town.store.undo(decided.action)
    town.settle()
    assert town.page().points == [before]


def test_a_decision_on_a_point_that_changed_applies_only_to_what_was_seen(town):
    seen = town.say(*DISABLED[:4])
    revision = town.page().revision
    (late,) = town.say(DISABLED[4])
    town.decide("reject", [seen[0]], actor="bob")
    town.send(post("p2", f"{DISABLED[1]} Thanks!", updated_at=at(5)))
    for stale, cause in ((0, "bob has already rejected"), (1, "its author edited")):
        with pytest.raises(Conflict, match=cause):
            town.decide("reject", seen[stale:], revision=revision)
    town.decide("reject", seen[2:], revision=revision)
    assert set().union(*town.groups()) == {late, seen[1]}
    with pytest.raises(Conflict, match="already rejected"):
        town.decide("accept", [seen[0]])
    with pytest.raises(BadInput, match="tick one"):
        town.decide("reject", [])


def test_a_deleted_posts_words_leave_its_point_at_once_and_cannot_be_accepted(town):
    ids = town.say(*DISABLED)
    before = town.page().points[0]
    town.delete(before.voices[0].suggestion_id, settle=False)
    (after,) = town.page().points
    assert (after.id, after.voice_count) == (before.id, 4)
    assert before.wording not in (after.wording, *after.other_wordings)
    with pytest.raises(Conflict, match="withdrawn"):
        town.decide("accept", ids, text=before.wording)
    for voice in after.voices:
        town.delete(voice.suggestion_id)
    with pytest.raises(NotFound, match="no longer in the queue"):
        town.store.points.get_point(PointRequest(map_id="cars", point_id=before.id))


def test_an_edit_moves_its_voice_to_the_point_that_it_now_makes(town):
    disabled, children = town.say(*DISABLED[:3]), town.say(*CHILDREN[:2])
    (moved,) = town.send(post("p1", CHILDREN[2], author="user1", updated_at=at(5)))
    assert town.groups() == [{*children, moved}, set(disabled[1:])]


def test_what_a_moderator_split_or_joined_stays_so_until_that_is_undone(town):
    disabled, children = town.say(*DISABLED), town.say(*CHILDREN)
    who = {"map_id": "cars", "actor": "ann", "point_id": town.point_of(disabled[0]).id}
    with pytest.raises(BadInput, match="must leave"):
        town.store.points.split_point(SplitPointRequest(**who, suggestion_ids=disabled))
    split = town.store.points.split_point(SplitPointRequest(**who, suggestion_ids=disabled[:2]))
    trees = town.say(TREES)
    assert sorted(town.groups(), key=sorted) == sorted(
        map(set, [disabled[:2], disabled[2:], children, trees]), key=sorted
    )
    town.store.undo(split)
    assert town.groups()[0] == set(disabled)

    who["point_id"] = town.point_of(trees[0]).id
    joined = town.store.points.join_points(JoinPointsRequest(**who, into_id=town.point_of(children[0]).id))
    town.say("A ban would just push the traffic jams out onto the ring road.")
    assert {*children, *trees} in town.groups()
    town.store.undo(joined)
    assert set(trees) in town.groups()


def test_the_moderator_stream_carries_points(town):
    town.say(*CHILDREN)
    (point,) = town.page().points
    assert point.id in {event.point_id for event in town.store.trail(kinds=["point_changed"])}
    events = town.store.outbox.read_outbox(OutboxRequest(reader="test", wait_seconds=0)).events
    sent = [json.loads(event.value) for event in events if event.channel == "points"]
    assert sent[-1]["point"] == point.model_dump(mode="json")


def test_a_passage_that_makes_two_points_is_two_voices(town):
    assert len(town.say(f"{DISABLED[3]} {TREES}")) == 2
    assert len(town.groups()) == 2


def test_the_cap_on_an_author_counts_only_the_last_days_posts(town):
    town.store.configure(author_cap=2)
    for text in CHILDREN:
        town.say(text, author="regular", created_at=at(0))
    assert len(town.store.pending(author="regular")) == 3
