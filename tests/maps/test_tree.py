import random

import pytest

from argraft_core.api.changes import ChangesRequest
from argraft_core.api.nodes import NodeSearch
from argraft_core.errors import BadInput, Conflict, NotFound, PastLimit
from argraft_core.limits import Limits
from argraft_core.tree import check_map
from support.store import at, open_store, post


def test_nodes_are_found_by_words_or_ids_with_their_paths(store):
    def search(**fields):
        return store.nodes.search_nodes(NodeSearch(map_id="cars", **fields)).nodes

    (found,) = search(words="EXHAUST cars")
    assert [node.id for node in (*found.path, found.node)] == ["1", "1.1", "1.1.1"]
    assert [each.node.id for each in search(node_ids=["1.2", "gone", "1.1"])] == ["1.2", "1.1"]
    assert search(words="_") == search(flagged_only=True) == []


def test_a_nodes_history_says_who_changed_it_and_why(store):
    store.edit("reword", "1.2", text="Shops would close.", reason="shorter")
    store.edit("move", "1.2", parent_id="1.1", relation="pro")
    assert [
        (each.kind, each.actor, each.reason, each.node.parent_id) for each in store.node("1.2").history
    ] == [
        ("node_moved", "ann", "", "1.1"),
        ("node_reworded", "ann", "shorter", "1"),
        ("map_imported", "ann", "", "1"),
    ]
    with pytest.raises(Conflict, match="changed since"):
        store.edit("reword", "1.2", text="Late.", revision=1)


def test_edits_that_would_break_the_tree_are_refused(store):
    before = store.map()
    for verb, node_id, fields in [
        ("move", "1.1", {"parent_id": "1.1.1"}),
        ("merge", "1.1", {"into_id": "1.1"}),
        ("remove", "1", {}),
    ]:
        with pytest.raises(BadInput):
            store.edit(verb, node_id, **fields)
    with pytest.raises(NotFound):
        store.edit("move", "1.1", parent_id="9")
    assert store.map() == before


def test_a_map_stays_within_its_limits(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_MAX_MAP_DEPTH", "2")
    monkeypatch.setenv("ARGRAFT_MAX_MAP_NODES", "5")
    with open_store(tmp_path) as store:
        store.import_map()
        with pytest.raises(PastLimit, match="DEPTH"):
            store.add_node("1.1.1", "Too deep.")
        with pytest.raises(PastLimit, match="DEPTH"):
            store.edit("move", "1.1", parent_id="1.2")
        decided = store.decide("accept", *store.send(post("p", "One. Two.")))
        assert (len(store.tree()), "MAX_MAP_NODES" in decided.refusals[0].reason) == (5, True)


def test_a_merge_moves_children_and_sources_and_can_be_undone(store):
    store.decide("merge", *store.send(post("p", "Clean air.")), into_id="1.1")
    before = store.tree()
    merge = store.edit("merge", "1.1", into_id="1.2")
    assert (store.tree()["1.1.1"].parent_id, len(store.node("1.2").sources)) == ("1.2", 1)
    store.undo(merge)
    assert (store.tree(), store.node("1.2").sources, len(store.node("1.1").sources)) == (before, [], 1)


def test_children_go_with_a_removed_node_or_move_up_on_their_true_side(store):
    (child_id,) = store.add_node("1.2", "Walkers buy more.", "con").node_ids
    store.edit("remove", "1.2", keep_children=True)
    store.edit("remove", "1.1")
    assert [(node.id, node.relation) for node in store.tree().values()] == [("1", None), (child_id, "pro")]


def test_an_undo_that_no_longer_fits_is_refused(store):
    first, second = store.send(post("p", "One. Two."))
    decided = store.decide("accept", first)
    node_id = decided.node_ids[first]
    for change, cause in [
        (lambda: store.add_node(node_id, "A child."), "gained children"),
        (lambda: store.edit("reword", node_id, text="Uno."), "changed since"),
        (lambda: store.decide("merge", second, into_id=node_id).action, "source"),
    ]:
        later = change()
        with pytest.raises(Conflict, match=cause):
            store.undo(decided.action)
        store.undo(later)
    undone = store.undo(decided.action, actor="bo")
    with pytest.raises(Conflict, match="bo has already undone"):
        store.undo(decided.action)
    store.undo(undone)
    assert (node_id in store.tree(), store.item(first).entry.decided_by) == (True, "ann")


def test_undoing_an_acceptance_whose_text_is_gone_does_not_queue_it(store):
    decided = store.decide("accept", *store.send(post("p", "One.")))
    store.send(post("p", "Two.", updated_at=at(1)))
    store.undo(decided.action)
    assert (store.pending(), len(store.tree())) == (["Two."], 4)


def test_settings_are_checked_and_can_be_undone(store):
    with pytest.raises(BadInput, match="sensitivity"):
        store.configure(sensitivity=float("nan"))
    assert store.configure(mode="auto", target_precision=0.8).settings.mode == "auto"
    store.undo(store.trail()[0])
    assert store.configure().settings.mode == "review"


def random_edit(store, choose, actions):
    node_id, other_id = (choose.choice(list(store.tree())) for _ in range(2))
    text = f"Claim {choose.random():.9f}".replace(".", "") + "."
    return choose.choice(
        [
            lambda: store.add_node(node_id, text),
            lambda: store.decide("accept", *store.send(post(text, text), parents=[node_id])).action,
            lambda: store.decide("merge", *store.send(post(text, text)), into_id=node_id).action,
            lambda: store.edit("reword", node_id, text=text),
            lambda: store.edit("move", node_id, parent_id=other_id),
            lambda: store.edit("merge", node_id, into_id=other_id),
            lambda: store.edit("remove", node_id, keep_children=choose.random() < 0.7),
            lambda: store.import_map(),
            lambda: store.undo(choose.choice(actions[-6:])),
            lambda: store.undo(choose.choice(actions)),
        ]
    )()


@pytest.mark.parametrize("seed", [1, 2])
def test_random_edits_and_undos_keep_a_tree_that_a_follower_can_copy(store, seed):
    choose, actions = random.Random(seed), [store.add_node("1", "A start.")]
    copy, known = {}, {}
    for _ in range(70):
        before = store.tree()
        try:
            action = random_edit(store, choose, actions)
        except (BadInput, Conflict):
            assert store.tree() == before
            continue
        if action.action_id:
            actions.append(action)
            if choose.random() < 0.2:
                actions.append(store.undo(action))
                assert store.tree() == before
        tree = store.map().map
        check_map(tree, Limits())
        changes = store.changes.get_changes(ChangesRequest(map_id="cars", **known))
        assert changes.whole == (not known)
        known = {"since_version": changes.version, "incarnation": changes.incarnation}
        copy = {key: node for key, node in copy.items() if key not in changes.removed_node_ids}
        copy |= {node.id: node for node in changes.nodes}
        assert copy == {node.id: node for node in tree.nodes}
    assert len(actions) > 25
