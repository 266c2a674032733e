"""Hands a letter on to another signer when the post that holds it is edited, erased or expired."""

from collections.abc import Collection, Sequence

from sqlalchemy import func, select, update

from argraft_core.arguments import Argument, Span
from argraft_core.limits import Limits
from argraft_core.posts import Post
from argraft_maps.campaigns.finding import store_keys
from argraft_maps.intake.posts import load_posts
from argraft_maps.points.voices import speaker_of
from argraft_maps.privacy.own_words import relocated
from argraft_maps.schema import posts, signatures, suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.rows import load_suggestions, save_suggestions
from argraft_maps.suggestions.stored import author_key
from argraft_points.letters import Text, match

_MOST_CONSIDERED = 20


def hand_on(write: MapWrite, post_ids: Collection[str]) -> None:
    """Signed suggestions keep their ids, and so their decisions. The post that held one now signs it."""
    connection, map_id = write.connection, write.map.id
    held = select(posts.c.id).where(posts.c.map_id == map_id, posts.c.campaign == posts.c.id)
    heirs = []
    for row in rows_among(connection, held, posts.c.id, post_ids):
        heirs += _new_letter(write, row["id"], post_ids)
    store_keys(connection, map_id, heirs)

    moved = []
    for each in load_suggestions(connection, map_id, suggestions.c.post_id, post_ids):
        signers = () if each.stale else _signers(write, each.id, heirs, post_ids)
        found = ((post, _in_words_of(post, each.argument)) for post in signers)
        for post, argument in (pair for pair in found if pair[1]):
            new = each.but(post_id=post.id, author=author_key(post.author), argument=argument)
            if each.status == "pending":
                new = new.but(
                    version=write.record("suggestion_updated", suggestion_id=new.id, post_id=post.id)
                )
            signature = update(signatures).filter_by(map_id=map_id, suggestion_id=new.id, post_id=post.id)
            speaker = speaker_of(map_id, each.post_id, each.author)
            connection.execute(signature.values(post_id=each.post_id, speaker=speaker))
            moved.append(new)
            break
    save_suggestions(write, moved)


def _new_letter(write: MapWrite, letter_id: str, leaving: Collection[str]) -> list[Post]:
    """A late copy that kept the most. Signers are mostly erased in their order, so a late one lasts."""
    connection, map_id = write.connection, write.map.id
    in_campaign = (posts.c.map_id == map_id, posts.c.campaign == letter_id)
    signed = select(func.count()).where(signatures.c.map_id == map_id, signatures.c.post_id == posts.c.id)
    latest = select(posts.c.id, signed.scalar_subquery()).where(*in_campaign, posts.c.text != "")
    rows = connection.execute(latest.order_by(posts.c.arrival.desc()).limit(_MOST_CONSIDERED + len(leaving)))
    staying = [row for row in rows if row[0] not in leaving]
    if not staying:
        return []
    heir_id = max(staying, key=lambda row: row[1])[0]
    connection.execute(update(posts).where(*in_campaign).values(campaign=heir_id))
    return [load_posts(connection, map_id, [heir_id])[heir_id].post]


def _signers(
    write: MapWrite, suggestion_id: str, heirs: Sequence[Post], leaving: Collection[str]
) -> list[Post]:
    """A few that stay, the letter's new holder first."""
    own = signatures.c
    query = select(own.post_id).join(posts, (posts.c.map_id == own.map_id) & (posts.c.id == own.post_id))
    query = query.where(own.map_id == write.map.id, own.suggestion_id == suggestion_id, posts.c.text != "")
    first = [
        row["post_id"]
        for row in rows_among(write.connection, query, own.post_id, (each.id for each in heirs))
    ]
    others = write.connection.scalars(query.limit(_MOST_CONSIDERED + len(leaving)))
    post_ids = [each for each in (*first, *others) if each not in leaving]
    stored = load_posts(write.connection, write.map.id, post_ids)
    return [stored[each].post for each in post_ids]


def _in_words_of(post: Post, argument: Argument) -> Argument | None:
    """As this signer wrote it, since the words of the one who leaves must go."""
    passage = argument.passage
    bare = argument.model_copy(update={"evidence": []})
    found = relocated(bare, " " * passage.start + passage.text, post.text)
    if found and post.text[found.passage.start : found.passage.end] == found.passage.text:
        return found
    limits = Limits()
    pairs = match(Text(argument.text, "auto", limits), Text(post.text, post.markup, limits)).pairs
    if not pairs:
        return found
    start, end = pairs[0][1].start, pairs[-1][1].end
    span = Span(text=post.text[start:end], start=start, end=end)
    # An item of a list needs the lead-in that its wording has.
    is_led = argument.text == passage.text and argument.wording.casefold().endswith(argument.text.casefold())
    lead_in = argument.wording[: -len(argument.text)] if is_led else ""
    return bare.model_copy(update={**dict(span), "passage": span, "wording": lead_in and lead_in + span.text})
