"""What each release stored, in stored/VERSION, read and written by today's code."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from argraft_api import Argraft, Post, read_map
from argraft_core.api.accounts import SignInRequest
from argraft_core.api.automatic import UndoAutomaticRequest
from argraft_core.api.changes import Changes, VoiceLessonsRequest
from argraft_core.api.intake import BatchResults
from argraft_core.api.outcomes import PostsRequest
from argraft_core.api.points import PointsRequest
from argraft_maps.settings import MapsSettings
from argraft_maps.store.backup import restore_backup
from argraft_maps.store.migrating import known_revisions
from argraft_models.hub import fingerprint
from argraft_models.pairs import ADAPTER, WEIGHTS
from argraft_placer.service import open_scratch_placer
from argraft_stream.upkeep import tend
from promises.answers import STORED, as_far_as, ask, read_answers
from promises.history import PASSWORD, forum_hook
from support.automatic import Moderated
from support.embedded import embedded, eventually
from support.postgres import postgres
from support.store import at, open_store

SKIPPED_FOR_ITS_LANGUAGE = "p16"


@pytest.fixture(params=sorted(STORED.iterdir()), ids=lambda folder: folder.name)
def frozen(request):
    return request.param


@pytest.fixture(scope="module")
def postgres_server():
    with postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "backup in sqlite", "backup in postgresql"])
def store(request, frozen, tmp_path):
    url = request.getfixturevalue("postgres_server").new_database() if "postgresql" in request.param else None
    for key in frozen.glob("secrets.key"):
        shutil.copy(key, tmp_path)
    if request.param == "sqlite":
        load_dump(frozen, tmp_path)
    else:
        restore_backup(tmp_path, frozen / "argraft.backup", MapsSettings(database_url=url))
    with open_store(tmp_path, url) as opened:
        yield opened


def load_dump(frozen, data_dir):
    with closing(sqlite3.connect(data_dir / "argraft.db")) as database:
        database.executescript((frozen / "store.sql").read_text(encoding="utf-8"))


def answer_to(call, frozen):
    return next(line["answer"] for line in read_answers(frozen) if line["call"] == call)


def test_todays_format_is_frozen_and_the_manual_names_it():
    assert (STORED / known_revisions()[-1]).is_dir(), "run `make frozen-store`"
    manual = (STORED.parents[2] / "docs" / "store.md").read_text(encoding="utf-8")
    assert f"version **{known_revisions()[-1]}**" in manual


def test_a_store_answers_as_it_did_and_work_goes_on_in_it(store, frozen):
    queued = [each.id for each in store.inbox() if each.post.id == SKIPPED_FOR_ITS_LANGUAGE]
    store.intake.record_results(BatchResults(inbox_ids=queued))
    for line in read_answers(frozen):
        assert as_far_as(line["answer"], ask(store, line["call"], line["request"])) == line["answer"]

    stored = [each.post for each in store.outcomes.list_posts(PostsRequest(map_id="cars")).posts]
    assert {context.action for context in store.contexts(*stored)} == {"ignore"}
    assert store.accounts.sign_in(SignInRequest(name="ann", password=PASSWORD)).user.role == "moderator"
    (rewording,) = store.trail(kinds=["node_reworded"])
    store.undo(rewording)
    assert store.tree()["1.6"].text == "Parking spaces could become trees, markets and places to sit."

    (forum,) = answer_to("Connectors.list_connectors", frozen)["connectors"]
    assert forum_hook(store, forum["id"], 1, category_id=44).accepted == 0
    assert forum_hook(store, forum["id"], 3, topic_id=8, category_id=44).accepted == 2
    node_ids = [store.accept(suggestion_id) for suggestion_id in store.drain()]
    assert [store.tree()[node_id].text for node_id in node_ids] == ["Buses are too dear."] * 3


def test_old_automatic_placements_can_be_undone_and_it_says_what_it_must_earn_again(store, frozen):
    site = Moderated(store)
    if frozen.name <= "0008":
        promise = site.status(models={}).accept
        assert (promise.state, promise.decisions) == ("too_few", 0)
        assert "before the upgrade" in promise.message and f"needs {promise.needed} more" in promise.message
    placed = site.placements()
    assert len({each.action_id for each in placed}) == len(placed) > 0
    answer = store.automatic.undo_automatic(UndoAutomaticRequest(map_id="cars", actor="ann", since=at(0)))
    assert answer.undone > 0 and len(site.placements()) == len(answer.refusals) == len(placed) - answer.undone


def test_an_exported_map_reads_whole(frozen):
    recorded = answer_to("Maps.get_map", frozen)["map"]
    assert as_far_as(recorded, read_map(frozen / "map.json").model_dump(mode="json")) == recorded


def test_a_sites_own_models_still_mine_and_place(frozen, tmp_path, monkeypatch):
    miner = shutil.copytree(frozen / "miner", tmp_path / "miner")
    # An adapter is too large to keep, so today's stands in for it.
    (miner / ADAPTER).symlink_to(WEIGHTS / "miner-fast" / ADAPTER)
    monkeypatch.setenv("ARGRAFT_MINER_WEIGHTS", str(miner))
    monkeypatch.setenv("ARGRAFT_PLACER_MODEL", str(frozen / "placer"))
    text = "Shops would close without parking, because their customers drive. Last year a third of them did."
    with Argraft(frozen / "map.json") as argraft:
        suggestions = list(argraft.suggest([Post(id="p", map_id="cars", text=text)], sensitivity=1))
    assert suggestions[0].argument.text in text
    assert suggestions[0].models["placer"] == f"placer-{fingerprint([frozen / 'placer' / 'manifest.json'])}"


@pytest.mark.parametrize(
    ("later", "same"),
    [
        ({"nodes": [{"id": "1", "new": 0}], "new": 0}, True),
        ({"nodes": [{"id": "2"}]}, False),
        ({"nodes": [{"key": "1"}]}, False),
        ({"nodes": [{"id": "1"}, {"id": "2"}]}, False),
        ({"nodes": []}, False),
    ],
)
def test_an_answer_may_gain_a_field_and_nothing_else(later, same):
    recorded = {"nodes": [{"id": "1"}]}
    assert (as_far_as(recorded, later) == recorded) is same


def test_stored_suggestions_become_points_and_stored_decisions_teach(store):
    changes = store.services[Changes]
    with open_scratch_placer(changes) as placer:
        assert any(tend("cars", store.upkeep, placer, steered=False) for _ in range(30))
    page = store.points.list_points(PointsRequest(map_id="cars", limit=100))
    pending = [entry.suggestion for entry in store.queue(limit=100).entries]
    heard = sorted(voice.suggestion_id for point in page.points for voice in point.voices)
    checks = {voice.suggestion_id for point in page.points if point.check for voice in point.voices}
    assert (
        heard == sorted(each.id for each in pending if each.repeats[0].score < 0.5 or each.id in checks) != []
    )
    assert changes.get_voice_lessons(VoiceLessonsRequest(map_id="cars")).lessons


@pytest.mark.parametrize("version", ["0001", "0008"])
def test_a_pending_group_of_twins_opens_as_voices_of_one_point(version, tmp_path):
    load_dump(STORED / version, tmp_path)
    with closing(sqlite3.connect(tmp_path / "argraft.db")) as database, database:
        leaders = [row[0] for row in database.execute("SELECT id FROM suggestions WHERE status = 'pending'")]
        copies = {
            "posts": "id = id || '+', author = 'twin'",
            "suggestions": "leader_id = id, id = id || '+', post_id = post_id || '+', author = 'twin'",
            "voices": "suggestion_id = suggestion_id || '+', post_id = post_id || '+', speaker = 'twin'",
        }
        for table, changes in list(copies.items())[: 2 if version == "0001" else 3]:
            pending = "" if table == "posts" else "WHERE status = 'pending'"
            database.executescript(
                f"CREATE TEMP TABLE copy AS SELECT * FROM {table} {pending}; UPDATE copy SET {changes};"
                f"INSERT INTO {table} SELECT * FROM copy; DROP TABLE copy;"
            )
    with open_store(tmp_path) as store, open_scratch_placer(store.services[Changes]) as placer:
        store.configure(mode="review", author_sides=False)
        assert any(tend("cars", store.upkeep, placer) for _ in range(30))
        homes = {
            each: [(item.point_id, item.likely_node_id) for item in map(store.item, (each, f"{each}+"))]
            for each in leaders
        }
    assert homes and [pair for pair in homes.values() if pair[0] != pair[1] or not any(pair[0])] == []


def test_argraft_up_opens_the_first_releases_folder_and_its_queue_becomes_points(tmp_path):
    first, data_dir = STORED / "0001", tmp_path / "data"
    shutil.copytree(first / "placer", data_dir / "models" / "town")
    (data_dir / "models" / "placer").symlink_to("town")
    load_dump(first, data_dir)
    with closing(sqlite3.connect(data_dir / "argraft.db")) as database, database:
        # Its forum is made up, and must not be called.
        database.execute("DELETE FROM connectors")
        pending = {row[0] for row in database.execute("SELECT id FROM suggestions WHERE status = 'pending'")}

    def get(path, **params):
        return server.api.get(path, params=params).raise_for_status().json()

    def all_are_heard():
        """Each is in a point, or likely restates a node."""
        points = get("/maps/cars/points", limit=100)["points"]
        heard = {voice["suggestion_id"] for point in points for voice in point["voices"]}
        for entry in get("/maps/cars/suggestions", limit=100)["entries"]:
            if any(repeat["score"] >= 0.5 for repeat in entry["suggestion"]["repeats"]):
                heard.add(entry["suggestion"]["id"])
        return points and pending <= heard

    with embedded(data_dir) as server:
        recorded = answer_to("Maps.get_map", first)["map"]
        assert as_far_as(recorded, get("/maps/cars")) == recorded
        server.wait_until_idle()
        (german,) = get("/maps/cars/posts", words="Altstadt")["posts"]
        assert (german["post"]["id"], german["read_in"]) == (SKIPPED_FOR_ITS_LANGUAGE, "de")
        assert german["outcome"] != "skipped"
        assert pending and eventually(all_are_heard, what="the stored suggestions to become points")
        own_model = f"placer-{fingerprint([first / 'placer' / 'manifest.json'])}"
        assert get("/index")["models"]["placer"] == own_model
