import json
import threading

import pytest

from argraft_core.api.dead_letters import DeadLetterRequest, DeadLetterSelection, DeadLettersRequest
from argraft_core.api.intake import BatchResults, Failure, InboxRequest, LinesRequest, PostResult, Posts
from argraft_core.api.maps import ReprocessRequest
from argraft_core.api.outcomes import PostsRequest
from argraft_core.errors import BadInput
from support.store import at, mined, post

AGAIN = ReprocessRequest(map_id="cars")


def test_the_inbox_keeps_posts_until_their_results_are_stored(store):
    store.intake.enqueue_posts(Posts(posts=[post("a", "One."), post("b", "Hello!")]))
    first = store.intake.read_inbox(InboxRequest(most_posts=1))
    assert ([entry.post.id for entry in first.entries], first.waiting) == (["a"], 2)
    store.drain()
    status = store.status()
    assert (status.posts_waiting, status.posts_done, status.suggestions) == (0, 2, 1)


def test_a_batch_recorded_twice_adds_nothing_and_finishes_no_later_entry(store):
    store.intake.enqueue_posts(Posts(posts=[post("a", "One.")]))
    (entry,) = store.inbox()
    failure = Failure(value=b"\0\xff", reason="not JSON", origin="posts/0/1")
    batch = BatchResults(results=[mined(entry.post)], failures=[failure], inbox_ids=[entry.id])
    store.intake.record_results(batch)
    before = store.trail()
    store.intake.enqueue_posts(Posts(posts=[post("b", "Two.")]))
    store.intake.record_results(batch)
    assert store.trail() == before
    assert (store.status().posts_failed, [each.post.id for each in store.inbox()]) == (1, ["b"])


def test_a_waiting_reader_gets_a_post_that_arrives(store):
    sender = threading.Timer(0.05, store.intake.enqueue_posts, [Posts(posts=[post("a", "One.")])])
    sender.start()
    assert len(store.intake.list_lines(LinesRequest(wait_seconds=30)).lines) == 1
    sender.join()


def test_contexts_say_what_to_do_with_each_post(store):
    store.send(post("a", "One."))
    batch = [post("a", "One."), post("b", "Two."), post("b", "Two."), post("a", deleted=True)]
    contexts = store.contexts(*batch, post("c", "Three.", map_id="boats"))
    assert [each.action for each in contexts] == ["ignore", "mine", "ignore", "record", "unknown_map"]
    assert contexts[1].topic == "Cities should ban cars from their centres."
    store.configure(topic="Traffic", sensitivity=0.8)
    assert [(each.topic, each.sensitivity) for each in store.contexts(batch[1])] == [("Traffic", 0.8)]


def test_a_context_has_the_earlier_thread_and_the_nodes_of_the_post_replied_to(store):
    (found,) = store.send(post("a", "First.", thread_id="t", created_at=at(1)))
    node_id = store.accept(found)
    store.send(
        post("later", "Later.", thread_id="t", created_at=at(9)),
        post("gone", "Gone.", thread_id="t", created_at=at(2)),
        post("b", "Second.", thread_id="t", created_at=at(3)),
        post("other", "Elsewhere.", thread_id="u", created_at=at(1)),
        post("gone", deleted=True),
    )
    reply, orphan = store.contexts(
        post("c", "Third.", thread_id="t", reply_to="a", created_at=at(5)), post("d", "So.", reply_to="gone")
    )
    assert (reply.earlier_texts, reply.reply_text) == (["First.", "Second."], "First.")
    assert reply.reply_node_ids == [node_id]
    assert (orphan.action, orphan.reply_text) == ("mine", "")


def test_every_post_has_an_outcome_and_a_reason(store):
    store.send(post("a", "One."), post("b", "Hello!"), post("c", deleted=True))
    french = PostResult(post=post("d", "Oui."), skipped="French")
    blank = PostResult(post=post("e", "n/a"), no_answer=True)
    store.intake.record_results(BatchResults(results=[french, blank]))
    page = store.outcomes.list_posts(PostsRequest(map_id="cars", limit=4))
    rest = store.outcomes.list_posts(PostsRequest(map_id="cars", cursor=page.next_cursor))
    assert [(each.post.id, each.outcome, each.reason) for each in page.posts + rest.posts] == [
        ("e", "no_answer", ""),
        ("d", "skipped", "French"),
        ("c", "deleted", ""),
        ("b", "no_argument", ""),
        ("a", "suggested", ""),
    ]
    assert (set(page.outcome_counts.values()), len(rest.posts[0].suggestions)) == ({1}, 1)


def test_a_flood_stops_at_the_cap_and_says_so_until_there_is_room(store):
    store.configure(author_cap=3)
    store.send(*(post(f"p{n}", f"One of {n}. Two of {n}.", author="flo") for n in range(3)))
    store.send(post("q", "Another voice.", author="bo"))
    assert (len(store.pending(author="flo")), len(store.pending())) == (3, 4)
    assert [store.post(f"p{n}").left_out for n in range(3)] == [0, 1, 2]
    assert (store.post("p2").outcome, "its author has 3" in store.post("p2").reason) == ("skipped", True)
    store.decide("reject", *(entry.suggestion.id for entry in store.queue(author="flo").entries))
    store.maps.reprocess(AGAIN)
    store.drain()
    assert [store.post(f"p{n}").left_out for n in range(3)] == [0, 0, 0]


def test_a_reprocess_ranks_anew_and_never_brings_back_what_was_decided(store):
    one, two, three = store.send(post("p", "One. Two. Three."))
    store.accept(one)
    store.decide("reject", two)
    store.maps.reprocess(AGAIN)
    assert store.maps.reprocess(AGAIN).posts == len(store.inbox()) == 1
    store.drain(parents=["1.1.1"])
    assert store.pending() == ["Three."]
    assert store.item(three).parents[0].node.id == "1.1.1"
    assert (store.status().suggestions, store.map().flags) == (3, {})


def test_a_map_that_is_off_keeps_its_posts_for_later(store):
    store.configure(mode="off")
    store.send(post("p", "One."))
    assert (store.post("p").outcome, store.pending()) == ("skipped", [])
    with pytest.raises(BadInput, match="is off"):
        store.maps.reprocess(AGAIN)
    store.configure(mode="review")
    store.maps.reprocess(AGAIN)
    store.drain()
    assert store.pending() == ["One."]


def test_a_reprocess_in_flight_does_not_undo_an_edit(store):
    store.send(post("p", "Old."))
    store.maps.reprocess(AGAIN)
    (entry,) = store.inbox()
    store.send(post("p", "New."))
    store.intake.record_results(BatchResults(results=[mined(entry.post)], inbox_ids=[entry.id]))
    assert (store.post("p").post.text, store.pending()) == ("New.", ["New."])


def test_dead_letters_keep_their_bytes_and_are_replayed_through_the_inbox(store):
    good = json.dumps({"id": "p", "map_id": "cars", "text": "One. " * 100}).encode()
    values = [b"", b"\xff\0", good]
    failures = [Failure(value=value, reason="bad\0", origin=f"posts/0/{n}") for n, value in enumerate(values)]
    store.intake.record_results(BatchResults(failures=failures))
    listed = store.dead_letters.list_dead_letters(DeadLettersRequest()).dead_letters
    assert [each.value for each in listed] == [good[:200], b"\xff\0", b""]
    assert store.dead_letters.get_dead_letter(DeadLetterRequest(id=listed[0].id)).value == good

    replayed = store.dead_letters.replay_dead_letters(DeadLetterSelection(everything=True))
    assert (replayed.replayed, len(replayed.refusals)) == (1, 2)
    assert [entry.post.id for entry in store.inbox()] == ["p"]
    store.dead_letters.discard_dead_letters(DeadLetterSelection(ids=[listed[1].id]))
    assert store.status().posts_failed == 1
