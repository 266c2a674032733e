"""A personal detail words neither a point nor a draft. The comments are model-written."""

import json

from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.api.screening import QuotingChoice, Screening
from support.town import CHILDREN

SAFER = "Children such as {} would be much safer walking to school on streets that are free of cars."
CLUMSY = "I guess my kids would be safer walking to school too, if the streets were free of cars!"


def wordings(town, voice):
    point = town.point_of(voice)
    return [point.wording, *point.other_wordings]


def test_a_passage_with_a_detail_is_not_offered_as_its_points_wording(town):
    private, other, *_ = town.say(
        CHILDREN[0].replace("Children", "Children at 12 Imaginary Close"), *CHILDREN[1:]
    )
    assert town.point_of(private).id == town.point_of(other).id
    assert "Imaginary" not in str(wordings(town, other))


def test_nor_is_one_with_a_name_that_only_the_model_finds(town):
    private, other = town.say(SAFER.format("Ellie Marsh"), CLUMSY)
    assert town.point_of(private).id == town.point_of(other).id
    assert "Ellie" not in str(wordings(town, other))


def test_a_voice_that_is_not_to_be_quoted_stops_wording_its_point(town):
    voices = dict(zip(CHILDREN, town.say(*CHILDREN), strict=True))
    first = wordings(town, voices[CHILDREN[0]])[0]
    choice = QuotingChoice(map_id="cars", actor="ann", kind="voice", id=voices[first], unquoted=True)
    town.store.services[Screening].choose_quoting(choice)
    town.settle()
    assert first not in wordings(town, voices[first])


def test_a_draft_and_its_report_count_a_named_child_and_never_show_the_name(tmp_path):
    texts = [
        SAFER.format("Ellie Marsh"),
        CLUMSY,
        "Shops like that of Graham Pike would lose their trade without cars.",
    ]
    rows = [{"id": f"p{n}", "text": text, "url": f"https://f.example/{n}"} for n, text in enumerate(texts)]
    posts, report = tmp_path / "posts.jsonl", tmp_path / "report.csv"
    posts.write_text("\n".join(map(json.dumps, rows)))
    arguments = ["draft", "--question", "Should cars be banned?", posts, "--report", report, "--to", "json"]
    drafted = CliRunner().invoke(argraft, list(map(str, arguments)), catch_exceptions=False).stdout
    assert "lose their trade" not in drafted
    assert "such as [name] would" in report.read_text()
    assert [each for each in ("Ellie", "Pike", "f.example") if each in drafted + report.read_text()] == []
