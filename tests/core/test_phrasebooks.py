"""Every example is model-written."""

import pytest

from argraft_core.api.miner import Document
from argraft_core.arguments import Argument, Span
from argraft_core.declared_sides import opening_side, ticked_side
from argraft_core.limits import Limits
from argraft_core.markup.reading import read_blocks
from argraft_core.phrasebook import EVERY, LANGUAGES, Phrasebook, entries_of, phrasebook
from argraft_core.words import word_count
from argraft_miner.answers import is_no_answer
from argraft_miner.asks import split_asks
from argraft_miner.documents import prepare
from argraft_miner.sentences import split_sentences
from argraft_models.placing.words import negations
from argraft_points.wording import merit_of, wording_of

NEEDED = {"non_answer", "negation", "leans_back", "stated_pro", "stated_con", "mail_header", "no_name"}


def blocks(text):
    return read_blocks(text, "auto", Limits())


@pytest.mark.parametrize("language", ["en", "de", "fr", "es", "it", "nl", "pt", "pl", "ca"])
def test_a_folder_has_only_entries_that_are_read_and_none_matches_an_empty_text(language):
    assert NEEDED <= entries_of(language).keys() <= vars(Phrasebook).keys()
    for name in entries_of(language):
        for entry in (getattr(phrasebook(language), name), getattr(EVERY, name)):
            assert name == "asks_who" or not (hasattr(entry, "search") and entry.search("")), name


@pytest.mark.parametrize(
    ("language", "first"),
    [
        ("de", "Wir brauchen mehr öffentl. Plätze, inkl. Bänke und Brunnen."),
        ("de", "Der Bus ist immer voll."),
        ("pl", "Brakuje ławek, np. Pod Lipami."),
    ],
)
def test_an_abbreviation_ends_no_sentence(language, first):
    assert [each.text for each in split_sentences(blocks(f"{first} Test 2."), language)] == [first, "Test 2."]


def test_a_region_takes_its_language_and_a_language_with_no_folder_matches_nothing():
    assert phrasebook("pt-BR") is phrasebook("pt")
    assert "sv" not in LANGUAGES
    assert not phrasebook("sv").negation.search("not inte nicht")


@pytest.mark.parametrize(
    ("pro", "con", "neither"),
    [
        ("Stimme voll und ganz zu", "Stimme überhaupt nicht zu", "Weiß nicht"),
        ("Tout à fait d'accord", "Pas du tout d’accord", "Ne se prononce pas"),
        ("Totalmente de acuerdo", "Muy en desacuerdo", "Ni de acuerdo ni en desacuerdo"),
        ("Molto favorevole", "Non sono d'accordo", "Non so"),
        ("Helemaal mee eens", "Helemaal niet mee eens", "Geen mening"),
        ("Concordo totalmente", "Discordo", "Não concordo nem discordo"),
        ("Zdecydowanie tak", "Raczej się nie zgadzam", "Trudno powiedzieć"),
        ("Molt d'acord", "Gens d'acord", "No ho sé"),
    ],
)
def test_a_scale_is_read_in_each_language(pro, con, neither):
    assert [ticked_side(each) for each in (pro, con, neither)] == ["pro", "con", "neither"]


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("Ich bin dagegen, weil es zu teuer ist.", "con"),
        ("Oui, la rue est trop bruyante.", "pro"),
        ("Nie, to zły pomysł.", "con"),
        ("Ja und nein.", None),
        ("No, tak. Trzeba to zrobić.", None),
        ("Nie ma tu autobusów.", None),
        ("Non sono del tutto d'accordo.", None),
        ("Pour les enfants, c'est dangereux.", None),
    ],
)
def test_first_words_declare_a_side_only_if_they_are_plain(text, side):
    assert opening_side(text) == side


@pytest.mark.parametrize(
    ("nothing", "something"),
    [
        ("Keine Angabe.", "Keine Autos."),
        ("Rien à ajouter, merci", "Rien ne va"),
        ("Sin comentarios", "Sin coches"),
        ("Non saprei", "Non serve"),
        ("n.v.t.", "Beste oplossing is meer bussen"),
        ("Nada a acrescentar", "Nada funciona"),
        ("Brak uwag", "Brak chodników"),
        ("Res a afegir", "Més arbres"),
        ("……", "多種樹"),
    ],
)
def test_an_answer_that_says_nothing_is_told_from_a_short_one(nothing, something):
    documents = [Document(text=text, topic="?", answer=True, open=True) for text in (nothing, something)]
    assert [is_no_answer(each, prepare(each, Limits())) for each in documents] == [True, False]


@pytest.mark.parametrize(
    ("language", "text", "asks"),
    [
        ("de", "Mehr Bäume, mehr Radwege und weniger Lärm", ["Mehr Bäume", "mehr Radwege", "weniger Lärm"]),
        (
            "de",
            "Was ich nicht will:\n- Hochhäuser\n- Lärm",
            ["Nicht gewollt: Hochhäuser", "Nicht gewollt: Lärm"],
        ),
        ("fr", "Je ne veux pas :\n- des tours\n- du bruit", ["Pas de tours", "Pas de bruit"]),
        ("es", "No queremos coches, motos y camiones", ["No queremos coches, motos y camiones"]),
        ("pl", "Więcej drzew, więcej ławek", ["Więcej drzew", "więcej ławek"]),
        ("sv", "Inga bilar, bussar, lastbilar", ["Inga bilar, bussar, lastbilar"]),
        (
            "sv",
            "Jag vill inte ha:\n- Bilar\n- Buller",
            ["Jag vill inte ha: bilar", "Jag vill inte ha: buller"],
        ),
        ("zh", "我不要：\n- 高樓\n- 噪音", ["我不要: 高樓", "我不要: 噪音"]),
    ],
)
def test_no_item_of_a_list_loses_its_refusal(language, text, asks):
    assert [each.text for each in split_asks(blocks(text), text, language)] == asks


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("de", ["Ab dem 3. Mai fährt z.B. kein Bus. ", "Das ist schlecht."]),
        ("zh", ["政府應該管理網路叫車。", "「安全」最重要！", "你說呢？"]),
        ("ar", ["هل الحافلات كافية؟ ", "نحتاج إلى المزيد."]),
    ],
)
def test_sentences_end_where_their_language_ends_them(language, sentences):
    found = split_sentences(blocks("".join(sentences)), language)
    assert [each.text for each in found] == [each.strip() for each in sentences]


def test_words_are_counted_where_there_are_no_spaces():
    assert word_count("We need  more buses - now") == 6
    assert word_count("政府應該管理Uber的司機") == 7


@pytest.mark.parametrize(
    "history",
    [
        "Od: Jan\nWysłano: 3 maja 2026\nDo: Rada\nTemat: Plan\n\nJestem przeciw.",
        "Il 3 maggio 2026 10:15, Anna ha scritto:\nSono contraria.",
        "----- Mensagem original -----\nSou contra.",
        "Mit freundlichen Grüßen\nAnna Beispiel",
    ],
)
def test_what_a_mail_adds_is_not_its_authors(history):
    assert [each.text for each in split_sentences(blocks(f"Mehr Busse.\n\n{history}"))] == ["Mehr Busse."]


def test_no_english_word_is_another_languages_negation():
    assert negations("A non profit cap on sin makes sense, sans a faux pas") == 0
    assert [negations(each) for each in ("Kein Bus", "Il ne faut pas", "Non serve", "Nie chcę")] == [1] * 4


@pytest.mark.parametrize(
    ("language", "text", "wording"),
    [
        ("de", "Aber ich finde, die Busse fahren zu selten", "Die Busse fahren zu selten."),
        ("de", "Ich finde, dass die Busse zu selten fahren.", "Ich finde, dass die Busse zu selten fahren."),
        ("pl", "Moim zdaniem autobusy jeżdżą zbyt rzadko.", "Autobusy jeżdżą zbyt rzadko."),
        ("zh", "政府應該要求司機替乘客保險", "政府應該要求司機替乘客保險。"),
    ],
)
def test_a_wording_loses_its_languages_openers_and_is_not_spelt_as_english(language, text, wording):
    span = Span(text=text, start=0, end=len(text))
    argument = Argument(**dict(span), score=1, stance="pro", passage=span, language=language)
    assert wording_of(argument).text == wording
    assert merit_of(argument) > 0.5
