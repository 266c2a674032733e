"""Kialo's text export, in its older dialect (one line a claim) and its newer (label, then text)."""

import re
from collections import Counter
from itertools import pairwise

from argraft_core.errors import BadInput
from argraft_core.maps import Citation
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.inline import split_citations, unescape
from argraft_formats.maps.labels import label_of, starts_with_a_side, unknown_label
from argraft_formats.maps.outline import Entry, add_entries
from argraft_formats.options import ReadOptions

_NUMBERED = re.compile(r"\s*+(?P<number>[0-9]{1,6}(?:\.[0-9]{1,6})*+)(?P<dot>\.?)(?:\s++(?P<rest>.*)|$)")
_LABELLED = re.compile(r"(?P<word>[^\W\d]{1,20}(?: [^\W\d]{1,20})?)\s?[:：]\s*(?P<text>.*)")
_TITLE = re.compile(r"[^\W\d][\w' ]{0,30}:(?:\s+|$)")
_SOURCE = re.compile(r"\s*+\[(?P<marker>[0-9]{1,7})\]\s++(?P<url>\S++)(?:\s++(?P<label>.*))?")
_SEE_DISCUSSION = re.compile(r"->\s*[^\W\d]+\s+[^\W\d]+\s+#(?P<number>[0-9]+):\s*")


def read(text: str, draft: Draft, options: ReadOptions) -> None:
    lines = text.rstrip().split("\n")
    sources = _take_sources(lines)
    heading, entries = _entries(lines, draft, options)
    if not entries:
        raise BadInput("no line starts with `1.`, as a Kialo export's thesis does")
    title = heading[found.end() :] if (found := _TITLE.match(heading)) else heading
    draft.title, _ = split_citations(title, {})
    add_entries(entries, lambda text: _wording(text, sources), draft)


def _take_sources(lines: list[str]) -> dict[str, Citation]:
    """Cut the closing `Sources:` block, in any language, from `lines`. A quotation may follow a source."""
    filled = [position for position, line in enumerate(lines) if line.strip()]
    for heading, first in reversed(list(pairwise(filled))):
        if _TITLE.fullmatch(lines[heading]) and lines[first].lstrip().startswith("[1] "):
            break
    else:
        if len(lines) > 1 and lines[-1].strip() == "Sources:":
            lines.pop()
        return {}
    sources: list[tuple[str, list[str]]] = []
    for line in lines[first:]:
        if (found := _SOURCE.fullmatch(line.rstrip())) and int(found["marker"]) == len(sources) + 1:
            sources.append((found["url"], [found["label"] or ""]))
        elif sources:
            sources[-1][1].append(line)
    del lines[heading:]
    return {
        str(marker): Citation(url=unescape(url), label=unescape("\n".join(label).strip()))
        for marker, (url, label) in enumerate(sources, 1)
    }


def _entries(lines: list[str], draft: Draft, options: ReadOptions) -> tuple[str, list[Entry]]:
    """The text above the thesis, and each numbered claim with the lines that continue it."""
    heading: list[str] = []
    entries: list[Entry] = []
    children = Counter[str]()
    numbers: set[str] = set()
    later_theses = _later_theses(lines)
    for line_number, line in enumerate(lines, 1):
        entry = None
        if numbered := _NUMBERED.match(line):
            number, rest = numbered["number"], numbered["rest"] or ""
            parent, _, position = number.rpartition(".")
            labelled = _LABELLED.match(rest)
            label = label_of(labelled["word"], options.labels) if labelled else None
            is_next = bool(numbered["dot"]) and int(position) == children[parent] + 1
            if labelled and label and (parent or (label == "thesis" and is_next)):
                indent = "" if labelled["text"] else line[: numbered.start("number")]
                entry = Entry(number, label, line_number, indent, [labelled["text"].rstrip()])
            elif is_next and (
                parent in numbers or (not parent and (not entries or line_number in later_theses))
            ):
                if labelled and parent and ("." in parent or not entries[0].text.endswith("?")):
                    raise BadInput(unknown_label(labelled["word"]).at(f"line {line_number}"))
                entry = Entry(number, "thesis", line_number, text_lines=[rest.rstrip()])
        if entry:
            draft.limits.check("max_map_nodes", len(entries) // 2, "the map's number of nodes so far")
            entries.append(entry)
            numbers.add(entry.number)
            children[entry.parent] += 1
        elif entries:
            is_placed = numbered and numbered["number"].rpartition(".")[0] in numbers
            has_a_form = numbered and (numbered["dot"] or _LABELLED.match(numbered["rest"] or ""))
            if (is_placed and has_a_form) or starts_with_a_side(line, options.labels):
                draft.note_joined(line_number)
            entries[-1].text_lines.append(line.removeprefix(entries[-1].indent).rstrip())
        else:
            heading.append(line.strip())
    return " ".join(filter(None, heading)), entries


def _later_theses(lines: list[str]) -> set[int]:
    """The lines such as `2. ...` that start a further thesis. Only a later `2.1.` tells one from a list."""
    latest: dict[str, int] = {}
    theses = set()
    for line_number, line in enumerate(lines, 1):
        if numbered := _NUMBERED.match(line):
            first, _, rest = numbered["number"].partition(".")
            if not rest:
                latest[first] = line_number
            elif rest == "1" and first in latest and _LABELLED.match(numbered["rest"] or ""):
                theses.add(latest[first])
    return theses


def _wording(text: str, sources: dict[str, Citation]) -> tuple[str, list[Citation]]:
    if discussion := _SEE_DISCUSSION.match(text):
        text = text[discussion.end() :]
    return split_citations(text, sources)
