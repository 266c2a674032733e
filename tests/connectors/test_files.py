import gzip
import json

import pytest

from argraft_formats.maps import WRITTEN_FORMATS, write_map

KIALO = "Discussion Title: Trams\n\n1. Build a tram.\n1.1. Pro: It is quiet.\n1.2. Con: It costs a lot.\n"
POSTS = "Nr;Antwort;hidden\r\n1;Cafés gain.;no\r\n2;Rude words.;yes\r\n3;Odd.;perhaps\r\n"


def test_a_map_is_previewed_added_and_brought_up_to_a_newer_file(site):
    def put(text, **query):
        return site.api.put("/maps/trams/file", content=text.encode("utf-16"), params=query)

    preview = put(KIALO, preview=True).json()
    assert (preview["format"], preview["thesis"], preview["nodes"]) == ("kialo", "Build a tram.", 3)
    assert site.api.get("/maps/trams").status_code == 404
    assert put(KIALO).status_code == 201
    newer = put(KIALO + "1.3. Pro: It is clean.\n", preview=True).json()["report"]
    assert [(each["kind"], each["text"]) for each in newer["differences"]] == [("added", "It is clean.")]
    assert len(site.api.get("/maps/trams").json()["nodes"]) == 3


def test_posts_are_previewed_with_their_counts_and_then_sent(site):
    query = {"column": ["text=Antwort", "id=Nr"], "encoding": "cp1252"}
    content = gzip.compress(POSTS.encode("cp1252"))
    preview = site.api.post("/maps/cars/uploads", content=content, params=query | {"preview": True}).json()
    assert (preview["read"], preview["deletions"], preview["failed"]) == (2, {"hidden": 1}, 1)
    assert [each["text"] for each in preview["samples"]] == ["Cafés gain."]
    assert any("line 4" in note for note in preview["notes"])
    assert site.drain() == 0
    assert site.api.post("/maps/cars/uploads", content=content, params=query).status_code == 202
    assert site.texts() == {"1": "Cafés gain."}


def test_a_file_that_breaks_off_sends_nothing(site):
    rows = "".join(json.dumps({"id": number, "text": f"Post {number}."}) + "\n" for number in range(3000))
    assert site.api.post("/maps/cars/uploads", content=gzip.compress(rows.encode())[:-20]).status_code == 422
    assert site.drain() == 0


@pytest.mark.parametrize(
    ("route", "content", "query", "cause"),
    [
        ("PUT /maps/new/file", b"", {}, "empty"),
        ("PUT /maps/new/file", b"<html>", {"name": "page.html"}, "page.html"),
        ("PUT /maps/new/file", KIALO, {"label": "Ja=yes"}, "pro, con or thesis"),
        ("PUT /maps/new/file", KIALO, {"encoding": "none"}, "none"),
        ("PUT /maps/new/file", KIALO, {"preveiw": "true"}, "preveiw"),
        (f"PUT /maps/{'x' * 300}/file", KIALO, {}, "255"),
        ("POST /maps/cars/uploads", "a,b\n1,2\n", {}, "--column"),
        ("POST /maps/cars/uploads", POSTS, {"delimiter": "both"}, "delimiter"),
        ("POST /maps/boats/uploads", POSTS, {}, "no map"),
        ("GET /maps/cars/export", None, {"format": "pdf"}, "no format"),
    ],
    ids=range(10),
)
def test_a_bad_file_or_flag_is_refused_with_its_cause(site, route, content, query, cause):
    answer = site.api.request(*route.split(), content=content, params=query)
    assert answer.is_client_error
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize("format", WRITTEN_FORMATS)
def test_every_export_is_a_download_that_names_its_losses(site, format):
    answer = site.api.get("/maps/cars/export", params={"format": format})
    file = write_map(site.store.map().map, format)
    assert answer.headers["content-disposition"] == f"attachment; filename*=UTF-8''cars{file.extension}"
    assert json.loads(answer.headers["argraft-losses"]) == file.losses
    # A workbook holds the time of its making.
    assert answer.content[:2] == b"PK" if format == "xlsx" else answer.content == file.content
