"""A report's own language, and its quotes in theirs. A stand-in answers for the language model."""

import io
import json
import threading
from contextlib import contextmanager

import docx
import pytest

from argraft_core.api.intake import BatchResults
from argraft_core.api.publishing import EditionChange, KeyRequest, Publishing, PublishRequest
from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.api.wordings import TranslationsRequest, Wordings, WordingSwitch
from argraft_core.errors import BadInput
from argraft_core.readers import ReaderSettings
from argraft_formats.reports.page import map_page_of
from argraft_models.chat.settings import WordingSettings
from argraft_stream.wording import Worder
from support.chat import saying
from support.erasing import left_of
from support.reports import RulesFinder, report_file, report_of, written
from support.store import mined, open_store, post
from support.web import web_server

GERMAN, OTHER = "Mein Zebra hustet wegen der Laster.", "Die Luft ist schlecht."
ARABIC = "الهواء في وسط المدينة ملوث."
ENGLISH = "My zebra coughs because of the lorries."


@pytest.fixture
def store(tmp_path, database_url):
    with open_store(tmp_path, database_url, RulesFinder()) as opened:
        opened.import_map()
        yield opened


def confirm(store, post_id, text, language):
    result = mined(post(post_id, text, author=f"writer-{post_id}")).model_copy(update={"language": language})
    store.intake.record_results(BatchResults(results=[result]))
    store.decide("merge", result.suggestions[0].id, into_id="1.1")
    return result.suggestions[0].id


def edit(store, **choices):
    store.services[Publishing].change_edition(EditionChange(map_id="cars", actor="ann", **choices))


def translations(store, *ids, language="en"):
    request = TranslationsRequest(map_id="cars", suggestion_ids=list(ids), language=language)
    return store.services[Reports].translate_voices(request).translations


@contextmanager
def translating(store, answer=ENGLISH, on=True, **settings):
    with web_server(saying(answer)) as server:
        given = WordingSettings(wording_url=server.url, wording_model="small", **settings)
        server.worder = Worder(store.services[Wordings], None, given, ReaderSettings(), threading.Event())
        store.services[Wordings].switch_wording(
            WordingSwitch(map_id="cars", actor="ann", on=on, address=server.url)
        )
        yield server


def test_the_language_is_that_of_most_comments_unless_the_editor_or_the_request_says_otherwise(store):
    confirm(store, "a", "Powietrze jest złe.", "pl")
    assert "Main findings" in written(store, "markdown")
    confirm(store, "b", GERMAN, "de")
    confirm(store, "c", OTHER, "de")
    for to in ("html", "markdown", "docx", "xlsx"):
        assert "3 Kommentare von 3 Personen." in written(store, to)
    outgoing = store.services[Reports].get_outgoing_map(ReportRequest(map_id="cars", public=True))
    page = map_page_of(outgoing, "..")
    assert all(each in page for each in ('<html lang="de">', "Kontra:", "3 Kommentare bestätigt"))
    edit(store, language="fr")
    assert '<html lang="fr">' in written(store, "html", public=True)
    assert "3 comentarios de 3 personas." in written(store, "markdown", language="es")


def test_a_quote_keeps_its_language_and_direction(store):
    confirm(store, "a", GERMAN, "de")
    confirm(store, "b", ARABIC, "ar")
    page = written(store, "html", language="en", public=True)
    assert f'<p dir="auto" lang="de">“{GERMAN}”' in page
    assert f'<p dir="auto" lang="ar">{ARABIC}' in page
    word = docx.Document(io.BytesIO(report_file(store, "docx", language="en"))).element
    assert [each.text for each in word.xpath("//w:r[w:rPr/w:lang/@w:val='de']")] == [f"“{GERMAN}”"]
    turned = word.xpath("//w:p[w:pPr/w:bidi]/w:r[w:rPr/w:rtl][w:rPr/w:lang/@w:bidi='ar']")
    assert [each.text for each in turned] == [f"“{ARABIC}”"]


def test_a_report_shows_a_marked_translation_once_the_editor_asks_and_a_deletion_erases_it(store, database):
    confirm(store, "a", GERMAN, "de")
    publishing = store.services[Publishing]
    key = KeyRequest(key=publishing.publish(PublishRequest(map_id="cars", actor="ann")).key)
    with translating(store) as server:
        report_of(store, language="en")
        assert server.worder.take_turn() and not server.asked
        edit(store, language="en", translated=True)
        assert ENGLISH not in written(store, "html")
        stamp = publishing.find_publication(key).stamp
        server.worder.take_turn()
        assert publishing.find_publication(key).stamp != stamp
        for to in ("html", "markdown", "docx"):
            text = written(store, to, public=True)
            assert GERMAN in text and f"Machine translation: “{ENGLISH}”" in text
        assert server.worder.take_turn() and len(server.asked) == 1
    store.send(post("a", deleted=True))
    assert not left_of(database, "zebra")


def test_a_translation_needs_consent_and_budget_and_is_made_from_masked_words(store):
    first = confirm(store, "a", "Meine Tochter Lena hustet, Telefon 0176 12345678.", "de")
    second = confirm(store, "b", OTHER, "de")
    with translating(store, on=False):
        assert not translations(store, first)[0].waiting
    with translating(store, "My daughter (name) coughs.", wording_daily_calls=1) as server:
        assert [each.waiting for each in translations(store, first, "none")] == [True, False]
        translations(store, second)
        assert [server.worder.take_turn() > 0 for _ in range(2)] == [False, True]
        [sent] = (json.loads(each.body)["messages"][-1]["content"] for each in server.asked)
    assert sent == "Meine Tochter (name) hustet, Telefon (phone number)."
    shown = [(each.text, each.waiting) for each in translations(store, first, second)]
    assert shown == [("My daughter (name) coughs.", False), ("", True)]
    with pytest.raises(BadInput, match="two-letter"):
        translations(store, first, language="German")


@pytest.mark.parametrize(
    "answer", ["Write to zebra@example.org now.", "See www.example.org", "Zebras. " * 40]
)
def test_an_answer_that_adds_to_the_voice_is_not_shown(store, answer):
    voice = confirm(store, "a", GERMAN, "de")
    with translating(store, answer) as server:
        translations(store, voice)
        server.worder.take_turn()
    assert [(each.text, each.waiting) for each in translations(store, voice)] == [("", False)]


def test_an_answer_that_comes_after_a_deletion_is_dropped(store, database):
    voice = confirm(store, "a", GERMAN, "de")

    def late(asked):
        store.send(post("a", deleted=True))
        return saying(ENGLISH)(asked)

    with translating(store) as server:
        translations(store, voice)
        server.answer = late
        server.worder.take_turn()
    assert server.asked and not left_of(database, "zebra")
