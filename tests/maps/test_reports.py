"""What a report counts, quotes and says."""

import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from argraft_core.api.maps import MapRequest
from argraft_core.errors import Forbidden
from argraft_core.maps import ArgumentMap, Node
from argraft_maps.reports import choosing
from argraft_maps.schema import voices
from support.reports import points_of, recounted, report_of, rows_of, skip, written
from support.store import post

HOSTILE = '=1+1 <script>alert(1)</script> [a](javascript:x) *b* | `c` &amp; # https://evil "d"'


def say(store, post_id, text, into=None, **fields):
    ids = store.send(post(post_id, text, **fields))
    if into:
        store.decide("merge", *ids, into_id=into)
    return ids


def score(database, suggestion_id, point_id=None, **chances):
    """As the upkeep would."""
    columns = {"point_id": point_id}
    for place, (node_id, chance) in enumerate(chances.items(), 1):
        columns |= {f"node_{place}": node_id, f"score_{place}": chance}
    with database.writing() as connection:
        connection.execute(voices.update().where(voices.c.suggestion_id == suggestion_id).values(columns))


@pytest.fixture
def debate(store, database, monkeypatch):
    monkeypatch.setattr(choosing, "FEWEST_LACKING_PEOPLE", 2)
    asthma = store.add_node("1.1", "Fumes cause asthma.").node_ids[0]
    say(
        store,
        "a1",
        "Air is foul. Smog hangs low.",
        "1.1",
        author="ann",
        agrees=10,
        disagrees=2,
        url="https://f.example/1",
    )
    say(store, "a2", "My son wheezes.", asthma, author="ann", agrees=5)
    say(store, "b", "Inhalers sell well here.", asthma, author="bob", likes=4)
    say(store, "c", "Batteries emit nothing.", "1.1.1", author="cy", agrees=100)
    say(store, "d", "Trade will fall.", "1.2")
    store.decide("reject", *say(store, "e", "Buy my watches.", author="eve"))
    score(database, *say(store, "a3", "We all cough.", author="ann"), **{"1.1": 0.9})
    score(database, *say(store, "f", "Lungs suffer.", author="fay", agrees=50), **{asthma: 0.7, "1.1": 0.6})
    score(database, *say(store, "g", "Bikes are fun.", author="gus", likes=9), "bikes", **{"1.2": 0.3})
    score(database, *say(store, "h", "Cycling is a joy.", author="hal"), "bikes", **{"1.2": 0.3})
    say(store, "i", "Hello all", author="ida", likes=1)
    skip(store, "j", "it isn't English (it reads as 'de')")
    return store


def test_an_author_counts_once_with_supporting_points_and_votes_stay_apart(debate):
    report = report_of(debate)
    air = points_of(report)["1.1"].tally
    assert (air.confirmed, air.estimated) == (2, 1.0)
    assert dict(air.votes) == {"agrees": 65, "disagrees": 2, "likes": 4}
    assert [(each.side, each.tally.confirmed) for each in report.sections] == [("pro", 2), ("con", 1)]
    assert [(each.depth, each.relation) for each in report.sections[0].points] == [
        (0, None),
        (1, "pro"),
        (1, "con"),
    ]
    assert (report.posts, report.people, report.skipped) == (12, 10, {"it isn't English": 1})
    assert [(each.id, each.tally.estimated) for each in report.lacking] == [("bikes", 2)]
    assert [(each.text, each.votes.likes) for each in report.backed] == [("Bikes are fun.", 9)]


@pytest.mark.parametrize("unchecked", [False, True])
def test_every_count_follows_from_the_csv(debate, unchecked):
    report = report_of(debate, unchecked=unchecked).model_dump()
    rows = rows_of(written(debate, "csv", unchecked=unchecked))
    assert len(rows) == 13
    assert recounted(report, rows) == report


def test_the_page_and_the_markdown_give_the_same_counts(debate):
    for to in ("html", "markdown"):
        text = written(debate, to)
        assert "12 comments from 10 people. Votes cast: 165 agree, 2 disagree, 14 likes." in text
        assert "2 people confirmed, and about 1 more" in text
        assert "65 agree, 2 disagree, 4 likes" in text
        assert "11 passages as making a point. A person checked 7 of them, and confirmed 6" in text


def test_what_no_person_checked_is_never_called_confirmed(debate):
    assert not any(point.tally.confirmed for point in points_of(report_of(debate, unchecked=True)).values())
    assert not re.search(r"\d \w+ confirmed", written(debate, "html", unchecked=True))


def test_authors_are_named_only_when_asked_for(debate):
    for to in ("html", "markdown", "csv"):
        assert not re.search(r"\bbob\b", written(debate, to))
        assert re.search(r"\bbob\b", written(debate, to, authors=True))


def test_a_link_to_a_post_goes_out_only_with_its_authors_name(debate):
    say(debate, "https://f.example/u/jo/17", "Soot is bad.", "1.1", author="jo")
    for to in ("html", "markdown", "csv"):
        assert "f.example" not in written(debate, to)
        assert "https://f.example/1" in written(debate, to, authors=True)
    assert "f.example" not in report_of(debate).model_dump_json()


def test_a_node_that_lost_its_words_is_not_public_until_it_is_reworded(store):
    node_id = store.accept(*say(store, "p", "Soot blackens the old town walls.", author="zed"))
    say(store, "q", "Cleaning costs a fortune.", store.add_node(node_id, "It is dear.").node_ids[0])
    store.send(post("p", deleted=True))
    assert "was deleted" in written(store, "html")
    assert "was deleted" not in written(store, "html", public=True)
    assert "2 points that wait for a moderator" in written(store, "html", public=True)
    store.edit("reword", node_id, text="Fumes dirty buildings.")
    assert "Fumes dirty buildings." in written(store, "html", public=True)


def test_a_public_report_quotes_only_what_was_confirmed(debate):
    private, public = (written(debate, "html", public=public) for public in (False, True))
    assert "Inhalers sell well" in public
    for pending in ("Lungs suffer", "Bikes are fun"):
        assert pending in private
        assert pending not in public
    with pytest.raises(Forbidden):
        written(debate, "csv", public=True)


def test_an_erased_post_is_in_no_format(store):
    store.accept(
        *say(store, "p", "Soot blackens the old town walls.", author="zed", url="https://f.example/9")
    )
    assert "Soot" in written(store, "html")
    store.send(post("p", deleted=True))
    for to in ("html", "markdown", "csv"):
        assert not re.search("Soot|zed|f.example", written(store, to, authors=True))


def test_an_open_question_has_themes_and_no_sides(store):
    def node(key, parent, relation="pro"):
        return Node(id=key, text=f"About {key}", parent_id=parent, relation=relation)

    nodes = [
        node("q", None, None),
        node("homes", "q", None),
        node("rents", "homes"),
        node("cost", "rents", "con"),
        node("parks", "q"),
    ]
    store.maps.delete_map(MapRequest(map_id="cars"))
    store.import_map(ArgumentMap(id="cars", open=True, nodes=nodes))
    for number, into in enumerate(["homes", "rents", "cost", "parks", "parks", "parks"]):
        store.decide("merge", *store.send(post(f"p{number}", "Do it."), parents=["q"]), into_id=into)
    report = report_of(store)
    assert [(each.node_id, each.side, each.tally.confirmed) for each in report.sections] == [
        ("homes", None, 3),
        (None, None, 3),
    ]
    assert recounted(report.model_dump(), rows_of(written(store, "csv"))) == report.model_dump()
    assert re.findall("^## (.*)", written(store, "markdown"), re.M)[1:3] == ["About homes", "Other proposals"]
    assert [quote.text for quote in report.sections[0].quotes] == ["Do it."]
    assert "3 comments confirmed" in written(store, "markdown")


def test_a_large_map_shows_its_most_said_points_and_says_so(debate, monkeypatch):
    monkeypatch.setattr(choosing, "MOST_POINTS", 2)
    report = report_of(debate)
    assert report.cut
    assert "1.1" in points_of(report)
    assert len(points_of(report)) == 2


def test_a_report_says_when_one_author_wrote_much_of_it(store):
    store.send(*(post(f"p{number}", "Ban them.", author="ann") for number in range(5)))
    assert "One author wrote 5 of them, and counts as one person." in written(store, "markdown")


def test_a_map_with_no_posts_has_a_report_that_says_so(store):
    assert "No comments have been read yet." in written(store, "html")
    assert rows_of(written(store, "csv")) == []


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.links, self.text = set(), set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links |= {value for name, value in attributes if name in ("href", "src") and value[0] != "#"}

    def handle_data(self, data):
        self.text += data


def test_users_text_stays_text(store):
    node_id = store.add_node("1", f"{HOSTILE}\n\n# as a node").node_ids[0]
    say(store, "-p", f"{HOSTILE} as a quote.", node_id, author=HOSTILE, url="javascript:alert(1)")
    say(store, "q", "A plain one.", node_id, url='https://f.example/a b)"><script>')
    rendered = MarkdownIt("commonmark").enable("table").render(written(store, "markdown", authors=True))
    for page in map(Parsed, (written(store, "html", authors=True), rendered)):
        assert not page.tags & {"script", "em", "code", "img"}
        assert [link[:19] for link in page.links] == ["https://f.example/a"]
        assert page.text.count(HOSTILE) == 4
    table = written(store, "csv", authors=True)
    assert not re.search(r'(^|,)"[=\-]', table, re.M)
    assert rows_of(table)[0]["author"] == HOSTILE
