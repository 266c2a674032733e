"""Reading the sample: what is offered, what a reading changes, and what is refused."""

import pytest
from sqlalchemy import select, update

from argraft_core.api.sample import HoldRequest
from argraft_core.errors import BadInput, Conflict, NotFound
from argraft_maps.schema import events, sample_readings, voices
from support.counting import say
from support.erasing import expire
from support.store import at, post


def order(store, limit=100):
    return [each.post_id for each in store.sample(limit).posts]


def hold(store, actor, **fields):
    held = store.sampling.hold_sample(HoldRequest(map_id="cars", actor=actor, **fields))
    return [each.post_id for each in held.posts]


def test_every_comment_is_drawn_in_one_random_order_until_it_is_read_or_deleted(store):
    ids = say(store, 30)
    store.configure(mode="off")
    store.send(post("foreign", "Les voitures polluent."), post("ticked only", stance="pro"))
    drawn = order(store)
    assert sorted(drawn) == sorted([*ids, "foreign"]) and drawn[:30] != ids
    store.read_sample({drawn[0]: []})
    store.send(post(drawn[1], deleted=True))
    assert (order(store), store.sample().nodes) == (drawn[2:], ["1.1", "1.2", "1.1.1"])


def test_a_reading_confirms_the_comment_teaches_the_map_and_is_undone_whole(store, database):
    soot, shops = store.send(post("p", "Soot is bad. Shops are fine."))
    with database.writing() as connection:
        for key, node_id in ((soot, "1.1"), (shops, "1.2")):
            near = {"node_1": node_id, "score_1": 0.6 + (key == shops) / 10, "likely": True}
            connection.execute(update(voices).filter_by(suggestion_id=key).values(near))

    def state():
        with database.reading() as connection:
            declined = connection.scalar(select(voices.c.declined).filter_by(suggestion_id=shops))
        confirmed = {each.node_id for each in store.counts().nodes if each.confirmed}
        return confirmed, store.item(soot).entry.suggestion.status, declined, order(store)

    assert store.sample().posts[0].offered == ["1.2", "1.1"]
    action = store.read_sample({"p": ["1.1", "1.1.1"]}, actor="bo")
    done = ({"1.1", "1.1.1"}, "merged", ["1.2"], [])
    assert state() == done
    (event,) = store.trail(kinds=["sample_read"])
    assert (event.actor, event.statement) == ("bo", "Post “p” was read for the sample.")
    undone = store.undo(action)
    assert state() == (set(), "pending", [], ["p"])
    store.undo(undone)
    assert state() == done


def test_only_its_reader_corrects_a_reading_and_a_repeat_changes_nothing(store):
    (voice,) = store.send(post("p", "Soot is bad."))
    first = store.read_sample({"p": ["1.1"]})
    assert store.read_sample({"p": ["1.1"]}, actor="bo").action_id == 0
    with pytest.raises(Conflict, match="ann has already read"):
        store.read_sample({"p": ["1.2"]}, actor="bo")
    store.read_sample({"p": ["1.2"]})
    assert (store.count("1.1").confirmed, store.count("1.2").confirmed) == (0, 1)
    assert [each.suggestion_id for each in store.node("1.2").sources] == [voice]
    with pytest.raises(Conflict, match="can't be undone"):
        store.undo(first)


def test_a_bad_reading_is_refused_with_its_cause_and_so_is_its_whole_request(store):
    good, other, gone = say(store, 3)
    store.send(post(gone, deleted=True))
    for ticks, error, cause in [
        ({"nobody": []}, NotFound, "no post 'nobody'"),
        ({gone: []}, Conflict, "has left the sample"),
        ({other: ["9"]}, NotFound, "no node '9'"),
        ({other: ["1"]}, BadInput, "not among those"),
        ({other: {"node_ids": ["1.1"], "no_point": True}}, BadInput, "can't both"),
        ({other: {"edition": "older"}}, Conflict, "changed since you saw it"),
    ]:
        with pytest.raises(error, match=cause):
            store.read_sample({good: ["1.1"], **ticks})
    assert store.counts().read == 0


def test_an_edited_post_is_read_again_and_new_votes_are_no_edit(store):
    store.send(post("p", "Soot is bad!"))
    store.read_sample({"p": ["1.1"]})
    store.send(post("p", "Soot is bad!", likes=3))
    assert (order(store), store.count("1.1").confirmed) == ([], 1)
    store.send(post("p", "Soot is fine!", updated_at=at(1)))
    assert (order(store), store.count("1.1").confirmed) == (["p"], 0)
    store.read_sample({"p": []}, actor="bo")


@pytest.mark.parametrize("how", ["deleted", "expired"])
def test_a_reading_goes_with_its_posts_words(store, database, how):
    gone, kept = say(store, 2, fields=lambda number: {"created_at": None if number else at(0)})
    action = store.read_sample({gone: ["1.1"], kept: ["1.2"]})
    if how == "deleted":
        store.send(post(gone, deleted=True))
    else:
        expire(store)
    with database.reading() as connection:
        assert list(connection.scalars(select(sample_readings.c.post_id))) == [kept]
        assert not any(connection.scalars(select(events.c.transitions).filter_by(post_id=gone)))
    store.undo(store.undo(action))
    assert (store.counts().read, store.count("1.1").confirmed, order(store)) == (1, 0, [])


def test_a_new_point_is_added_with_its_reading_and_erased_with_its_post(store):
    words = "Trams would carry far more people than the cars ever did"
    store.send(post("p", f"{words}!"))
    new = {"new_points": [{"text": f"{words}.", "parent_id": "1"}]}
    (node_id,) = store.read_sample({"p": new}).node_ids
    assert store.count(node_id).confirmed == 1
    assert store.sample().posts[0].confirmed == [node_id]
    store.send(post("p", deleted=True))
    assert "Trams" not in store.tree()[node_id].text


def test_moderators_are_handed_different_comments(store):
    say(store, 5)
    drawn = order(store)
    assert (hold(store, "ann"), hold(store, "bo"), hold(store, "ann")) == (drawn[:1], drawn[1:2], drawn[:1])
    store.read_sample({drawn[0]: []})
    assert hold(store, "ann", skipped=[drawn[2]]) == [drawn[3]]
    assert hold(store, "cy") == [drawn[2]]
