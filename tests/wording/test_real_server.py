"""SmolLM2-360M-Instruct in llama.cpp, through the command that measures a server."""

import json

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.api.wordings import WordingJob
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.settings import WordingSettings
from argraft_models.chat.translating import translate
from support.llama import llama_server
from support.town import DISABLED

KEY = "a-key-for-tests"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with llama_server(tmp_path_factory.mktemp("llama"), KEY) as url:
        yield {"ARGRAFT_WORDING_URL": url, "ARGRAFT_WORDING_MODEL": "SmolLM2-360M-Instruct"}


def test_a_real_model_words_a_real_point(server, tmp_path):
    cars, posts, trials = tmp_path / "cars.txt", tmp_path / "posts.jsonl", tmp_path / "trials.jsonl"
    cars.write_text("Discussion Title: Cars\n\n1. Cities should ban cars from their centres.\n")
    rows = ({"id": number, "author": number, "text": text} for number, text in enumerate(DISABLED))
    posts.write_text("\n".join(map(json.dumps, rows)))

    def run(*arguments, key):
        env = server | {"ARGRAFT_WORDING_KEY": key}
        return CliRunner().invoke(argraft, ["eval", "wording", *map(str, arguments)], env=env)

    done = run("--map", cars, "--points", 1, posts, key=KEY)
    assert done.exit_code == 0, done.output
    (trial,) = map(json.loads, done.stdout.splitlines())
    assert set(trial["job"]["voices"]) <= set(DISABLED)
    assert "disab" in trial["text"].lower()
    assert f"{int(not trial['fault'])} of 1 pass the check" in done.stderr

    trials.write_text(done.stdout)
    assert "401: check ARGRAFT_WORDING_KEY" in str(run(trials, key="another-key").exception)
    assert "give --map" in str(run(posts, key=KEY).exception)


def test_a_real_model_gives_the_structured_answer_of_a_reading(server):
    """It is too small to be right, so only the form is checked."""
    row = json.dumps({"id": "a", "topic": "Ban cars.", "text": "Shops would close."})
    env = server | {
        "ARGRAFT_WORDING_KEY": KEY,
        "ARGRAFT_READER": "language-model",
        "ARGRAFT_WORDING_SECONDS": "400",
    }
    done = CliRunner().invoke(argraft, ["read", "-"], input=row, env=env)
    assert done.exit_code == 0, done.output
    reading = json.loads(done.stdout)
    assert reading["stance"] in ("pro", "con") and reading["score"] > 0.5


def test_a_real_model_answers_for_a_translation(server):
    """It is too small to translate well, so only the subject is looked for."""
    settings = WordingSettings(
        wording_url=server["ARGRAFT_WORDING_URL"],
        wording_model=server["ARGRAFT_WORDING_MODEL"],
        wording_key=KEY,
        wording_seconds=400,
    )
    voices = ["Nous avons besoin de plus de bus."]
    job = WordingJob(map_id="cars", kind="translation", key="", suggestion_ids=["a"], voices=voices)
    text, _ = translate(LanguageModel(settings), job)
    assert "bus" in text.lower()
