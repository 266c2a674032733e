"""Surveys sent to a running server. The answers are model-written."""

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_formats.posts.identity import made_id
from support.embedded import ADMIN_TOKEN
from support.surveys import CLOSED, GAINS, LOSSES, PARK

COLUMNS = [f"text={GAINS}", f"text={LOSSES}", f"stance={CLOSED}"]


@pytest.fixture(params=["upload", "ingest"])
def send(request, site, town, monkeypatch):
    monkeypatch.setenv("ARGRAFT_URL", site.url)
    monkeypatch.setenv("ARGRAFT_TOKEN", ADMIN_TOKEN)

    def send_file(data, **query):
        if request.param == "upload":
            site.api.post(f"{town.route}/uploads", content=data, params=query).raise_for_status()
        else:
            flags = [f"--{name}={value}" for name, values in query.items() for value in values]
            result = CliRunner().invoke(argraft, ["ingest", "-", "--map-id", town.id, *flags], input=data)
            assert result.exit_code == 0, result.output or result.exception
        site.server.wait_until_idle()

    return send_file


def stored(site, map_id):
    return [each["post"] for each in reversed(site.api.get(f"/maps/{map_id}/posts").json()["posts"])]


def questions_of(site, town):
    return [each for each in site.api.get("/maps").json()["maps"] if each["survey"] == town.id]


def test_a_survey_is_one_import_with_a_map_for_each_question(site, town, send):
    for columns in (COLUMNS, COLUMNS[::-1]):
        send(PARK, column=columns, attribute=["Ward"])
        gains, losses = questions_of(site, town)
        assert (gains["title"], losses["title"]) == (GAINS, LOSSES)
        assert [
            sorted((p["respondent"], p["stance"], p["attributes"].get("Ward")) for p in stored(site, map_id))
            for map_id in (gains["id"], losses["id"], town.id)
        ] == [
            [("A1", "pro", "North"), ("A3", None, "007"), ("A5", "pro", None)],
            [("A1", "pro", "North"), ("A2", "con", "North")],
            [("A4", "con", "007")],
        ]


def test_nameless_and_equal_answers_each_count_once_with_their_sides(site, town, send):
    for _ in range(2):
        send("author,text\n" + "Anonymous,No. Shops would close.\n" * 3 + "Anonymous,Yes.\n")
        assert sorted((p["author"], p["stance"]) for p in stored(site, town.id)) == [
            *[(None, "con")] * 3,
            (None, "pro"),
        ]


def test_a_file_that_an_earlier_release_gave_made_ids_adds_nothing(site, town, send):
    rows = {"R1": ("Anonymous", "Trees give shade."), "R2": ("bo", "Shops would close."), "R3": ("", "Gone.")}
    earlier = [
        {"id": made_id(*row), "map_id": town.id, "author": row[0], "text": row[1]} for row in rows.values()
    ]
    site.api.post("/posts", json=[*earlier, earlier[2] | {"deleted": True}]).raise_for_status()
    site.server.wait_until_idle()
    data = "Response ID,author,comment,status\n" + "".join(f"{k},{a},{t},\n" for k, (a, t) in rows.items())
    send(data)
    assert [(p["id"], p["deleted"]) for p in stored(site, town.id) if p["text"]] == [
        (e["id"], False) for e in earlier[:2]
    ]
    send(data.replace("close.,", "close.,withdrawn"))
    assert [post["text"] for post in stored(site, town.id) if post["text"]] == ["Trees give shade."]


def test_a_preview_proposes_columns_and_adds_no_map(site, town):
    refusal = site.api.post(f"{town.route}/uploads", content=PARK, params={"preview": True}).json()
    assert refusal["proposal"].items() >= {"questions": [GAINS, LOSSES], "attributes": ["Ward"]}.items()
    query = {"preview": True, "column": COLUMNS}
    assert site.api.post(f"{town.route}/uploads", content=PARK, params=query).json()["read"] == 6
    assert questions_of(site, town) == []


def test_a_preview_says_when_a_file_would_remove_attributes(site, town):
    data, route = "id,text,Ward\n1,Trees give shade.,North\n", f"{town.route}/uploads"
    site.api.post(route, content=data, params={"attribute": "Ward"}).raise_for_status()
    site.server.wait_until_idle()
    assert site.api.post(route, content=data, params={"preview": True}).json()["changes"]["restated"] == 1


def test_only_an_admin_adds_the_maps_of_questions(site, town):
    moderator = site.client(site.add_user("moderator")[1])
    request = {"url": f"/api/v1{town.route}/uploads", "content": PARK, "params": {"column": COLUMNS}}
    assert moderator.post(**request).status_code == 403
    town.post("/questions", questions=[GAINS, LOSSES])
    assert moderator.post(**request).status_code == 202


def test_rest_takes_a_side_and_attributes_as_text(site, town):
    sent = {
        "id": "p1",
        "map_id": town.id,
        "text": "Trees give shade.",
        "author": "anonymous",
        "stance": "pro",
    }
    too_long = sent | {"id": "p2", "attributes": {"note": "x" * 301}}
    answer = site.api.post(
        "/posts", json=[sent | {"attributes": {"age": 40, "ward": "<b>"}}, too_long]
    ).json()
    assert "300" in answer["refused"][0]["reason"]
    site.server.wait_until_idle()
    [post] = stored(site, town.id)
    assert (post["author"], post["stance"], post["attributes"]) == (None, "pro", {"age": "40", "ward": "<b>"})
