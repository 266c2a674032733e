"""Adds themes to a map's codebook, and has every passage read against each."""

from collections.abc import Sequence

from sqlalchemy import Connection, insert, select

from argraft_core.api.drafts import Code, Codebook
from argraft_core.errors import BadInput, PastLimit
from argraft_core.limits import Limits
from argraft_maps.counts.tally import Tally
from argraft_maps.drafts.codes import coded_in, count_uncoded, lacks_answer, load_codes, statement_of
from argraft_maps.drafts.rows import map_themes
from argraft_maps.drafts.taking import add_theme
from argraft_maps.readings.asking import Asking, Statement
from argraft_maps.schema import codes, voices
from argraft_maps.store.maps import MapRow, MapWrite

# Each costs a reading of every passage.
MOST_CODES = 100
# Others may be with another replica.
_SPARE_VOICES = 20


def add_to_codebook(write: MapWrite, themes: Sequence[str], limits: Limits) -> None:
    if not write.map.open:
        raise BadInput("a codebook is for an open question, and this map has sides")
    wanted: dict[str, str] = {}
    for text in filter(None, (" ".join(each.split()) for each in themes)):
        wanted.setdefault(text.casefold(), text)
    if not wanted:
        raise BadInput("the codebook has no theme: give one on each line")
    had = {text.casefold() for text in load_codes(write.connection, write.map.id).values()}
    if (size := len(had | wanted.keys())) > MOST_CODES:
        raise PastLimit(f"a codebook has {MOST_CODES} themes at most, and this one would have {size:,}")
    known = {text.casefold(): key for key, text in map_themes(write.connection, write.map).items()}
    node_ids = [known.get(key) or add_theme(write, text, limits) for key, text in wanted.items()]
    coded = write.connection.scalars(select(codes.c.node_id).where(codes.c.map_id == write.map.id))
    if rows := [{"map_id": write.map.id, "node_id": each} for each in set(node_ids).difference(coded)]:
        write.connection.execute(insert(codes), rows)


def show_codebook(connection: Connection, known: MapRow) -> Codebook:
    if not (themes := load_codes(connection, known.id)):
        return Codebook()
    tally = Tally(connection, known)
    return Codebook(
        themes=[
            Code(node_id=key, text=text, figures=tally.figures(tally.families.of(key)))
            for key, text in themes.items()
        ],
        unread=count_uncoded(connection, known.id),
    )


def ask_of_codebook(asking: Asking) -> None:
    """A passage is read against all themes at once, so that their counts stay comparable."""
    connection, map_id = asking.write.connection, asking.write.map.id
    if asking.room > 0 and (themes := load_codes(connection, map_id)):
        statements = [Statement("theme", key, statement_of(text)) for key, text in themes.items()]
        query = select(voices.c.suggestion_id).order_by(voices.c.suggestion_id)
        query = query.where(*coded_in(map_id), lacks_answer(map_id, list(themes.values())))
        unread = connection.scalars(query.limit(asking.room + _SPARE_VOICES)).all()
        asking.ask((key, statement) for key in unread for statement in statements)
