"""Automatic mode on the real store and the real upkeep, with a placer whose answers a test sets."""

import math
import re
import zlib
from itertools import count, islice, product

import numpy as np

from argraft_api.scratch_site import read_through
from argraft_core.api.automatic import AutomaticRequest, AutoStatusRequest
from argraft_core.api.changes import VoiceLessonsRequest
from argraft_core.api.placer import (
    IndexStatus,
    Placement,
    PlaceResponse,
    ScoredVoice,
    ScoreResponse,
)
from argraft_core.api.points import PointRequest, PointsRequest, VoicesDecision
from argraft_core.suggestions import Candidate, Repeat
from argraft_maps.automatic.proposals import SCREENFUL
from argraft_points.vectors import pack
from argraft_stream.upkeep import tend
from support.embedded import eventually
from support.readers import KindReader
from support.store import post


def under(node_id, score=0.9, relation="pro"):
    return [Candidate(node_id=node_id, text="", relation=relation, score=score, relation_score=1)]


def vector_of(text):
    words = re.findall(r"\w+", text.casefold())
    return pack(sum(np.random.default_rng(zlib.crc32(word.encode())).normal(size=384) for word in words))


class SetPlacer:
    """A text goes under 1.1 or its `candidates`, and a vector restates the node that `repeats` names."""

    def __init__(self, store):
        self.store = store
        self.models = {"placer": "placer-one"}
        self.candidates, self.repeats = {}, {}
        self.meanwhile = lambda: None

    def get_index_status(self, request):
        return IndexStatus(models=self.models)

    def score_voices(self, request):
        """A voice's vector is its words', so that texts with words in common are near."""
        known = self.store.changes.get_voice_lessons(VoiceLessonsRequest(map_id=request.map_id))
        voices = [
            ScoredVoice(
                suggestion_id=each.suggestion_id,
                vector=b"" if each.vector else vector_of(each.text),
                lean=each.lean,
                pro=1 / (1 + math.exp(-each.lean)),
                repeats=[Repeat(node_id=node_id, score=0.9)] if node_id else [],
                **{"says": 0.95, "matched": True} if node_id and each.read_lean is not None else {},
            )
            for each in request.voices
            for node_id in [self.repeats.get(each.vector or vector_of(each.text))]
        ]
        return ScoreResponse(voices=voices, taught=known.taught)

    def place(self, request):
        placements = [
            Placement(
                candidates=self.candidates.get(query.text.casefold(), under("1.1")), fit="good", fit_score=1
            )
            for query in request.queries
        ]
        answer = PlaceResponse(
            placements=placements, map_version=self.store.map().version, models=self.models
        )
        self.meanwhile()
        return answer


class Moderated:
    def __init__(self, store, reads=False):
        self.store = store
        self.placer = SetPlacer(store)
        self.reader = KindReader(lambda text: text.casefold().split()[0]) if reads else None
        self._numbers = count(1)

    def send(self, texts, author=None, parent="1.1", score=0.9, **fields):
        """A post of one sentence for each. Returns their suggestions' ids."""
        posts = [
            post(f"p{(number := next(self._numbers))}", text, author=author or f"a{number}") for text in texts
        ]
        self.placer.candidates |= dict.fromkeys((text.casefold() for text in texts), under(parent, score))
        ranked = {"candidates": under(parent, score), "models": self.placer.models}
        return self.store.send(*posts, **ranked, map_version=self.store.map().version, **fields)

    def say(self, points=1, voices=1, repeats=None, **fields):
        """Points with no word in common, each with voices that differ in one. Returns all the voices."""
        texts = [
            " ".join(f"w{number}x{word}" for word in range(9)) + f" v{number}x{voice}."
            for number in islice(self._numbers, points)
            for voice in range(voices)
        ]
        self.placer.repeats |= dict.fromkeys(map(vector_of, texts), repeats)
        ids = self.send(texts, **fields)
        self.tend()
        return ids

    def tend(self):
        self._keep_up()
        if self.reader:
            for turn, _ in enumerate(
                read_through("cars", self.store.services, self.placer, self.reader, "all")
            ):
                assert turn < 200, "the reading never ends"

    def _keep_up(self):
        for _ in range(50):
            if tend("cars", self.store.upkeep, self.placer):
                return
        raise AssertionError("the upkeep never ends")

    def points(self, **fields):
        return self.store.points.list_points(PointsRequest(map_id="cars", **{"limit": 100} | fields)).points

    def checks(self):
        return self.points(only="checks")

    def open(self, point):
        return self.store.points.get_point(PointRequest(map_id="cars", point_id=point.id)).point

    def work(self, point, kind=None, untick=0, **changes):
        """Decide its first voices as the console offers it, but for the changes."""
        ids, best = [voice.suggestion_id for voice in point.voices[:SCREENFUL]], point.candidates[0]
        repeated = next((each.node_id for each in point.repeats if each.score >= 0.5), None)
        offered = {"parent_id": best.node_id, "relation": best.relation, "into_id": repeated}
        decision = VoicesDecision(
            map_id="cars",
            actor="ann",
            kind=kind or ("merge" if repeated else "accept"),
            suggestion_ids=ids[: len(ids) - untick],
            unticked_ids=ids[len(ids) - untick :],
            **offered | changes,
        )
        return self.store.points.decide_voices(decision)

    def work_all(self, points, **changes):
        for point in points:
            self.work(point, **changes)
        self.tend()

    def earn_trust(self, target=0.6):
        self.say(25)
        self.work_all(self.points())
        self.store.configure(mode="auto", target_precision=target)
        self.tend()

    def status(self, **fields):
        request = AutoStatusRequest(map_id="cars", **{"models": self.placer.models} | fields)
        return self.store.automatic.get_auto_status(request)

    def placements(self):
        return self.store.automatic.list_automatic(AutomaticRequest(map_id="cars", limit=1000)).actions

    def place_one(self, **fields):
        """Each point may be drawn as a spot check, so this sends until one is placed."""
        for _ in range(15):
            ids = self.say(**fields)
            if (newest := self.placements()[:1]) and newest[0].entry.suggestion.id in ids:
                return newest[0]
        raise AssertionError("nothing was placed")


# Model-written, and each on a matter of its own.
CLAIMS = [
    "Closing the centre to cars would delay ambulances.",
    "Wheelchair users need their cars to reach the centre.",
    "Old parking bays could be planted with trees.",
    "Traffic noise keeps the centre's residents awake.",
    "The council would lose its parking fees.",
    "Cyclists would be hit by cars less often.",
    "Traffic would only move to the ring road.",
    "Cafes could put tables where cars now drive.",
    "Heavy traffic cracks the walls of historic buildings.",
    "Plumbers cannot carry their tools without a van.",
    "Tourists prefer towns with no cars.",
    "Streets with no passing cars attract crime at night.",
    "Rents would rise in a car-free centre.",
    "Fewer cars would cut the town's carbon emissions.",
    "Cameras to enforce a car ban would invade privacy.",
    "Without cars people would walk more and lose weight.",
    "Taxi drivers would lose their jobs under a car ban.",
    "Roads with no cars cost less to repair.",
    "A car ban takes away the freedom to choose how to travel.",
    "Tyres shed plastic that pollutes the river.",
    "Nurses on night shifts have to drive to work.",
    "Neighbours talk more in streets with no traffic.",
    "Car parks could be turned into homes.",
    "Nobody can carry a sofa home from the shop without a car.",
    "Trams would run on time without traffic jams.",
    "Most voters oppose a car ban.",
    "Electric cars will soon make a ban pointless.",
    "Festivals could use streets that are closed to cars.",
    "In winter it is too cold to leave the car at home.",
    "Worshippers drive to the cathedral on Sundays.",
    "Birds would return to streets with no cars.",
    "Hotels need guests to arrive by car with luggage.",
]


def work_from_the_top(town, claims, decisions, voices):
    """Over REST, accept each point as it is offered, until so many decisions count."""
    for claim, voice in product(claims, range(voices)):
        town.suggest(claim, {"author": f"{voice} {claim}"})
    eventually(lambda: not town.get("/points")["waiting"])

    def first_is_read():
        town.read()
        return town.get("/points", limit=1)["points"][0]["read"]

    while (promise := town.get("/auto", target=0.6)["accept"])["decisions"] < decisions:
        eventually(first_is_read)
        shown = town.get(f"/points/{town.get('/points', limit=1)['points'][0]['id']}")
        best, ids = shown["point"]["candidates"][0], [each["suggestion_id"] for each in shown["voices"]]
        assert len(ids) >= voices
        place = {"parent_id": best["node_id"], "relation": best["relation"]}
        town.post("/voice-decisions", kind="accept", suggestion_ids=ids, **place)
    return promise
