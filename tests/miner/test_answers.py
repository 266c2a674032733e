import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from argraft_core.api.miner import Document, MineRequest
from argraft_core.limits import Limits
from argraft_miner.answers import is_no_answer, is_only_signed
from argraft_miner.documents import prepare
from argraft_miner.service import open_miner
from argraft_points.wording import wording_of
from argraft_stream.mining import mine as mine_in_slices

SIDES, OPEN = "Should the harbour get a ferry terminal?", "What should change on our island?"


@pytest.fixture(scope="module")
def miner():
    with open_miner() as opened:
        yield opened


def answer(text, topic=OPEN, **fields):
    return Document(**{"text": text, "topic": topic, "open": topic == OPEN, "answer": True} | fields)


def mine(miner, document):
    return miner.mine(MineRequest(documents=[document], scope="points")).documents[0]


def voices(miner, *given, **fields):
    return [each.node_text for each in mine(miner, answer(*given, **fields)).arguments]


def asks(text):
    return [each.text for each in prepare(answer(text), Limits()).sentences]


@pytest.mark.parametrize(
    "text",
    [
        "later ferries; more benches; a skate park",
        "1) later ferries 2) more benches 3) a skate park",
        "My priorities are 1. later ferries, 2. more benches, 3. a skate park",
        "(a) later ferries (b) more benches (c) a skate park",
        "later ferries\nmore benches\na skate park",
        "•later ferries\r\n•more benches\r\n•a skate park",
        "Things I would like:\n\n- later ferries\n- more benches\n- a skate park",
        "We need later ferries, more benches and a skate park",
        "<p>My list:</p><ol><li>later ferries</li><li>more benches</li><li>a skate park</li></ol>",
    ],
)
def test_a_list_is_its_items_however_it_is_written(text):
    found = prepare(answer(text), Limits()).sentences
    assert [each.text for each in found] == ["later ferries", "more benches", "a skate park"]
    assert [text[each.start : each.end] for each in found] == [each.text for each in found]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("What we DON'T need:\n- a marina\n- More hotels", ["No marina", "No more hotels"]),
        ("Things I do not want\na marina\nmore hotels", ["No marina", "No more hotels"]),
        ("Not wanted: 1) a marina 2) more hotels", ["No marina", "No more hotels"]),
        ("I don't want: a marina, more hotels", ["No marina", "No more hotels"]),
        ("I am against the following.\n1. a marina\n2. hotels", ["No marina", "No hotels"]),
        (
            "Please don't:\n- close the school\n- sell it",
            ["Please don't close the school", "Please don't sell it"],
        ),
        ("Do not cut any of these:\n- buses\n- clinics", ["Do not cut buses", "Do not cut clinics"]),
        ("I don't want to lose:\n- the school", ["I don't want to lose: the school"]),
        ("We need fewer:\n- hotels\n- coaches", ["We need fewer hotels", "We need fewer coaches"]),
        ("I oppose it because:\n- noise\n- it is ugly", ["noise", "it is ugly"]),
        ("- Not wanted:\n  - a marina\n- More trees", ["No marina", "More trees"]),
        (
            "No to:\n- a marina\nYes to:\n- a pool\n\nBins are rare.",
            ["No marina", "Yes to a pool", "Bins are rare."],
        ),
    ],
)
def test_an_item_keeps_its_lead_ins_meaning(text, wanted):
    assert asks(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "No more hotels, marinas, coaches",
        "I don't want more hotels, more coaches, more noise",
        "Fix roads, paths and lights",
        "Mend the pier; it is rotten",
        "Lower fares, especially in winter",
        "It costs 1,200 a year (fuel, fees, repairs)",
    ],
)
def test_one_ask_is_not_cut(text):
    assert asks(text) == [text]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*"\n;,:.-•(", "\n\n", " ", "1) ", "2) ", "No", "more bins", " and ", "<li>"]))
)
def test_offsets_stay_true_and_never_overlap(parts):
    text, end = "".join(parts), 0
    for each in prepare(answer(text), Limits()).sentences:
        assert end <= each.start < each.end <= len(text)
        assert text[each.start : each.end].split()[-1].lower() in each.text.lower() or "<" in text
        end = each.end


@pytest.mark.parametrize(
    ("text", "is_none"),
    [
        *(
            (each, True)
            for each in ("N.A.", "-", "No.", "Please see the attached letter", "See my answer to Q3")
        ),
        *((each, True) for each in ("No further comments, thank you", "I can't think of anything. Thanks!")),
        *((each, False) for each in ("Nothing works", "No buses", "See above. Also mend the pier.", "")),
    ],
)
def test_a_non_answer_says_nothing_at_all(text, is_none):
    assert is_no_answer(answer(text), prepare(answer(text), Limits())) is is_none


@pytest.mark.parametrize(
    ("added", "is_signed"),
    [("Ada Madeup\n4 Invented Quay", True), ("My Shop Will Close", False), ("More Trees\nAda Madeup", False)],
)
def test_a_name_and_an_address_add_nothing_to_a_letter(added, is_signed):
    assert is_only_signed(prepare(answer(added), Limits()).sentences) is is_signed


def test_nobody_is_worded_as_wanting_what_they_refuse(miner):
    text = "What I do not want:\n- more hotels on the north shore of the island"
    [argument] = mine(miner, answer(text)).arguments
    assert text[argument.start : argument.end] == argument.text == text.split("- ")[1]
    assert wording_of(argument).text == "No more hotels on the north shore of the island."


@pytest.mark.parametrize("is_answer", [True, False])
def test_each_ask_of_a_paragraph_is_a_passage_with_what_leans_on_it(miner, is_answer):
    wanted = ["Mend the pier. It is rotten.", "Plant more trees.", "We need later ferries."]
    assert voices(miner, " ".join(wanted), answer=is_answer) == wanted


@pytest.mark.parametrize(
    "text", ["Noise", "Ask the fishermen first.", "My van could not get to the slipway."]
)
def test_an_answer_is_a_voice_however_short(miner, text):
    assert voices(miner, text, SIDES) == [text]


def test_the_same_words_on_a_forum_are_chatter(miner):
    assert voices(miner, "Noise", SIDES, answer=False) == []


def test_a_declared_side_a_courtesy_and_a_signature_are_no_points(miner):
    reason = "The terminal would drive the seals away."
    for text in (f"No. {reason}", f"Dear Sir,\n\nNo, I oppose this. {reason}\nAda Madeup\n4 Invented Quay"):
        assert voices(miner, text, SIDES) == [reason]
    only_a_side = mine(miner, answer("Yes.", SIDES))
    assert (only_a_side.arguments, only_a_side.no_answer) == ([], False)


def test_a_long_response_is_read_whole_and_a_cap_says_what_it_left_out(miner):
    harmed = ("fishermen", "seals", "divers", "hotels", "pupils", "rowers", "farmers", "nurses")
    response = [answer(" ".join(f"It would harm the {each}." for each in harmed), SIDES)]
    [whole], [cut] = (mine_in_slices(response, "points", 5, miner, 3, most).documents for most in (200, 6))
    assert [(len(each.arguments), each.left_out) for each in (whole, cut)] == [(8, 0), (6, 2)]


def test_the_first_reading_is_less_sure_of_an_answers_side_than_of_a_posts(miner):
    text = "The terminal would destroy the eelgrass beds in the bay."
    [as_answer], [as_post] = (
        mine(miner, answer(text, SIDES, answer=each)).arguments for each in (True, False)
    )
    assert as_answer.stance == as_post.stance == "con"
    assert 0.5 < as_answer.stance_score < as_post.stance_score - 0.05
