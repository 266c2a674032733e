import gzip
import json
import shutil

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_cli.map_input import read_maps
from argraft_cli.post_input import InputFile
from argraft_core.errors import BadInput
from argraft_formats.maps import parse_map, read_map
from support.embedded import ADMIN_TOKEN, embedded
from support.formats import SAMPLES, shape

LIBRARY = SAMPLES / "library.txt"


def run(*arguments, **options):
    return CliRunner().invoke(argraft, list(map(str, arguments)), catch_exceptions=False, **options)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_convert_writes_to_standard_output_and_says_what_is_lost():
    result = run("map", "convert", "-", "--to", "argdown", input=LIBRARY.read_bytes())
    assert len(parse_map(result.stdout_bytes, "library").map.nodes) == 7
    assert "argdown can't hold line breaks" in result.stderr


def test_convert_takes_the_format_from_the_name_of_its_output(tmp_path):
    run("map", "convert", LIBRARY, "-o", tmp_path / "library.xlsx")
    assert read_map(tmp_path / "library.xlsx") == read_map(LIBRARY)


def test_a_dry_run_prints_the_good_rows_names_the_bad_and_fails():
    result = run(
        *("ingest", "-", "--dry-run", "--map-id", "m", "--column", "text=Why", "--delimiter", "tab"),
        input="id\tWhy\thidden\n1\tOpen it.\t\n2\tNo.\tsoon\n",
    )
    assert [(row["id"], row["map_id"], row["text"]) for row in lines(result)] == [("1", "m", "Open it.")]
    assert "stdin: line 3: `hidden`" in result.stderr and "1 read, 0 skipped, 1 failed" in result.stderr
    assert result.exit_code == 1


def test_a_table_without_a_map_asks_for_one_once():
    with pytest.raises(BadInput, match="--map-id"):
        run("ingest", SAMPLES / "posts.csv", "--dry-run")


def test_the_rows_before_a_break_go_through():
    rows = "".join(f'{{"id": {number}, "text": "{"word " * 200}"}}\n' for number in range(300))
    result = run("ingest", "-", "--dry-run", "--map-id", "m", input=gzip.compress(rows.encode())[:-50])
    assert len(lines(result)) > 200 and "cut short" in result.stderr and result.exit_code == 1


def test_a_folder_gives_its_maps_and_two_may_not_share_an_id(tmp_path):
    for name in ("a.txt", "b.txt", ".hidden"):
        shutil.copy(LIBRARY, tmp_path / name)
    assert [each.id for each in read_maps([tmp_path, tmp_path / "a.txt"])] == ["a", "b"]
    shutil.copy(SAMPLES / "library.md", tmp_path / "a.md")
    with pytest.raises(BadInput, match="both the map 'a'"):
        read_maps([tmp_path])


def test_rows_need_a_map_id_only_among_several_maps_and_a_topic_of_their_own_wins(tmp_path):
    (path := tmp_path / "rows.jsonl").write_text(
        '{"id": 1, "text": "A", "topic": "Own"}\n{"id": 2, "map_id": "b", "text": "B"}\n'
    )
    first, second = read_map(LIBRARY, "a"), read_map(LIBRARY, "b")
    for maps, expected in [([first], [("1", "a")]), ([first, second], [("2", "b")])]:
        source = InputFile(str(path))
        assert [(post.id, post.map_id) for post in source.posts(maps)] == expected
        assert source.tally.failed == 1
    assert [topic for _, topic in InputFile(str(path)).topic_posts("Given")] == ["Own", "Given"]


def test_maps_and_posts_go_to_a_server_and_come_back(tmp_path, monkeypatch):
    with embedded(tmp_path / "data") as server:
        monkeypatch.setenv("ARGRAFT_URL", server.url)
        monkeypatch.setenv("ARGRAFT_TOKEN", ADMIN_TOKEN)
        [report] = lines(run("map", "import", LIBRARY))
        assert (report["created"], report["added"]) == (True, 7)
        assert [(each["id"], each["nodes"]) for each in lines(run("map", "list"))] == [("library", 7)]

        newer = LIBRARY.read_text("utf-8") + "1.2.3. Pro: Students need a quiet room.\n"
        [report] = lines(run("map", "import", "-", "--map-id", "library", "--preview", input=newer))
        assert [each["kind"] for each in report["differences"]] == ["added"]
        exported = run("map", "export", "library", "--to", "xaif").stdout_bytes
        assert shape(parse_map(exported, "library").map) == shape(read_map(LIBRARY))

        assert "3 read, 0 skipped, 0 failed" in run("ingest", SAMPLES / "posts.csv", "--rate", 50).stderr
        rows = "id,map_id,text,status\np1,,Gone.,hidden\np9,other,Lost.,\n"
        result = run("ingest", "-", "--replace", input=rows)
        assert "line 3: unknown map 'other'" in result.stderr and result.exit_code == 1
        server.wait_until_idle()
        assert server.status()["posts_done"] == 3
        assert "shift workers" not in server.api.get("/maps/library/posts/p1").text
        assert "Volunteers" in server.api.get("/maps/library/posts/p3").text
