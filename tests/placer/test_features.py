import random
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from argraft_core.errors import BadInput
from argraft_core.maps import Node
from argraft_models.placing import features
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.words import Wording, text_key
from argraft_trainer.placer.examples import exact_hits, leaves_of
from support.changing_maps import cars


def views_of(text):
    vectors = np.random.default_rng(zlib.crc32(text.encode())).normal(size=(2, 16)).astype(np.float32)
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def change(live, nodes, removed=()):
    live.apply(nodes, removed, {text_key(node.text): views_of(node.text) for node in nodes})
    return live


def built(nodes):
    return change(LiveMap(2, 16), list(nodes))


def assert_read_alike(first, second, text):
    """Every feature of every candidate, and of fit."""
    probe, tables = features.Probe(views_of(text)[-1], Wording.of(text)), []
    for live in (first, second):
        hits = exact_hits(live, probe)
        shortlist = features.describe(live, probe, hits, features.choose_candidates(live, probe, hits))
        ids = [live.nodes[slot].id for slot in shortlist.slots]
        tables.append((sorted(ids), shortlist.features[np.argsort(ids)], shortlist.fit_features))
    assert tables[0][0] == tables[1][0]
    assert np.isfinite(tables[0][1]).all()
    for ours, theirs in zip(tables[0][1:], tables[1][1:], strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-3)


def test_no_feature_counts_the_leaf_that_is_being_placed():
    nodes = cars().nodes
    live = built(nodes)
    for leaf in leaves_of(nodes):
        never_had_it = built(node for node in nodes if node != leaf)
        with live.without([leaf]):
            assert_read_alike(live, never_had_it, leaf.text)


def test_a_branch_that_was_taken_out_comes_back_to_its_own_slots():
    live = built(cars().nodes)
    slots = dict(live.slots)
    with live.without(live.branch(live.slots["1.2"])):
        assert not any(node_id.startswith("1.2") for node_id in live.slots)

    assert live.slots == slots
    assert_read_alike(live, built(cars().nodes), "Shops need parking.")


@given(st.integers(0, 10**6))
def test_a_map_that_followed_changes_reads_as_one_built_afresh(seed):
    chance, words = random.Random(seed), ["cars", "air", "shops", "not", "bus", "park", "noise"]
    tree = {"0": Node(id="0", text="thesis")}
    live = built(tree.values())
    for _ in range(4):
        # A new tree over mostly the same ids: additions, removals, moves and rewordings, all at once.
        old, tree = tree, {"0": tree["0"]}
        for node_id in map(str, chance.sample(range(1, 25), chance.randrange(20))):
            text = " ".join([*chance.choices(words, k=3), node_id])
            node = Node(
                id=node_id,
                text=text,
                parent_id=chance.choice(list(tree)),
                relation=chance.choice(["pro", "con"]),
            )
            keep = node_id in old and old[node_id].parent_id in tree and chance.random() < 0.7
            tree[node_id] = old[node_id] if keep else node
        changed = [node for node in tree.values() if old.get(node.id) != node]
        change(live, chance.sample(changed, len(changed)), old.keys() - tree.keys())

    assert_read_alike(live, built(tree.values()), "cars do not park")


def test_a_change_that_would_make_a_cycle_is_refused():
    live = built(cars().nodes)
    with pytest.raises(BadInput, match="cycle"):
        change(live, [Node(id="1.2", text="Moved.", parent_id="1.2.1", relation="pro")])
