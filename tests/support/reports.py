"""A discussion with every kind of voice, and a report's counts worked out again from its CSV."""

import csv
import io
from collections import Counter, defaultdict
from math import fsum

from argraft_core.api.intake import BatchResults, PostResult
from argraft_core.api.reports import ReportRequest, Reports
from argraft_formats.cells import original_cell
from argraft_formats.reports import write_report
from support.store import post

VOTES = ("agrees", "disagrees", "likes")


def report_of(store, **options):
    return store.services[Reports].get_report(ReportRequest(map_id="cars", **options))


def written(store, to, **options):
    return write_report(store.services[Reports], ReportRequest(map_id="cars", **options), to).decode()


def points_of(report):
    return {point.id: point for section in report.sections for point in section.points}


def skip(store, post_id, reason):
    skipped = PostResult(post=post(post_id, "Autos sind zu laut"), skipped=reason)
    store.intake.record_results(BatchResults(results=[skipped]))


def rows_of(table):
    rows = csv.DictReader(io.StringIO(table.removeprefix("\ufeff"), newline=""))
    return [{name: original_cell(cell) for name, cell in row.items()} for row in rows]


def _votes(rows):
    by_post = {row["post_id"]: row for row in rows}.values()
    return {name: sum(int(row[name]) for row in by_post) for name in VOTES}


def _tally(rows, is_counted):
    """As docs/reports.md says to."""
    places = [(row, float(row[f"chance_{n}"])) for row in rows for n in (1, 2, 3) if is_counted(row, n)]
    confirmed = {row["person"] for row, _ in places if row["standing"] == "confirmed"}
    chances = defaultdict(float)
    for row, chance in places:
        chances[row["person"]] += 0 if row["person"] in confirmed else chance
    return {
        "confirmed": len(confirmed),
        "estimated": round(fsum(min(1, chance) for chance in chances.values()), 1),
        "votes": _votes(row for row, chance in places if chance >= 0.5),
    }


def recounted(report, rows):
    """The report, with each of its counts made from the rows alone."""

    def point(shown):
        tally = _tally(rows, lambda row, n: shown["id"] in row[f"counts_for_{n}"].split("\n"))
        return shown | {"tally": tally, "quotes": list(map(quote, shown["quotes"]))}

    def section(shown):
        key = " ".join(filter(None, [shown["side"], shown["node_id"]])) or "other"
        tally = _tally(rows, lambda row, n: row[f"section_{n}"] == key)
        return shown | {
            "tally": tally,
            "points": list(map(point, shown["points"])),
            "quotes": list(map(quote, shown["quotes"])),
        }

    def lacking(shown):
        own = [row for row in rows if row["group"] == shown["id"]]
        tally = {"confirmed": 0, "estimated": len({row["person"] for row in own}), "votes": _votes(own)}
        return shown | {"tally": tally, "quotes": list(map(quote, shown["quotes"]))}

    def quote(shown):
        said = [_votes([row]) for row in rows if row["text"] == shown["text"]]
        return shown | {"votes": shown["votes"] if shown["votes"] in said else None}

    return report | {
        "posts": len({row["post_id"] for row in rows}),
        "people": len({row["person"] for row in rows}),
        "unsigned": len({row["post_id"] for row in rows if row["signed"] == "no"}),
        "most_by_one": max(Counter({row["post_id"]: row["person"] for row in rows}.values()).values()),
        "backed": list(map(quote, report["backed"])),
        "votes": _votes(rows),
        "standings": Counter(row["standing"] for row in rows),
        "skipped": Counter(row["reason"] for row in rows if row["standing"] == "skipped"),
        "sections": list(map(section, report["sections"])),
        "lacking": list(map(lacking, report["lacking"])),
    }
