"""The tables. A change here needs a migration, and a test compares the two."""

from argraft_maps.schema.accounts import access_changes, credentials, map_roles, sign_in_attempts, users
from argraft_maps.schema.automatic import auto_runs, trials
from argraft_maps.schema.campaigns import letter_keys, signatures
from argraft_maps.schema.columns import Clipped, Utc, metadata
from argraft_maps.schema.discussions import (
    NO_NODE,
    events,
    map_phrases,
    model_switches,
    posts,
    replaced_phrases,
    suggestions,
)
from argraft_maps.schema.drafts import codes, drafts
from argraft_maps.schema.erasures import author_erasures, erased_marks
from argraft_maps.schema.following import connectors, followed_posts, held_posts, topics
from argraft_maps.schema.publishing import publications
from argraft_maps.schema.queue import UNSCORED, points, voices
from argraft_maps.schema.readings import map_readers, readings
from argraft_maps.schema.retention import retention
from argraft_maps.schema.sample import sample_holds, sample_readings
from argraft_maps.schema.screening import findings, quoting_choices
from argraft_maps.schema.traffic import NO_MAP, counters, dead_letters, inbox, outbox_cursors
from argraft_maps.schema.trees import maps, node_revisions, nodes
from argraft_maps.schema.wordings import (
    generated_nodes,
    worded_maps,
    wording_server,
    wording_voices,
    wordings,
)

__all__ = [
    "NO_MAP",
    "NO_NODE",
    "UNSCORED",
    "Clipped",
    "Utc",
    "access_changes",
    "author_erasures",
    "auto_runs",
    "codes",
    "connectors",
    "counters",
    "credentials",
    "dead_letters",
    "drafts",
    "erased_marks",
    "events",
    "findings",
    "followed_posts",
    "generated_nodes",
    "held_posts",
    "inbox",
    "letter_keys",
    "map_phrases",
    "map_readers",
    "map_roles",
    "maps",
    "metadata",
    "model_switches",
    "node_revisions",
    "nodes",
    "outbox_cursors",
    "points",
    "posts",
    "publications",
    "quoting_choices",
    "readings",
    "replaced_phrases",
    "retention",
    "sample_holds",
    "sample_readings",
    "sign_in_attempts",
    "signatures",
    "suggestions",
    "topics",
    "trials",
    "users",
    "voices",
    "worded_maps",
    "wording_server",
    "wording_voices",
    "wordings",
]
