"""A codebook's themes, and the passages that the second reading has matched to them."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, func, select

from argraft_maps.campaigns.signers import signed_voices
from argraft_maps.readings.stored import by_its_reader
from argraft_maps.schema import codes, nodes, readings, signatures, voices
from argraft_maps.store.statements import count
from argraft_points.matching import statement_key
from argraft_points.tuning import TUNING

_ITS_VOICE = (readings.c.map_id == voices.c.map_id) & (readings.c.suggestion_id == voices.c.suggestion_id)


def load_codes(connection: Connection, map_id: str) -> dict[str, str]:
    """Their texts, by node id."""
    its_node = (nodes.c.map_id == codes.c.map_id) & (nodes.c.id == codes.c.node_id)
    query = select(nodes.c.id, nodes.c.text).join_from(codes, nodes, its_node)
    query = query.where(codes.c.map_id == map_id, ~nodes.c.removed).order_by(nodes.c.position, nodes.c.id)
    return {row.id: row.text for row in connection.execute(query)}


def statement_of(theme: str) -> str:
    """A name claims nothing, so no passage could be found to say it."""
    return theme if theme.endswith((".", "!")) else f"This is about {theme}."


def coded_in(map_id: str) -> list[ColumnElement[bool]]:
    """A passage that is some node's source still speaks of its themes."""
    return [voices.c.map_id == map_id, voices.c.status != "rejected"]


def lacks_answer(map_id: str, themes: list[str]) -> ColumnElement[bool]:
    keys = {statement_key(statement_of(each)) for each in themes}
    own = (*by_its_reader(map_id), _ITS_VOICE, readings.c.statement.in_(keys), readings.c.says.is_not(None))
    return select(func.count()).select_from(readings).where(*own).scalar_subquery() < len(keys)


def count_uncoded(connection: Connection, map_id: str) -> int:
    """The passages that have yet to be read against some theme."""
    themes = list(load_codes(connection, map_id).values())
    return count(connection, voices, *coded_in(map_id), lacks_answer(map_id, themes)) if themes else 0


def coded_voices(connection: Connection, map_id: str) -> Iterator[tuple[str, str, str]]:
    """Each match, as the ids of a node, a suggestion and a post that has it. A passage may have several."""
    themes = {key: statement_key(statement_of(text)) for key, text in load_codes(connection, map_id).items()}
    says = (readings.c.statement.in_(themes.values()), readings.c.says >= TUNING.matched)
    columns = (readings.c.statement, voices.c.declined, voices.c.suggestion_id)
    own = select(*columns, voices.c.post_id).select_from(voices)
    for query in (own, signed_voices(*columns, signatures.c.post_id)) if themes else ():
        query = query.join(readings, _ITS_VOICE).where(*by_its_reader(map_id), *coded_in(map_id), *says)
        for statement, declined, voice_id, post_id in connection.execute(query).all():
            said = (key for key in themes if themes[key] == statement and key not in declined)
            yield from ((key, voice_id, post_id) for key in said)
