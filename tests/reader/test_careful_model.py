"""The shipped careful model, on model-written answers. Other tests give the second reading a small one."""

import json
from collections import defaultdict

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_models.forecasts import is_forecast
from support.reports import rows_of

FERRY = "Should the harbour get a ferry terminal?"
HARMFUL = [
    "The terminal will harm the fishing fleet.",
    "Our fishing boats will be harmed by it.",
    "It will do harm to the fishing fleet.",
]
HARMLESS = [
    "The terminal will not harm the fishing fleet.",
    "Our fishing boats won't be harmed by it.",
    "It will do no harm to the fishing fleet.",
]
OTHERS = [
    "A ferry would bring fresh food every day.",
    "Young people could commute to the mainland and stay living here.",
    "The terminal would create jobs in the harbour.",
    "Patients would reach the hospital sooner by ferry.",
    "The terminal would cost far more than the island can afford.",
    "Dredging for the terminal would drive the seals away.",
    "The ferry's engines would keep the village awake.",
]


@pytest.fixture(autouse=True)
def with_the_shipped_model(monkeypatch):
    monkeypatch.setenv("ARGRAFT_READER", "built-in")
    monkeypatch.delenv("ARGRAFT_READER_WEIGHTS")


def run(words, given):
    ran = CliRunner().invoke(argraft, [*words, "-"], input=given)
    assert ran.exit_code == 0, ran.output
    return ran.stdout


def counted(folder, texts, *question):
    """The answers that count for each point."""
    posts = "\n".join(json.dumps({"id": str(n), "author": f"a{n}", "text": t}) for n, t in enumerate(texts))
    run(["draft", "--question", *question, "--report", str(folder / "report.csv")], posts)
    points = defaultdict(set)
    for row in rows_of((folder / "report.csv").read_text()):
        if row["point"]:
            points[row["point"]].add(int(row["post_id"]))
    return points


def test_a_forecast_has_the_side_of_what_it_foresees_though_the_proposal_is_a_ban():
    sides = {
        "Guest houses would go bankrupt because walkers will go to the next island.": "con",
        "The mess would just end up on the playing field.": "con",
        "Children would be safe to play on clean sand.": "pro",
    }
    rows = [{"id": text, "topic": "Dogs should be banned from the beach.", "text": text} for text in sides]
    read = map(json.loads, run(["read"], "\n".join(map(json.dumps, rows))).splitlines())
    assert {each["id"]: each["stance"] for each in read} == sides


@pytest.mark.parametrize(
    ("passage", "thesis", "wanted"),
    [
        ("The seals would leave.", FERRY, True),
        ("We'll lose the seals.", "Build a ferry terminal", True),
        ("The seals have left.", FERRY, False),
        ("If nothing is done, the young will leave.", FERRY, False),
        ("The seals would leave.", "The terminal should not be built.", False),
        ("The seals would leave.", "Ferries do more harm than good.", False),
        ("The seals would leave.", "", False),
        ("Niemand will diese Fähre haben, sie ist viel zu teuer.", FERRY, False),
        ("The seals would leave. " + "They are shy and the boat is loud. " * 8, FERRY, False),
    ],
)
def test_only_a_short_english_forecast_of_a_proposal_is_read_as_one(passage, thesis, wanted):
    assert is_forecast(passage, "", thesis) == wanted


def test_it_tells_a_statement_from_its_opposite_and_from_another():
    row = {
        "id": "a",
        "topic": FERRY,
        "text": "Lorries queuing for the boat would jam our only road.",
        "statements": [
            "It would cause traffic jams.",
            "Traffic would flow freely.",
            "The seals would leave.",
        ],
    }
    reading = json.loads(run(["read"], json.dumps(row)))
    assert reading["stance"] == "con"
    assert [each >= 0.5 for each in reading["says"]] == [True, False, False]


def test_opposites_share_no_point(tmp_path):
    points = counted(tmp_path, [*HARMFUL, *HARMLESS, *OTHERS], FERRY)
    assert sorted(sorted(own) for own in points.values() if min(own) < 6) == [[0, 1, 2], [3, 4, 5]]


def test_asks_in_one_paragraph_each_count_with_those_who_ask_the_same(tmp_path):
    texts = [
        "Repair the pier. Open the surgery on Saturdays. Plant an orchard.",
        "The surgery should be open on Saturdays too.",
        "Please get the pier repaired.",
    ]
    points = counted(tmp_path, texts, "What should change on our island?", "--open")
    assert sorted(map(sorted, points.values())) == [[0], [0, 1], [0, 2]]
