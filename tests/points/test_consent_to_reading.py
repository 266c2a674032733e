"""One consent and one budget, for wordings and the second reading, on the real store."""

import pytest

from argraft_core.api.maps import MapRequest
from argraft_core.api.wordings import Wordings, WordingSwitch
from argraft_core.errors import Conflict, Outage
from argraft_core.readers import ReaderSettings
from argraft_core.readings import Question
from argraft_models.chat.settings import WordingSettings
from argraft_stream.language_model import server_of
from argraft_stream.readers import LanguageModelReaders
from support.chat import VOICES, reading
from support.web import web_server

MAP = MapRequest(map_id="cars")
ASKED = [Question(id="a", text="Shops would close.", topic="Ban cars.")]


def test_only_a_map_that_agreed_to_the_reading_is_sent_and_within_the_budget(town):
    calls = town.store.services[Wordings]
    town.say(*VOICES)

    def start(reader):
        budget = calls.get_wording_status(MAP).calls_today + 2
        settings = WordingSettings(wording_url=server.url, wording_model="small", wording_daily_calls=budget)
        calls.set_wording_server(server_of(settings, ReaderSettings(reader=reader)))
        return LanguageModelReaders(calls, settings, ReaderSettings(reader=reader))

    def switch(**fields):
        return calls.switch_wording(WordingSwitch(map_id="cars", actor="ann", address=server.url, **fields))

    with web_server(reading()) as server:
        start("built-in")
        with pytest.raises(Conflict, match="not this site's second reader"):
            switch(on=True, reads=True)
        switch(on=True)
        readers = start("language-model")
        with pytest.raises(Outage, match="no admin has agreed"):
            readers.reader_for("cars")
        cost = calls.estimate_reading_cost(MAP)
        assert (cost.passages, cost.calls) == (len(VOICES), 2) and cost.prompt_tokens > cost.answer_tokens > 0

        before = switch(on=True, reads=True)
        assert before.reads and "Every passage" in town.store.trail()[0].reason
        reader = readers.reader_for("cars")
        switch(on=False)
        with pytest.raises(Outage, match="no admin has agreed"):
            reader.read(ASKED)
        assert not server.asked

        switch(on=True, reads=True)
        server.answer = lambda asked: (529, "", {"Retry-After": "900"})
        with pytest.raises(Outage, match="529"):
            reader.read(ASKED)
        with pytest.raises(Outage, match="529"):
            readers.reader_for("cars")
        assert (len(server.asked), calls.get_wording_status(MAP).calls_today) == (1, before.calls_today)

        server.answer = reading()
        assert reader.read(ASKED) == reader.read(ASKED)
        with pytest.raises(Outage, match="ARGRAFT_WORDING_DAILY_CALLS"):
            reader.read(ASKED)
        assert "calls are spent" in calls.get_wording_status(MAP).trouble
