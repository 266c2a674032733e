"""The maps service as tests drive it. Each sentence of a post stands in for what the miner would find."""

import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from argraft_core.api import (
    automatic,
    counts,
    events,
    intake,
    learning,
    maps,
    nodes,
    outcomes,
    points,
    review,
    sample,
    upkeep,
)
from argraft_core.api.accounts import Accounts
from argraft_core.api.changes import Changes
from argraft_core.api.dead_letters import DeadLetters
from argraft_core.api.outbox import Outbox
from argraft_core.arguments import Argument, Span
from argraft_core.maps import ArgumentMap, Node
from argraft_core.posts import Post
from argraft_core.suggestions import Candidate, Suggestion, suggestion_id
from argraft_maps.service import open_maps
from argraft_maps.settings import MapsSettings
from argraft_miner.details import DetailFinder
from argraft_models.settings import ModelSettings

CARS = ArgumentMap(
    id="cars",
    title="Cars",
    nodes=[
        Node(id="1", text="Cities should ban cars from their centres."),
        Node(id="1.1", text="The air would be cleaner.", parent_id="1", relation="pro"),
        Node(id="1.1.1", text="Electric cars have no exhaust.", parent_id="1.1", relation="con"),
        Node(id="1.2", text="Shops would lose their customers.", parent_id="1", relation="con"),
    ],
)


def at(minute):
    return datetime(2026, 1, 5, 10, tzinfo=UTC) + timedelta(minutes=minute)


def post(post_id, text="", **fields):
    return Post(**{"id": post_id, "map_id": "cars", "text": text, **fields})


def mined(sent, parents=("1.1", "1.2"), **fields):
    """A suggestion for each sentence that ends in a full stop."""
    suggestions = []
    for match in re.finditer(r"[^.!\s][^.!]*\.", sent.text):
        span = Span(text=match[0], start=match.start(), end=match.end())
        suggestion = {
            "id": suggestion_id(sent.map_id, sent.id, span.text),
            "post_id": sent.id,
            "map_id": sent.map_id,
            "argument": Argument(**span.model_dump(), score=0.9, stance="pro", passage=span),
            "candidates": [Candidate(node_id=each, text="", relation="pro", score=0.4) for each in parents],
            "fit": "good",
        }
        suggestions.append(Suggestion(**suggestion | fields))
    return intake.PostResult(post=sent, suggestions=suggestions)


def results_of(posts, contexts):
    """As the stream gives them: of a copy, only what was added is mined."""
    for each, context in zip(posts, contexts, strict=True):
        result, copy = mined(each), context.copies
        own = [
            found
            for found in result.suggestions
            if not copy or any(part.start <= found.argument.start < part.end for part in copy.added)
        ]
        yield result.model_copy(update={"suggestions": own, "copies": copy})


class Store:
    def __init__(self, services):
        self.services = services
        self.accounts = services[Accounts]
        self.automatic = services[automatic.Automatic]
        self.changes = services[Changes]
        self.counting = services[counts.Counting]
        self.dead_letters = services[DeadLetters]
        self.events = services[events.Events]
        self.intake = services[intake.Intake]
        self.learning = services[learning.Learning]
        self.maps = services[maps.Maps]
        self.nodes = services[nodes.Nodes]
        self.outbox = services[Outbox]
        self.outcomes = services[outcomes.Outcomes]
        self.points = services[points.Points]
        self.review = services[review.Review]
        self.sampling = services[sample.Sampling]
        self.upkeep = services[upkeep.Upkeep]

    def import_map(self, argument_map=CARS, **fields):
        return self.maps.import_map(maps.ImportRequest(map=argument_map, actor="ann", **fields))

    def configure(self, **settings):
        return self.maps.change_settings(maps.SettingsRequest(map_id="cars", actor="ann", **settings))

    def contexts(self, *posts):
        return self.intake.get_contexts(intake.Posts(posts=list(posts))).contexts

    def send(self, *posts, inbox_ids=(), **fields):
        """Do as the stream does, and return the ids of what was mined."""
        results = [
            mined(each, **fields) if context.action == "mine" else intake.PostResult(post=each, skipped="off")
            for each, context in zip(posts, self.contexts(*posts), strict=True)
            if context.action != "ignore"
        ]
        self.intake.record_results(intake.BatchResults(results=results, inbox_ids=list(inbox_ids)))
        return [suggestion.id for result in results for suggestion in result.suggestions]

    def inbox(self):
        return self.intake.read_inbox(intake.InboxRequest()).entries

    def drain(self, **fields):
        entries = self.inbox()
        return self.send(*(entry.post for entry in entries), inbox_ids=[e.id for e in entries], **fields)

    def queue(self, map_id="cars", **fields):
        return self.review.list_queue(review.QueueRequest(map_id=map_id, **fields))

    def pending(self, **fields):
        return sorted(entry.suggestion.argument.text for entry in self.queue(**fields).entries)

    def item(self, suggestion_id):
        return self.review.get_item(review.ItemRequest(map_id="cars", suggestion_id=suggestion_id))

    def decide(self, kind, *suggestion_ids, actor="ann", **fields):
        decisions = [review.Decision(suggestion_id=each, kind=kind, **fields) for each in suggestion_ids]
        return self.review.decide(review.DecideRequest(map_id="cars", actor=actor, decisions=decisions))

    def accept(self, suggestion_id, **fields):
        return self.decide("accept", suggestion_id, **fields).node_ids[suggestion_id]

    def edit(self, verb, node_id, **fields):
        request = getattr(nodes, f"{verb.title()}Request")(
            map_id="cars", actor="ann", node_id=node_id, **fields
        )
        return getattr(self.nodes, f"{verb}_node")(request)

    def add_node(self, parent_id, text, relation="pro"):
        return self.nodes.add_node(
            nodes.AddNodeRequest(
                map_id="cars", actor="ann", parent_id=parent_id, relation=relation, text=text
            )
        )

    def undo(self, action, actor="ann"):
        return self.events.undo(events.UndoRequest(map_id="cars", action_id=action.action_id, actor=actor))

    def map(self):
        return self.maps.get_map(maps.MapRequest(map_id="cars"))

    def tree(self):
        return {node.id: node for node in self.map().map.nodes}

    def node(self, node_id):
        return self.nodes.get_node(nodes.NodeRequest(map_id="cars", node_id=node_id))

    def post(self, post_id, map_id="cars"):
        return self.outcomes.get_post(outcomes.PostRequest(map_id=map_id, post_id=post_id))

    def counts(self, **fields):
        return self.counting.get_counts(counts.CountsRequest(map_id="cars", **fields))

    def count(self, node_id):
        return next(each for each in self.counts().nodes if each.node_id == node_id)

    def sample(self, limit=20):
        return self.sampling.get_sample(sample.SampleRequest(map_id="cars", limit=limit))

    def read_sample(self, ticks, actor="ann", **fields):
        """`ticks` has each post's nodes, or the other fields of its reading."""
        readings = [
            {"post_id": key, "node_ids": [], **(own if isinstance(own, dict) else {"node_ids": own})}
            for key, own in ticks.items()
        ]
        request = sample.ReadingsRequest(map_id="cars", actor=actor, readings=readings, **fields)
        return self.sampling.record_readings(request)

    def status(self):
        return self.outcomes.get_status(outcomes.StatusRequest())

    def trail(self, **fields):
        return self.events.list_events(events.EventsRequest(map_id="cars", **fields)).events


@contextmanager
def open_store(data_dir, database_url=None, finder=None, **settings):
    finder = finder or DetailFinder(ModelSettings())
    with open_maps(data_dir, MapsSettings(database_url=database_url, **settings), finder) as services:
        yield Store(services)
