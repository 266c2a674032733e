import json
from datetime import UTC, datetime

import pytest

from argraft_core.errors import BadInput
from argraft_core.versions import next_version
from argraft_formats.dates import Dates
from argraft_formats.posts import read_posts
from support.formats import SAMPLES, posts_in

TEN = datetime(2026, 1, 25, 10, tzinfo=UTC)


def sample(name):
    return posts_in((SAMPLES / name).read_bytes())


def test_bad_rows_are_named_and_good_rows_go_through(monkeypatch):
    monkeypatch.setenv("ARGRAFT_MAX_POST_CHARACTERS", "10")
    rows = [
        b"not JSON",
        '{"id": 1, "map_id": "m", "text": " Café ", "date": "other fields pass"}'.encode(),
        b"[1]",
        b'{"id": 2, "map_id": "m"}',
        b'{"id": 3, "text": "No map"}',
        b'{"id": 4, "map_id": "m", "text": "Far too long a post"}',
        b'{"id": 5, "map_id": "m", "text": "\xff"}',
        b'{"id": [6], "map_id": "m", "text": "A"}',
        b'{"id": 7, "map_id": "m", "text": ' + b"[" * 100_000,
        b'{"id": 8, "map_id": "m", "deleted": true}',
    ]
    posts, tally, messages = posts_in(b"\n".join(rows), map_id=None)
    assert [(post.id, post.text, post.deleted) for post in posts] == [("1", " Café ", False), ("8", "", True)]
    causes = [
        "JSON",
        "object",
        "`text`",
        "--map-id",
        "MAX_POST_CHARACTERS",
        "--encoding",
        "`id`",
        "nested",
    ]
    for line, cause, message in zip([1, *range(3, 10)], causes, messages, strict=True):
        assert message.startswith(f"line {line}: ") and cause in message
    assert tally.summary() == "2 read (as deletions: 1 deleted), 0 skipped, 8 failed"


@pytest.mark.parametrize("wrap", [lambda rows: rows, lambda rows: {"posts": rows}])
@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_list_is_read_across_chunks(wrap, indent):
    rows = [{"id": number, "body": "word " * 200, "user": {"name": "ann"}} for number in range(300)]
    posts, _, messages = posts_in(json.dumps(wrap(rows), indent=indent))
    assert [(post.id, post.author) for post in posts] == [(str(number), "ann") for number in range(300)]
    assert messages == []


def test_a_json_list_that_is_cut_short_says_so():
    posts, _, messages = posts_in('[\n{"id": 1, "text": "A"},\n')
    assert len(posts) == 1 and "cut short" in messages[0]


def test_a_stray_quote_or_comma_names_the_lines_that_it_spoils():
    posts, _, messages = posts_in('id,text\n1,"Never closed\n2,Lost\n3,"Lost too"\n4,One, two\n5,A 5" nail\n')
    assert [(post.id, post.text) for post in posts] == [("5", 'A 5" nail')]
    assert "line 2: a quote is never closed, which spoils the rows up to line 4" in messages[0]
    assert "line 5: 3 cells" in messages[1]


def test_an_unknown_column_is_asked_for():
    table = "Nr,What do you think?\n1.0,Open it.\n"
    with pytest.raises(BadInput, match=r"--column text=NAME, among 'Nr', 'What do you think\?'"):
        posts_in(table)
    with pytest.raises(BadInput, match="--column text=Why: no such column"):
        posts_in(table, columns={"text": "Why"})
    [post], _, _ = posts_in(table, columns={"text": "what do you think", "id": "Nr"})
    assert (post.id, post.text) == ("1", "Open it.")


def test_rows_without_ids_keep_theirs_when_the_table_is_sorted():
    ids = [
        {post.text: post.id for post in posts_in(table)[0]}
        for table in ("comment\nA\nB\n", "comment\nB\nA\n")
    ]
    assert ids[0] == ids[1] and len(set(ids[0].values())) == 2


@pytest.mark.parametrize(
    ("column", "gone", "stands"),
    [
        ("Deleted", "TRUE", "FALSE"),
        ("is_hidden", "yes", ""),
        ("deleted_at", "2026-01-01", "NULL"),
        ("status", "Rejected", "approved"),
        ("approved", "0", "1"),
        ("moderated", "-1.0", "0"),
    ],
)
def test_a_post_that_is_gone_becomes_a_deletion_without_its_text(column, gone, stands):
    posts, _, _ = posts_in(f"id,author,text,{column}\n1,ann,Secret,{gone}\n2,bob,Open,{stands}\n")
    assert [(post.deleted, post.text, post.author) for post in posts] == [
        (True, "", None),
        (False, "Open", "bob"),
    ]


def test_private_posts_are_skipped_and_a_doubtful_flag_fails():
    posts, tally, _ = posts_in("id,text,private,status\n1,A,true,\n2,B,,draft\n3,C,perhaps,\n4,,,\n")
    assert posts == []
    assert tally.summary() == "0 read, 3 skipped (2 private, 1 without text), 1 failed"


@pytest.mark.parametrize(
    "spelling",
    [
        *[
            "2026-01-25T11:00:00+01:00",
            "2026-01-25 10:00",
            "2026/01/25 10:00",
            "25.01.2026 10:00",
            "1/25/26 10:00 AM",
        ],
        *[
            "Sun, 25 Jan 2026 10:00:00 GMT",
            "Sun Jan 25 17:00:00 WIB 2026",
            "Sun Jan 25 2026 17:00 GMT+0700 (ICT)",
        ],
        *[1769335200, "1769335200000", "1.7693352E+12", "1,769,335,200", "46047.4166666667"],
    ],
)
def test_a_time_is_read_in_any_spelling(spelling):
    assert Dates().read(spelling) == TEN


@pytest.mark.parametrize(
    "spelling", ["10:00", "January", "31/02/2026", "25 Jan 2026 10:00 IST", True, "1e99"]
)
def test_a_time_is_never_guessed(spelling):
    with pytest.raises(BadInput):
        Dates().read(spelling)


def test_an_ambiguous_date_is_settled_by_a_later_row_or_by_the_flag():
    table = "id,text,date\n1,A,01/02/2026\n"
    posts, _, messages = posts_in(table)
    assert posts[0].created_at is None and "--date-order" in messages[0]
    assert posts_in(table, date_order="mdy")[0][0].created_at.month == 1
    assert [post.created_at.month for post in posts_in(table + "2,B,25/03/2026\n")[0]] == [2, 3]


def test_polis():
    posts, tally, _ = sample("polis.csv")
    assert [(post.id, post.text, post.created_at) for post in posts] == [
        ("0", "Open on Sundays.", TEN),
        ("1", "", None),
        ("2", "Close on Mondays\ninstead.", TEN.replace(minute=2)),
    ]
    assert tally.deletions == {"rejected": 1}


def test_decidim_replies_only_to_comments():
    first, second = sample("decidim.csv")[0]
    assert (first.author, first.reply_to, first.created_at) == ("31", None, TEN)
    assert (second.reply_to, second.thread_id) == ("7", first.thread_id)


def test_decidim_gives_a_column_to_each_language():
    assert [post.text for post in posts_in("id;body/ca;body/en\n1;Sí;\n2;;No\n")[0]] == ["Sí", "No"]


def test_reddit():
    submission, comment, removed, deleted_later = sample("reddit.jsonl")[0]
    assert submission.text == "Open on Sundays?\n\nI think so."
    assert (comment.text, comment.author) == (">I think so.\n\nPay & heat cost too much.", None)
    assert (comment.reply_to, comment.thread_id) == (submission.id, submission.thread_id)
    assert comment.updated_at > comment.created_at
    assert removed.deleted and deleted_later.deleted and deleted_later.text == ""


def test_a_newer_dump_erases_a_comment_whose_edit_it_has_forgotten():
    row = {"id": "c1", "created_utc": 1769335200}
    dump = [row | {"body": "Edited.", "edited": 1769339999}, row | {"body": "[deleted]", "edited": False}]
    edited, deletion = posts_in(json.dumps(dump))[0]
    assert next_version(next_version(None, edited, TEN), deletion, TEN).deleted


def test_a_discourse_topic():
    (first, reply, hidden), tally, messages = sample("topic.json")
    assert (first.text, reply.markup, reply.reply_to, hidden.deleted) == (
        "Open on Sundays.",
        "html",
        "50",
        True,
    )
    assert tally.skipped == {"private": 1, "posted by the forum": 1}
    assert "lists 6 posts, but the file holds 5" in messages[0]


def test_a_topic_that_is_destroyed_or_private_takes_its_posts_back():
    posts, tally, _ = sample("webhooks.jsonl")
    assert [(post.id, post.deleted) for post in posts] == [
        ("60", False),
        ("60", True),
        ("70", False),
        ("70", True),
    ]
    assert tally.skipped["private"] == 1


def test_strict_reading_refuses_a_file_with_a_bad_row(tmp_path):
    (path := tmp_path / "posts.jsonl").write_text('{"id": 1, "text": "A"}\n{"id": 2}\n')
    with pytest.raises(BadInput, match="line 2"):
        list(read_posts(path, "m"))


def test_strict_reading_gives_deletions_too(tmp_path):
    (path := tmp_path / "posts.jsonl").write_text('{"id": 1, "text": "A"}\n{"id": 1, "deleted": true}\n')
    assert [post.deleted for post in read_posts(str(path), "m")] == [False, True]


@pytest.mark.parametrize("comment", ["// Exported today", "# Exported today", "/* Exported today */"])
@pytest.mark.parametrize(
    ("rows", "read"), [('{"id": 1, "text": "A"}', 1), ('[\n{"id": 1,\n"text": "A"}]', 0)]
)
def test_a_comment_above_json_is_named_as_one(comment, rows, read):
    posts, _, (message,) = posts_in(f"{comment}\n{rows}\n")
    assert len(posts) == read and message.startswith("line 1: JSON can't hold a comment")


def test_a_survey_is_refused_with_its_own_columns_in_full_and_read_by_one_of_them():
    question = "What do you think about opening the library on Sundays?"
    survey = f"Survey;;\nYour name;Ward;{question}\nuser1;3;Yes, please.\nuser2;4;No, it costs too much.\n"
    with pytest.raises(BadInput) as refusal:
        posts_in(survey)
    assert str(refusal.value).endswith(f"among 'Your name', 'Ward', '{question}'")
    first, _ = posts_in(survey, columns={"text": question})[0]
    assert (first.author, first.text) == ("user1", "Yes, please.")
