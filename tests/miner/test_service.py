from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from argraft_core.api.miner import Document, MineRequest
from argraft_core.errors import Overloaded
from argraft_core.limits import Limits
from argraft_miner import service
from argraft_miner.documents import prepare
from argraft_miner.service import open_miner
from argraft_miner.settings import MinerSettings
from argraft_stream.mining import mine as mine_in_slices

TOPIC = "Cars should be banned from the city centre."
FOR = "Banning cars would make the air in the centre much cleaner for children."
AGAINST = "A ban on cars would ruin the small shops in the centre."
SUB_POINT = "Shopkeepers overestimate how many of their customers come by car."
TOLERANCE = 0.01


@pytest.fixture(scope="module")
def miner():
    with open_miner() as opened:
        yield opened


def mine(miner, text, scope="points", **fields):
    request = MineRequest(documents=[Document(text=text, topic=TOPIC, **fields)], scope=scope)
    return miner.mine(request).documents[0]


def texts(mined):
    return [argument.text for argument in mined.arguments]


def test_claims_come_with_their_stance_and_without_the_chatter(miner):
    mined = mine(miner, f"Good evening, neighbours!\n\n{FOR}\n\n{AGAINST}\n\nThanks for listening.", "claims")
    assert [(one.text, one.stance) for one in mined.arguments] == [(FOR, "pro"), (AGAINST, "con")]


def test_a_sub_point_is_found_with_the_quote_that_it_answers(miner):
    mined = mine(miner, f"[quote=ann]{AGAINST}[/quote]\n{SUB_POINT}")
    assert (texts(mined), mined.contexts) == ([SUB_POINT], [AGAINST])


@pytest.mark.parametrize(
    "text",
    [
        "Hello everybody, and thank you for the warm welcome.",
        "You are an ignorant fool and you always will be.",
        "Could a moderator please move this thread to the right board?",
        "Does anybody know what time the meeting starts?",
    ],
)
def test_chatter_is_no_point(miner, text):
    assert texts(mine(miner, text)) == []
    assert texts(mine(miner, text, "all")) == [text]


def test_reported_speech_is_flagged_and_its_side_uncertain(miner):
    (argument,) = mine(
        miner, "They keep telling us that a ban on cars would ruin the shops.", "all"
    ).arguments
    assert (argument.flags, argument.stance_score) == (["reported"], 0.5)


def test_open_sarcasm_is_flagged_and_a_plain_claim_is_not(miner):
    mined = mine(miner, f"Oh sure, because banning cars will fix the buses. {AGAINST}", "all")
    assert [argument.flags for argument in mined.arguments] == [["sarcasm"], []]


def test_a_claim_carries_the_neighbour_that_it_leans_on(miner):
    text = (
        "The last bus to our village leaves at six. That would leave nurses on late shifts with no way home."
    )
    (argument,) = mine(miner, f"Hello all!\n\n{text}").arguments
    assert argument.passage.text == text


def test_text_is_the_posts_own_slice_and_wording_is_free_of_markup(miner):
    text = "<p>Cars <b>poison</b> the air &amp; make the streets unsafe for children.</p>"
    (argument,) = mine(miner, text).arguments
    assert argument.text == text[3:-4]
    assert argument.wording == "Cars poison the air & make the streets unsafe for children."


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Die Autos haben in der Altstadt nichts zu suchen.", "de"),
        (f"> {FOR}\n\nJe ne suis pas du tout d'accord avec vous.", "fr"),
        ("汽车污染空气，应该禁止。", "zh"),
    ],
)
def test_a_post_is_read_in_the_language_of_its_own_words(miner, text, language):
    mined = mine(miner, text)
    assert (mined.skipped, mined.language) == (None, language)


@pytest.mark.parametrize(
    "text", ["", "lol", "Ban cars.", "cars r bad m8 dey kill ppl innit", "👍🎉", "CARS KILL!!!"]
)
def test_short_or_sloppy_english_is_english(miner, text):
    assert mine(miner, text).language == "en"


def test_a_document_past_a_limit_does_not_fail_the_others(miner):
    documents = [Document(text=text, topic=TOPIC) for text in ("[quote]" * 51, FOR)]
    refused, mined = miner.mine(MineRequest(documents=documents)).documents
    assert "ARGRAFT_MAX_MARKUP_DEPTH" in refused.refused
    assert texts(mined) == [FOR]


def test_a_higher_sensitivity_keeps_more(miner):
    text = "\n\n".join(
        [FOR, "I sold my car last year.", "The buses are quite good here.", "It could work.", AGAINST]
    )
    low, high = (set(texts(mine(miner, text, sensitivity=level))) for level in (0, 1))
    assert low < high


def test_a_post_gives_the_same_alone_and_among_other_callers(miner):
    posts = [f"{FOR} A study of ten cities found a third less asthma.", AGAINST, f"{SUB_POINT} " * 12, "Hi."]
    alone = [mine(miner, post, "all") for post in posts]
    request = MineRequest(documents=[Document(text=post, topic=TOPIC) for post in posts], scope="all")
    with ThreadPoolExecutor(2) as callers:
        for response in callers.map(miner.mine, [request] * 2):
            for one, other in zip(alone, response.documents, strict=True):
                assert texts(one) == texts(other)
                scores = [argument.score for argument in other.arguments]
                assert scores == pytest.approx([argument.score for argument in one.arguments], abs=TOLERANCE)


def test_overload_is_refused():
    with open_miner(MinerSettings(miner_batch_tokens=1, miner_waiting_tokens=1)) as small:
        with ThreadPoolExecutor(4) as callers:
            calls = [callers.submit(mine, small, f"{FOR}\n\n" * 40, "all") for _ in range(4)]
    assert any(isinstance(call.exception(), Overloaded) for call in calls)


PIECES = [
    FOR,
    AGAINST,
    " ",
    "\r\n",
    "\r\n\r\n",
    "👩‍👩‍👧",
    "e\u0301",
    "&amp;",
    "**",
    "> ",
    "[quote]",
    "[/quote]",
    "İ",
]


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(PIECES), max_size=10).map("".join), st.sampled_from(["claims", "points", "all"])
)
@example("", "all")
@example("cars foul the air and " * 910, "points")
def test_every_offset_names_its_own_text(miner, text, scope):
    for argument in mine(miner, text, scope).arguments:
        for span in (argument, argument.passage, *argument.evidence):
            assert span.text == text[span.start : span.end] != ""
        assert argument.passage.start <= argument.start < argument.end <= argument.passage.end


def test_a_long_post_is_not_parsed_anew_for_each_slice(miner, monkeypatch):
    parsed = []
    monkeypatch.setattr(service, "prepare", lambda *given: parsed.append(given) or prepare(*given))
    document = Document(text="Yes\n" * 1000 + f"\n{FOR}", topic=TOPIC)
    assert texts(mine_in_slices([document], "claims", None, miner, 120).documents[0]) == [FOR]
    assert len(parsed) <= 2


@pytest.mark.parametrize(
    ("aside", "is_english"),
    [("Au contraire.", True), ("Ha Ha.", True), ("Die Läden würden ihre Kunden verlieren.", False)],
)
def test_a_borrowed_phrase_leaves_a_post_with_the_english_model(aside, is_english):
    document = Document(text=f"{FOR} {aside} {AGAINST} {SUB_POINT}", topic=TOPIC)
    assert prepare(document, Limits()).is_english is is_english
