"""Nothing stops the stream: the inbox's feeder on both databases, with a miner that the test can hold up."""

import json
import threading
from datetime import UTC, datetime

import pytest
from sqlalchemy import text

from argraft_core.api.dead_letters import DeadLetterRequest, DeadLettersRequest
from argraft_core.api.intake import BatchResults, Posts
from argraft_core.api.miner import MinedDocument, MineResponse
from argraft_core.api.outcomes import PostsRequest
from argraft_core.api.placer import PlacedPost, SuggestResponse
from argraft_core.errors import MODEL_MISSING, Advice, Outage, PastLimit
from argraft_core.limits import Limits
from argraft_maps.settings import MapsSettings
from argraft_maps.store.backup import restore_backup, write_backup
from argraft_maps.store.database import connect
from argraft_maps.store.migrating import migrate
from argraft_stream.deliveries import Delivery
from argraft_stream.handler import BatchHandler
from argraft_stream.inbox import InboxQueue, run_inbox
from argraft_stream.settings import StreamSettings
from support import embedded
from support.store import CARS, at, mined, open_store, post


def eventually(check):
    return embedded.eventually(check, 20)


class Stream:
    """Its miner waits at a text that says SLOW, fails at BROKEN, and refuses DEEP."""

    def __init__(self, store):
        self.store, self.queue, self.mined = store, InboxQueue(store.intake), []
        self.stop, self.is_held, self.go_on = threading.Event(), threading.Event(), threading.Event()
        self.feeders = []

    def mine(self, request):
        texts = [document.text for document in request.documents]
        self.mined += texts
        if any("SLOW" in each for each in texts):
            self.is_held.set()
            self.go_on.wait()
        if any("BROKEN" in each for each in texts) and not self.go_on.is_set():
            raise Outage("the miner is down")
        return MineResponse(documents=[MinedDocument(refused="DEEP" * ("DEEP" in t) or None) for t in texts])

    def start(self, *options, **settings):
        self.handler = BatchHandler(
            self, self, self.store.intake, StreamSettings(longest_retry_seconds=0.05, **settings), Limits()
        )
        arguments = (self.handler, self.store.intake, self.stop, *options)
        self.feeders.append(threading.Thread(target=run_inbox, args=arguments))
        self.feeders[-1].start()

    def admit(self, *records, source="forum/0"):
        values = [each if isinstance(each, bytes) else each.model_dump_json().encode() for each in records]
        self.handler.admit([Delivery(v, f"{source}/{n}") for n, v in enumerate(values)], self.stop, {})

    def texts(self, map_id="cars"):
        page = self.store.outcomes.list_posts(PostsRequest(map_id=map_id, limit=1000))
        return {each.post.id: each.post.text for each in page.posts}

    def wait_until_idle(self):
        eventually(lambda: self.queue.waiting() == 0)

    def close(self):
        self.stop.set()
        self.go_on.set()
        for feeder in self.feeders:
            feeder.join()


@pytest.fixture
def stream(store):
    store.import_map(CARS.model_copy(update={"id": "bikes"}))
    stream = Stream(store)
    yield stream
    stream.close()


def flood(words, count=100):
    return [post(f"flood{number}", f"{words} {number}") for number in range(count)]


@pytest.mark.parametrize("words", ["SLOW", "BROKEN"])
def test_another_maps_post_and_any_deletion_pass_a_map_that_is_stuck(stream, words):
    stream.store.send(post("old", "Old words."))
    stream.queue.send(flood(words))
    stream.start()
    eventually(lambda: stream.mined)
    stream.queue.send([post("old", deleted=True), post("b", "Bikes.", map_id="bikes")])
    eventually(lambda: (stream.texts(), stream.texts("bikes")) == ({"old": ""}, {"b": "Bikes."}))
    stream.go_on.set()
    stream.wait_until_idle()
    assert len(stream.texts()) == 101


def test_a_post_whose_model_the_placer_lacks_waits_aside_and_is_no_dead_letter(stream, monkeypatch):
    def suggest(request):
        if any("FREMD" in each.text for each in request.posts) and not stream.go_on.is_set():
            raise Outage(Advice("the model is missing", code=MODEL_MISSING))
        return SuggestResponse(posts=[PlacedPost() for _ in request.posts])

    def mine(request):
        found = (mined(post("p", f"{each.text}.")).suggestions[0].argument for each in request.documents)
        return MineResponse(documents=[MinedDocument(arguments=[each], contexts=[""]) for each in found])

    monkeypatch.setattr("argraft_stream.turns._HALTED_SECONDS", 0.05)
    stream.mine, stream.suggest = mine, suggest
    stream.queue.send([post("de", "FREMD."), *flood("Cars", 5), post("de", "Edited.")])
    stream.start()
    eventually(lambda: len(stream.texts()) == 5 and stream.queue.troubles())
    assert [each.reason for each in stream.queue.troubles()] == [
        "posts in other languages wait: the model is missing"
    ]
    stream.go_on.set()
    stream.wait_until_idle()
    assert stream.texts()["de"] == "Edited."
    assert not stream.store.dead_letters.list_dead_letters(DeadLettersRequest()).dead_letters


def test_a_map_that_has_had_no_turn_goes_before_a_backlog(stream):
    stream.queue.send([*flood("Cars", 200), post("b", "Bikes.", map_id="bikes")])
    stream.start(maps_at_once=1)
    stream.wait_until_idle()
    assert stream.mined.index("Bikes.") <= 64


def test_a_deletion_passes_its_own_posts_versions_and_none_brings_it_back(stream):
    stream.store.send(post("p", "First."), post("p", deleted=True))
    stream.queue.send([post("p", "SLOW.", restored_at=at(1)), post("p", "Then.", restored_at=at(2))])
    stream.start()
    assert stream.is_held.wait(20)
    stream.queue.send([post("p", deleted=True)])
    stream.wait_until_idle()
    stream.close()
    assert stream.store.post("p").outcome == "deleted"


def test_what_outlives_a_deletion_is_still_mined(stream):
    edited, restored = post("edited", "Later.", updated_at=at(5)), post("back", "Back.", restored_at=at(9))
    lost, won = post("edited", deleted=True, updated_at=at(3)), post("back", deleted=True)
    stream.queue.send([edited, lost, post("back", "Gone."), won, restored])
    stream.start()
    stream.wait_until_idle()
    assert stream.texts() == {"edited": "Later.", "back": "Back."}
    assert {stream.store.post(each).outcome for each in ("edited", "back")} == {"no_argument"}


def test_a_replica_that_is_late_with_a_finished_entry_stores_nothing(store):
    store.intake.enqueue_posts(Posts(posts=[post("p", "Old."), post("p", "New.")]))
    old, _ = store.inbox()
    store.drain()
    store.intake.record_results(BatchResults(results=[mined(old.post)], inbox_ids=[old.id]))
    assert store.post("p").post.text == "New."


def test_the_cap_halts_one_map_alone_and_says_so(stream):
    stream.store.send(post("old", "Old words."))
    stream.queue.send(flood("DEEP"))
    stream.start(max_dead_letters=10, batch_posts=5)
    eventually(lambda: stream.store.status().posts_failed == 10 and len(stream.mined) >= 15)
    stream.queue.send([post("old", deleted=True), post("b", "Bikes.", map_id="bikes")])
    eventually(lambda: (stream.texts(), stream.texts("bikes")) == ({"old": ""}, {"b": "Bikes."}))
    (trouble,) = eventually(stream.queue.troubles)
    assert (trouble.state, trouble.map_id, stream.queue.waiting()) == ("stopped", "cars", 90)
    assert "ARGRAFT_MAX_DEAD_LETTERS" in trouble.reason


def test_a_topic_of_unreadable_records_is_halted_and_read_once_the_setting_is_mended(stream):
    stream.start(max_dead_letters=10, batch_posts=5)
    theirs = [json.dumps({"uuid": n, "board": "cars", "text": "Theirs."}).encode() for n in range(30)]
    stream.admit(*theirs, post("ours", "Ours."))
    (trouble,) = eventually(stream.queue.troubles)
    assert (trouble.map_id, eventually(stream.texts)) == (None, {"ours": "Ours."})
    letter = stream.store.dead_letters.get_dead_letter(DeadLetterRequest(id=1))
    assert (letter.value, letter.origin, stream.store.status().posts_failed) == (theirs[0], "forum/0/0", 10)
    stream.close()
    stream.stop.clear()
    stream.start(lambda _: True, {"id": "uuid", "map_id": "board"})
    stream.wait_until_idle()
    assert len(stream.texts()) == 21


def test_scattered_strays_never_reach_the_cap(stream):
    stream.start(max_dead_letters=3)
    for number in range(8):
        stream.admit(b"junk %d" % number, *(post(f"p{number}-{n}", "Fine.") for n in range(4)))
        eventually(lambda: stream.store.status().posts_failed == number + 1)  # noqa: B023


def test_versions_keep_their_order_across_partitions_and_replicas(stream):
    stream.start(lambda source: source == "forum/1")
    stream.admit(post("p", "First."), source="forum/0")
    stream.admit(post("p", "Second."), post("q", "Other."), source="forum/1")
    assert eventually(stream.texts) == {"q": "Other."}
    stream.start(lambda source: source == "forum/0")
    stream.wait_until_idle()
    assert stream.texts()["p"] == "Second."


def test_an_outage_is_told_with_its_cause_until_it_ends(stream):
    stream.queue.send([post("p", "BROKEN.")])
    stream.start()
    (trouble,) = eventually(stream.queue.troubles)
    assert (trouble.state, trouble.map_id, trouble.reason) == (
        "stopped",
        "cars",
        "posts wait: the miner is down",
    )
    stream.go_on.set()
    stream.wait_until_idle()
    assert stream.queue.troubles() == []


def test_old_posts_have_stopped_if_none_is_finished_and_lag_if_some_are(stream, database):
    stream.queue.send(flood("Cars", 2))
    assert stream.queue.troubles() == []
    with database.writing() as connection:
        connection.execute(text("UPDATE inbox SET received_at = '2026-01-05 10:00:00'"))
    assert [(each.state, each.since) for each in stream.queue.troubles()] == [("stopped", at(0))]
    stream.store.intake.record_results(BatchResults(inbox_ids=[stream.store.inbox()[0].id]))
    assert [each.state for each in stream.queue.troubles()] == ["lagging"]


@pytest.mark.parametrize("database_url", [None])
def test_a_store_that_takes_no_writes_says_so(stream):
    database = stream.store.intake._database
    with database.engine.connect() as connection:
        pages = connection.exec_driver_sql("PRAGMA page_count").scalar()
    with pytest.raises(Outage), database.writing() as connection:
        connection.exec_driver_sql(f"PRAGMA max_page_count={pages}")
        connection.exec_driver_sql("CREATE TABLE filler AS SELECT zeroblob(9000000)")
    assert ["disk is full" in trouble.reason for trouble in stream.queue.troubles()] == [True]


@pytest.mark.parametrize("field", ["url", "author"])
def test_every_field_has_a_limit_which_a_deletion_passes(store, field):
    with pytest.raises(PastLimit, match=f"ARGRAFT_MAX_{field.upper()}_CHARACTERS"):
        store.intake.enqueue_posts(Posts(posts=[post("p", "One.", **{field: "x" * 10_000})]))
    store.intake.enqueue_posts(Posts(posts=[post("p", deleted=True, **{field: "x" * 10_000})]))
    assert len(store.inbox()) == 1


def test_reads_of_long_posts_are_bounded_by_bytes(store):
    long = [post(f"p{number}", "x!" * 50_000) for number in range(50)]
    store.intake.enqueue_posts(Posts(posts=long))
    assert 30 < len(store.inbox()) < 50
    store.send(*long)
    first = store.outcomes.list_posts(PostsRequest(map_id="cars"))
    rest = store.outcomes.list_posts(PostsRequest(map_id="cars", cursor=first.next_cursor))
    assert (len(first.posts) < 50, len(first.posts + rest.posts), rest.next_cursor) == (True, 50, "")


def test_oversized_posts_from_the_first_release_jam_nothing(tmp_path, database_url):
    waiting = [post(f"huge{number}", "One.", url="x" * 3 * 2**20) for number in range(3)]
    waiting += [post("gone", "Gone."), post("gone", deleted=True), post("fine", '{"deleted":true}')]
    with connect(tmp_path, MapsSettings(database_url=database_url)) as database, database.writing() as old:
        migrate(old, "0001")
        old.execute(
            text("INSERT INTO inbox (map_id, post_id, body, received_at) VALUES ('cars', :id, :body, :at)"),
            [{"id": p.id, "body": p.model_dump_json(), "at": str(datetime.now(UTC))[:19]} for p in waiting],
        )
    with open_store(tmp_path, database_url) as store:
        store.import_map()
        assert len(store.inbox()) == 1
        stream = Stream(store)
        stream.start()
        try:
            stream.wait_until_idle()
        finally:
            stream.close()
        assert stream.texts() == {"gone": "", "fine": '{"deleted":true}'}
        letters = store.dead_letters.list_dead_letters(DeadLettersRequest()).dead_letters
        assert ["ARGRAFT_MAX_URL_CHARACTERS" in letter.reason for letter in letters] == [True] * 3


def test_a_stored_oversized_address_is_read_in_part_and_backed_up_whole(store, tmp_path, database_url):
    store.send(post("p", "One.", url="x" * 2**20))
    assert len(store.post("p").post.url) == len(store.queue().entries[0].url) == 2**16
    write_backup(tmp_path, tmp_path / "backup", MapsSettings(database_url=database_url))
    restore_backup(tmp_path / "new", tmp_path / "backup", MapsSettings())
    with connect(tmp_path / "new", MapsSettings()) as database, database.reading() as connection:
        assert connection.scalar(text("SELECT length(url) FROM posts")) == 2**20


def test_a_maps_next_batch_is_mined_while_the_last_is_placed_and_is_stored_after_it(stream):
    def mine(request):
        stream.mined += [document.text for document in request.documents]
        found = [[each.argument for each in mined(post("p", d.text)).suggestions] for d in request.documents]
        return MineResponse(documents=[MinedDocument(arguments=own, contexts=[""]) for own in found])

    def suggest(request):
        if request.posts[0].id == "p0":
            stream.go_on.wait()
        return SuggestResponse(posts=[PlacedPost() for _ in request.posts])

    stream.mine, stream.suggest = mine, suggest
    stream.queue.send([post(f"p{number}", f"Post {number}.") for number in range(3)])
    stream.start(batch_posts=1)
    eventually(lambda: stream.mined == ["Post 0.", "Post 1."])
    assert not stream.go_on.wait(0.5)
    assert (len(stream.mined), stream.texts()) == (2, {})
    stream.go_on.set()
    stream.wait_until_idle()
    assert stream.mined == ["Post 0.", "Post 1.", "Post 2."]
