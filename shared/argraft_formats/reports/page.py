"""A report as one page that needs no other file, and runs no script."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from argraft_core.api.reports import OutgoingMap, Report
from argraft_formats.maps.pictures import PageLink, PageWords, write_html
from argraft_formats.reports import prose
from argraft_formats.reports.layout import anchor_of, blocks_of
from argraft_formats.reports.locales import speaking

POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

_TEMPLATES = Environment(
    loader=PackageLoader(__package__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_of(reports: Sequence[Report], map_address: str = "") -> str:
    with speaking(reports[0].language):
        return _TEMPLATES.get_template("page.html").render(
            title=reports[0].question,
            blocks=[(type(block).__name__, block) for block in blocks_of(reports, map_address)],
            top=3 if reports[1:] else 2,
            labels=prose.labels(),
            policy=POLICY,
        )


def map_page_of(outgoing: OutgoingMap, report_address: str) -> str:
    """The public map. Each count leads to its point in the report."""
    with speaking(outgoing.language):
        counts = {
            key: PageLink(
                f"{report_address}#{anchor_of(outgoing.map.id, 'point', key)}", " · ".join(prose.figures(own))
            )
            for key, own in outgoing.counts.items()
            if own.comments
        }
        back = PageLink(report_address, prose.labels()["back"])
        return write_html(outgoing.map, back, counts, PageWords(outgoing.language, prose.map_words()))
