"""Comments in which the miner finds nothing, and a reader who knows what each says."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import update

from argraft_core.api.intake import BatchResults, PostResult
from argraft_maps.schema import maps
from support.store import post


def seed_sample(database, seed):
    """The order of the sample follows from when the map was made."""
    made = datetime(2026, 1, 5, tzinfo=UTC) + timedelta(seconds=seed)
    with database.writing() as connection:
        connection.execute(update(maps).values(created_at=made))


def store_unmined(store, posts):
    store.intake.record_results(BatchResults(results=[PostResult(post=each) for each in posts]))


def say(store, many, first=0, fields=lambda number: {}):
    """Their ids are their numbers."""
    numbers = range(first, first + many)
    store_unmined(store, [post(str(each), f"Comment {each}", **fields(each)) for each in numbers])
    return list(map(str, numbers))


def read(store, many, truth, skipping=lambda post_id: False):
    """`truth` gives a post's nodes."""
    sample = store.sample(many)
    ticks = {
        each.post_id: [node_id for node_id in truth(each.post_id) if node_id in sample.nodes]
        for each in sample.posts
        if not skipping(each.post_id)
    }
    if ticks:
        store.read_sample(ticks)
    return list(ticks)
