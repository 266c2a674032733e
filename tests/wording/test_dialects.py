"""Where the servers of the chat protocol differ, as a stand-in plays each."""

import json
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from argraft_cli.checkup import check_up
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.failures import NoAnswer, NotTaken
from argraft_models.chat.prompts import messages_for
from argraft_models.chat.settings import WordingSettings
from support.chat import saying
from support.web import web_server

MESSAGES = messages_for("point", ["Buses are cheap."])


def model_at(url, **settings):
    return LanguageModel(WordingSettings(wording_url=url, wording_model="small", **settings))


def failure_of(reply):
    with web_server(lambda asked: reply) as server, pytest.raises(NoAnswer) as raised:
        model_at(server.url).ask(MESSAGES)
    return raised.value


def test_a_reasoning_model_is_asked_without_the_parameters_that_it_refuses():
    def reasoning(asked):
        for name in ("max_tokens", "temperature"):
            if name in json.loads(asked.body):
                return 400, {"error": {"message": f"Unsupported parameter: '{name}'", "param": name}}
        return saying("Yes.")(asked)

    with web_server(reasoning) as server:
        model = model_at(server.url)
        assert [model.ask(MESSAGES), model.ask(MESSAGES)] == ["Yes.", "Yes."]
    assert len(server.asked) == 4
    assert json.loads(server.asked[-1].body)["max_completion_tokens"] == 60


@pytest.mark.parametrize("status", [400, 402, 529])
def test_a_call_that_is_turned_away_spends_no_budget(status):
    assert not failure_of((status, {"error": {"message": "No."}})).spent


def test_a_models_reasoning_is_no_part_of_its_answer():
    for content in ("<think>Cheap? Yes.</think>\n\nBuses are cheap.", "Cheap? Yes.</think>Buses are cheap."):
        with web_server(saying(content)) as server:
            assert model_at(server.url).ask(MESSAGES) == "Buses are cheap."


@pytest.mark.parametrize(
    ("content", "reason", "words"),
    [
        (None, "length", "ARGRAFT_WORDING_TOKENS"),
        ("<think>The user wants", "length", "ARGRAFT_WORDING_TOKENS"),
        ("<think>Hm.</think>Buses are", "length", "ARGRAFT_WORDING_TOKENS"),
        ("Buses are", "content_filter", "content filter"),
    ],
)
def test_an_answer_that_was_cut_is_a_failure_and_the_doctor_says_so(content, reason, words, monkeypatch):
    with web_server(saying(content, finish_reason=reason)) as server:
        with pytest.raises(NoAnswer, match=words):
            model_at(server.url).ask(MESSAGES)
        monkeypatch.setenv("ARGRAFT_WORDING_URL", server.url)
        monkeypatch.setenv("ARGRAFT_WORDING_MODEL", "small")
        (finding,) = (each for each in check_up() if each.check == "language model")
    assert finding.status == "warning" and words in finding.detail


@pytest.mark.parametrize(
    ("status", "headers", "seconds"),
    [
        (429, {"Retry-After": "1.5"}, 1.5),
        (429, {"Retry-After": "1", "retry-after-ms": "250"}, 0.25),
        (503, {"Retry-After": "40"}, 40),
        (429, {"Retry-After": "nan"}, 0),
    ],
)
def test_the_wait_that_a_server_asks_for_is_read(status, headers, seconds):
    failure = failure_of((status, "", headers))
    assert isinstance(failure, NotTaken) and failure.wait_seconds == seconds


def test_the_wait_may_be_a_date():
    then = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert 3_000 < failure_of((429, "", {"Retry-After": then})).wait_seconds <= 3_600


def test_an_address_may_name_the_protocols_version():
    with web_server(saying("Yes.")) as server:
        url = f"{server.url}/openai/deployments/small/?api-version=2024-10-21"
        model_at(url, wording_key="a-key").ask(MESSAGES)
    (asked,) = server.asked
    assert asked.path == "/openai/deployments/small/chat/completions"
    assert (asked.query, asked.headers["api-key"]) == ({"api-version": ["2024-10-21"]}, "a-key")
