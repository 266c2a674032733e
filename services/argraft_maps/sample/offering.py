"""A drawn comment, with the nodes that it likeliest says."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from sqlalchemy import Connection, RowMapping, select

from argraft_core.api.sample import Paragraph, SampledPost
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.markup.reading import read_blocks
from argraft_core.posts import Post
from argraft_maps.campaigns.signers import signed_voices
from argraft_maps.counts.families import Families
from argraft_maps.intake.posts import load_posts
from argraft_maps.points.voice_rows import REPEAT_COLUMNS, chances_in
from argraft_maps.sample.rows import stored_rows
from argraft_maps.schema import signatures, voices
from argraft_maps.store.statements import rows_among

_MOST_OFFERED = 9


def voices_by_post(
    connection: Connection, map_id: str, post_ids: Collection[str]
) -> defaultdict[str, list[RowMapping]]:
    """Its own, and those of a campaign's letter that it signs, which have another `post_id`."""
    names = "suggestion_id post_id start end status node_id lesson_version matched_node read likely declined"
    columns = *voices.c[*names.split()], *REPEAT_COLUMNS
    found = defaultdict[str, list[RowMapping]](list)
    for choose, whose in ((signed_voices, signatures.c.post_id), (select, voices.c.post_id)):
        query = choose(*columns, whose.label("whose")).where(whose.table.c.map_id == map_id)
        for row in sorted(rows_among(connection, query, whose, post_ids), key=lambda row: row["start"]):
            found[row["whose"]].append(row)
    return found


def paragraphs_of(post: Post) -> list[Paragraph]:
    """One whose markup is past a limit was skipped by the miner, and is still a comment."""
    try:
        blocks = read_blocks(post.text, post.markup, Limits())
    except BadInput:
        return [Paragraph(text=post.text)]
    return [Paragraph(text=each.text, quoted=each.quoted) for each in blocks if each.text.strip()]


def sampled_posts(
    connection: Connection,
    map_id: str,
    post_ids: Sequence[str],
    families: Families,
) -> list[SampledPost]:
    stored, spoken = load_posts(connection, map_id, post_ids), voices_by_post(connection, map_id, post_ids)
    counted, earlier = set(families.sampled), stored_rows(connection, map_id, post_ids)

    def among_counted(node_ids: Iterable[str]) -> list[str]:
        return [each for each in dict.fromkeys(map(families.heir, node_ids)) if each and each in counted]

    def sampled(post_id: str) -> SampledPost:
        post, own = stored[post_id].post, spoken[post_id]
        edition, before = stored[post_id].version.digest, earlier.get(post_id)
        ticked = before["ticked"] if before and before["digest"] == edition else []
        confirmed = among_counted([*ticked, *(row["node_id"] for row in own if row["lesson_version"])])
        matched = (row["node_id"] or row["matched_node"] or "" for row in own)
        near = sorted((pair for row in own for pair in chances_in(row).items()), key=lambda pair: -pair[1])
        likeliest = among_counted([*confirmed, *matched, *(node_id for node_id, _ in near)])
        return SampledPost(
            post_id=post_id,
            text=post.text,
            paragraphs=paragraphs_of(post),
            offered=likeliest[: max(_MOST_OFFERED, len(confirmed))],
            confirmed=confirmed,
            edition=edition,
            language=stored[post_id].read_in or "en",
        )

    return [sampled(each) for each in post_ids if each in stored and stored[each].post.text]
