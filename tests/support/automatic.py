"""Automatic mode on the real store and the real upkeep, with a placer whose answers a test sets."""

import math
import re
import zlib
from itertools import count

import numpy as np

from argraft_core.api.automatic import AutomaticRequest, AutoStatusRequest
from argraft_core.api.changes import VoiceLessonsRequest
from argraft_core.api.placer import (
    GroupResponse,
    IndexStatus,
    Placement,
    PlaceResponse,
    ScoredVoice,
    ScoreResponse,
)
from argraft_core.suggestions import Candidate
from argraft_points.vectors import pack
from argraft_stream.upkeep import tend
from support.store import post


def under(node_id, score=0.9, relation="pro"):
    return [Candidate(node_id=node_id, text="", relation=relation, score=score, relation_score=1)]


def vector_of(text):
    words = re.findall(r"\w+", text.casefold())
    return pack(sum(np.random.default_rng(zlib.crc32(word.encode())).normal(size=384) for word in words))


class SetPlacer:
    """Texts are twins if they differ only in case. A text goes under 1.1, or where `parents` says."""

    def __init__(self, store):
        self.store = store
        self.models = {"placer": "placer-one"}
        self.parents = {}
        self.meanwhile = lambda: None

    def get_index_status(self, request):
        return IndexStatus(models=self.models)

    def group(self, request):
        texts = [text.casefold() for text in (*request.known_texts, *request.texts)]
        return GroupResponse(leaders=[texts.index(text.casefold()) for text in request.texts])

    def score_voices(self, request):
        """A voice's vector is its words', so that texts with words in common are near."""
        known = self.store.changes.get_voice_lessons(VoiceLessonsRequest(map_id=request.map_id))
        voices = [
            ScoredVoice(
                suggestion_id=each.suggestion_id,
                vector=b"" if each.vector else vector_of(each.text),
                lean=each.lean,
                pro=1 / (1 + math.exp(-each.lean)),
            )
            for each in request.voices
        ]
        return ScoreResponse(voices=voices, taught=known.taught)

    def place(self, request):
        placements = [
            Placement(candidates=under(self.parents.get(query.text, "1.1")), fit="good", fit_score=1)
            for query in request.queries
        ]
        answer = PlaceResponse(
            placements=placements, map_version=self.store.map().version, models=self.models
        )
        self.meanwhile()
        return answer


class Moderated:
    def __init__(self, store):
        self.store = store
        self.placer = SetPlacer(store)
        self._numbers = count(1)

    def arrive(self, how_many=1, text=None, author=None, parent="1.1", score=0.9, **fields):
        """Send posts of one sentence each, and return their suggestions' ids."""
        numbers = [next(self._numbers) for _ in range(how_many)]
        posts = [post(f"p{number}", text or f"Point number {number}.", author=author) for number in numbers]
        ranked = {"candidates": under(parent, score), "models": self.placer.models}
        return self.store.send(*posts, **ranked, map_version=self.store.map().version, **fields)

    def tend(self):
        for _ in range(50):
            if tend("cars", self.store.upkeep, self.placer):
                return
        raise AssertionError("the upkeep never ends")

    def earn_trust(self, target=0.6):
        self.store.decide("accept", *self.arrive(25))
        self.store.configure(mode="auto", target_precision=target)
        self.tend()

    def status(self, **fields):
        request = AutoStatusRequest(map_id="cars", models=self.placer.models, **fields)
        return self.store.automatic.get_auto_status(request)

    def placements(self):
        return self.store.automatic.list_automatic(AutomaticRequest(map_id="cars", limit=1000)).actions

    def checks(self):
        return [entry.suggestion.id for entry in self.store.queue(limit=1000).entries if entry.check]

    def place_one(self, **fields):
        """Each post may be drawn as a spot check, so this sends until one is placed."""
        for _ in range(30):
            (suggestion_id,) = self.arrive(**fields)
            self.tend()
            if (newest := self.placements()[:1]) and newest[0].entry.suggestion.id == suggestion_id:
                return newest[0]
        raise AssertionError("nothing was placed")
