import pytest

from argraft_core.api.intake import BatchRequest, BatchResults, Line, Posts
from argraft_core.api.maps import ReprocessRequest
from argraft_core.limits import Limits
from argraft_maps.campaigns.signers import load_campaigns
from argraft_points.letters import Text, keys_of, match
from support.erasing import erase, expire, left_of
from support.store import at, post, results_of

SHOPS = "Closing the bridge will ruin the family shops that line the east bank of the river."
CARERS = "Carers will spend an extra hour each day on the ring road between their visits."
MONEY = "The money would be far better spent on mending the flood wall before winter."
LETTER = f"{SHOPS} {CARERS} {MONEY}"
OWN = "My own kennels at Quillfeather would have to shut."
CHINESE = (
    "关闭大桥会使东岸的家庭商店失去顾客。护理人员每天要在环路上多花一个小时。"
    "这笔钱更应该用来在冬天以前修好防洪墙。"
)


def send(store, *posts, **fields):
    results = list(results_of(posts, store.contexts(*posts)))
    store.intake.record_results(BatchResults(results=results, **fields))


def drain(store):
    entries = store.inbox()
    send(store, *(each.post for each in entries), inbox_ids=[each.id for each in entries])


def copies(count, text=LETTER, first=0, **fields):
    return [post(f"c{n}", text, author=f"signer{n}", **fields) for n in range(first, first + count)]


def accept(store, text):
    [entry] = [each for each in store.queue().entries if each.suggestion.argument.text == text]
    return store.accept(entry.suggestion.id)


def campaigns(database):
    with database.reading() as connection:
        return [(each.letter_id, len(each.post_ids)) for each in load_campaigns(connection, "cars")]


def compared(text, letter=LETTER):
    found = match(Text(letter, "auto", Limits()), Text(text, "auto", Limits()))
    is_found = not {*keys_of(letter)[:8]}.isdisjoint(keys_of(text))
    return [text[each.start : each.end] for each in found.added] if found.is_copy and is_found else None


@pytest.mark.parametrize(
    ("text", "added"),
    [
        (LETTER.upper().replace(". ", ".\n\n"), []),
        (LETTER.replace("family", "famliy").replace("ring road", "north road"), []),
        (f"{MONEY} {OWN} {SHOPS}", [OWN]),
        (
            f"{LETTER[:-1]}, as my cellar floods every single year.",
            [f"{MONEY[:-1]}, as my cellar floods every single year."],
        ),
        (LETTER.replace("will ruin", "will not ruin"), None),
        (LETTER.replace("better", "worse"), None),
        (f"> {LETTER}\n\nWhat nonsense this is.", None),
        (f"{SHOPS} {OWN} {OWN.replace('kennels', 'stables')}", None),
    ],
)
def test_a_copy_is_the_letter_with_small_changes_and_additions(text, added):
    assert compared(text) == added


def test_text_without_spaces_is_compared_too():
    assert compared(CHINESE.replace("东岸", "西岸") + "我的船也过不去。", CHINESE) == ["我的船也过不去。"]


def test_a_letter_is_decided_once_and_every_signer_counts_for_what_they_kept(store, database):
    send(store, *copies(3))
    send(store, post("own", f"{LETTER} {OWN}"), post("short", f"{SHOPS} {CARERS}"))
    assert store.pending() == sorted([SHOPS, CARERS, MONEY, OWN])
    shops, money = accept(store, SHOPS), accept(store, MONEY)
    send(store, *copies(1, first=3))
    assert (store.count(shops).confirmed, store.count(money).confirmed) == (6, 5)
    assert (campaigns(database), store.post("c3").outcome) == ([("c0", 6)], "suggested")


def test_short_equal_answers_and_posts_pasted_in_a_thread_are_no_campaign(store, database):
    send(store, *copies(4, SHOPS), *copies(4, first=4, thread_id="t"))
    assert (campaigns(database), store.pending().count(SHOPS)) == ([], 8)


def test_a_letter_turned_round_is_a_campaign_of_its_own(store, database):
    send(store, *copies(4))
    for each in copies(3, LETTER.replace("will ruin", "will never ruin"), first=4):
        send(store, each)
    assert campaigns(database) == [("c0", 4), ("c4", 3)]


def test_erasing_signers_from_the_first_on_leaves_the_others_whole(store, database):
    send(store, post("c0", f"{OWN} {LETTER.replace('ring road', 'Zebulon road')}", author="Zofia Kestrel"))
    shops = accept(store, SHOPS)
    send(store, *copies(4, first=1))
    erase(store)
    assert (store.node(shops).node.text, store.count(shops).confirmed) == (SHOPS, 4)
    assert (store.pending(), campaigns(database)) == (sorted([CARERS, MONEY]), [("c4", 4)])
    assert left_of(database, "Kestrel", "Quillfeather", "Zebulon") == []

    store.send(post("c4", deleted=True), post("c1", deleted=True))
    send(store, *copies(1, first=5))
    assert (store.count(shops).confirmed, store.count(accept(store, CARERS)).confirmed) == (3, 3)
    store.send(*(post(f"c{n}", deleted=True) for n in (2, 3, 5)))
    assert (store.pending(), left_of(database, "east bank", "ring road", "flood wall")) == ([], [])


def test_a_letters_node_shields_no_copy_of_its_words_from_the_last_signers_deletion(store, database):
    send(store, *copies(1))
    shops = accept(store, SHOPS)
    send(store, *copies(1, first=1))
    for number in range(12):
        store.add_node(
            shops, f"Trader {number} fears, as do many others in town, for the east bank of the river."
        )
    for post_id in ("c0", "c1"):
        store.send(post(post_id, deleted=True))
    assert left_of(database, "east bank") == []


def test_an_edit_changes_only_what_its_own_signer_counts_for(store):
    send(store, *copies(3))
    shops, money = accept(store, SHOPS), accept(store, MONEY)
    send(store, post("c0", f"{SHOPS} {OWN}", author="signer0", updated_at=at(1)))
    assert (store.count(shops).confirmed, store.count(money).confirmed) == (3, 2)
    assert store.pending() == sorted([CARERS, OWN])
    send(store, post("c1", "I take it all back.", author="signer1", updated_at=at(1)))
    assert (store.count(shops).confirmed, store.count(money).confirmed) == (2, 1)


def test_mining_a_campaign_again_brings_no_decision_back(store):
    send(store, *copies(4))
    shops = accept(store, SHOPS)
    store.send(post("c0", deleted=True))
    store.maps.reprocess(ReprocessRequest(map_id="cars"))
    drain(store)
    assert (store.count(shops).confirmed, store.pending()) == (3, sorted([CARERS, MONEY]))


def test_a_copy_whose_letter_was_erased_while_it_was_read_is_read_again(store):
    first, second = copies(2)
    send(store, first)
    results = list(results_of([second], store.contexts(second)))
    store.send(post("c0", deleted=True))
    store.intake.record_results(BatchResults(results=results))
    drain(store)
    assert store.pending() == sorted([SHOPS, CARERS, MONEY])


def test_a_letter_that_is_still_being_read_is_known_to_the_next_batch(store):
    store.intake.enqueue_posts(Posts(posts=copies(2)))
    request = BatchRequest(line=Line(map_id="cars"), most_posts=1, most_characters=999, longest=999)
    [first] = store.intake.read_batch(request).entries
    [second] = store.intake.read_batch(request.model_copy(update={"in_hand": [first.id]})).entries
    assert (first.context.copies, second.context.copies.letter_id) == (None, "c0")


def test_a_letter_outlasts_the_retention_of_its_first_signers(store, database):
    send(store, *copies(2, f"{LETTER} {OWN}", created_at=at(0)), *copies(2, first=2))
    shops = accept(store, SHOPS)
    expire(store)
    send(store, *copies(1, first=4))
    assert (store.count(shops).confirmed, store.count(accept(store, MONEY)).confirmed) == (5, 3)
    assert left_of(database, "signer0", "signer1", "Quillfeather") == []
