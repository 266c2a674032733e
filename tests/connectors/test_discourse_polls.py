import json
from datetime import timedelta
from itertools import cycle

import pytest

from argraft_core.api.connectors import ClaimRequest, RunProgress
from argraft_core.errors import Conflict
from argraft_maps.connectors import forum as forum_rules
from support.embedded import eventually
from support.store import post
from support.web import NOT_FOUND


def all_texts(forum):
    return {str(each["id"]): each["raw"] for topic in forum.topics.values() for each in topic["posts"]}


def test_a_forum_that_pages_throttles_and_fails_is_read_whole_and_once(either_site, server, forum):
    site = either_site
    for topic_id in range(1, 6):
        forum.add_topic(topic_id, f"Topic {topic_id} starts.", pinned=topic_id == 1)
    for number in range(64):
        forum.reply(3, f"Reply {number} argues.")
    right = all_texts(forum)
    forum.add_topic(9, "Another category.", category_id=3)
    forum.reply(2, "A whisper.", post_type=4)
    troubles = [(500, "oops"), (200, '{"topic_list": {"top'), (502, ""), (200, "<html>"), (404, "no route")]
    troubles = iter([*troubles[:2], (429, "slow down", {"Retry-After": "1"}), *troubles[2:]])
    turns = cycle([False, False, True])
    server.answer = lambda asked: (next(turns) and next(troubles, None)) or forum(asked)
    connector, states = site.add_forum(server.url), []

    eventually(lambda: states.append(site.run(connector)) or states[-1]["state"] == "ok", 500)
    assert states[0]["state"] != "ok"
    assert any("asked for a pause of 1 s" in state["last_error"] for state in states)
    assert next(troubles, None) is None
    assert site.drain() == len(right)
    assert site.texts() == right
    assert site.posts()["101"]["url"] == f"{server.url}/t/2/1"
    assert site.run(connector, forum_recheck_seconds=0)["state"] == "ok"
    assert site.drain() == 0


def test_the_captured_topic_is_read(site, server, data_dir):
    topic = json.loads((data_dir.parent / "formats" / "discourse" / "topic.json").read_text())
    server.answer = lambda asked: (200, topic)
    site.run(site.add_forum(server.url, {"topic_id": topic["id"]}))
    assert site.texts() == {str(each["id"]): each["raw"] for each in topic["post_stream"]["posts"]}


def test_a_new_replica_asks_only_for_what_is_new(site, server, forum):
    for topic_id in range(1, 8):
        forum.add_topic(topic_id, "It starts.", pinned=topic_id == 1)
    for number in range(45):
        forum.reply(2, f"Reply {number}.")
    connector = site.add_forum(server.url)
    site.run(connector)
    new = forum.reply(2, "News.", reply_to_post_number=30)
    server.asked.clear()
    site.run(connector)
    paths = [asked.path for asked in server.asked]
    assert paths == ["/c/44/show.json", "/latest.json", "/latest.json", "/t/2.json", "/t/2/posts.json"]
    assert server.asked[-1].query["post_ids[]"] == [str(new["id"])]
    assert site.posts()[str(new["id"])]["reply_to"] == str(forum.topics[2]["posts"][29]["id"])


def test_nothing_shortens_the_pause_that_a_forum_asks_for(site, server):
    server.answer = lambda asked: (429, "", {"Retry-After": "3600"})
    connector = site.add_forum(server.url)
    assert "a pause of 3,600 s" in site.run(connector)["last_error"]
    site.change(connector, name="Again")
    assert (site.run(connector)["state"], len(server.asked)) == ("throttled", 1)


def test_a_poll_finds_the_edits_deletions_and_restorations_that_webhooks_missed(site, server, forum):
    posts = forum.add_topic(1, *(f"Post {number}." for number in range(25)))
    forum.add_topic(2, "A whole topic.")
    connector = site.add_forum(server.url)
    site.run(connector)
    forum.edit(posts[23], "Edited.")
    deleted, deleted_topic = forum.topics[1]["posts"].pop(22), forum.topics.pop(2)
    assert site.run(connector, forum_recheck_seconds=0)["state"] == "ok"
    assert site.texts() == all_texts(forum)
    forum.topics[1]["posts"].append(deleted)
    forum.topics[2] = deleted_topic
    site.run(connector, forum_recheck_seconds=0)
    assert site.texts() == all_texts(forum)


def test_a_restored_topic_gets_its_replies_back_from_the_next_poll(site, server, forum):
    forum.add_topic(1, "First.", "Second.")
    connector = site.add_forum(server.url)
    site.run(connector)
    deleted = forum.topics.pop(1)
    site.hook(connector, "topic_destroyed", {"topic": {"id": 1}})
    site.replica().run(site.replica().claim())
    assert site.texts() == {}
    forum.topics[1] = deleted
    site.hook(connector, "topic_recovered", {"topic": {"id": 1}})
    site.run(connector)
    assert site.texts() == all_texts(forum)


@pytest.mark.parametrize(
    ("old_topic", "category_id"), [("stays", 3), ("is deleted", 44), ("is deleted with a webhook", 44)]
)
def test_a_post_that_moves_to_another_topic_keeps_its_node(
    either_site, server, forum, old_topic, category_id
):
    site = either_site
    _, moving, doomed = forum.add_topic(1, "First.", "It moves.", "It is deleted.")
    forum.add_topic(2, "Elsewhere.", category_id=category_id)
    connector = site.add_forum(server.url)
    site.run(connector)
    site.drain()
    node_id = site.store.accept(site.store.post("101").suggestions[0].suggestion.id)
    forum.move(moving, 2)
    forum.topics[1]["posts"].remove(doomed)
    if old_topic != "stays":
        del forum.topics[1]
    if old_topic.endswith("webhook"):
        site.hook(connector, "topic_destroyed", {"topic": {"id": 1}})
        site.drain()
    assert site.run(connector, forum_recheck_seconds=0)["state"] == "ok"
    posts = site.posts()
    assert (site.store.tree()[node_id].text, site.store.map().flags) == ("It moves.", {})
    assert (posts["101"]["url"], posts["102"]["deleted"]) == (f"{server.url}/t/2/2", True)
    assert posts["100"]["deleted"] == (old_topic != "stays")


@pytest.mark.parametrize("api_key", [None, "key-of-an-admin"])
def test_a_post_that_moves_to_a_private_topic_is_erased(site, server, forum, api_key):
    forum.api_key, forum.closed_categories = api_key, {3}
    _, moving = forum.add_topic(1, "First.", "It moves.")
    forum.add_topic(2, "Staff talk.", category_id=3)
    connector = site.add_forum(server.url, api_key=api_key or "")
    site.run(connector)
    forum.move(moving, 2)
    site.run(connector, forum_recheck_seconds=0)
    assert site.texts() == {"100": "First."}


@pytest.mark.parametrize("why", ["down for an hour", "paused"])
def test_a_webhooks_word_is_taken_once_the_forum_cannot_be_asked(site, server, forum, monkeypatch, why):
    forum.add_topic(1, "First.")
    connector = site.add_forum(server.url)
    site.run(connector)
    server.answer = lambda asked: (502, "")
    site.hook(connector, "topic_destroyed", {"topic": {"id": 1}})
    assert (site.run(connector)["state"], site.texts()) == ("failing", {"100": "First."})
    if why == "paused":
        site.change(connector, enabled=False)
    else:
        monkeypatch.setattr(forum_rules, "_LONGEST_DOUBT", timedelta(0))
        site.run(connector)
    assert site.texts() == {}


def test_a_poll_finds_a_hidden_post_and_an_old_topic_that_moved_in_with_no_bump(either_site, server, forum):
    site = either_site
    forum.add_topic(9, "An old topic.", category_id=3)
    (flagged,), *_ = (forum.add_topic(topic_id, "It starts.") for topic_id in range(1, 5))
    connector = site.add_forum(server.url)
    site.run(connector)
    forum.topics[9]["category_id"], flagged["hidden"] = 44, True
    site.run(connector, forum_recheck_seconds=0)
    assert site.texts().keys() == all_texts(forum).keys() - {str(flagged["id"])}


def test_a_cached_answer_does_not_undo_a_webhook(site, server, forum):
    _, second = forum.add_topic(1, "First.", "Second.")
    connector = site.add_forum(server.url)
    site.run(connector)
    site.hook(connector, "post_destroyed", {"post": second})
    site.hook(connector, "post_created", {"post": second | {"id": 500, "post_number": 3, "raw": "Third."}})
    site.run(connector, forum_cache_seconds=3600)
    assert site.texts() == {"100": "First.", "500": "Third."}


def test_a_post_that_was_erased_here_is_not_brought_back(site, server, forum):
    forum.add_topic(1, "Forget me.")
    connector = site.add_forum(server.url)
    site.run(connector)
    site.drain()
    site.store.send(post("100", deleted=True))
    site.run(connector, forum_recheck_seconds=0)
    site.api.delete(f"/connectors/{connector}")
    site.run(site.add_forum(server.url))
    assert site.texts() == {}


@pytest.mark.parametrize(
    "refusal", [(403, {"error_type": "invalid_access"}), NOT_FOUND, (404, "<h1>nginx</h1>")], ids=range(3)
)
def test_a_forum_that_refuses_everything_erases_nothing(site, server, forum, refusal):
    forum.add_topic(1, "It stays.")
    connector = site.add_forum(server.url)
    site.run(connector)
    server.answer = lambda asked: refusal
    assert site.run(connector, forum_recheck_seconds=0)["state"] == "failing"
    assert site.texts() == {"100": "It stays."}


@pytest.mark.parametrize("api_key", [None, "key-of-an-admin"])
def test_a_private_category_is_not_mined_whatever_a_key_can_see(site, server, forum, api_key):
    forum.api_key = api_key
    forum.add_topic(1, "Public at first.")
    connector = site.add_forum(server.url, api_key=api_key or "")
    site.run(connector)
    assert site.texts() == all_texts(forum)
    forum.closed_categories.add(44)
    assert "category 44 is private" in site.run(connector, forum_recheck_seconds=0)["last_error"]
    site.hook(connector, "post_created", {"post": forum.add_topic(2, "Staff talk.")[0] | {"category_id": 44}})
    assert site.texts() == {}


@pytest.mark.parametrize("private", [True, False])
def test_a_topic_that_moves_waits_for_a_poll_to_say_whether_it_is_public(site, server, forum, private):
    forum.add_topic(1, "Before the move.")
    connector = site.add_forum(server.url, {"topic_id": 1})
    site.run(connector)
    forum.topics[1]["category_id"] = 3
    forum.closed_categories = {3} if private else set()
    site.hook(connector, "post_created", {"post": forum.reply(1, "After the move.", category_id=3)})
    assert site.texts() == {"100": "Before the move."}
    site.run(connector)
    assert site.texts() == ({} if private else all_texts(forum))


def test_a_new_route_fills_its_map_and_deletions_still_reach_the_old_one(site, server, forum):
    _, second = forum.add_topic(1, *["Some words."] * 2)
    connector = site.add_forum(server.url)
    site.run(connector)
    site.add_map("buses")
    site.change(connector, routes=[{"map_id": "buses", "category_id": 44}])
    site.run(connector)
    site.hook(connector, "post_destroyed", {"post": second})
    assert site.texts("buses") == site.texts("cars") == {"100": "Some words."}


def test_one_broken_topic_or_post_holds_up_no_other(site, server, forum):
    forum.add_topic(1, "Unreachable.")
    forum.add_topic(2, "Fine.")
    forum.reply(2, "Undated.", created_at="soon")
    server.answer = lambda asked: (500, "") if asked.path == "/t/1.json" else forum(asked)
    assert site.run(site.add_forum(server.url))["last_error"].startswith("topic 1: 127.0.0.1 answered 500")
    assert list(site.texts().values()) == ["Fine."]


def test_a_stalled_replica_loses_its_turn_and_can_write_nothing(either_site, server, forum):
    site = either_site
    forum.add_topic(1, "Once.")
    connector = site.add_forum(server.url)
    stalled = site.connectors.claim_run(ClaimRequest(lease_seconds=0)).run
    replica = site.replica()
    claimed = replica.claim()
    assert site.replica().claim() is None
    with pytest.raises(Conflict):
        site.connectors.record_progress(RunProgress(lease=stalled.lease, cursor="old"))
    site.replica().run(stalled)
    assert (server.asked, site.state(connector)["state"]) == ([], "running")
    replica.run(claimed)
    assert site.drain() == 1
