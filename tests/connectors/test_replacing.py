"""What a file does to the posts that a map already holds."""

import sys

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.errors import Conflict

FIRST = "id,author,text,date\n1,ann,Trams are quiet.,2026-03-01\n2,bob,Trams cost a lot.,2026-03-02\n"
SECOND = "id,author,text,date\n1,cy,Buses are cheap.,2026-04-01\n2,di,Buses are slow.,2026-02-01\n"
STORED = {"1": "Trams are quiet.", "2": "Trams cost a lot."}


def upload(site, content, **query):
    return site.api.post("/maps/cars/uploads", content=content, params=query)


@pytest.mark.parametrize("still_waiting", [False, True])
def test_a_second_sheet_numbered_like_the_first_replaces_nothing_unless_told(either_site, still_waiting):
    site = either_site
    upload(site, FIRST)
    still_waiting or site.drain()
    changes = upload(site, SECOND, preview=True).json()["changes"]
    assert changes == {
        "replaced": 1,
        "erased": 0,
        "ignored": 1,
        "doubtful": 2,
        "past_retention": 0,
        "restated": 0,
    }
    refusal = upload(site, SECOND)
    assert refusal.status_code == 409 and "--source" in refusal.json()["detail"]
    for _ in range(2):
        assert not any(upload(site, SECOND, source="fair").json()["changes"].values())
        assert not any(upload(site, FIRST).json()["changes"].values())
    apart = {"fair::1": "Buses are cheap.", "fair::2": "Buses are slow."}
    assert site.texts() == STORED | apart
    assert upload(site, SECOND, replace=True).status_code == 202
    assert site.texts()["1"] == "Buses are cheap."


def test_a_newer_export_says_what_it_edits_and_erases_but_a_text_without_times_is_no_edit(site):
    upload(site, FIRST)
    assert upload(site, "id,text\n1,Something else.\n").status_code == 409
    answer = upload(site, FIRST.replace("quiet", "silent").replace("Trams cost a lot.", "[deleted]"))
    assert answer.json()["changes"] == {
        "replaced": 1,
        "erased": 1,
        "ignored": 0,
        "doubtful": 0,
        "past_retention": 0,
        "restated": 0,
    }
    assert site.texts() == {"1": "Trams are silent."}


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("date", "2026-03-01", "2026-03-01"),
        ("author,date", "ann,2026-03-01", "ann,2026-04-01"),
        ("author,date", "Anonym,2026-03-01T10:00:00", "Anonym,2026-03-01T10:00:00"),
        ("modified", "2026-03-01", "2026-04-01"),
    ],
)
def test_another_file_is_told_from_a_newer_export_by_its_texts(site, header, first, second):
    def sheet(rest, *texts):
        return "\n".join([f"id,text,{header}", *(f"{n},{text},{rest}" for n, text in enumerate(texts, 1))])

    upload(site, sheet(first, *STORED.values()))
    assert upload(site, sheet(second, "Buses are cheap.", "Buses are slow.")).status_code == 409
    assert site.texts() == STORED
    assert upload(site, sheet(second, STORED["1"], "I take that back.")).status_code == 202
    assert site.texts() == STORED | {"2": "I take that back."}
    upload(site, sheet(first, "Vans are loud.", "Cabs cost more."), source="fair")
    upload(site, sheet(second, "Buses are cheap.", "Buses are slow."), source="fair")
    assert site.texts()["fair::2"] == "Buses are slow."


def test_another_files_deletion_erases_nothing_unless_told(site):
    upload(site, FIRST)
    other = "id,author,text,date\n2,di,[deleted],{}\n3,ed,Vans are loud.,2026-04-01\n"
    for date in ("2026-04-01", ""):
        assert upload(site, other.format(date)).status_code == 409
    assert site.texts() == STORED
    assert upload(site, other.format(""), replace=True).status_code == 202
    assert set(site.texts()) == {"1", "3"}


def test_only_a_complete_file_erases_what_it_lacks_and_only_in_its_own_source(either_site):
    site = either_site
    for source in ("", "fair", "Fair"):
        upload(site, FIRST, source=source)
    site.drain()
    shorter = FIRST.partition("2,bob")[0]
    assert upload(site, shorter).json()["lacking"] == 0
    assert upload(site, shorter + "2,bob,One, two, three\n", complete=True).status_code == 422
    assert upload(site, shorter, complete=True, preview=True).json()["lacking"] == 1
    assert len(site.texts()) == 6
    upload(site, shorter, complete=True, source="fair")
    upload(site, shorter, complete=True)
    assert set(site.texts()) == {"1", "fair::1", "Fair::1", "Fair::2"}


def test_a_refusal_and_a_preview_give_what_a_picker_needs(site):
    table = "Nr,Why?,status\n1,Trams are quiet.,triaged\n"
    refusal = upload(site, table, preview=True).json()
    assert (refusal["columns"], refusal["first_rows"]) == (
        ["Nr", "Why?", "status"],
        [["1", "Trams are quiet.", "triaged"]],
    )
    preview = upload(site, table, preview=True, column="text=Why?").json()
    assert preview["fields"] == {"text": "Why?"}
    assert preview["unclear"] == [{"column": "status", "value": "triaged", "rows": 1}]
    assert upload(site, table, column="text=Why?", public="status=triaged").json()["read"] == 1


@pytest.fixture
def ingest(site, tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_URL", str(site.api.base_url))
    monkeypatch.setenv("ARGRAFT_TOKEN", site.api.headers["authorization"].removeprefix("Bearer "))

    def run(content, *flags, typed=None):
        (path := tmp_path / "fair.csv").write_text(content)
        arguments = ["ingest", str(path), "--map-id", "cars", *flags]
        return CliRunner().invoke(argraft, arguments, input=typed, catch_exceptions=False)

    assert "read with id from 'id', text from 'text', author from 'author'" in run(FIRST).stderr
    return run


def test_a_script_is_never_asked(site, ingest):
    with pytest.raises(Conflict, match="--source NAME"):
        ingest(SECOND)
    assert site.texts() == STORED
    assert "lacks, and so erases: 1" in ingest(FIRST.partition("2,bob")[0], "--complete").stderr
    ingest(SECOND, "--source", "fair")
    assert set(site.texts()) == {"1", "fair::1", "fair::2"}


def test_a_person_is_offered_to_keep_the_file_apart(site, ingest, monkeypatch):
    monkeypatch.setattr(sys.modules["argraft_cli.replacing"], "_at_a_terminal", lambda: True)
    assert ingest(SECOND, typed="\n").exit_code == 1
    assert site.texts() == STORED
    assert "--source 'fair'" in ingest(SECOND, typed="apart\n\n").stderr
    assert set(site.texts()) == {"1", "2", "fair::1", "fair::2"}


def test_posts_past_the_maps_retention_are_sent_only_if_that_is_asked_for(site, ingest):
    old = "id,text,date\n7,Horses were quieter.,2009-03-01\n"
    site.api.put("/maps/cars/retention", json={"days": 365 * 15})
    assert upload(site, old).status_code == 409
    assert upload(site, old, preview=True).json()["changes"]["past_retention"] == 1
    with pytest.raises(Conflict, match="--past-retention"):
        ingest(old, "--replace")
    assert site.texts() == STORED
    ingest(old, "--past-retention")
    assert "7" in site.texts()
    assert upload(site, old).status_code == 202
