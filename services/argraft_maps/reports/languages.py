"""The language of a report's own words, and the translations of its quotes."""

from collections.abc import Iterator
from typing import get_args

from sqlalchemy import Connection, func, select

from argraft_core.api.publishing import ReportLanguage
from argraft_core.api.reports import Quote, Report, ReportRequest
from argraft_maps.reports.editions import edition_of
from argraft_maps.schema import posts
from argraft_maps.store.database import Database
from argraft_maps.store.maps import MapRow, survey_maps
from argraft_maps.wordings.translations import translations_of


def main_language(connection: Connection, known: MapRow) -> str:
    """Of a survey's map, that of all its questions. A post with none was read before any but English was."""
    map_ids = [each.id for each in survey_maps(connection, known)]
    own, language = posts.c, posts.c.read_in
    query = select(language, func.count()).where(own.map_id.in_(map_ids), ~own.deleted, own.text != "")
    counts = connection.execute(query.group_by(language)).all()
    ranked = sorted((-count, each or "en") for each, count in counts)
    return str(ranked[0][1]) if ranked else "en"


def report_language(known: MapRow, request: ReportRequest, main: str) -> ReportLanguage:
    usual: ReportLanguage = next((each for each in get_args(ReportLanguage) if each == main), "en")
    return request.language or edition_of(known).language or usual


def with_translations(database: Database, report: Report) -> Report:
    """Of its quotes, but not of the comments that a count opens, which would spend any budget."""
    foreign = {q.id: q.text for q in _quotes(report) if q.id and q.language != report.language}
    found = translations_of(database, report.map_id, foreign, report.language)
    whole = report.model_dump()
    points = [*whole["lacking"], *(each for own in whole["sections"] for each in (own, *own["points"]))]
    for quote in (quote for each in points for quote in each["quotes"] if quote["id"] in found):
        quote["translation"] = found[quote["id"]].text
    return Report.model_validate(whole)


def _quotes(report: Report) -> Iterator[Quote]:
    for section in report.sections:
        yield from section.quotes
    for point in (*(each for own in report.sections for each in own.points), *report.lacking):
        yield from point.quotes
