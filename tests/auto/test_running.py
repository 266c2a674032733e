"""A real `argraft up` with the real models: upkeep, learning from decisions, and changing models."""

import json
import shutil
import threading
from itertools import count, product

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.api.learning import COMPARISON_FILE
from argraft_core.errors import BadInput, Conflict
from argraft_models.placing.folder import SHIPPED, read_folder, write_folder
from support.automatic import CLAIMS, work_from_the_top
from support.embedded import eventually
from support.site import running_site

WHO = [
    "Children",
    "Nurses",
    "Pensioners",
    "Students",
    "Cyclists",
    "Tourists",
    "Waiters",
    "Teachers",
    "Runners",
]
WHERE = ["the high street", "the market", "the station", "the school", "the park"]
WHAT = {"air": "would breathe less exhaust near", "trade": "would buy less in the shops near"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("auto") / "data") as site:
        yield site


@pytest.fixture
def run(site):
    def run(*arguments):
        env = {"ARGRAFT_DATA_DIR": str(site.server.note.data_dir), "ARGRAFT_URL": None, "ARGRAFT_TOKEN": None}
        return CliRunner().invoke(argraft, list(map(str, arguments)), env=env, catch_exceptions=False)

    return run


def serving(site):
    return site.api.get("/index").raise_for_status().json()["models"]["placer"]


def send(site, town, post_id, text, author="ann"):
    site.api.post(
        "/posts", json={"id": post_id, "map_id": town.id, "text": text, "author": author}
    ).raise_for_status()


def another_model(folder, sure_from):
    manifest, scorers = read_folder(SHIPPED)
    thresholds = manifest.thresholds.model_copy(update={"sure_from": sure_from})
    write_folder(folder, manifest.model_copy(update={"thresholds": thresholds}), scorers)
    return folder


def test_25_right_decisions_on_points_of_three_voices_start_it_and_it_places_by_itself(site):
    town = site.add_map()
    promise = work_from_the_top(town, CLAIMS, decisions=25, voices=3)
    assert (promise["state"], promise["right"]) == ("holds", 25)
    site.api.patch(
        f"{town.route}/settings", json={"mode": "auto", "target_precision": 0.6}
    ).raise_for_status()
    texts = [
        "Fumes from cars give children asthma, and their attacks get worse near busy roads.",
        "Shops would lose trade because drivers would go to the retail park instead.",
        "The villages have no buses after six, so people there need a car to reach the centre.",
        "People on foot spend more because they visit the shops more often.",
        "The air would be cleaner because engines would no longer idle in narrow streets.",
        "Evening buses to the villages could be paid for by parking charges.",
        "The air would not be cleaner, because most of the smoke comes from wood stoves.",
    ]
    for number, text in enumerate(texts):
        send(site, town, f"new{number}", text)
    placed = eventually(lambda: not town.read() and town.get("/auto/placements")["actions"])
    assert placed[0]["entry"]["decided_by"] == f"auto:{serving(site)}"
    site.api.patch(f"{town.route}/settings", json={"mode": "review"}).raise_for_status()
    assert town.post("/auto/undo", since="2000-01-01T00:00:00Z")["undone"] >= 1
    site.api.delete(town.route).raise_for_status()


def test_promotion_and_rollback_under_load_lose_nothing_and_refuse_nobody(site, run, tmp_path):
    town, shipped = site.add_map(), serving(site)
    stop, sent, statuses = threading.Event(), [], []

    def load():
        for number in count():
            post = {
                "id": f"load{number}",
                "map_id": town.id,
                "text": f"Closing {number + 2} streets to cars would cut asthma.",
            }
            statuses.append(site.api.post("/posts", json=post).status_code)
            sent.append(post["id"])
            statuses.append(
                site.api.post(f"{town.route}/place", json={"text": "Buses are late."}).status_code
            )
            if stop.wait(0.1):
                return

    def newest_made_by(version):
        posts = town.get("/posts", limit=1)["posts"]
        return posts and [
            e for e in posts[0]["suggestions"] if e["suggestion"]["models"]["placer"] == version
        ]

    worker = threading.Thread(target=load)
    worker.start()
    try:
        eventually(lambda: newest_made_by(shipped))
        folder = another_model(tmp_path / "new", 0.31)
        with pytest.raises(Conflict, match="not compared"):
            run("model", "promote", folder)
        run("model", "promote", folder, "--force")
        promoted = serving(site)
        assert promoted != shipped
        eventually(lambda: newest_made_by(promoted))
        run("model", "rollback")
        assert serving(site) == shipped
        eventually(lambda: newest_made_by(shipped))
    finally:
        stop.set()
        worker.join()
    site.server.wait_until_idle()
    assert set(statuses) == {200, 202}
    assert town.get("/posts")["outcome_counts"]["suggested"] == len(sent)
    assert site.server.status()["posts_failed"] == 0
    with pytest.raises(Conflict, match="no promotion"):
        run("model", "rollback")
    site.api.delete(town.route).raise_for_status()


def test_a_damaged_model_is_refused_and_the_old_one_keeps_serving(site, run, tmp_path):
    before, folder = serving(site), another_model(tmp_path / "damaged", 0.32)
    (folder / "ranker.txt").write_text("cut short")
    shutil.copytree(folder, site.server.note.data_dir / "models" / "broken")
    for model in (folder, "broken"):
        with pytest.raises(BadInput, match=r"ranker\.txt"):
            run("model", "promote", model, "--force")
    listed = {each["name"]: each for each in map(json.loads, run("model", "list").stdout.splitlines())}
    assert listed["broken"]["fault"] and listed["shipped"]["current"]
    assert serving(site) == before


def test_a_model_is_fitted_to_decisions_and_a_worse_one_needs_force(site, run):
    with pytest.raises(BadInput, match="too few decisions"):
        run("train", "--from-decisions")
    town = site.add_map()
    site.api.patch(f"{town.route}/settings", json={"author_cap": 0}).raise_for_status()
    decisions = [
        {"suggestion_id": town.suggest(f"{who} {what} {where}."), "kind": "accept", "parent_id": parent_id}
        for who, where, (parent_id, what) in product(WHO, WHERE, WHAT.items())
    ]
    town.post("/decisions", decisions=decisions)

    trained = json.loads(run("train", "--from-decisions").stdout)
    compared = trained["comparison"]
    assert (compared["against"], compared["held_out"]) == (serving(site), 20)
    assert "ranker" in compared["fitted"] and compared["trained"]["mrr"] >= compared["current"]["mrr"]

    file = site.server.note.data_dir / "models" / trained["name"] / COMPARISON_FILE
    file.write_text(json.dumps(compared | {"trained": {"top1": 0, "top5": 0, "mrr": 0}}))
    with pytest.raises(Conflict, match="worse than the current model"):
        run("model", "promote", trained["name"])
    file.write_text(json.dumps(compared))
    run("model", "promote", trained["name"])
    assert serving(site) == trained["version"]
    run("model", "rollback")
