"""A site whose folder of models has none for other languages, until somebody brings them."""

import json
import os
import subprocess
import sys

import pytest

from argraft_models import hub
from argraft_models.multilingual import multilingual_bases
from argraft_models.settings import ModelSettings
from support.consultation import GERMAN
from support.embedded import ADMIN_TOKEN, eventually
from support.site import running_site
from support.town import AIR, TREES


def bring(folder, sources):
    for source in sources:
        (folder / source.name.rpartition("/")[2]).symlink_to(hub.fetch(source, ModelSettings()))


def argraft(*arguments, **env):
    command = [sys.executable, "-m", "argraft_cli", *map(str, arguments)]
    return subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True)


@pytest.fixture
def models(tmp_path):
    (folder := tmp_path / "models").mkdir()
    bring(folder, [hub.MINILM, hub.NLI_XSMALL, hub.NER])
    return folder


def test_such_posts_wait_while_others_pass_and_doctor_says_why(models, tmp_path):
    env = {"ARGRAFT_MODEL_DIR": str(models), "ARGRAFT_DATA_DIR": str(tmp_path / "data")}
    with running_site(tmp_path / "data", env) as site:
        town = site.add_map()

        def outcomes():
            return {each["post"]["id"]: each["read_in"] for each in town.get("/posts")["posts"]}

        texts = {"de": GERMAN[1], "gone": GERMAN[0], "air": AIR}
        site.api.post("/posts", json=[{"id": key, "map_id": town.id, "text": texts[key]} for key in texts])
        eventually(lambda: site.server.status()["troubles"], what="the posts to be set aside")
        later = [{"id": "trees", "text": TREES}, {"id": "gone", "deleted": True}]
        site.api.post("/posts", json=[{"map_id": town.id, **each} for each in later])
        eventually(lambda: outcomes() == {"air": "en", "trees": "en", "gone": None}, what="the others")
        told = argraft("doctor", **env, ARGRAFT_URL=site.url, ARGRAFT_TOKEN=ADMIN_TOKEN).stdout
        assert "posts in other languages wait: the multilingual model is missing" in told
        assert "argraft model download" in told

        bring(models, multilingual_bases(ModelSettings()))
        site.server.wait_until_idle()
        status = site.server.status()
        assert (outcomes()["de"], status["posts_failed"], status["troubles"]) == ("de", 0, [])


def test_a_command_reads_the_rest_and_says_what_it_skipped(models, tmp_path):
    rows = [{"id": "de", "text": GERMAN[1]}, {"id": "air", "text": AIR}]
    (posts := tmp_path / "posts.jsonl").write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    ended = argraft("mine", "--topic", "Cars should be banned.", posts, ARGRAFT_MODEL_DIR=str(models))
    assert ended.returncode == 0 and AIR in ended.stdout
    assert "the multilingual model is missing" in ended.stderr
