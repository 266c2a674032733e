"""A sample of a labelled discussion that changes while it is read, through the real store."""

import random

from argraft_core.posts import Post
from argraft_maps.service import open_scratch_maps
from support.counting import read, seed_sample, store_unmined
from support.store import Store, post

CHANGES = ("nothing changes", "posts arrive", "posts are deleted", "a node is added")
STEPS, STEP = 4, 50


def simulate(topic, change, seed, to_the_end=False):
    """Each node's share once 200 are read, with the true share of the comments that it says it is of."""
    said = {each.id: {label.reason for label in each.spans} - {None} for each in topic.posts}
    nodes, late = topic.map.nodes, None
    if change == "a node is added":
        late = random.Random(seed).choice(nodes[1:])
        nodes = [each for each in nodes if each is not late]
    # The posts that make more points come later, so that a stale sample would be wrong.
    waiting = sorted(topic.posts, key=lambda each: len(said[each.id]))
    live = []

    def send(many):
        live.extend(each.id for each in waiting[:many])
        store_unmined(store, [Post(id=each.id, map_id="cars", text=each.text) for each in waiting[:many]])
        del waiting[:many]

    def shares():
        counts = store.counts()
        assert len(counts.nodes) == len(topic.map.nodes) - 1
        return [
            (each.share, sum(each.node_id in said[key] for key in live[: each.share.of]) / each.share.of)
            for each in counts.nodes
        ]

    with open_scratch_maps() as services:
        store = Store(services)
        store.import_map(topic.map.model_copy(update={"id": "cars", "nodes": nodes}))
        seed_sample(store.sampling._database, seed)
        send(len(waiting) // 2 if change == "posts arrive" else len(waiting))
        for step in range(STEPS):
            if step and waiting:
                send(-(-len(waiting) // (STEPS - step)))
            if step == 2 and late:
                (node_id,) = store.add_node(late.parent_id, late.text, late.relation).node_ids
                said = {
                    key: {node_id if each == late.id else each for each in own} for key, own in said.items()
                }
            read(store, STEP, said.get)
            if change == "posts are deleted" and step == 2:
                gone = [key for key in live if said[key]][::8]
                store_unmined(store, [post(key, deleted=True) for key in gone])
                live[:] = [key for key in live if key not in gone]
        found = shares()
        if to_the_end:
            while read(store, 200, said.get):
                pass
            assert all(
                share.low == truth == share.high and share.of == len(live) for share, truth in shares()
            )
        return found
