"""A report's figures: what they count, that each follows from the CSV, and that other pages agree."""

import re

import pytest

from argraft_core.api.maps import MapRequest
from argraft_core.api.reports import Report
from argraft_core.maps import ArgumentMap, Node
from argraft_formats.reports.page import page_of
from argraft_formats.reports.word import word_of
from argraft_formats.reports.workbook import workbook_of
from argraft_maps.reports import figures
from argraft_maps.schema import maps
from support import counting
from support.debate import campaign, consultation, debate, mark, say
from support.erasing import expire
from support.reports import (
    RulesFinder,
    points_of,
    recounted,
    report_file,
    report_of,
    rows_of,
    sheets_of,
    texts_of,
    written,
)
from support.store import CARS, at, open_store, post


@pytest.fixture
def database_url(request):
    """SQLite, unless the test asks for PostgreSQL."""
    if getattr(request, "param", "sqlite") == "sqlite":
        return None
    server = request.getfixturevalue("postgres_server")
    url = server.new_database()
    request.addfinalizer(lambda: server.drop_database(url))
    return url


@pytest.fixture
def store(tmp_path, database_url):
    with open_store(tmp_path, database_url, RulesFinder()) as opened:
        opened.import_map()
        yield opened


def numbers(count):
    return count.confirmed, count.matched, count.people


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
def test_every_figure_of_each_format_follows_from_the_csv_and_is_the_maps(store, database):
    consultation(store, database)
    report, rows = report_of(store, comments=True), rows_of(written(store, "csv"))
    again = Report.model_validate(recounted(report.model_dump(), rows))
    assert again == report
    assert (
        report.breakdowns and report.sides and report.lacking and report.checks.wrong and report.voting.agreed
    )
    assert len({point.count.share.base for point in points_of(report).values()}) == 2

    assert texts_of(page_of([again]).encode(), "html") == texts_of(report_file(store, "html"), "html")
    assert texts_of(word_of([again]), "docx") == texts_of(report_file(store, "docx"), "docx")
    sheets = sheets_of(report_file(store, "xlsx"))
    cells = sheets.pop("Comments")
    assert [[str("" if each is None else each) for each in row] for row in cells[1:]] == [
        [*row.values()] for row in rows
    ]
    assert sheets.items() <= sheets_of(workbook_of([again], [])).items()

    # And with none of the report's code: filter by a point's wording.
    own = [row for row in rows if row["point"] == "Shops would lose their customers."]
    every, confirmed = (
        {r["post_id"] for r in own if r["standing"] in kinds}
        for kinds in (("confirmed", "matched"), ("confirmed",))
    )
    said = f"{len(confirmed)} comments confirmed · {len(every - confirmed)} more matched by software"
    assert said in written(store, "docx")
    assert said.replace(" · ", "</span> <span>") in written(store, "html")
    row = next(each for each in sheets["Figures"] if each[2:6] == (own[0]["point"], "by itself", None, None))
    assert row[7:9] == (len(confirmed), len(every - confirmed))

    counts = store.counts()
    for key, point in points_of(report).items():
        on_map = store.count(key)
        assert (numbers(on_map), on_map.share) == (numbers(point.count), point.count.share)
        assert numbers(on_map.with_children or on_map) == numbers(point.with_children or point.count)
    assert {each.side: numbers(each.count) for each in report.sections} == {
        side: numbers(each) for side, each in counts.sides.items()
    }
    assert (counts.comments, counts.people, counts.lacking) == (
        report.posts,
        report.people,
        report.lacking_share,
    )


def test_what_is_only_near_is_never_counted_and_an_objection_counts_for_its_own_side(store, database):
    debate(store, database)
    report = report_of(store)
    air = points_of(report)["1.1"]
    assert (numbers(air.count), numbers(air.with_children), air.count.share) == ((1, 1, 1), (3, 2, 3), None)
    assert [(each.side, each.count.confirmed) for each in report.sections] == [("pro", 3), ("con", 2)]
    assert [(each.depth, each.relation) for each in report.sections[0].points] == [
        (0, None),
        (1, "pro"),
        (1, "con"),
    ]
    assert [(each.id, each.count.people) for each in report.lacking] == [("bikes", 3)]
    text = written(store, "markdown")
    assert "By itself: 1 comment confirmed · 1 more matched by software · from 1 person" in text
    assert "With the points that support it: 3 comments confirmed · 2 more matched by software" in text
    assert "checked 8 of them: confirmed 6, turned down 1 for the point offered, and set 1 aside" in text
    assert "Air travel" not in text
    assert "of comments (" not in text


def test_votes_stay_with_their_statements_and_rank_by_share_with_enough_behind_it(store):
    cast = {
        "Ban them.": (591, 399),
        "NO to a ban.": (420, 410),
        "Fix the lights.": (95, 5),
        "Plant trees.": (800, 200),
    }
    cast |= {"Few saw this.": (9, 0), "Tax bells.": (10, 300)}
    for text, (agrees, disagrees) in cast.items():
        say(store, text, text, "1.1" if "an" in text else None, agrees=agrees, disagrees=disagrees)
    voting = report_of(store).voting
    assert [each.text for each in voting.agreed] == ["Fix the lights.", "Plant trees."]
    assert [each.text for each in voting.divided] == ["NO to a ban.", "Ban them."]
    text = written(store, "markdown")
    assert "Voters widely agreed with “Plant trees.”: 80% did, 800 to 200." in text
    assert "| Ban them. | 60% | 591 | 399 |" in text
    assert {*re.findall(r"([\d,]+) agree\b", text)} <= {"591", "420", "800"}
    assert [each.text for each in report_of(store, public=True).voting.agreed] == ["Plant trees."]


def test_the_sample_gives_shares_what_the_map_lacks_and_how_the_software_did(store, database):
    voices = store.send(*(post(str(each), f"Comment {each}.") for each in range(20)))
    mark(database, *voices)
    mark(database, *voices[:8], matched_node="1.1")
    counting.read(store, 20, lambda post_id: ["1.1"] * (2 <= int(post_id) < 11))
    text = written(store, "markdown")
    assert "45% of comments (9 of all 20) · 9 comments confirmed" in text
    assert "the map lacks: 55% of comments (11 of all 20)" in text
    assert "6 of the software's 8 matches were right, and it missed 3 of the 9 points" in text
    assert "turned down 2 for the point offered" in text
    counting.say(store, 30, first=20)
    assert "30 comments came after the sample was read" in written(store, "markdown")


def test_a_report_does_not_rank_by_matches_until_all_is_read(store, database):
    say(store, "a", "Soot is bad.", "1.1")
    third = store.add_node("1", "Streets would be safer.").node_ids[0]
    mark(database, *store.send(post("b", "Safer."), post("c", "Much safer.")), matched_node=third)
    assert "found most often is “Streets would be safer”" in written(store, "markdown")
    say(store, "d", "Nobody has read this.")
    assert [*points_of(report_of(store))] == ["1.1", third]
    text = written(store, "markdown")
    assert "compared 2 of the 3" in text and "most often" not in text


def test_an_author_is_still_one_person_when_some_of_their_posts_expire(store):
    for number, date in enumerate([at(0), at(1), at(2), None]):
        say(store, f"p{number}", "Soot is bad.", "1.1", author="ann", created_at=date)
    expire(store)
    text = written(store, "markdown")
    assert "4 comments from 1 person." in text and "4 comments confirmed · from 1 person" in text


def test_each_count_opens_its_comments_and_says_what_it_does_not_list(store, database, monkeypatch):
    debate(store, database)
    say(store, "z", "Soot is bad, so ring 07700 900123.", "1.1")
    page = written(store, "html")
    opened = re.findall(r"<details>\s*<summary(.*?)</summary>(.*?)</details>", page, re.S)
    whole = next(own for figure, own in opened if "With the points that support it: 4" in figure)
    assert whole.count("<li>") == 5 and "Lungs suffer." in whole
    assert "1 comment is counted, but not shown" in whole
    assert len(opened) == 8
    monkeypatch.setattr(figures, "MOST_LISTED", 2)
    assert "1 more is not listed here. The CSV" in written(store, "html")


def test_a_campaign_is_told_of_counted_both_ways_and_quoted_once(store, database):
    campaign(store, database)
    say(store, "own", "Footfall would collapse.", "1.2", author="oli")
    say(store, "other", "My shop needs drivers.", "1.2", author="pat")
    text = written(store, "markdown")
    assert "20 sent one letter" in text
    assert "22 comments confirmed · without campaign letters: 2 comments confirmed" in text
    assert text.count("Footfall would collapse") == 1
    assert "picked out 4 passages" in text


def test_the_declared_sides_non_answers_limits_and_small_groups(store, database):
    consultation(store, database)
    text = written(store, "markdown")
    for sentence in (
        "21 said they are for and 60 against",
        "1 respondent wrote no comment",
        "1 of them gives no answer",
        "4 passages of 1 comment, left out by a limit",
        "Supporters (20 comments)",
    ):
        assert sentence in text
    for public in (False, True):
        (wards,) = report_of(store, public=public).breakdowns
        groups = [(each.values, each.posts) for each in wards.groups]
        assert groups == [([""], 38), (["North"], 28), (["South"], 20), (["Mill", "Quay"], 12)]
    assert re.search(
        r"\| North \| 28 \| \d+% of comments \(likely \d+% to \d+%; \d+ of \d+ read at random", text
    )


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
def test_a_survey_has_one_report_of_its_questions_and_publishes_each_alone(store, database):
    for place, title in enumerate(["Why?", "What else?"], 1):
        store.import_map(CARS.model_copy(update={"id": f"q{place}", "title": title}))
        with database.writing() as connection:
            connection.execute(
                maps.update().filter_by(id=f"q{place}").values(survey="cars", survey_place=place)
            )
    answers = [("q1", "r1", "pro"), ("q2", "r1", "pro"), ("q2", "r2", "con")]
    voices = store.send(
        *(post(who, "Soot is bad.", map_id=key, respondent=who, stance=side) for key, who, side in answers)
    )
    mark(database, *voices, matched_node="1.1")
    counting.store_unmined(store, [post("r3", "", respondent="r3", stance="con")])
    for to in ("html", "docx", "xlsx"):
        text = written(store, to)
        assert "3 people took part. There were 2 open questions." in text
        assert "1 said they are for and 2 against" in text
        assert text.index("Question 1: Why?") < text.index("Question 2: What else?")
    rows = rows_of(written(store, "csv"))
    for key in ("cars", "q1", "q2"):
        report = report_of(store, key).model_dump()
        assert recounted(report, rows, is_survey=key == "cars") == report
    assert "What else" not in written(store, "html", public=True)


def test_an_open_question_has_themes_and_no_sides(store):
    def node(key, parent, relation="pro"):
        return Node(id=key, text=f"About {key}", parent_id=parent, relation=relation)

    nodes = [node("q", None, None), node("homes", "q", None), node("rents", "homes")]
    nodes += [node("cost", "rents", "con"), node("parks", "q")]
    store.maps.delete_map(MapRequest(map_id="cars"))
    store.import_map(ArgumentMap(id="cars", open=True, nodes=nodes))
    for number, into in enumerate(["homes", "rents", "cost", "parks", "parks", "parks"]):
        store.decide("merge", *store.send(post(f"p{number}", f"Do {into}."), parents=["q"]), into_id=into)
    report = report_of(store)
    assert [(each.key, each.side, each.count.confirmed) for each in report.sections] == [
        ("homes", None, 3),
        ("other", None, 3),
    ]
    assert recounted(report.model_dump(), rows_of(written(store, "csv"))) == report.model_dump()
    assert re.findall("^## (.*)", written(store, "markdown"), re.M)[2:4] == ["About homes", "Other proposals"]
    assert [quote.text for quote in report.sections[0].quotes] == ["Do homes."]
