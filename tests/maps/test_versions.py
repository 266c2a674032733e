import json
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from argraft_core.api.dead_letters import DeadLettersRequest
from argraft_core.api.intake import BatchResults, Failure, LinesRequest, PostResult, Posts
from argraft_core.api.maps import MapRequest, ReprocessRequest
from argraft_core.api.outbox import OutboxRequest
from argraft_core.arguments import Span
from argraft_core.errors import Conflict
from argraft_core.posts import Post
from argraft_core.versions import digest_of, next_version
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.schema import metadata
from support.dumps import dump_of
from support.store import CARS, at, mined, post

SECRET = "My zebra coughs whenever the lorries pass our door."
DELETION = post("p", deleted=True)


def standing(*versions):
    known = last = None
    for version in versions:
        if later := next_version(known, version, now=at(100)):
            known, last = later, version
    return "deleted" if last.deleted else last.text


@pytest.mark.parametrize(
    ("versions", "expected"),
    [
        ([post("p", "new", updated_at=at(2)), post("p", "old", created_at=at(1))], "new"),
        ([post("p", "first"), post("p", "second")], "second"),
        ([post("p", "a", updated_at=at(2)), post("p", "b"), post("p", "c", updated_at=at(1))], "b"),
        ([post("p", "a", updated_at=at(2)), post("p", deleted=True, updated_at=at(1))], "a"),
        ([post("p", "a", updated_at=at(2)), post("p", deleted=True, updated_at=at(2))], "deleted"),
        ([post("p", deleted=True, updated_at=at(2)), post("p", "a", updated_at=at(2))], "deleted"),
        ([post("p", deleted=True, updated_at=at(2)), post("p", "a", created_at=at(3))], "deleted"),
        ([post("p", deleted=True, updated_at=at(2)), post("p", "a", updated_at=at(3))], "a"),
        (
            [post("p", deleted=True, updated_at=at(2)), post("p", "a", updated_at=at(1), restored_at=at(3))],
            "a",
        ),
        ([DELETION, post("p", "a")], "deleted"),
        ([DELETION, post("p", "delayed", updated_at=at(99))], "deleted"),
        ([DELETION, post("p", "a", updated_at=at(101))], "a"),
        ([post("p", deleted=True, updated_at=at(2)), post("p", "a", updated_at=at(2.01))], "deleted"),
        ([DELETION, post("p", "a", restored_at=at(3))], "a"),
        ([post("p", "a", restored_at=at(3)), DELETION, post("p", "a", restored_at=at(3))], "deleted"),
    ],
)
def test_which_version_stands(versions, expected):
    assert standing(*versions) == expected


@st.composite
def histories(draw):
    """A post's versions in the order that they were made."""
    versions = []
    for minute in range(draw(st.integers(2, 5))):
        text = " ".join(draw(st.lists(st.sampled_from(["One.", "Two.", "Three.", "Hi!"]), unique=True)))
        if draw(st.integers(0, 2)) == 0:
            tie = draw(st.booleans())
            versions.append({"deleted": True, "updated_at": at(minute - tie)})
        elif versions and versions[-1].get("deleted") and draw(st.booleans()):
            versions.append({"text": text, "restored_at": at(minute)})
        else:
            versions.append({"text": text, "updated_at": at(minute) if minute else None})
    return versions


def test_any_order_and_repetition_of_versions_ends_in_the_same_state(store):
    ids = count()

    def end_state(versions, batch_size):
        post_id = f"p{next(ids)}"
        sent = [post(post_id, created_at=at(-1), **version) for version in versions]
        for start in range(0, len(sent), batch_size):
            store.intake.record_results(
                BatchResults(results=list(map(mined, sent[start : start + batch_size])))
            )
        stored = store.post(post_id)
        pending = [
            each.suggestion.argument for each in stored.suggestions if each.suggestion.status == "pending"
        ]
        return stored.post.model_dump(exclude={"id"}), stored.outcome, sorted(pending, key=lambda a: a.start)

    @settings(max_examples=25)
    @given(histories(), st.data())
    def check(history, data):
        repeats = data.draw(st.lists(st.sampled_from(history), max_size=3))
        shuffled = data.draw(st.permutations(history + repeats))
        assert end_state(shuffled, data.draw(st.integers(1, 4))) == end_state(history, 1)

    check()


def test_an_edit_keeps_decisions_withdraws_what_is_gone_and_flags_its_nodes(store):
    kept, cut, rejected, gone, stays = store.send(post("p", "Kept. Cut. Rejected. Gone. Stays."))
    kept_node, cut_node = store.accept(kept), store.accept(cut)
    store.decide("reject", rejected)
    store.send(post("p", "Fresh. Stays. Rejected. Kept.", updated_at=at(1)))
    assert store.pending() == ["Fresh.", "Stays."]
    statuses = [store.item(each).entry.suggestion.status for each in (kept, cut, rejected, gone)]
    assert statuses == ["accepted", "accepted", "rejected", "withdrawn"]
    assert [store.item(each).entry.suggestion.argument.start for each in (stays, kept)] == [7, 24]
    assert (store.map().flags, store.tree()[kept_node].text) == ({cut_node: "edited"}, "Kept.")
    with pytest.raises(Conflict, match="withdrawn"):
        store.accept(gone)
    store.edit("reword", cut_node, text="Cut.")
    assert store.map().flags == {}


def edit_that_the_miner_finds_nothing_in(store, text, **fields):
    store.intake.record_results(BatchResults(results=[PostResult(post=post("p", text, **fields))]))
    return [
        (entry.suggestion.argument.start, entry.suggestion.argument.text) for entry in store.queue().entries
    ]


@pytest.mark.parametrize("database_url", [None])
@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Hello! Cars kill. Thanks!", 7),
        ("Sorry for the typo!\n\nCars\nkill.", 21),
        ("Cars kill.\n\n> Do they?", 0),
        ("Hello! Cars rust.", None),
        ("Hello!\n\n> Cars kill.", None),
        ("[quote]Hello!\n\nCars kill.[/quote]", None),
        ("```\nHello! Cars kill.\n```", None),
        ("Hello!\n\n    Cars kill.", None),
        ("Hello! It is a myth that Cars kill.", None),
    ],
)
def test_an_edit_keeps_a_pending_suggestion_for_as_long_as_its_author_says_it(store, text, start):
    store.send(post("p", "Hello! Cars kill."))
    kept = [] if start is None else [(start, "Cars kill.")]
    assert edit_that_the_miner_finds_nothing_in(store, text) == kept
    assert store.post("p").outcome == ("suggested" if kept else "no_argument")


@pytest.mark.parametrize("database_url", [None])
def test_a_new_time_keeps_what_a_reprocess_or_another_markup_withdraws(store):
    store.send(post("p", "Cars kill."))
    assert edit_that_the_miner_finds_nothing_in(store, "Cars kill.", updated_at=at(1))
    store.maps.reprocess(ReprocessRequest(map_id="cars"))
    assert not edit_that_the_miner_finds_nothing_in(store, "Cars kill.", updated_at=at(1))
    assert store.drain() and store.pending() == ["Cars kill."]
    assert not edit_that_the_miner_finds_nothing_in(store, "Cars kill.", updated_at=at(2), markup="html")


@pytest.mark.parametrize("database_url", [None])
def test_a_pending_suggestion_gives_way_to_a_new_one_whose_passage_holds_it(store):
    store.send(post("p", "Cars kill."))
    edited = post("p", "Cars kill. So ban them.")
    _, new = mined(edited).suggestions
    argument = new.argument.model_copy(update={"passage": Span(text=edited.text, start=0, end=23)})
    result = PostResult(post=edited, suggestions=[new.model_copy(update={"argument": argument})])
    store.intake.record_results(BatchResults(results=[result]))
    assert store.pending() == ["So ban them."]


def test_a_field_that_a_later_release_adds_leaves_stored_digests_as_they_are():
    class LaterPost(Post):
        language: str | None = None

    assert digest_of(LaterPost(id="p", map_id="cars", text="One.")) == digest_of(post("p", "One."))


def test_an_edit_that_is_not_mined_still_withdraws_what_is_gone(store):
    store.send(post("p", "Gone. It stays."))
    store.configure(mode="off")
    store.send(post("p", "It\n stays."))
    assert [(e.suggestion.argument.start, e.suggestion.argument.end) for e in store.queue().entries] == [
        (0, 10)
    ]


def test_a_deletion_leaves_the_text_nowhere(store, database, tmp_path):
    sent = post("p", f"{SECRET} A zebra again. A third zebra.", author="zebra fan", url="http://x/zebra")
    accepted, rejected, _ = store.send(sent)
    node_id = store.accept(accepted, reason=f"True: {SECRET}")
    store.decide("reject", rejected, reason="off topic")
    store.edit("reword", node_id, text=SECRET.replace("door", "house"))
    store.intake.enqueue_posts(Posts(posts=[sent, post("p", "zebra", deleted=True)]))
    store.maps.reprocess(ReprocessRequest(map_id="cars"))
    value = json.dumps({"id": "p", "map_id": "cars", "text": SECRET, "markup": "?"}).encode()
    store.intake.record_results(BatchResults(failures=[Failure(value=value, reason="markup", origin="a")]))

    store.send(DELETION)
    store.intake.record_results(BatchResults(failures=[Failure(value=value, reason="markup", origin="b")]))

    assert "zebra" not in dump_of(database)
    assert not any(b"zebra" in file.read_bytes() for file in tmp_path.iterdir())
    assert "zebra" not in str(store.outbox.read_outbox(OutboxRequest(reader="late")))
    assert [
        each.erased for each in store.dead_letters.list_dead_letters(DeadLettersRequest()).dead_letters
    ] == [
        True,
        True,
    ]
    assert (store.tree()[node_id].text, store.map().flags) == (PLACEHOLDER, {node_id: "erased"})
    assert (store.pending(), store.item(rejected).entry.reason) == ([], "off topic")


@pytest.mark.parametrize("database_url", [None])
def test_text_that_a_long_reader_held_leaves_the_files_once_it_ends(store, database, tmp_path):
    store.send(post("p", SECRET))
    with database.reading() as backup:
        backup.execute(select(metadata.tables["posts"])).all()
        store.send(DELETION)
    assert any(b"zebra" in file.read_bytes() for file in tmp_path.iterdir())
    store.intake.list_lines(LinesRequest(wait_seconds=0.01))
    assert not any(b"zebra" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_node_is_worded_without_markup_and_erased_all_the_same(store):
    sent = post("p", "My <b>zebra</b> coughs.")
    (found,) = mined(sent).suggestions
    store.send(sent, argument=found.argument.model_copy(update={"wording": "My zebra coughs."}))
    node_id = store.accept(found.id)
    assert store.tree()[node_id].text == "My zebra coughs."
    store.send(DELETION)
    assert "zebra" not in str((store.item(found.id), store.node(node_id), store.trail()))


def test_a_node_loses_a_deleted_sources_words_but_keeps_a_moderators(store):
    (first,) = store.send(post("p", SECRET))
    (second,) = store.send(post("q", "Lorries make animals ill."))
    (third,) = store.send(post("r", SECRET))
    shared = store.accept(first)
    store.decide("merge", second, into_id=shared)
    reworded = store.accept(third, text="Diesel fumes harm health.")
    store.send(DELETION, post("r", deleted=True))
    assert [store.tree()[each].text for each in (shared, reworded)] == [
        PLACEHOLDER,
        "Diesel fumes harm health.",
    ]
    assert [source.post_id for source in store.node(shared).sources] == ["q"]


def test_neither_an_undo_nor_an_old_export_brings_erased_words_back(store):
    accepted, rejected = store.send(post("p", f"{SECRET} Another zebra."))
    node_id = store.accept(accepted)
    export = store.map().map
    rejection = store.decide("reject", rejected).action
    rewording = store.edit("reword", node_id, text="Diesel fumes harm health.")
    store.send(DELETION)
    store.undo(rewording)
    store.undo(rejection)
    store.import_map(export)
    assert (store.tree()[node_id].text, store.pending()) == (PLACEHOLDER, [])


def test_a_restored_post_is_offered_again_but_for_what_was_rejected(store):
    _, rejected = store.send(post("p", "One. Two.", created_at=at(0)))
    store.decide("reject", rejected)
    restored = post("p", "One. Two.", created_at=at(0), restored_at=at(2))
    store.intake.enqueue_posts(Posts(posts=[restored]))
    store.send(post("p", deleted=True, updated_at=at(1)))
    assert store.pending() == []
    store.drain()
    assert (store.pending(), store.pending(status="rejected")) == (["One."], ["Two."])


def test_a_deletion_for_an_unknown_map_still_erases_its_dead_letter(store):
    lost = post("p", SECRET, map_id="boats")
    failure = Failure(value=lost.model_dump_json().encode(), reason="no such map", origin="a")
    store.intake.record_results(BatchResults(failures=[failure]))
    store.intake.record_results(BatchResults(results=[mined(post("p", map_id="boats", deleted=True))]))
    (letter,) = store.dead_letters.list_dead_letters(DeadLettersRequest()).dead_letters
    assert (letter.erased, letter.value) == (True, b"")


def test_deleting_a_map_erases_all_of_it_and_no_other(store, tmp_path):
    store.import_map(CARS.model_copy(update={"id": "boats"}))
    store.accept(*store.send(post("p", SECRET)))
    store.send(post("p", "Boats float.", map_id="boats"))
    store.maps.delete_map(MapRequest(map_id="cars"))
    assert (store.status().posts_done, store.pending(map_id="boats")) == (1, ["Boats float."])
    assert not any(b"zebra" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_comment_that_came_rejected_is_taken_once_an_export_has_it_approved(store):
    rejected, approved = (
        post("p", deleted=True, rejected=True, created_at=at(0)),
        post("p", "One.", created_at=at(0)),
    )
    store.send(rejected)
    store.send(rejected)
    store.send(approved)
    assert store.pending() == ["One."]
    # Its words were stored, so now they are erased, and an old export must not bring them back.
    store.send(rejected)
    store.send(approved)
    assert store.pending() == []


def test_a_deletion_makes_a_rejection_last(store):
    rejected = post("p", deleted=True, rejected=True)
    store.send(rejected, DELETION, rejected, post("p", "One."))
    assert store.pending() == []
