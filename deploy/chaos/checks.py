"""The guarantees, each as a function that yields its violations."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.tree import check_map
from argraft_models.placing.words import text_key
from deploy.chaos.evidence import Evidence
from deploy.chaos.moderators import Moderator, PointModerator
from deploy.chaos.workload import Workload

_DECIDING = {
    "suggestion_accepted": 1,
    "suggestion_merged": 1,
    "suggestion_rejected": 1,
    "suggestion_reopened": -1,
}
# A point's first voice is accepted, and the others are merged into its node.
_STATUSES = {"accept": ("accepted", "merged"), "merge": ("merged",), "reject": ("rejected",)}


@dataclass
class History:
    workload: Workload
    moderators: list[Moderator]
    imported_nodes: int
    earlier_dead_letters: set[int]
    """Those that the cluster had before the run."""


def every_post_has_its_outcome(history: History, evidence: Evidence) -> Iterator[str]:
    stored = {(o.post.map_id, o.post.id): o for seen in evidence.maps.values() for o in seen.posts}
    for key, post in history.workload.final.items():
        if (outcome := stored.get(key)) is None:
            yield f"{key} was acknowledged, and is lost"
        elif post.deleted != (outcome.outcome == "deleted") or post.text != outcome.post.text:
            yield f"{key} is not stored in its latest version"
        elif any(
            entry.suggestion.status == "pending" and entry.suggestion.argument.text not in post.text
            for entry in outcome.suggestions
        ):
            yield f"{key} has a pending suggestion from a text that is gone"
    malformed = {record for record in history.workload.records if isinstance(record, bytes)}
    dead = {letter.value for letter in evidence.dead_letters if letter.id not in history.earlier_dead_letters}
    yield from (f"the malformed record {value!r} is no dead letter" for value in malformed - dead)
    yield from (f"the good record {value!r} is a dead letter" for value in dead - malformed)


def nothing_is_doubled(history: History, evidence: Evidence) -> Iterator[str]:
    origins = Counter(letter.origin for letter in evidence.dead_letters)
    yield from (f"{origin} made {count} dead letters" for origin, count in origins.items() if count > 1)
    for map_id, seen in evidence.maps.items():
        suggestions = [entry.suggestion for entry in seen.suggestions]
        counts = Counter[object](("post", outcome.post.id) for outcome in seen.posts)
        counts.update(("claim", s.post_id, s.argument.text) for s in suggestions if s.argument.text)
        once = ("suggestion_added", "post_deleted")
        counts.update((e.kind, e.suggestion_id or e.post_id) for e in seen.events if e.kind in once)
        for event in seen.events:
            if event.kind in _DECIDING:
                counts["decision", event.suggestion_id] += _DECIDING[event.kind]
        yield from (f"{map_id}: {thing} occurs {count} times" for thing, count in counts.items() if count > 1)
        accepted = sum(suggestion.status == "accepted" for suggestion in suggestions)
        if (added := len(seen.stored.map.nodes) - history.imported_nodes) != accepted:
            yield f"{map_id}: {accepted} accepted suggestions made {added} nodes"


def every_decision_holds(history: History, evidence: Evidence) -> Iterator[str]:
    entries = {
        (map_id, e.suggestion.id): e for map_id, seen in evidence.maps.items() for e in seen.suggestions
    }
    for moderator in history.moderators:
        for key, kind in moderator.acknowledged.items():
            entry = entries.get(key)
            if (
                entry is None
                or entry.suggestion.status not in _STATUSES[kind]
                or entry.decided_by != moderator.name
            ):
                yield f"{moderator.name}'s {kind} of {key} was confirmed, and is gone"
        for map_id, action_id in moderator.undone:
            if all(event.undoes != action_id for event in evidence.maps[map_id].events):
                yield f"{moderator.name}'s undo of {map_id}'s action {action_id} was confirmed, and is gone"


def every_pending_suggestion_is_heard_once(_: History, evidence: Evidence) -> Iterator[str]:
    for map_id, seen in evidence.maps.items():
        heard = Counter([*seen.in_points, *seen.likely])
        for suggestion in (entry.suggestion for entry in seen.suggestions):
            if (times := heard[suggestion.id]) != (suggestion.status == "pending"):
                yield f"{map_id}: the {suggestion.status} {suggestion.id} is listed as a voice {times} times"


def every_event_reached_its_topic(_: History, evidence: Evidence) -> Iterator[str]:
    sent = {topic: {message["event_id"] for message in own} for topic, own in evidence.published.items()}
    for map_id, seen in evidence.maps.items():
        if sorted(event.version for event in seen.events) != list(range(1, seen.stored.version + 1)):
            yield f"{map_id}: the events' versions have a gap or a repeat"
        for event in seen.events:
            topic = _topic_of(event.kind)
            if event.id not in sent[topic]:
                yield f"{map_id}: event {event.version} ({event.kind}) is not in {topic}"
    announced = {message["id"] for message in evidence.published["argraft.dead-letters.v1"]}
    yield from (
        f"dead letter {d.id} was not announced" for d in evidence.dead_letters if d.id not in announced
    )
    stored = {event.id for seen in evidence.maps.values() for event in seen.events}
    for topic in ("argraft.suggestions.v1", "argraft.map-changes.v1", "argraft.points.v1"):
        for message in evidence.published[topic]:
            if message["map_id"] in evidence.maps and message["event_id"] not in stored:
                yield f"{topic} has the event {message['event_id']}, which the store lacks"


def _topic_of(kind: str) -> str:
    if kind.startswith(("point", "voices_")):
        return "argraft.points.v1"
    return "argraft.suggestions.v1" if kind.startswith("suggestion_") else "argraft.map-changes.v1"


def deleted_text_is_gone(history: History, evidence: Evidence) -> Iterator[str]:
    dump = evidence.dump.lower()
    for word in history.workload.erased_words:
        if word.lower() in dump or word.encode().hex() in dump:
            yield f"the database still holds {word}"
    for map_id, seen in evidence.maps.items():
        live = {text_key(node.text) for node in seen.stored.map.nodes}
        if unused := seen.indexed_texts - live:
            yield f"{map_id}: the index holds {len(unused)} texts of no live node"
        if missing := live - seen.indexed_texts:
            yield f"{map_id}: the index lacks {len(missing)} nodes"


def each_map_is_a_tree(_: History, evidence: Evidence) -> Iterator[str]:
    for map_id, seen in evidence.maps.items():
        try:
            check_map(seen.stored.map, Limits())
        except BadInput as error:
            yield f"{map_id}: {error}"


def the_run_did_real_work(history: History, evidence: Evidence) -> Iterator[str]:
    """The other checks would all pass on a cluster that suggests nothing."""
    if sum(len(seen.suggestions) for seen in evidence.maps.values()) < len(history.workload.final) / 5:
        yield "fewer than a fifth of the posts gave a suggestion"
    if not any("accept" in moderator.acknowledged.values() for moderator in history.moderators):
        yield "no suggestion was accepted"
    if not any(each.acknowledged for each in history.moderators if isinstance(each, PointModerator)):
        yield "no point was decided"
    if not any(seen.in_points or seen.likely for seen in evidence.maps.values()):
        yield "no suggestion was left pending"


CHECKS = (
    every_post_has_its_outcome,
    nothing_is_doubled,
    every_decision_holds,
    every_pending_suggestion_is_heard_once,
    every_event_reached_its_topic,
    deleted_text_is_gone,
    each_map_is_a_tree,
    the_run_did_real_work,
)
