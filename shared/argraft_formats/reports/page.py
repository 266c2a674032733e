"""A report as one page that needs no other file, and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from argraft_core.api.reports import Report
from argraft_formats.reports.prose import Prose, link_of, marked, repeats_wording, votes_text

POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"

_TEMPLATES = Environment(
    loader=PackageLoader(__package__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page_of(report: Report, map_address: str = "") -> str:
    prose = Prose(report)
    charts = prose.charts()
    return _TEMPLATES.get_template("page.html").render(
        report=report,
        prose=prose,
        charts=charts,
        most=max((bar.tally.people for chart in charts for bar in chart.bars), default=0) or 1,
        map_address=map_address,
        policy=POLICY,
        link_of=link_of,
        marked=marked,
        repeats_wording=repeats_wording,
        votes_text=votes_text,
    )
