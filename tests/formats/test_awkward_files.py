"""Files in the shapes of real exports, which are read right or refused with the cause."""

import io
import json

import openpyxl
import pytest

from argraft_cli.brief import Brief
from argraft_core.arguments import Argument
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.maps import ArgumentMap, Node
from argraft_core.markup.reading import read_blocks
from argraft_formats.maps import parse_map, write_map
from argraft_formats.options import ReadOptions
from support.formats import posts_in


def live(data, **options):
    return [post.text for post in posts_in(data, **options)[0] if not post.deleted]


def public(*pairs):
    return ReadOptions.from_flags(public=pairs).public


@pytest.mark.parametrize("times", [("", "", ""), ("2026-03-01", "2026-03-02", "2026-03-03")])
def test_an_id_that_different_posts_share_is_their_thread(times):
    table = "post_id,comment,date\nt1,Open it.,{}\nt1,Keep it shut.,{}\nt1,[deleted],{}\n".format(*times)
    posts, tally, [note] = posts_in(table)
    assert [(post.text, post.thread_id) for post in posts] == [("Open it.", "t1"), ("Keep it shut.", "t1")]
    assert len({post.id for post in posts}) == 2 and not tally.deletions and "`post_id`" in note


def test_an_id_that_repeats_late_in_a_file_is_an_edit_only_with_a_time():
    rows = "".join(f"{number},Post {number}.,\n" for number in range(2100))
    posts, _, [note] = posts_in(f"id,text,updated_at\n{rows}1,Edited.,2026-03-01\n2,Another.,\n")
    assert posts[-2].id == "1" and posts[-1].id.startswith("2~") and note.startswith("line 2103")


def test_the_order_of_our_own_rows_still_makes_an_edit():
    rows = "\n".join(json.dumps({"id": "a", "map_id": "m", "text": text}) for text in "AB")
    assert [post.id for post in posts_in(rows)[0]] == ["a", "a"]


def test_ids_that_a_spreadsheet_rounded_are_refused():
    table = "id,text\n9.87654E+17,Open it.\n9.87655E+17,No.\n"
    with pytest.raises(BadInput, match=r"rounded the ids.*--column id="):
        posts_in(table)
    assert live(table, columns={"id": ""}) == ["Open it.", "No."]


def test_a_count_is_no_text_and_a_rejected_proposal_is_no_deletion():
    assert live("id,description,comments\n1,Open it.,4\n") == ["Open it."]
    assert live("id,message,description\n1,7,Open it.\n") == ["Open it."]
    table = (
        "id;body/fr;comments;state;answer/fr;withdrawn\n1;Oui.;2;rejected;Trop cher.;false\n2;Non.;0;;;true\n"
    )
    posts, _, _ = posts_in(table)
    assert [(post.text, post.deleted) for post in posts] == [("Oui.", False), ("", True)]


@pytest.mark.parametrize(
    "table",
    [
        "id,comments,idea\n1,4,Open it on Sundays too.\n",
        "id,answer,why\n1,Yes,Shift workers can't come on weekdays.\n",
        "id,statement,response\n1,Open it on Sundays too.,We will look into that.\n",
    ],
)
def test_a_text_column_in_doubt_is_asked_for(table):
    with pytest.raises(BadInput, match="--column text=NAME"):
        posts_in(table)


def test_a_forums_table_keeps_whispers_and_notices_out():
    table = "id,topic_id,post_number,raw,post_type,reply_to_post_number\n"
    posts, tally, _ = posts_in(
        table + "51,2,1,Open.,1,\n52,2,2,Staff.,4,\n53,2,3,Closed.,3,\n54,2,4,No.,1,1\n"
    )
    assert [(post.id, post.reply_to) for post in posts] == [("51", None), ("54", "51")]
    assert tally.skipped == {"private": 1, "posted by the forum": 1}


@pytest.mark.parametrize(
    ("column", "value"),
    [("Is Withdrawn?", "true"), ("discarded_at", "2026-03-02"), ("removedOn", "01/02/2026")],
)
def test_a_clear_yes_or_a_real_time_deletes(column, value):
    assert [post.deleted for post in posts_in(f"text,{column}\nOpen.,\nGone.,{value}\n")[0]] == [False, True]


@pytest.mark.parametrize("blank", ["NaT", "0000-00-00 00:00:00", "0001-01-01T00:00:00Z", "1970-01-01", "0"])
def test_a_blank_date_deletes_nothing(blank):
    posts, tally, _ = posts_in(f"id,text,updated_at,deleted_at\n1,Open.,{blank},{blank}\n")
    assert [post.text for post in posts] == ["Open."] and not tally.failed


def test_an_authors_own_state_says_nothing_of_the_post():
    assert live('{"id": 1, "text": "Open.", "user": {"deleted": true, "status": "away"}}') == ["Open."]
    assert live("text,city,state\nOpen.,Dayton,OH\n") == ["Open."]


@pytest.mark.parametrize("column", ["visibility", "Review status", "deleted_at", "May we publish this?"])
def test_a_state_that_is_not_understood_is_held_until_the_user_says(column):
    table = f"id,text,{column}\n1,A,members\n2,B,members\n3,C,staff\n4,D,\n"
    posts, tally, messages = posts_in(table)
    assert ([post.text for post in posts], tally.failed, len(messages)) == (["D"], 3, 2)
    assert f"`{column}` is 'members'" in messages[0] and "--public" in messages[0]
    posts, tally, _ = posts_in(table, public=public(f"{column}=Members"))
    assert ([post.text for post in posts], tally.skipped) == (["A", "B", "D"], {"not public": 1})
    assert live(table, public=public(f"{column}=*")) == list("ABCD")


def test_a_parent_that_is_no_comment_or_is_zero_is_none_and_guests_keep_their_names():
    table = "id,text,parent_id,parent_type\n1,A,2,Debate\n2,B,1,Comment\n"
    assert [post.reply_to for post in posts_in(table)[0]] == [None, "1"]
    table = "id,comment_author,text,comment_parent,user_id\n4,Ann,A,0,0\n5,Bob,B,4,0\n6,Cy,C,0,9\n"
    assert [(each.author, each.reply_to) for each in posts_in(table)[0]] == [
        ("Ann", None),
        ("Bob", "4"),
        ("9", None),
    ]


def test_nested_replies_are_read_but_not_under_a_private_post_and_other_lists_are_named():
    deepest = {"id": "c", "text": "C", "edit_history": [{"id": "old", "text": "Old"}]}
    thread = {"id": "a", "text": "A", "children": [{"id": "b", "text": "B", "children": [deepest]}]}
    secret = {"id": "d", "text": "D", "private": True, "children": [{"id": "e", "text": "E"}]}
    posts, tally, [note] = posts_in(json.dumps([thread, secret]))
    assert [(post.id, post.reply_to) for post in posts] == [("a", None), ("b", "a"), ("c", "b")]
    assert tally.skipped == {"private": 2} and "`edit_history`" in note


@pytest.mark.parametrize(
    "document",
    [
        '{"comments": [\n{"id": 1, "text": "A"},\n{"id": 2, "text": "B"}]}',
        '{"comments": [{"id": 1, "text": "A"},\n{"id": 2, "text": "B"}]}',
        '{"message": "OK", "status": 2, "response": [{"id": 1, "message": "A"}, {"id": 2, "message": "B"}]}',
        '{"data": {"children": [{"data": {"id": 1, "body": "A", "replies": {"data": {"children": '
        '[{"data": {"id": 2, "body": "B"}}]}}}}]}}',
        '{"items": [{"id": 1, "snippet": {"top": {"textOriginal": "A"}}},'
        ' {"id": 2, "snippet": {"top": {"textOriginal": "B"}}}]}',
        '{"comments": {"1": {"text": "A"}, "2": {"text": "B"}}}',
        '[{"id": 1, "text": "A", "score": NaN}, {"id": 2, "text": "B", "title": "cut \\ud83d"},]',
    ],
)
def test_posts_are_found_inside_an_apis_answer(document):
    posts, _, messages = posts_in(document)
    assert [(post.id, post.text) for post in posts] == [("1", "A"), ("2", "B")] and messages == []


@pytest.mark.parametrize("path", ["form.q1", "entries.form.q1"])
def test_json_takes_a_dotted_path_and_gets_the_ids_that_a_table_would(path):
    document = '{"entries": [{"user": "ann", "form": {"q1": "Open it."}}]}'
    with pytest.raises(BadInput, match=r"--column text=NAME, among 'user', 'form\.q1'"):
        posts_in(document)
    [in_json], [in_table] = (
        posts_in(document, columns={"text": path})[0],
        posts_in("user,text\nann,Open it.\n")[0],
    )
    assert in_json == in_table.model_copy(update={"respondent": None})


@pytest.mark.parametrize(
    "headers",
    [
        'Began,Time taken,Why open it?\n"{""Id"":""a""}","{""Id"":""b""}","{""Id"":""c""}"',
        "Began,Time taken,Please say why.",
        ",,Open-Ended Response",
    ],
)
def test_a_further_header_is_no_post(headers):
    table = f"StartDate,Duration,Q2\n{headers}\n2026-03-14,40,Open it.\n2026-03-15,55,No.\n"
    assert live(table, columns={"text": "Q2"}) == ["Open it.", "No."]


def test_an_unreadable_optional_field_costs_that_field_and_one_note():
    posts, tally, messages = posts_in("id,text,timestamp,markup\n1,A,00:04:10,rich\n2,B,00:09:00,rich\n")
    assert [(post.created_at, post.markup) for post in posts] == [(None, "auto")] * 2 and not tally.failed
    assert [message.split(": ")[:2] for message in messages] == [
        ["line 2", "`timestamp`"],
        ["line 2", "`markup`"],
    ]


def test_a_columns_name_alone_does_not_make_markup_plain():
    [post], _, _ = posts_in('id,comment_body\n1,"&gt; Theirs.\n\nMine."\n')
    assert [
        block.text.strip() for block in read_blocks(post.text, post.markup, Limits()) if not block.quoted
    ] == ["Mine."]


@pytest.mark.parametrize(
    "text",
    [
        "id,parent_id,Which way,text\n1,,,Open.\n2,1,for,Quiet.\n3,1,against,Costly.\n",
        "id,parent_id,relation,text\n1,,,Open.\n2,1.0,pro,Quiet.\n3,1.0,con,Costly.\n",
        "# Open.\n## Reasons in favour\n  - Quiet.\n## The case against opening\n- Costly.\n",
        "Open.\n\n**Advantages**\n- Quiet.\n\nDrawbacks:\n- Costly.\n",
    ],
)
def test_a_map_typed_by_hand_keeps_its_sides(text):
    nodes = parse_map(text.encode(), "m").map.nodes
    assert [(node.relation, node.text) for node in nodes] == [
        (None, "Open."),
        ("pro", "Quiet."),
        ("con", "Costly."),
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("1. Open.\n1.1. Pro: Quiet.\n1.3. Cnn: Costly.\n", "line 3 looks like a claim"),
        ("1. Open.\n1.1. Pro: Quiet.\n1,2 Con: Costly.\n", "line 3 looks like a claim"),
        ("# Open.\n- Pro: Quiet.\n-Con: Costly.\n", "line 3 looks like a claim"),
        ("id,parent_id,text\n1,,Open.\n2,1,Quiet.\n", "line 3: neither pro nor con"),
        ("Open.\n  - Quiet.\n", "read as Argdown, where `-` attacks"),
    ],
)
def test_a_doubt_about_a_map_is_told(text, note):
    assert note in parse_map(text.encode(), "m").notes[0]


def test_premises_and_a_conclusion_alone_are_argdown():
    nodes = parse_map(b"(1) Reading helps.\n(2) Sunday is free.\n----\n(3) Open it.\n", "m").map.nodes
    assert [node.relation for node in nodes] == ["pro", "pro", None]


def test_control_characters_in_ids_are_escaped_in_an_export():
    nodes = [Node(id="a\x07", text="A\x1b[2J"), Node(id="b", text="B", parent_id="a\x07", relation="pro")]
    argument_map = ArgumentMap(id="m", nodes=nodes)
    sheet = openpyxl.load_workbook(io.BytesIO(write_map(argument_map, "xlsx").content)).active
    assert sheet["A2"].value == sheet["B3"].value == "a%07"
    assert not {7, 27} & set(write_map(argument_map, "csv").content)


def test_a_brief_lists_neighbours_that_back_each_other_once():
    first, second = {"text": "Quiet.", "start": 0, "end": 6}, {"text": "Clean.", "start": 7, "end": 13}
    arguments = [
        Argument(**own, score=score, stance="pro", passage=own, evidence=[{**other, "score": 0.5}])
        for own, other, score in [(first, second, 0.6), (second, first, 0.9)]
    ]
    (brief := Brief()).add("Trams", "post 1", "Quiet. Clean.", "plain", arguments)
    assert [line for line in brief.lines() if "Quiet" in line or "Clean" in line] == [
        "- Clean.",
        "  - Evidence: Quiet.",
    ]


def test_anothers_deletion_under_a_shared_id_erases_nothing():
    posts, tally, _ = posts_in("id,author,text\n8,ann,Open it.\n8,bob,[deleted]\n")
    assert [post.text for post in posts] == ["Open it."] and tally.skipped == {"deleted": 1}


def test_of_a_sites_whole_export_only_the_public_posts_are_read():
    lists = {"users": "description", "private_messages": "body", "comments": "body"}
    posts, _, notes = posts_in(json.dumps({name: [{"id": 1, key: name}] for name, key in lists.items()}))
    assert [post.text for post in posts] == ["comments"] and len(notes) == 2


def test_a_header_without_a_text_or_rows_is_refused():
    with pytest.raises(BadInput, match="no column holds the text"):
        posts_in("Open it., Keep it shut.\n")


def test_a_list_of_deletions_needs_no_text():
    assert [post.deleted for post in posts_in('[{"id": 1, "status": "removed"}]')[0]] == [True]
