"""A small model-written discussion in which people repeat each other, and a moderator's calls on it."""

from itertools import count

from argraft_core.api import points
from argraft_core.api.intake import BatchResults
from argraft_core.api.maps import MapRequest
from argraft_stream.settings import StreamSettings
from argraft_stream.suggesting import suggest_batches
from argraft_stream.upkeep import tend
from support.store import post

DISABLED = [
    "Plus, disabled people cannot walk far and would be shut out of the centre without their cars.",
    "A ban would make it impossible for wheelchair users and disabled drivers to reach the centre.",
    "Many disabled residents depend on their cars, so a ban would exclude them from the centre.",
    "Banning cars is unfair to elderly and disabled people who cannot walk long distances.",
    "A ban would hurt people with disabilities, who need to drive right up to the door.",
]
CHILDREN = [
    "Children would be much safer walking to school if the streets were free of cars.",
    "Banning cars would make the streets safer for children to play and walk in.",
    "Car-free streets would let children cycle to school safely.",
]
AIR = "The air in the centre would be much cleaner without cars."
TREES = "Trees planted in the old parking bays would cool the whole town during summer heatwaves."


def suggest(jobs, miner, placer):
    [results] = suggest_batches([jobs], miner, placer, StreamSettings())
    return results


class Town:
    def __init__(self, store, miner, placer):
        self.store, self.miner, self.placer = store, miner, placer
        self._numbers = count(1)

    def __enter__(self):
        self.store.import_map()
        return self

    def __exit__(self, *_):
        self.store.maps.delete_map(MapRequest(map_id="cars"))

    def say(self, *texts, **fields):
        """A post for each text, by an author of its own unless one is given. Returns the suggestions' ids."""
        numbered = ((next(self._numbers), text) for text in texts)
        return self.send(*(post(f"p{n}", text, **{"author": f"user{n}", **fields}) for n, text in numbered))

    def send(self, *posts):
        jobs = list(zip(posts, self.store.contexts(*posts), strict=True))
        results = suggest(jobs, self.miner, self.placer)
        self.store.intake.record_results(BatchResults(results=results))
        self.settle()
        return [each.id for result in results for each in result.suggestions]

    def delete(self, suggestion_id, settle=True):
        self.store.send(post(self.suggestion(suggestion_id).post_id, deleted=True))
        if settle:
            self.settle()

    def settle(self):
        assert any(tend("cars", self.store.upkeep, self.placer) for _ in range(30))

    def page(self, **fields):
        return self.store.points.list_points(points.PointsRequest(map_id="cars", **fields))

    def groups(self):
        return [{voice.suggestion_id for voice in point.voices} for point in self.page(limit=100).points]

    def point_of(self, suggestion_id):
        every = self.page(limit=100).points
        return next(each for each in every if suggestion_id in {voice.suggestion_id for voice in each.voices})

    def suggestion(self, suggestion_id):
        return self.store.item(suggestion_id).entry.suggestion

    def scores(self, suggestion_id):
        own = self.suggestion(suggestion_id)
        return own.argument.pro_thesis, own.repeats

    def decide(self, kind, suggestion_ids, **fields):
        place = {"parent_id": "1", "relation": "con"} if kind == "accept" else {}
        request = {"map_id": "cars", "actor": "ann", "kind": kind, "suggestion_ids": suggestion_ids}
        return self.store.points.decide_voices(points.VoicesDecision(**request | place | fields))

    def likely(self, node_id):
        return self.store.points.list_likely_voices(
            points.LikelyVoicesRequest(map_id="cars", node_id=node_id)
        )
