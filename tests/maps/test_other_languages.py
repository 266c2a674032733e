"""Erasure, search, campaigns and personal details in other languages. Every text is model-written."""

from typing import NamedTuple

import pytest

from argraft_core.api.nodes import NodeSearch
from argraft_core.api.outcomes import PostsRequest
from argraft_core.api.screening import QuotingChoice
from argraft_core.details.findings import masked
from argraft_core.details.rules import find_details
from argraft_core.limits import Limits
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.privacy.quotes_of import QuotesOf
from argraft_maps.screening.authors import AuthorNames
from argraft_maps.screening.choices import Choice
from argraft_points.letters import Text, keys_of, match
from support.erasing import left_of
from support.store import post


class Sample(NamedTuple):
    said: str
    copied: str
    """A moderator's sentence around a part of it."""
    alike: str
    """A moderator's own, which shares a few words."""
    word: str
    searched: str


SAMPLES = {
    "zh": Sample(
        "每次卡車經過我家門口，我養的斑馬就會咳嗽一整晚。",
        "有居民說我養的斑馬就會咳嗽一整晚，值得注意",
        "卡車經過我們的學校很危險",
        "斑馬",
        "斑馬",
    ),
    "pl": Sample(
        "Moja żyrafa kaszle całą noc, gdy ciężarówki jadą ulicą.",
        "Podobno ŻYRAFA kaszle całą noc, gdy jest ruch",
        "Hałas trwa całą noc, gdy jest ciepło",
        "kaszle",
        "ŻYRAFA Ciężarówki",
    ),
    "de": Sample(
        "Mein Zebra hustet die ganze Nacht, wenn Öltanker vorbeifahren.",
        "Angeblich: Zebra hustet die ganze Nacht",
        "Der Lärm dauert die ganze Nacht",
        "hustet",
        "öltanker",
    ),
    "ar": Sample(
        "زرافتي تسعل طوال الليل عندما تمر الشاحنات أمام بيتنا.",
        "قال أحدهم زرافتي تسعل طوال الليل عندما ينام",
        "الضجيج يستمر طوال الليل هنا",
        "زرافتي",
        "الشاحنات",
    ),
}
in_each = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)


@in_each
def test_a_deletion_finds_a_copied_phrase_and_leaves_a_common_one(store, database, sample):
    store.send(post("p", sample.said))
    for text in (sample.copied, sample.alike):
        store.add_node("1", text)
    store.send(post("p", deleted=True))
    assert {node.text for node in store.tree().values()} >= {PLACEHOLDER, sample.alike}
    assert not left_of(database, sample.word)


@in_each
def test_a_search_finds_words_in_any_case(store, sample):
    store.send(post("p", sample.said), post("q", sample.alike))
    store.add_node("1", sample.said)
    posts = store.outcomes.list_posts(PostsRequest(map_id="cars", words=sample.searched)).posts
    assert [each.post.id for each in posts] == ["p"]
    assert len(store.nodes.search_nodes(NodeSearch(map_id="cars", words=sample.searched)).nodes) == 1


@in_each
def test_an_erased_authors_words_are_blanked_in_anothers_quote(sample):
    reply = post("q", f"> {sample.said}\n\n{sample.alike}")
    blanked = QuotesOf("ann", [post("p", sample.said)], Limits()).blanked(reply)
    assert sample.word not in blanked
    assert blanked.endswith(sample.alike)


@pytest.mark.parametrize(
    ("letter", "added", "word", "opposite"),
    [
        (
            "我支持關閉這座大橋的計畫。護理人員每天要在環路上多花一個小時。這筆錢更應該用來在冬天以前修好防洪牆。"
            "東岸的家庭商店已經失去很多顧客。",
            "我自己的店也在那裡。",
            "支持",
            "反對",
        ),
        (
            "Stanowczo popieram plan zamknięcia starego mostu. Opiekunki tracą godzinę na obwodnicy. "
            "Pieniądze lepiej wydać na naprawę wału przed zimą. Sklepy nad rzeką straciły klientów.",
            " Mój sklep też tam jest.",
            "popieram",
            "odrzucam",
        ),
        (
            "Ich bin entschieden für die Sperrung der Brücke. Pflegekräfte verlieren eine Stunde im Stau. "
            "Das Geld gehört vor dem Winter in den Deich. Die Läden am Ostufer haben viele Kunden verloren.",
            " Mein Laden liegt auch dort.",
            "für",
            "gegen",
        ),
        (
            "أنا أؤيد خطة إغلاق الجسر القديم. يضيع مقدمو الرعاية ساعة كل يوم على الطريق الدائري. "
            "من الأفضل إنفاق المال على إصلاح السد قبل الشتاء. فقدت متاجر الضفة الشرقية زبائنها.",
            " متجري هناك أيضا.",
            "أؤيد",
            "أرفض",
        ),
    ],
    ids=SAMPLES,
)
def test_a_letter_is_known_with_an_addition_and_not_with_its_side_turned(letter, added, word, opposite):
    original, longer, turned = (
        Text(each, "auto", Limits()) for each in (letter, letter + added, letter.replace(word, opposite))
    )
    assert {*keys_of(letter)[:8]} & {*keys_of(letter + added)}
    copy = match(original, longer)
    assert copy.is_copy
    assert [(letter + added)[each.start : each.end] for each in copy.added] == [added.strip()]
    assert not match(original, turned).is_copy


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("請打0912345678找我", "請打[phone number]找我"),
        ("電話０９１２３４５６７８。", "電話[phone number]。"),
        ("信箱是mei@example.org謝謝", "信箱是[e-mail address]謝謝"),
        ("地址：中山北路二段45巷3號5樓，很吵", "地址：[address]，很吵"),
        ("我的鄰居陳美玲每天搭車，林先生也是", "我的鄰居[name]每天搭車，[name]先生也是"),
        ("2030年前應該增加300輛公車", None),
        ("Moja córka Zofia chodzi tamtędy.", "Moja córka [name] chodzi tamtędy."),
        ("Mieszkam przy Długiej 12, PESEL 02070803628", "Mieszkam przy [address], PESEL [number]"),
        ("Na ulicy Długiej brakuje 12 ławek.", None),
        ("Meine Tochter Lena wohnt am Lindenanger 7.", "Meine Tochter [name] wohnt am [address]."),
        ("Ich heiße Jonas Beispiel, Kundennummer 48213", "Ich heiße [name], Kundennummer [number]"),
        ("Meine Wohnung kostet 900 Euro Miete.", None),
        ("Ma voisine Odile et mi hijo Iker", "Ma voisine [name] et mi hijo [name]"),
        ("اتصلوا بي على ٠٧٩١٢٣٤٥٦٧ مساء", "اتصلوا بي على [phone number] مساء"),
        ("כתבו לי dana@example.org בבקשה", "כתבו לי [e-mail address] בבקשה"),
    ],
)
def test_personal_details_are_masked(text, shown):
    assert masked(text, find_details(text)) == (shown or text)


def test_a_name_within_chinese_is_found_if_it_is_an_authors_and_can_be_masked_by_hand(store, database):
    store.send(post("p", "好", author="小斑馬"))
    text = "我同意小斑馬說的話"
    with database.reading() as connection:
        assert masked(text, AuthorNames(connection, "cars").find(text)) == "我同意[name]說的話"
    choice = Choice().after(QuotingChoice.model_construct(mask=["斑馬"], clear=[], unquoted=None), text, [])
    assert [(each.start, each.end) for each in choice.details(text, [])] == [(4, 6)]
