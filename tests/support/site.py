"""A running server as the console's tests use it: maps of their own, users, and suggestions that they set.

Suggestions go in through the store's real intake, so that a test knows the queue without asking a model.
"""

from contextlib import contextmanager
from itertools import count
from urllib.parse import quote

import httpx2

from argraft_core.api.intake import BatchResults, Intake, PostResult, Posts
from argraft_core.api.reading_turns import ReadingTurns
from argraft_core.arguments import Argument, Evidence, Span
from argraft_core.posts import Post
from argraft_core.suggestions import Candidate, Suggestion, suggestion_id
from argraft_stream.reading import Pace, read_turn
from support.embedded import embedded
from support.readers import KindReader

PASSWORD = "a password for tests"
NODES = [
    {"id": "thesis", "text": "The town centre should be closed to cars."},
    {"id": "air", "text": "The air would be cleaner.", "parent_id": "thesis", "relation": "pro"},
    {"id": "trade", "text": "Shops would lose trade.", "parent_id": "thesis", "relation": "con"},
    {"id": "asthma", "text": "Fumes cause asthma in children.", "parent_id": "air", "relation": "pro"},
    {"id": "walkers", "text": "People on foot spend more.", "parent_id": "trade", "relation": "con"},
    {"id": "buses", "text": "The villages have no evening buses.", "parent_id": "thesis", "relation": "con"},
]
CANDIDATES = [
    Candidate(node_id=node_id, text="", relation=relation, score=score, relation_score=0.9)
    for node_id, relation, score in [
        ("air", "pro", 0.6),
        ("trade", "con", 0.2),
        ("asthma", "pro", 0.1),
        ("walkers", "pro", 0.05),
        ("thesis", "pro", 0.03),
    ]
]


def mined(post, claim, evidence=None, flags=(), **fields):
    """The result of a post in which `claim` was found."""

    def span(text):
        return {"text": text, "start": post.text.index(text), "end": post.text.index(text) + len(text)}

    argument = Argument(
        **span(claim),
        score=0.9,
        stance="pro",
        passage=Span(**span(claim)),
        evidence=[Evidence(**span(evidence), score=0.8)] if evidence else [],
        flags=flags,
    )
    suggestion = Suggestion(
        id=suggestion_id(post.map_id, post.id, claim),
        post_id=post.id,
        map_id=post.map_id,
        argument=argument,
        **{"candidates": CANDIDATES, "fit": "good", **fields},
    )
    return PostResult(post=post, suggestions=[suggestion])


class SeededMap:
    def __init__(self, site, map_id):
        self.site = site
        self.id = map_id
        self.route = f"/maps/{quote(map_id, safe='')}"
        self._numbers = count(1)
        self.kinds = {}
        """By claim. `read` finds that those of one kind say each other."""

    def read(self, scope="points"):
        """One turn of a second reading, on a server that has no reader of its own."""
        reader = KindReader(lambda text: self.kinds.get(text, text))
        return read_turn(self.id, self.site.turns, reader, Pace(256), scope)

    def suggest(self, claim, post=None, **fields):
        """Queue a claim behind the earlier ones, and return its suggestion's id."""
        number = next(self._numbers)
        post = Post(
            **{"id": f"p{number}", "map_id": self.id, "text": claim, "author": "user1", **(post or {})}
        )
        result = mined(post, claim, priority=1 / number, **fields)
        self.site.record(results=[result])
        return result.suggestions[0].id

    def get(self, route="", **query):
        return self.site.api.get(self.route + route, params=query).raise_for_status().json()

    def post(self, route, **fields):
        return self.site.api.post(self.route + route, json=fields).raise_for_status().json()

    def decide(self, suggestion_id, kind="accept", **fields):
        return self.post("/decisions", decisions=[{"suggestion_id": suggestion_id, "kind": kind, **fields}])

    def entry(self, suggestion_id):
        return self.get(f"/suggestions/{suggestion_id}")["entry"]

    def status(self, suggestion_id):
        return self.entry(suggestion_id)["suggestion"]["status"]

    def nodes(self):
        return {node["id"]: node for node in self.get()["nodes"]}

    def node_of(self, suggestion_id):
        node = self.nodes()[self.entry(suggestion_id)["node_id"]]
        return node["text"], node["parent_id"], node["relation"]


class Site:
    def __init__(self, server, connection):
        self.server = server
        self.url = server.url
        self.api = server.api
        self._intake, self.turns = connection.client(Intake), connection.client(ReadingTurns)
        self._numbers = count(1)

    def add_map(self, map_id=None, nodes=NODES, title="Cars in the centre"):
        seeded = SeededMap(self, map_id or f"map-{next(self._numbers)}")
        self.api.put(seeded.route, json={"title": title, "nodes": nodes}).raise_for_status()
        return seeded

    def record(self, **results):
        self._intake.record_results(BatchResults(**results))

    @contextmanager
    def stopping(self, seeded):
        """Halt a map at the cap on dead letters, with posts that REST would refuse. It is deleted after."""
        posts = [Post(id=f"deep{number}", map_id=seeded.id, text="[quote]" * 60) for number in range(600)]
        self._intake.enqueue_posts(Posts(posts=posts))
        try:
            yield
        finally:
            self.api.delete(seeded.route).raise_for_status()

    def add_user(self, role, password=None):
        """Its name, and an API token."""
        name = f"{role}-{next(self._numbers)}"
        self.api.post("/users", json={"name": name, "role": role, "password": password}).raise_for_status()
        return name, self.api.post("/tokens", json={"name": name}).raise_for_status().json()["secret"]

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx2.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False)


@contextmanager
def running_site(data_dir, env=None):
    with embedded(data_dir, env=env) as server, server.connect() as connection:
        yield Site(server, connection)
