"""`argraft read`, `eval reader` and the Python API, with the small model."""

import io
import json

import pytest
from click.testing import CliRunner

from argraft_api import Argraft
from argraft_cli.main import argraft
from argraft_core.errors import BadInput
from argraft_core.readings import Reading
from argraft_formats.limits import FileLimits
from argraft_formats.options import DETECT
from argraft_formats.questions import read_questions
from argraft_formats.tally import Tally
from argraft_reader.opening import reader_if_any
from argraft_trainer.reader.evaluation import evaluate

ROW = {
    "id": 7,
    "topic": "Ban cars.",
    "text": "Shops would close.",
    "statements": ["Trade falls.", "It rains."],
}


def questions_in(text):
    told = []
    return list(read_questions(io.BytesIO(text.encode()), DETECT, FileLimits(), Tally(told.append))), told


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([ROW], indent=2),
        'ID;Topic;Text;Statements\r\n7;Ban cars.;Shops would close.;"Trade falls.\nIt rains."\r\n;;;\r\n',
        'id,topic,text,statements\n7,Ban cars.,Shops would close.,"[""Trade falls."", ""It rains.""]"',
        "id,topic,text,Statement 1,Statement 2,Statement 3\n"
        "7,Ban cars.,Shops would close.,Trade falls.,It rains.,",
    ],
)
def test_rows_are_read_as_people_save_them(text):
    assert questions_in(text) == (questions_in(json.dumps(ROW))[0], [])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"text": " "}, "`text` is empty"),
        ({"text": ["a"]}, "`text` must be text"),
        ({"text": "a" * 100_001}, "ARGRAFT_MAX_POST_CHARACTERS"),
        ({"statements": ["a", None]}, "a statement is empty"),
        ({"statements": ["a"] * 51}, "ARGRAFT_MAX_STATEMENTS"),
        ({"topic": None, "statements": []}, "nothing to read it against"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_is_named_and_the_rest_are_read(change, cause):
    questions, (told,) = questions_in(f"{json.dumps(ROW | change)}\n{json.dumps(ROW)}")
    assert len(questions) == 1 and told.startswith("line 1: ") and cause in told


def test_the_command_and_python_give_the_same_reading(monkeypatch):
    rows = (
        f'{json.dumps(ROW)}\n{{"id": "b"}}\n{json.dumps({"id": "c", "topic": "Ban cars.", "text": "Yes!"})}'
    )
    assert "ARGRAFT_READER" in str(CliRunner().invoke(argraft, ["read", "-"], input=rows).exception)
    monkeypatch.setenv("ARGRAFT_READER", "built-in")
    done = CliRunner().invoke(argraft, ["read", "-"], input=rows)
    first, last = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 1 and "2 read, 0 skipped, 1 failed" in done.stderr
    assert list(first) == ["id", "stance", "score", "says"] and (first["id"], last["says"]) == ("7", [])
    reading = Argraft().read(ROW["text"], ROW["topic"], ROW["statements"])
    assert (reading.stance, reading.says) == (first["stance"], pytest.approx(first["says"], abs=0.01))
    with pytest.raises(BadInput, match="a list"):
        Argraft().read("Yes.", statements="Trade falls.")


def test_the_figures_are_balanced_and_leave_out_english(tmp_path):
    class Agreeable:
        def read(self, questions):
            return [
                Reading(id=each.id, stance="pro", says=[0.9] * len(each.statements)) for each in questions
            ]

    row = {
        "id": "a",
        "text": "Ja.",
        "topic": "T",
        "points": [{"text": "P", "label": n} for n in (1, 3, 4, 5)],
    }
    rows = [row | {"stance": "pro"}] * 3 + [row | {"stance": "con", "language": "en"}]
    languages = [f"languages/{name}-dev" for name in ("xstance", "decidim", "cofe")]
    for name in ("comments/dev", "comarg/gay-marriage", *languages):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    measures = evaluate(Agreeable(), tmp_path, "dev", ["comments", "comarg", "languages"], None)
    assert [(each.comments, each.figure.value) for each in measures][:5] == [
        (4, 50), (4, 66.67), (4, 50), (4, 100), (3, 50)
    ]  # fmt: skip


def test_a_missing_model_stops_only_the_work_that_needs_it(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("ARGRAFT_READER", "built-in")
    monkeypatch.setenv("ARGRAFT_MODEL_DIR", str(tmp_path))
    assert reader_if_any() is None and "argraft model download" in capsys.readouterr().err
    with pytest.raises(BadInput, match="argraft model download"):
        Argraft().read("Yes.", "Ban cars.")
