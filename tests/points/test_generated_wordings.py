"""The real store and the real check, with a stand-in for the language model."""

import csv
import json
import threading
from dataclasses import dataclass

import pytest

from argraft_core.api.drafts import DraftOutline
from argraft_core.api.intake import Posts
from argraft_core.api.maps import ImportRequest, MapRequest
from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.api.wordings import Theme, ThemesRequest, WordingCheck, WordingJob, Wordings, WordingSwitch
from argraft_core.drafts import Basis, Outline, OutlineNode
from argraft_core.errors import BadInput, Conflict
from argraft_core.maps import question_map
from argraft_core.readers import ReaderSettings
from argraft_formats.reports import write_report
from argraft_models.chat.settings import WordingSettings
from argraft_stream.wording import Worder
from support.chat import CLAIM, VOICES, saying
from support.consultation import BY_THEME, QUESTION
from support.drafting import Drafting
from support.store import CARS, post
from support.town import CHILDREN, TREES, Town
from support.web import web_server

MAP = MapRequest(map_id="cars")


@dataclass
class Worded:
    town: Town
    server: object

    @property
    def calls(self):
        return self.town.store.services[Wordings]

    def start(self, on=True, **settings):
        given = {"wording_url": self.server.url, "wording_model": "small", "wording_points": 1} | settings
        self.worder = Worder(
            self.calls, self.town.placer, WordingSettings(**given), ReaderSettings(), threading.Event()
        )
        return self.switch(True) if on else self.status()

    def switch(self, on, **fields):
        request = {"map_id": "cars", "actor": "ann", "on": on, "address": self.server.url} | fields
        return self.calls.switch_wording(WordingSwitch(**request))

    def status(self):
        return self.calls.get_wording_status(MAP)

    def settle(self):
        """The pause that ends its work."""
        return next(pause for _ in range(10) if (pause := self.worder.take_turn()))

    def first(self):
        return self.town.page().points[0]

    def report(self, to):
        return write_report(self.town.store.services[Reports], ReportRequest(map_id="cars"), to).decode()


@pytest.fixture
def worded(town):
    with web_server(saying(CLAIM)) as server:
        yield Worded(town, server)


def test_nothing_is_sent_until_an_admin_agrees_to_this_very_server(worded):
    worded.town.say(*VOICES)
    worded.start(on=False, wording_url=None)
    with pytest.raises(BadInput, match="no language model"):
        worded.switch(True)
    assert not worded.start(on=False).on
    with pytest.raises(Conflict, match=f"will be sent to {worded.server.url}"):
        worded.switch(True, address="")
    worded.settle()
    assert worded.switch(True).on and worded.town.store.trail()[0].kind == "wording_turned_on"
    assert not worded.start(on=False, wording_url=f"{worded.server.url}/elsewhere").on
    worded.settle()
    assert not worded.server.asked


def test_only_the_top_of_the_queue_is_worded_once_and_not_while_posts_wait(worded):
    voices = worded.town.say(*VOICES)
    worded.town.say(*CHILDREN)
    worded.start()
    worded.town.store.intake.enqueue_posts(Posts(posts=[post("late", "Hello!")]))
    worded.settle()
    assert not worded.server.asked
    worded.town.store.drain()
    worded.settle()
    first, *others = worded.town.page().points
    assert (first.generated.text, first.generated.model) == (CLAIM, "small")
    assert set(first.generated.suggestion_ids) <= set(voices) and first.wording != CLAIM
    assert others and not any(each.generated for each in others)

    worded.town.say("Disabled people could no longer get to the centre if cars were banned.")
    worded.settle()
    assert len(worded.server.asked) == 1 and worded.first().generated
    assert worded.switch(False).offered == 0 and not worded.first().generated


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (CLAIM, ""),
        ("A ban would exclude 40% of disabled people from the centre.", "figure"),
        ("A ban would exclude half of disabled people from the centre.", "figure"),
        ("A ban would exclude disabled people from the centre of Leeds.", "name"),
        ("Oslo would exclude disabled people from the centre.", "name"),
        (CLAIM.replace("would", "would not"), "voice|side"),
        ("Banning cars would help disabled people to reach the centre.", "voice|side"),
        ("The weather is fine today.", "voice"),
        (VOICES[2], "repeats"),
        ("Would a ban exclude disabled people from the centre?", "claim"),
        ("A ban would exclude disabled people from the…", "claim"),
        (f"Sure! Here is the claim: {CLAIM}", "claim"),
        ("I cannot help with that.", "claim"),
    ],
)
def test_the_check_passes_only_what_the_voices_bear_out(site, text, fault):
    job = {"map_id": "cars", "kind": "point", "key": "", "suggestion_ids": [], "thesis": CARS.root.text}
    verdict = site[2].check_wording(WordingCheck(job=WordingJob(**job, voices=VOICES), text=text))
    assert bool(verdict.fault) == bool(fault) != bool(verdict.bearers), verdict
    assert any(word in verdict.fault for word in fault.split("|"))


def test_a_refused_answer_leaves_the_best_voice_and_is_not_asked_for_again(worded):
    worded.town.say(*VOICES)
    worded.server.answer = saying("Bananas are yellow.")
    worded.start()
    worded.settle()
    assert not worded.first().generated and (worded.status().refused, len(worded.server.asked)) == (1, 1)


@pytest.mark.parametrize("change", ["deleted", "edited", "deleted during the call"])
def test_an_answer_goes_with_any_post_behind_it(worded, change):
    town = worded.town
    voices = dict(zip(VOICES, town.say(*VOICES), strict=True))

    def alter(asked):
        last = json.loads(asked.body)["messages"][-1]["content"].rpartition(": ")[2]
        if change == "edited":
            town.store.send(post(town.suggestion(voices[last]).post_id, "Never mind!"))
        else:
            town.delete(voices[last], settle=False)
        return saying(CLAIM)(asked)

    worded.start()
    if change == "deleted during the call":
        worded.server.answer = alter
    worded.worder.take_turn()
    if change != "deleted during the call":
        assert worded.status().offered == 1
        alter(worded.server.asked[0])
    assert worded.status().offered == 0 and not worded.first().generated
    with pytest.raises(Conflict, match="erased since"):
        town.decide(
            "accept", [each.suggestion_id for each in worded.first().voices], text=CLAIM, generated=True
        )


def test_a_report_marks_it_until_a_person_rewords_it_and_never_quotes_it(worded):
    voices = worded.town.say(*VOICES)
    worded.start()
    worded.settle()
    assert "machine-worded" not in worded.report("markdown")
    node_id = worded.town.decide("accept", voices, text=CLAIM).node_ids[voices[0]]
    for to in ("markdown", "html"):
        report = worded.report(to)
        assert report.count(CLAIM) == report.count(f"{CLAIM} (machine-worded)") > 0
        assert "A language model wrote" in report and f"“{CLAIM}" not in report
    rows = csv.DictReader(worded.report("csv").splitlines())
    assert {row["point"] for row in rows if row["point_generated"]} == {CLAIM}
    worded.town.store.edit("reword", node_id, text=CLAIM.replace("centre", "town centre"))
    assert "machine-worded" in worded.report("markdown")
    worded.town.store.edit("reword", node_id, text="Not everybody can walk.")
    assert "machine-worded" not in worded.report("markdown")


def test_a_decision_that_names_no_text_never_takes_it(worded):
    """Automatic mode decides suggestions, and gives no text."""
    voices = worded.town.say(*VOICES)
    worded.start()
    worded.settle()
    worded.town.store.accept(worded.first().generated.suggestion_ids[0])
    pending = [each for each in voices if worded.town.suggestion(each).status == "pending"]
    worded.town.decide("accept", pending)
    assert CLAIM not in [node.text for node in worded.town.store.tree().values()]


def test_it_backs_off_from_a_busy_server_and_keeps_to_the_budget(worded):
    worded.town.say(*VOICES, *CHILDREN)
    spent = worded.start(on=False).calls_today
    worded.start(wording_points=5, wording_daily_calls=spent + 2)
    worded.server.answer = lambda asked: (429, "")
    assert [worded.settle() for _ in range(3)] == [5, 10, 20]
    worded.server.answer = lambda asked: (429, "", {"Retry-After": "900"})
    assert worded.settle() == 900
    assert "429" in worded.status().trouble and worded.status().calls_today == spent

    # A question that fails holds up no other.
    worded.server.answer = lambda asked: (400, "")
    worded.settle()
    assert worded.status().calls_today == spent
    worded.server.answer = saying(CLAIM)
    assert worded.worder.take_turn() == 0
    assert worded.server.asked[-1].body != worded.server.asked[-2].body
    worded.town.say(TREES, "Delivery vans could no longer bring stock to the market traders.")
    worded.settle()
    assert len(worded.server.asked) == 7 and "calls are spent" in worded.status().trouble


def test_a_theme_is_named_and_marked_in_the_report(worded):
    town, calls = worded.town, worded.calls
    town.store.maps.delete_map(MAP)
    town.store.maps.import_map(ImportRequest(map=question_map("cars", QUESTION, True), actor="ann"))
    buses, parks = town.say(*BY_THEME["buses"]), town.say(*BY_THEME["parks"])
    request = ThemesRequest(
        map_id="cars", themes=[Theme(suggestion_ids=each) for each in (buses, parks, ["no"])]
    )
    assert [each.waiting for each in calls.name_themes(request).names] == [False] * 3
    worded.server.answer = saying("Bus services")
    worded.start()
    assert [each.waiting for each in calls.name_themes(request).names] == [True, True, False]
    worded.settle()
    named = [(each.name and each.name.text, each.waiting) for each in calls.name_themes(request).names]
    assert named == [("Bus services", False), (None, False), (None, False)]
    nodes = [
        OutlineNode(id="1", name="Transport"),
        OutlineNode(id="2", parent_id="1", stance="pro", wording_ids=buses[:1], suggestion_ids=buses[:2]),
    ]
    own = Drafting(town.store.services, "cars")
    own.calls.save_draft(DraftOutline(map_id="cars", outline=Outline(nodes=nodes, basis=Basis())))
    own.correct("Transport", text="Bus services", generated=True)
    own.correct("Cheaper", text="Cheaper buses")
    own.take()
    assert "## Bus services (machine-worded)\n" in worded.report("markdown")
    assert "### Cheaper buses\n" in worded.report("markdown")
