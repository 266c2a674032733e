"""A report in each format, and its figures worked out again from its CSV, as docs/reports.md says to."""

import csv
import io
from collections import Counter
from html.parser import HTMLParser

import docx
import openpyxl

from argraft_core.api.details import FindResponse, TextFindings
from argraft_core.api.intake import BatchResults, PostResult
from argraft_core.api.reports import ReportRequest, Reports
from argraft_core.details.rules import find_details
from argraft_formats.cells import original_cell
from argraft_formats.reports import write_report
from argraft_points.shares import LEAST_GROUP, interval
from support.store import post

VOTES = ("agrees", "disagrees", "likes")
# They place a point, or tell of the draw and of what is held back, which no row does.
_NO_FIGURES = {"depth", "skipped", "outgrown", "of", "held", "withheld"}


class RulesFinder:
    """The finder without its model of names."""

    def find_details(self, request):
        return FindResponse(texts=[TextFindings(findings=list(find_details(each))) for each in request.texts])


def report_of(store, map_id="cars", **options):
    return store.services[Reports].get_report(ReportRequest(map_id=map_id, **options))


def report_file(store, to, map_id="cars", **options):
    return write_report(store.services[Reports], ReportRequest(map_id=map_id, **options), to)


def written(store, to, **options):
    """Word and Excel as all their text."""
    content = report_file(store, to, **options)
    return "\n".join(map(str, texts_of(content, to))) if to in ("docx", "xlsx") else content.decode()


def texts_of(content, to):
    if to == "html":
        return Parsed(content.decode()).texts
    if to == "xlsx":
        return [
            cell for sheet in sheets_of(content).values() for row in sheet for cell in row if cell is not None
        ]
    paragraphs = docx.Document(io.BytesIO(content)).element.xpath("//w:p")
    return [each.text for each in paragraphs]


def sheets_of(content):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(content))}


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.links, self.texts = set(), set(), []
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links |= {value for name, value in attributes if name in ("href", "src") and value[0] != "#"}

    def handle_data(self, data):
        self.texts.append(data)


def points_of(report):
    return {point.id: point for section in report.sections for point in section.points}


def skip(store, post_id, reason):
    skipped = PostResult(post=post(post_id, "Autos sind zu laut"), skipped=reason)
    store.intake.record_results(BatchResults(results=[skipped]))


def rows_of(table):
    rows = csv.DictReader(io.StringIO(table.removeprefix("\ufeff"), newline=""))
    return [{name: original_cell(cell) for name, cell in row.items()} for row in rows]


def _blank(value):
    """So that a figure which is not worked out again shows."""
    if isinstance(value, dict):
        return {key: each if key in _NO_FIGURES else _blank(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(_blank, value))
    return -1 if type(value) in (int, float) else value


def _posts(rows, keep=lambda row: True):
    return {row["post_id"]: row for row in rows if keep(row)}


def _share(shown, rows, key, is_ticked):
    base = _posts(rows, lambda row: {"all", key} & {*row["sampled_for"].split("\n")})
    if shown is None or len(base) < LEAST_GROUP:
        return None
    said = len(base.keys() & _posts(rows, is_ticked))
    low, high = interval(said, len(base), shown["skipped"], shown["of"])
    return shown | {"value": said / len(base), "low": low, "high": high, "base": len(base), "said": said}


def _figures(shown, rows, key, counts):
    every = _posts(rows, counts)
    confirmed = _posts(rows, lambda row: counts(row) and row["standing"] == "confirmed")
    people, sure = ({row["person"] for row in own.values()} for own in (every, confirmed))
    made = {
        "confirmed": len(confirmed),
        "matched": len(every) - len(confirmed),
        "confirmed_people": len(sure),
        "matched_people": len(people - sure),
        "share": _share(shown["share"], rows, key, lambda row: counts(row) and row["ticked"]),
    }
    if others := shown.get("without_campaigns"):
        made["without_campaigns"] = _figures(
            others, [row for row in rows if not row["campaign"]], key, counts
        )
    if "listed" in shown:
        made["listed"] = [_quote(each, rows) for each in shown["listed"]]
    return shown | made


def _quote(shown, rows):
    """Needs texts that no two posts with other votes share."""
    is_it = (
        (lambda row: row["suggestion_id"] == shown["id"])
        if shown["id"]
        else (lambda row: row["text"] and row["text"] in shown["text"])
    )
    row = next(filter(is_it, rows))
    return shown | {"votes": {name: int(row[name]) for name in VOTES}}


def _of_node(node_id):
    return node_id, lambda row: row["node_1"] == node_id


def _of_family(node_id):
    return f"{node_id}+", lambda row: node_id in row["counts_for_1"].split("\n")


def _of_section(key):
    return f"section {key}", lambda row: row["section_1"] == key


def recounted(report, all_rows, is_survey=False):
    """The report, with each of its figures made from the rows alone."""
    report, own = _blank(report), [row for row in all_rows if row["map_id"] == report["map_id"]]
    rows = [row for row in own if row["standing"] != "no comment"]
    posts = list(_posts(rows).values())
    passages = [row for row in own if not row["copied"] and (row["suggestion_id"] or not row["point"])]

    def quoted(shown):
        return shown | {"quotes": [_quote(each, rows) for each in shown["quotes"]]}

    def point(shown):
        whole = shown["with_children"] and _figures(shown["with_children"], rows, *_of_family(shown["id"]))
        return quoted(shown) | {
            "count": _figures(shown["count"], rows, *_of_node(shown["id"])),
            "with_children": whole,
        }

    def section(shown):
        count = _figures(shown["count"], rows, *_of_section(shown["key"]))
        return quoted(shown) | {"count": count, "points": list(map(point, shown["points"]))}

    def lacking(shown):
        return quoted(shown) | {
            "count": _figures(shown["count"], rows, "", lambda row: row["group"] == shown["id"])
        }

    def group(shown, column):
        some = [row for row in rows if row[column] in shown["values"]]
        return shown | {
            "posts": len(_posts(some)),
            "sections": {
                key: _figures(each, some, *_of_section(key)) for key, each in shown["sections"].items()
            },
            "points": {key: _figures(each, some, *_of_family(key)) for key, each in shown["points"].items()},
        }

    def total(column):
        return sum(int(row[column] or 0) for row in posts)

    cast = [int(row["agrees"]) + int(row["disagrees"]) for row in posts] if total("disagrees") else []
    least = max(20, max(cast) // 10) if cast else 0
    sides = {
        (row["respondent"] or row["person"] or row["post_id"], row["stance"])
        for row in (all_rows if is_survey else own)
    }
    return report | {
        "respondents": len({who for who, _ in sides}),
        "declared": Counter(side for _, side in sides if side),
        "posts": len(posts),
        "people": len({row["person"] for row in posts}),
        "unsigned": sum(row["signed"] == "no" for row in posts),
        "most_by_one": max(Counter(row["person"] for row in posts).values(), default=0),
        "standings": Counter(row["standing"] for row in passages),
        "skipped": Counter(row["reason"] for row in rows if row["standing"] == "skipped"),
        "limited_posts": sum(row["left_out"] != "0" for row in posts),
        "limited_passages": total("left_out"),
        "campaigns": [
            n for _, n in Counter(row["campaign"] for row in posts if row["campaign"]).most_common()
        ],
        "placed": _figures(report["placed"], rows, "", lambda row: row["point"]),
        "read": sum(bool(row["read"]) for row in posts),
        "sample": report["sample"]
        | {"base": sum(bool({"all", "lacking"} & {*row["sampled_for"].split("\n")}) for row in posts)},
        "checks": {"comments": sum(row["right"] != "" for row in posts)}
        | {name: total(name) for name in ("right", "wrong", "missed")},
        "second_reading": report["second_reading"]
        | {
            "passages": sum(row["compared"] != "" for row in passages),
            "read": sum(row["compared"] == "yes" for row in passages),
        },
        "sections": list(map(section, report["sections"])),
        "sides": [group(each, "stance") for each in report["sides"]],
        "breakdowns": [
            each | {"groups": [group(own, f"attribute: {each['attribute']}") for own in each["groups"]]}
            for each in report["breakdowns"]
        ],
        "voting": report["voting"]
        | {"least": least, "statements": sum(each >= least for each in cast)}
        | {name: [_quote(each, rows) for each in report["voting"][name]] for name in ("agreed", "divided")},
        "lacking_share": _share(
            report["lacking_share"], rows, "lacking", lambda row: row["read"] == "lacking"
        ),
        "lacking": list(map(lacking, report["lacking"])),
    }
