"""The maps of a survey's questions."""

from datetime import UTC, datetime
from uuid import uuid4

from sqlalchemy import Connection, insert, literal, select

from argraft_core.errors import BadInput, Conflict
from argraft_core.limits import Limits
from argraft_core.surveys import map_of_question
from argraft_core.tree import check_map
from argraft_maps.schema import map_roles, maps, retention
from argraft_maps.store.maps import MapRow, MapWrite, survey_maps
from argraft_maps.tree import importing
from argraft_maps.tree.nodes import load_lineages

_MOST_QUESTIONS = 100


def add_question(connection: Connection, survey: MapRow, question: str, actor: str, limits: Limits) -> None:
    """Its map starts with the survey's settings, retention and roles. One that is there stays as it is."""
    if survey.survey:
        raise BadInput(f"map {survey.id!r} is one question: send the file to its survey, {survey.survey!r}")
    thesis = None if survey.open else load_lineages(connection, survey, [])[survey.root_id].text
    made, known = map_of_question(survey.id, thesis, question), survey_maps(connection, survey)
    if any(each.id == made.id for each in known):
        return
    check_map(made, limits)
    limits.check("max_node_characters", len(made.title), "the question's length in characters")
    if len(known) > _MOST_QUESTIONS:
        raise BadInput(f"a survey has {_MOST_QUESTIONS} questions at most")
    if connection.scalar(select(maps.c.id).where(maps.c.id == made.id)):
        raise Conflict(f"the question {made.title!r} needs the id {made.id!r}, which another map has")
    row = MapRow(
        **survey.model_dump(
            include={"sensitivity", "author_cap", "author_sides", "target_precision", "open"}
        ),
        id=made.id,
        title=made.title,
        topic="" if survey.open else survey.topic,
        mode="off" if survey.mode == "off" else "review",
        root_id=made.root.id,
        survey=survey.id,
        survey_place=known[-1].survey_place + 1,
        incarnation=uuid4().hex,
        created_at=datetime.now(UTC),
    )
    connection.execute(insert(maps).values(row.model_dump()))
    for table in (retention, map_roles):
        copies = select(*(literal(made.id) if each.name == "map_id" else each for each in table.c))
        connection.execute(
            insert(table).from_select(table.c.keys(), copies.where(table.c.map_id == survey.id))
        )
    write = MapWrite(connection, row, actor)
    write.record("map_imported", changed=list(importing.imported({}, made, {}, {}).values()))
    write.finish()
