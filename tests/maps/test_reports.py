"""What a report quotes and says, what its editor chooses, and what it keeps back."""

import io
import re
import zipfile

import pytest
from markdown_it import MarkdownIt

from argraft_core.api.events import Action
from argraft_core.api.maps import MapRequest
from argraft_core.api.publishing import Publishing
from argraft_core.api.screening import QuotingChoice, Screening
from argraft_core.errors import Forbidden, PastLimit
from argraft_formats.reports import REPORT_FORMATS
from argraft_maps.reports import choosing
from support import counting
from support import debate as debates
from support.debate import edit, say
from support.reports import Parsed, RulesFinder, points_of, report_file, report_of, rows_of, texts_of, written
from support.store import open_store, post

HOSTILE = '=1+1 <script>alert(1)</script> [a](javascript:x) *b* | `c` &amp; # {n} https://evil "d"'


@pytest.fixture
def database_url():
    """SQLite. test_report_figures.py runs the same queries on PostgreSQL."""


@pytest.fixture
def store(tmp_path, database_url):
    with open_store(tmp_path, database_url, RulesFinder()) as opened:
        opened.import_map()
        yield opened


@pytest.fixture
def debate(store, database):
    debates.debate(store, database)
    return store


def test_the_opening_has_who_took_part_the_editors_summary_and_the_findings(debate):
    edit(debate, summary="Most worry about the air.\n\nTraders object.")
    opening = written(debate, "markdown").partition("## At a glance")[0]
    for words in (
        "16 comments from 14 people.",
        "## The editor's summary\n\nMost worry about the air.\n\nTraders object.",
        "Comments with a point against: 2 comments confirmed.",
        "Voters were divided on “Air is foul. Smog hangs low.”: 591 agreed and 399 did not.",
        "No random sample has been read",
    ):
        assert words in opening


def test_among_many_comments_what_one_person_says_is_no_finding(debate):
    say(debate, "t", "Taxis are dear.", debate.add_node("1", "Fares would rise.", "con").node_ids[0])
    assert "is “Fares would rise”" in written(debate, "markdown")
    counting.say(debate, 3)
    assert "is “Fares would rise”" not in written(debate, "markdown")


def test_the_editor_chooses_sections_and_quotes_and_can_undo_it(debate):
    before = report_of(debate)
    chosen = points_of(before)["1.1"].quotes[0]
    other = say(debate, "z", "Soot is bad.", "1.1", author="zed")
    edit(debate, omitted=["con", "votes", "comments"], quoted=other)
    report = report_of(debate, comments=True)
    assert [each.key for each in (*report.sections, *report.omitted)] == ["pro", "con"]
    assert [each.text for each in points_of(report)["1.1"].quotes] == ["Soot is bad."]
    for to in ("html", "docx"):
        text = written(debate, to)
        assert "1 section that the editor left out." in text
        assert not re.search(f"Trade will fall|How people voted|{chosen.text}", text)
    event = next(each for each in debate.trail() if each.kind == "settings_changed")
    assert event.summary == "The report’s sections or quotes were changed."
    debate.undo(Action(action_id=event.action_id, version=event.version))
    assert len(report_of(debate).sections) == 2
    with pytest.raises(PastLimit, match="5,000 characters"):
        edit(debate, summary="x" * 5_001)


def test_a_summary_that_quotes_a_deleted_post_goes_with_it(store):
    say(store, "p", "Soot blackens the old town walls every winter.")
    edit(store, summary="One resident wrote that soot blackens the old town walls.")
    store.send(post("p", deleted=True))
    assert store.services[Publishing].get_edition(MapRequest(map_id="cars")).summary == ""
    assert "blackens" not in str(store.trail())


def test_what_no_person_checked_is_never_called_confirmed(debate):
    assert not re.search(r"\d \w+ confirmed", written(debate, "html", unchecked=True))


def test_authors_and_links_go_out_only_when_asked_for(debate):
    say(debate, "https://f.example/u/jo/17", "Soot is bad.", "1.1", author="jo")
    for to in REPORT_FORMATS:
        assert not re.search(r"\bbob\b|f\.example", written(debate, to))
        named = written(debate, to, authors=True)
        assert re.search(r"\bbob\b", named) and "https://f.example/1" in named
    assert "f.example" not in report_of(debate, comments=True).model_dump_json()


def test_what_a_moderator_hid_in_a_passage_does_not_go_out_with_the_whole_comment(store):
    (voice,) = say(store, "p", "My cancer came from these fumes.", "1.1", agrees=90, disagrees=10)
    store.read_sample({"p": ["1.2"]})
    assert "cancer" in report_of(store).voting.agreed[0].text
    choice = QuotingChoice(map_id="cars", actor="ann", kind="voice", id=voice, mask=["cancer"])
    store.services[Screening].choose_quoting(choice)
    assert [to for to in REPORT_FORMATS if "cancer" in written(store, to)] == []


def test_a_node_that_lost_its_words_is_not_public_until_it_is_reworded(store):
    node_id = store.accept(*say(store, "p", "Soot blackens the old town walls.", author="zed"))
    say(store, "q", "Cleaning costs a fortune.", store.add_node(node_id, "It is dear.").node_ids[0])
    store.send(post("p", deleted=True))
    assert "was deleted" in written(store, "html")
    assert "was deleted" not in written(store, "html", public=True)
    assert "1 point that waits for a moderator" in written(store, "html", public=True)
    store.edit("reword", node_id, text="Fumes dirty buildings.")
    assert "Fumes dirty buildings." in written(store, "html", public=True)


def test_a_public_report_counts_and_quotes_only_what_was_confirmed(debate):
    private, public = (written(debate, "html", public=public) for public in (False, True))
    assert "Inhalers sell well" in public
    for pending in ("Lungs suffer", "Bikes are fun", "matched by software"):
        assert pending in private
        assert pending not in public
    with pytest.raises(Forbidden):
        written(debate, "csv", public=True)


def test_an_erased_post_is_in_no_format(store):
    fields = {"author": "zed", "url": "https://f.example/9", "agrees": 80, "disagrees": 1}
    store.accept(*say(store, "p", "Soot blackens the old town walls.", **fields))
    assert "Soot" in written(store, "html")
    store.send(post("p", deleted=True))
    for to in REPORT_FORMATS:
        assert not re.search("Soot|zed|f.example", written(store, to, authors=True))


def test_a_large_map_shows_its_most_said_points_and_says_so(debate, monkeypatch):
    monkeypatch.setattr(choosing, "MOST_POINTS", 2)
    report = report_of(debate)
    assert report.cut
    assert "1.1" in points_of(report)
    assert len(points_of(report)) == 2


def test_a_report_says_when_one_author_wrote_much_of_it(store):
    store.send(*(post(f"p{number}", "Ban them.", author="ann") for number in range(5)))
    assert "One author wrote 5 of them." in written(store, "markdown")


def test_a_map_with_no_posts_has_a_report_that_says_so(store):
    for to in ("html", "docx", "xlsx"):
        assert "No comments have been read yet." in written(store, to)
    assert rows_of(written(store, "csv")) == []


def test_users_text_stays_text(store):
    node_id = store.add_node("1", f"{HOSTILE}\n\n# as a node").node_ids[0]
    say(store, "-p", f"{HOSTILE} as a quote.", node_id, author=HOSTILE, url="javascript:alert(1)")
    say(store, "q", "A \x1b[2Jplain\uffff one.", node_id, url='https://f.example/a b)"><script>')
    edit(store, summary=HOSTILE)
    rendered = MarkdownIt("commonmark").enable("table").render(written(store, "markdown", authors=True))
    for page in map(Parsed, (written(store, "html", authors=True), rendered)):
        assert not page.tags & {"script", "em", "code", "img"}
        assert [link[:19] for link in page.links] == ["https://f.example/a"]
        assert "".join(page.texts).count(HOSTILE) >= 5
    table = written(store, "csv", authors=True)
    assert not re.search(r'(^|,)"[=\-]', table, re.M)
    assert rows_of(table)[0]["author"] == HOSTILE
    for to in ("docx", "xlsx"):
        assert HOSTILE in texts_of(report_file(store, to), to)
    with zipfile.ZipFile(io.BytesIO(report_file(store, "xlsx"))) as workbook:
        assert not any(b"<f>" in workbook.read(name) for name in workbook.namelist())
    assert [to for to in ("markdown", "csv", "docx", "xlsx") if "\x1b" in written(store, to)] == []
