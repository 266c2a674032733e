import json
from pathlib import Path

from click.testing import CliRunner

import argraft_cli.demo
from argraft_cli.main import argraft

CARS = Path(argraft_cli.demo.__file__).with_name("cars.txt")
TOPIC = "Cars should be banned from the city centre."
FOR = "Banning cars would make the air in the centre much cleaner for children."
AGAINST = "A ban on cars would ruin the small shops in the centre."


def run(*arguments, rows=()):
    lines = "".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows)
    return CliRunner().invoke(argraft, list(map(str, arguments)), input=lines, catch_exceptions=False)


def printed(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_suggest_names_bad_rows_and_passes_the_good():
    rows = [
        {"id": "edited", "map_id": "cars", "text": FOR},
        "{not json",
        {"id": "lost", "map_id": "other", "text": FOR},
        {"id": "deep", "text": "[quote]" * 51},
        {"id": "gone", "text": FOR},
        {"id": "edited", "map_id": "cars", "text": AGAINST},
        {"id": "gone", "deleted": True},
    ]
    result = run("suggest", "--map", CARS, "-", rows=rows)
    (suggestion,) = printed(result)
    assert (suggestion["post_id"], suggestion["argument"]["text"]) == ("edited", AGAINST)
    assert {"id", "map_id", "status", "candidates", "fit", "duplicate_of", "models"} <= suggestion.keys()
    assert len(suggestion["candidates"]) == 5
    assert result.exit_code == 1
    for cause in ("line 2", "line 3", "ARGRAFT_MAX_MARKUP_DEPTH"):
        assert cause in result.stderr


def test_mine_gives_a_line_a_post_and_a_rows_own_topic_wins():
    rows = [
        {"id": "a", "text": FOR},
        {"id": "b", "text": FOR, "topic": "Cars should be allowed in the city centre."},
        {"id": "c", "text": "Hello everybody!"},
    ]
    lines = printed(run("mine", "--topic", TOPIC, "-", rows=rows))
    stances = [(line["post_id"], [one["stance"] for one in line["arguments"]]) for line in lines]
    assert stances == [("a", ["pro"]), ("b", ["con"]), ("c", [])]


def test_mine_all_keeps_every_sentence_past_the_cap(monkeypatch):
    monkeypatch.setenv("ARGRAFT_MAX_POST_CLAIMS", "1")
    rows = [{"id": "a", "text": f"Hello! {FOR} {AGAINST}"}]
    (capped,) = printed(run("mine", "--topic", TOPIC, "-", rows=rows))
    (whole,) = printed(run("mine", "--topic", TOPIC, "--all", "-", rows=rows))
    assert (len(capped["arguments"]), capped["left_out"]) == (1, 1)
    assert [one["text"] for one in whole["arguments"]] == ["Hello!", FOR, AGAINST]


def test_a_brief_sorts_the_claims_of_articles_and_names_their_source(tmp_path):
    page = f"<html><nav>{AGAINST}</nav>\n<p>{FOR.replace('much', '<em>much</em>')}</p></html>"
    (tmp_path / "air.html").write_text(page, encoding="utf-16")
    (tmp_path / "shops.md").write_bytes(f"# Notes\r\n\r\n**{AGAINST}**\r\n".encode())
    (tmp_path / "scan.txt").write_bytes(b"%PDF-1.7")
    result = run("mine", "--topic", TOPIC, "--brief", tmp_path)
    claims_for, claims_against = result.stdout.split("## Against (1)")
    assert f"- {FOR}\n  - Source: {tmp_path / 'air.html'}, line 2" in claims_for
    assert f"- {AGAINST}\n  - Source: {tmp_path / 'shops.md'}, line 3" in claims_against
    assert result.exit_code == 1
    assert "scan.txt: this is a PDF" in result.stderr


def test_eval_forum_gives_counts_and_intervals(data_dir):
    (report,) = printed(run("eval", "forum", "--data", data_dir, "--only", "leaves", "--leaf-maps", 1))
    found = report["leaves"]["leaves_found"]
    assert found["of"] == 10
    assert found["interval"][0] <= found["share"] <= found["interval"][1]
    assert found["count"] >= 5
    assert report["leaves"]["pasting_replies_with_a_suggestion"]["count"] <= 1
