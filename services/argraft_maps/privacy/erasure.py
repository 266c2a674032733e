"""Takes deleted posts' words out of a map: its nodes, their history, and what was typed into its events."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import RowMapping, select, update

from argraft_core.maps import ADDED_NODE_PREFIX
from argraft_maps.drafts.erasing import forget_in_drafts
from argraft_maps.intake.posts import StoredPost
from argraft_maps.privacy.authorship import Authorship, Wordings
from argraft_maps.privacy.marks import mark_addresses, mark_wordings
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.privacy.phrase_index import drop_phrases, event_texts, find_phrases
from argraft_maps.privacy.phrases import phrases_of
from argraft_maps.privacy.post_phrases import forget_phrases
from argraft_maps.sample.rows import forget_readings
from argraft_maps.schema import NO_NODE, events, maps, node_revisions, nodes, suggestions
from argraft_maps.screening.erasing import forget_screening, masked_forms
from argraft_maps.store.database import note_erasure
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions
from argraft_maps.suggestions.stored import StoredSuggestion
from argraft_maps.tree.nodes import load_nodes

_WITHOUT_WORDS = {"text": PLACEHOLDER, "flag": "erased"}
_ERASED_REASON = "[erased: it quoted a deleted post]"


def erase_words(
    write: MapWrite, deleted: Sequence[StoredPost], had: Mapping[str, Sequence[StoredSuggestion]]
) -> None:
    """Call once the posts and their suggestions are stored without text, with both as they were before."""
    if not deleted:
        return
    post_ids = [each.post.id for each in deleted]
    authorship = Authorship(write, deleted, had)
    node_ids, versions = find_phrases(write, authorship.phrases)

    in_map = select(events).where(events.c.map_id == write.map.id)
    posts_by_node: defaultdict[str, set[str]] = defaultdict(set)
    posts_by_event: defaultdict[int, set[str]] = defaultdict(set)
    for event in rows_among(write.connection, in_map, events.c.post_id, post_ids):
        posts_by_event[event["version"]].add(event["post_id"])
        if event["node_id"]:
            posts_by_node[event["node_id"]].add(event["post_id"])
    for source in (each for post_id in post_ids for each in had[post_id]):
        if source.node_id:
            posts_by_node[source.node_id].add(source.post_id)

    urls = {each.post.id: each.post.url for each in deleted if each.post.url}
    for node_id, about in posts_by_node.items():
        history = _history(write, node_id)
        _drop_citations(write, node_id, history, {urls[post_id] for post_id in about & urls.keys()})
        for revision in history:
            posts_by_event[revision["version"]] |= about
    lost = _erase_nodes(write, {key: posts_by_node[key] for key in {*node_ids, *posts_by_node}}, authorship)
    for event in rows_among(write.connection, in_map, events.c.version, {*versions, *posts_by_event}):
        titles = _erase_event(write, event, posts_by_event[event["version"]], authorship)
        lost += [(NO_NODE, title) for title in titles]
    masked = [
        (key, form) for key, text in lost for form in masked_forms(write.connection, write.map.id, key, text)
    ]
    mark_wordings(write, [*lost, *masked])
    forget_screening(write.connection, write.map.id, post_ids, (node_id for node_id, _ in lost))
    # Only a source's address is ever in an export.
    mark_addresses(
        write.connection, map(urls.__getitem__, urls.keys() & set().union(*posts_by_node.values()))
    )
    forget_in_drafts(write, deleted, (each for post_id in post_ids for each in had[post_id]))
    forget_phrases(write, post_ids)
    forget_readings(write.connection, write.map.id, post_ids)
    note_erasure(write.connection)


def _history(write: MapWrite, node_id: str) -> Sequence[RowMapping]:
    """The latest first."""
    revision = node_revisions.c
    query = select(
        *revision["version", "text", "citations"], *events.c["at", "kind", "suggestion_id"]
    ).outerjoin(events, (events.c.map_id == revision.map_id) & (events.c.version == revision.version))
    query = query.where(revision.map_id == write.map.id, revision.id == node_id)
    return write.connection.execute(query.order_by(revision.version.desc())).mappings().all()


def _drop_citations(write: MapWrite, node_id: str, history: Sequence[RowMapping], urls: set[str]) -> None:
    """A file may have given a post's address as the node's own source."""
    for row in history:
        if (kept := [each for each in row["citations"] if each["url"] not in urls]) != row["citations"]:
            for table in (nodes, node_revisions):
                itself = update(table).filter_by(map_id=write.map.id, id=node_id, version=row["version"])
                write.connection.execute(itself.values(citations=kept))


def _erase_nodes(
    write: MapWrite, posts_by_node: Mapping[str, set[str]], authorship: Authorship
) -> list[tuple[str, str]]:
    """A node that had a phrase before the post shields later copies of it, until it is erased itself."""
    lost: list[tuple[str, str]] = []
    worded = sorted(posts_by_node)
    while True:
        already, left = len(lost), []
        for node_id in worded:
            history = _history(write, node_id)
            texts = _erase_node(write, node_id, history, posts_by_node[node_id], authorship)
            lost += [(node_id, text) for text in texts]
            if {row["text"] for row in history} - {PLACEHOLDER, *texts}:
                left.append(node_id)
        if len(lost) == already:
            return lost
        worded = left


def _erase_node(
    write: MapWrite, node_id: str, history: Sequence[RowMapping], about: set[str], authorship: Authorship
) -> list[str]:
    """Returns the wordings that it lost."""
    connection, map_id = write.connection, write.map.id
    sources = load_suggestions(connection, map_id, suggestions.c.node_id, [node_id])
    # A node that was merged away has lost its sources.
    first_sources = _suggestions_of(write, history)
    # This write's own events are not stored yet.
    since = {row["text"]: row["at"] or write.now for row in history}
    is_drafted = history[-1]["kind"] == "map_imported" and node_id.startswith(ADDED_NODE_PREFIX)
    own = Wordings(since, about, sources + first_sources, [history[-1]["text"]] if is_drafted else [])
    worded = (text for text in own.since if text != PLACEHOLDER)
    theirs = {text: post_id for text in worded if (post_id := authorship.post_behind(text, own))}
    for text in theirs:
        versions = [row["version"] for row in history if row["text"] == text]
        its_own = update(node_revisions).where(
            node_revisions.c.map_id == map_id, node_revisions.c.id == node_id
        )
        connection.execute(its_own.where(node_revisions.c.text == text).values(_WITHOUT_WORDS))
        drop_phrases(write, phrases_of(text), node_id, versions)
    if post_id := theirs.get(history[0]["text"]):
        node = load_nodes(connection, map_id, nodes.c.id == node_id)[node_id]
        write.record("node_erased", changed=[node.but(**_WITHOUT_WORDS)], node_id=node_id, post_id=post_id)
    return list(theirs)


def _erase_event(write: MapWrite, event: RowMapping, about: set[str], authorship: Authorship) -> list[str]:
    """Returns the titles that it lost."""
    if not (texts := event_texts(event)):
        return []
    own = Wordings(dict.fromkeys(texts, event["at"]), about, _suggestions_of(write, [event]))
    if not (theirs := [text for text in texts if authorship.post_behind(text, own)]):
        return []
    transitions = dict(event["transitions"])
    for name, pair in transitions.get("settings", {}).items():
        blanked = ["" if value in theirs else value for value in pair]
        transitions["settings"] = {**transitions["settings"], name: blanked}
        if pair[1] in theirs:
            still_set = update(maps).where(maps.c.id == write.map.id, maps.c[name] == pair[1])
            write.connection.execute(still_set.values({name: ""}))
    reason = _ERASED_REASON if event["reason"] in theirs else event["reason"]
    itself = update(events).where(events.c.map_id == write.map.id, events.c.version == event["version"])
    write.connection.execute(itself.values(reason=reason, transitions=transitions))
    kept = set[int]().union(*map(phrases_of, texts.difference(theirs)))
    drop_phrases(write, set[int]().union(*map(phrases_of, theirs)) - kept, NO_NODE, [event["version"]])
    return [title for title in event["transitions"].get("settings", {}).get("title", ()) if title in theirs]


def _suggestions_of(write: MapWrite, rows: Iterable[RowMapping]) -> list[StoredSuggestion]:
    named = (row["suggestion_id"] for row in rows if row["suggestion_id"])
    return load_suggestions(write.connection, write.map.id, suggestions.c.id, named)
