"""Takes the words of deleted and expired posts out of stored drafts."""

from collections.abc import Iterable, Sequence

from argraft_maps.drafts.rows import StoredNode, load_drafts, save_draft
from argraft_maps.intake.posts import StoredPost
from argraft_maps.privacy.own_words import in_words_of, is_excerpt
from argraft_maps.privacy.phrases import phrases_of
from argraft_maps.privacy.post_phrases import first_written
from argraft_maps.store.maps import MapWrite
from argraft_maps.suggestions.stored import StoredSuggestion

NAMELESS = "A theme that needs a name"


def forget_in_drafts(write: MapWrite, gone: Sequence[StoredPost], had: Iterable[StoredSuggestion]) -> None:
    """Call with the posts and their suggestions as they were, before their phrases are forgotten."""
    if not (drafts := load_drafts(write.connection, write.map.id)):
        return
    passages = {each.id: each.argument.node_text for each in had}
    texts = [each.post.text for each in gone]
    phrases = first_written(write, gone).keys()

    def is_copied(typed: str, own: Sequence[str]) -> bool:
        return (
            not phrases.isdisjoint(phrases_of(typed))
            or any(in_words_of(typed, passages[each], ()) for each in own)
            or any(is_excerpt(typed, text, ()) for text in texts)
        )

    def without(node: StoredNode, version: int, under: Sequence[str]) -> StoredNode:
        own = [each for each in (*node.suggestion_ids, *node.wording_ids, *under) if each in passages]
        if node.typed and ((node.generated and own) or is_copied(node.typed, own)):
            name = node.name or ("" if node.stance else NAMELESS)
            node = node.but(typed=None, generated=False, name=name, erased=version)
        if not own:
            return node
        wording_ids = [each for each in node.wording_ids if each not in passages]
        return node.but(
            name=NAMELESS if node.name and node.wording_ids and not wording_ids else node.name,
            wording_ids=wording_ids,
            suggestion_ids=[each for each in node.suggestion_ids if each not in passages],
            ticks={key: tick for key, tick in node.ticks.items() if key not in passages},
            erased=version,
        )

    for draft in drafts:
        nodes = [without(node, draft.version + 1, _under(node, draft.nodes)) for node in draft.nodes]
        if nodes != draft.nodes:
            save_draft(write.connection, draft, nodes=nodes)


def _under(theme: StoredNode, nodes: Sequence[StoredNode]) -> list[str]:
    below = [] if theme.stance else [node for node in nodes if node.parent_id == theme.id]
    return [each for node in below for each in node.suggestion_ids]
