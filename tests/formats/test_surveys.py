"""A survey's rows: who wrote them, their sides and their attributes. The answers are model-written."""

import json

import pytest
from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.declared_sides import opening_side, ticked_side
from argraft_core.errors import BadInput
from argraft_formats.options import ReadOptions
from argraft_formats.posts.identity import made_id
from support.formats import posts_in
from support.surveys import CLOSED, GAINS, LOSSES, PARK


def read(data, *columns, **flags):
    return posts_in(data, **vars(ReadOptions.from_flags(columns, **flags)))


def run(*arguments, data=PARK):
    return CliRunner().invoke(argraft, ["ingest", "-", "--dry-run", "--map-id", "m", *arguments], input=data)


@pytest.mark.parametrize("name", ["Anonymous", "anon.", "(ANONYMOUS)", "Name withheld", "Guest", "?", "n/a"])
def test_a_placeholder_is_no_author(name):
    posts, _, _ = read(
        f"author,text\n{name},Plant limes.\n{name},Plant limes.\nGuestina,Plant oaks.\nAnona,Mow it.\n"
    )
    assert [post.author for post in posts] == [None, None, "Guestina", "Anona"]
    assert len({post.id for post in posts}) == len({post.respondent for post in posts}) == 4


def test_equal_answers_stay_apart_under_ids_that_survive_sorting():
    posts, _, _ = read("Your comment\nA pond\nA café\nA pond\nA pond\n")
    assert len({post.id for post in posts}) == 4
    assert posts[0].id == made_id("", "A pond")
    assert {post.id for post in read("Your comment\nA café\nA pond\nA pond\nA pond\n")[0]} == {
        p.id for p in posts
    }


def test_one_authors_repeated_row_is_one_post():
    assert len({post.id for post in read("author,text\nann,A pond\nann,A pond\n")[0]}) == 1


def test_a_response_id_is_the_id_where_a_row_has_one():
    posts, tally, _ = read("Response ID,Your comment\nR7,A pond\n,A café\n1.23457E+18,Swings\n")
    assert [post.id for post in posts] == ["R7", made_id("", "A café"), made_id("", "Swings")]
    assert not tally.failed


def test_rows_of_a_forum_are_no_answers():
    [post], _, _ = read("id,topic_id,text\n1,9,No. You misread me.\n")
    assert (post.respondent, post.stance) == (None, None)
    [post], _, _ = read("id,text\n1,No. You misread me.\n", "respondent=")
    assert (post.respondent, post.stance) == (None, None)


def test_a_column_of_kinds_of_respondent_makes_nobody_one_person():
    posts, _, _ = read("Respondent,text\nBusiness,A pond\nBusiness,A café\n")
    assert len({post.respondent for post in posts}) == 2


def test_each_answer_is_a_post_in_its_questions_map_and_nothing_else_is_kept():
    result = run(
        f"--column=text={GAINS}", f"--column=text={LOSSES}", f"--column=stance={CLOSED}", "--attribute=Ward"
    )
    posts = [json.loads(line) for line in result.stdout.splitlines()]
    gains, losses = "m-what-would-we-gain", "m-what-would-we-lose"
    assert [(p["map_id"], p["id"], p["respondent"], p["stance"], p["attributes"]) for p in posts] == [
        (gains, "A1", "A1", "pro", {"Ward": "North"}),
        (losses, "A1", "A1", "pro", {"Ward": "North"}),
        (losses, "A2", "A2", "con", {"Ward": "North"}),
        (gains, "A3", "A3", None, {"Ward": "007"}),
        ("m", "A4", "A4", "con", {"Ward": "007"}),
        (gains, "A5", "A5", "pro", {}),
    ]
    assert posts[4]["text"] == "" and "example.org" not in result.stdout
    assert "6 read, 1 skipped (1 without text), 0 failed" in result.stderr and result.exit_code == 0


def test_rows_without_ids_share_a_respondent_across_questions():
    posts, _, _ = read("Gain,Loss\nShade,Parking\nShade,Parking\n,Parking\n", "text=Gain", "text=Loss")
    respondents = [post.respondent for post in posts]
    assert [respondents.index(each) for each in respondents] == [0, 0, 2, 2, 4]
    assert len({(post.map_id, post.id) for post in posts}) == 5


def test_a_withdrawn_response_is_deleted_under_every_question():
    data = "id,Do you agree?,Gain,Loss,status\n1,Yes,Shade,,withdrawn\n"
    posts, _, _ = read(data, "text=Gain", "text=Loss")
    assert [(p.map_id, p.deleted, p.stance) for p in posts] == [
        (m, True, None) for m in ("m-gain", "m-loss", "m")
    ]


def test_questions_that_are_not_read_are_named():
    _, _, notes = read(PARK.replace(GAINS, "Comment"))
    assert any(f"the answers in {LOSSES!r} aren't read" in note for note in notes)
    assert any(f"`{CLOSED}` looks like a closed question" in note for note in notes)


def test_the_columns_of_a_survey_are_proposed():
    proposal = read(PARK, f"text={GAINS}")[1].proposal
    assert (proposal.questions, proposal.stance, proposal.attributes) == ([GAINS, LOSSES], CLOSED, ["Ward"])


@pytest.mark.parametrize(
    "flags",
    [
        ["--column", "id=Ward", "--column", "id=Email"],
        ["--side", "3=pro", "--side", "3=con"],
        ["--sheet", "a", "--sheet=b"],
        ["--map-id", "other"],
        ["--column", f"text={GAINS}", "--column", "text="],
    ],
)
def test_no_flag_wins_over_an_earlier_one(flags):
    result = run("--column", f"text={LOSSES}", *flags)
    assert (result.exit_code, result.stdout) == (2, "")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"columns": ["text=Why", "text=How"]}, "no column 'How'"),
        ({"columns": ["text=Why"], "attributes": ["Age"]}, "no column 'Age'"),
        ({"columns": ["text=Why"], "attributes": ["Mood"]}, "two columns are named 'Mood'"),
        ({"columns": ["text=Why", "text=Mood"]}, "two columns are named 'Mood'"),
    ],
)
def test_a_column_that_is_missing_or_doubled_refuses_the_file(flags, cause):
    with pytest.raises(BadInput, match=cause):
        posts_in("Why,Mood,Mood\nShade,good,bad\n", **vars(ReadOptions.from_flags(**flags)))


TICKS = {
    "pro": "Yes|Strongly agree|Tend to support|5 - Strongly agree|Agree (4)|In favour|Yes, definitely|FOR"
    "|TRUE|I support the proposal|Very supportive|strongly_agree",
    "con": "No|Somewhat disagree|Strongly oppose|Object|Do not support|I don’t agree|No, not at all|Against"
    "|1=Strongly disagree|Definitely not|Not in favour",
    "neither": "Neither agree nor disagree|Don't know|Not sure|No opinion|Not Answered|N/A|3 - Neutral"
    "|Don't know / No opinion|Prefer not to say",
    None: "4|1|Option B|Yes, but not on Sundays|Agree; Disagree|Do not fully agree|Do not oppose"
    "|No objection|Kyllä",
}


@pytest.mark.parametrize("side", TICKS)
def test_the_usual_scales(side):
    ticks = TICKS[side].split("|")
    assert {tick: ticked_side(tick) for tick in ticks} == dict.fromkeys(ticks, side)


OPENINGS = {
    "pro": "Yes.|yes|Yes, the shade would help.|YES!!!|I fully support this plan. It is overdue."
    "|I agree because we need shade.|Yes please|Yes, no doubt about it.",
    "con": "No.|No, I oppose it.|No I object|I do not support the proposal, as it costs too much."
    "|Absolutely not. Think of the traders.|We strongly object.|No, no, no.|No thanks.",
    None: "No buses run after six.|No-one asked us.|Yes and no.|Yes, and no.|No, I support it.|No comment."
    "|I agree that it is too dear.|Support local shops.|For, example|No. 7 bus is late.|Yes? Really?"
    "|No idea|I object to the noise of the traffic.|Yes/No|No, not sure really.",
}


@pytest.mark.parametrize("side", OPENINGS)
def test_an_opening_declares_a_side_only_if_it_is_plain(side):
    texts = OPENINGS[side].split("|")
    assert {text: opening_side(text) for text in texts} == dict.fromkeys(texts, side)


@pytest.mark.parametrize(
    ("header", "side"), [("text", "con"), ("Any other comments?", None), ("Have you used the park?", None)]
)
def test_a_no_is_a_side_only_where_a_side_was_asked_for(header, side):
    assert read(f"id,{header}\n1,No. It is muddy.\n", f"text={header}")[0][0].stance == side


def test_a_tick_stands_over_an_opening():
    posts, _, _ = read(
        "id,Do you agree?,comment\n1,Yes,No. Well yes.\n2,Not sure,No. Too dear.\n3,No,\n4,,\n"
    )
    assert [(post.id, post.stance) for post in posts] == [("1", "pro"), ("2", None), ("3", "con")]


def test_decidims_alignment_is_a_side_except_in_a_reply():
    rows = ["1;A pond;1;7;Proposal", "2;Too dear;-1;7;Proposal", "3;Hm;0;7;Proposal", "4;Quite;1;2;Comment"]
    posts, _, _ = read("\n".join(["id;body;alignment;commentable_id;commentable_type", *rows]))
    assert [post.stance for post in posts] == ["pro", "con", None, None]


def test_a_closed_answer_that_is_not_understood_is_asked_about():
    data = "id,Rating,text\n1,5,A pond\n2,1,A café\n3,Agree,Swings\n"
    posts, tally, notes = read(data, "stance=Rating")
    assert ([post.id for post in posts], tally.failed) == (["3"], 2)
    assert "--side 5=pro" in notes[0] and tally.unclear_sides == {("Rating", "5"): 1, ("Rating", "1"): 1}
    posts, _, _ = read(data, "stance=Rating", sides=["5=con", "1=neither"])
    assert [post.stance for post in posts] == ["con", None, "pro"]


def test_a_yes_to_opposing_is_asked_about():
    posts, tally, _ = read("id,Do you object?,text\n1,Yes,Too dear\n", "stance=Do you object?")
    assert (posts, tally.failed) == ([], 1)


def test_json_carries_its_own_side_and_attributes():
    row = {
        "id": 1,
        "map_id": "m",
        "text": "A pond",
        "stance": "con",
        "attributes": {"age": 40},
        "language": "en",
    }
    [post], _, _ = read(json.dumps(row))
    assert (post.stance, post.attributes, post.language) == ("con", {"age": "40"}, "en")


def test_an_attribute_past_its_limit_fails_its_row_by_name():
    posts, _, notes = read(f"text,Ward\nA pond,{'x' * 301}\nA café,East\n", attributes=["ward"])
    assert [post.attributes for post in posts] == [{"ward": "East"}]
    assert "line 2" in notes[0] and "ARGRAFT_MAX_ATTRIBUTE_CHARACTERS" in notes[0]
