"""Points through `argraft up`, `argraft points` and the Python API."""

import json
import re

import httpx2
import pytest
from click.testing import CliRunner

from argraft_api import Argraft
from argraft_cli.main import argraft
from argraft_core.posts import Post
from argraft_core.readings import MATCHED
from support.embedded import embedded, eventually
from support.store import CARS
from support.town import CHILDREN, DISABLED, TREES

POSTS = [
    {"id": f"p{number}", "map_id": "cars", "author": f"user{number}", "text": text}
    for number, text in enumerate([*CHILDREN, *DISABLED, TREES])
]


def gist(points):
    """Which of two near wordings leads depends on the other points that had formed by then."""
    return [(each["voice_count"], {v["post_id"] for v in each["voices"]}) for each in points]


def run(*arguments):
    result = CliRunner().invoke(argraft, list(map(str, arguments)), catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    (folder / "cars.json").write_text(CARS.model_dump_json())
    (folder / "posts.jsonl").write_text("\n".join(map(json.dumps, POSTS)))
    return "--map", folder / "cars.json", folder / "posts.jsonl"


@pytest.fixture(scope="module")
def on_files(files):
    return run("points", *files)


def test_the_command_reads_its_points_with_the_real_reader_unless_it_is_to_be_quick(
    files, on_files, monkeypatch
):
    monkeypatch.setenv("ARGRAFT_READER", "built-in")
    assert run("points", "--quick", *files) == on_files
    assert [(each["authors"], each["read"]) for each in on_files] == [(1, False)] * 3
    points = run("points", *files)
    assert sum(each["voice_count"] for each in points) == len(POSTS)
    for point in points:
        assert point["read"]
        assert point["authors"] == sum(voice["matched"] for voice in point["voices"])
        assert all(voice["says"] >= MATCHED for voice in point["voices"] if voice["matched"])


def test_the_command_and_the_python_api_give_the_contracts_points(on_files):
    assert [each["voice_count"] for each in on_files] == [5, 3, 1]
    assert {"id", "map_id", "wording", "stance", "authors", "repeats", "candidates"} < on_files[0].keys()
    (voice,) = on_files[2]["voices"]
    assert POSTS[-1]["text"][voice["start"] : voice["end"]] == TREES
    with Argraft(CARS) as local:
        assert [
            each.model_dump(mode="json") for each in local.points(map(Post.model_validate, POSTS))
        ] == on_files


def test_a_server_forms_the_same_points_keeps_them_through_a_restart_and_learns(on_files, tmp_path):
    def points():
        return server.api.get("/maps/cars/points").raise_for_status().json()["points"]

    with embedded(tmp_path / "data") as server:
        server.api.put("/maps/cars", json=CARS.model_dump(exclude={"id"})).raise_for_status()
        for post in POSTS:
            server.api.post("/posts", json=post).raise_for_status()
            server.wait_until_idle()
        eventually(lambda: gist(points()) == gist(on_files), 60, "the points")
        before = points()
        for each, own in zip(before, (DISABLED, CHILDREN, [TREES]), strict=True):
            assert each["wording"].lower() in " ".join(own).lower()
        metrics = httpx2.get(f"http://127.0.0.1:{server.note.metrics_port}/metrics", trust_env=False).text
        assert 'argraft_queue_points{lane="shared"} 2.0' in metrics
    with embedded(tmp_path / "data") as server:
        assert [each["id"] for each in points()] == [each["id"] for each in before]
        ticked = [voice["suggestion_id"] for voice in before[0]["voices"][:4]]
        decision = {"kind": "accept", "suggestion_ids": ticked, "parent_id": "1", "relation": "con"}
        decided = server.api.post("/maps/cars/voice-decisions", json=decision).raise_for_status().json()
        likely = f"/maps/cars/nodes/{decided['node_ids'][ticked[0]]}/likely-voices"
        eventually(lambda: server.api.get(likely).json()["total"] == 1, 60, "the decision to teach")
        assert server.api.get("/maps/cars/counts").json()["placed"]["confirmed"] == 4


def test_a_server_reads_by_itself_and_after_a_restart_reads_nothing_twice(tmp_path):
    def read_through(posts):
        """Returns how many sides this process has read."""
        server.api.post("/posts", json=posts).raise_for_status()
        server.wait_until_idle()
        eventually(lambda: server.api.get("/maps/cars/points").json()["reading"]["state"] == "done")
        metrics = httpx2.get(f"http://127.0.0.1:{server.note.metrics_port}/metrics", trust_env=False).text
        return float(re.search(r'argraft_read_pairs_total{question="side"} (\S+)', metrics)[1])

    with embedded(tmp_path / "data", env={"ARGRAFT_READER": "built-in"}) as server:
        server.api.put("/maps/cars", json=CARS.model_dump(exclude={"id"})).raise_for_status()
        assert read_through(POSTS[:-1]) == len(POSTS) - 1
    with embedded(tmp_path / "data", env={"ARGRAFT_READER": "built-in"}) as server:
        assert read_through(POSTS) == 1


def test_measuring_and_fitting_run_on_a_few_labelled_posts(data_dir, tmp_path, monkeypatch):
    (tmp_path / "reasons").mkdir()
    for file in (data_dir / "reasons").glob("marijuana.*"):
        (tmp_path / "reasons" / file.name).write_text("\n".join(file.read_text().splitlines()[:48]))
    (report,) = run("eval", "points", "--data", tmp_path, "--split", "dev", "--decisions", 5)
    assert 0 < report["grouping"]["filed"] <= report["grouping"]["purity"] <= 1
    assert report["taught"]["decisions"] == 5
    assert report["untaught"]["reason_first"] < report["untaught"]["reason_among_three"]
    run("train", "points", "--data", tmp_path, "--out", tmp_path / "fitted")
    assert (
        json.loads((tmp_path / "fitted" / "fast.json").read_text())["voices"]["repeats"]["weights"]["text"]
        > 0
    )
    assert json.loads((tmp_path / "fitted" / "miner" / "calibration.json").read_text())["pooling"]["own"] > 0

    monkeypatch.setenv("ARGRAFT_READER", "built-in")
    (report,) = run(
        "eval", "points", "--data", tmp_path, "--split", "dev", "--only", "automatic", "--target", 0.6
    )
    # So few decisions can promise nothing.
    assert report["automatic"]["points_decided"] > 0 == report["automatic"]["started"]
    assert report["automatic"]["placed"] == 0
