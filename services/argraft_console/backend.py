"""The services behind the console."""

from typing import Annotated

from fastapi import Depends, Request

from argraft_core.api.accounts import Accounts
from argraft_core.api.automatic import Automatic
from argraft_core.api.changes import Changes
from argraft_core.api.connectors import Connectors
from argraft_core.api.counts import Counting
from argraft_core.api.dead_letters import DeadLetters
from argraft_core.api.drafts import Drafts
from argraft_core.api.events import Events
from argraft_core.api.known_posts import KnownPosts
from argraft_core.api.learning import Learning
from argraft_core.api.maps import Maps
from argraft_core.api.nodes import Nodes
from argraft_core.api.outcomes import Outcomes
from argraft_core.api.placer import Placer
from argraft_core.api.points import Points
from argraft_core.api.privacy import Privacy
from argraft_core.api.publishing import Publishing
from argraft_core.api.reports import Reports
from argraft_core.api.review import Review
from argraft_core.api.sample import Sampling
from argraft_core.api.screening import Screening
from argraft_core.api.wordings import Wordings
from argraft_core.limits import Limits
from argraft_core.post_queue import PostQueue
from argraft_core.rpc.client import Connection


class Backend:
    def __init__(self, maps: Connection, placer: Connection, posts: PostQueue, limits: Limits) -> None:
        self.accounts = maps.client(Accounts)
        self.automatic = maps.client(Automatic)
        self.changes = maps.client(Changes)
        self.connectors = maps.client(Connectors)
        self.counting = maps.client(Counting)
        self.dead_letters = maps.client(DeadLetters)
        self.drafts = maps.client(Drafts, patient=True)
        self.events = maps.client(Events)
        self.known_posts = maps.client(KnownPosts)
        self.learning = maps.client(Learning)
        self.maps = maps.client(Maps)
        self.nodes = maps.client(Nodes)
        self.outcomes = maps.client(Outcomes)
        self.points = maps.client(Points)
        self.publishing = maps.client(Publishing)
        self.reports = maps.client(Reports, patient=True)
        self.sampling = maps.client(Sampling)
        self.screening = maps.client(Screening, patient=True)
        self.privacy = maps.client(Privacy)
        self.review = maps.client(Review)
        self.wordings = maps.client(Wordings)
        self.placer = placer.client(Placer)
        self.posts = posts
        self.limits = limits


async def _backend(request: Request) -> Backend:
    backend: Backend = request.app.state.backend
    return backend


Services = Annotated[Backend, Depends(_backend)]
