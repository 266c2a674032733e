"""A Markdown outline: a nested list whose items start with Pro or Con."""

import re
from collections import Counter
from dataclasses import replace

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap, Citation
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.inline import is_web_address, split_citations, strip_emphasis, unescape
from argraft_formats.maps.labels import Label, heading_side, label_of, starts_with_a_side, unknown_label
from argraft_formats.maps.outline import Entry, add_entries, has_theses, label_word, places_with_roles
from argraft_formats.options import ReadOptions

_ITEM = re.compile(r"(?P<indent>\s*+)(?P<bullet>[-*+•]|[0-9]{1,9}[.)])\s++(?P<text>\S.*)")
_HEADING = re.compile(r"#{1,6}\s++(?P<text>.*)")
# Such as "Pros:" or "**Against**", on a line of its own.
_BARE_HEADING = re.compile(r"[*_]{2}.{1,80}|\S.{0,80}:|\w{1,20}")
_OPEN_LABELS = {"open question": "thesis", "theme": "thesis", "proposal": "pro"}
_RULE = re.compile(r" {0,3}(?:[-*_=] *+){3,}+")
_WORD = r"[^\W\d_]{1,20}+(?: [^\W\d_]{1,20}+)?"
_LABELLED = re.compile(
    rf"[*_]*+(?:(?P<word>{_WORD})[*_]*+ ?[:：]|[(\[](?P<bracketed>{_WORD}|[+-])[)\]]:?)[*_]*+\s++(?P<text>.*)"
)
_DEFINITION = re.compile(
    r'\[(?P<marker>[0-9]{1,7})\]: ++(?:<(?P<url>(?:\\.|[^>\\])*+)>|(?P<bare>\S++))(?: "(?P<label>.*)")?'
)
# Inline syntax; what starts a block at the head of a line; and what would become a bare link or an emoji.
_SYNTAX = re.compile(
    r"[\\`*_\[\]<>&|~#$@]|^[-+=•]|(?<=[0-9])[.)](?=\s|$)|:(?=\S)|(?<=www)\.|!$", re.MULTILINE
)


def read(text: str, draft: Draft, options: ReadOptions) -> None:
    # Elsewhere, "Proposal:" may well begin a thesis.
    if re.search(r"^- \*\*Open question:\*\* ", text, re.MULTILINE):
        draft.open, options = True, replace(options, labels={**_OPEN_LABELS, **options.labels})
    sources: dict[str, Citation] = {}
    preamble: list[str] = []
    items: list[tuple[int, str, Label | None, Entry]] = []
    section: Label | None = None
    section_indent: int | None = None
    after_blank = False
    for number, line in enumerate(text.expandtabs(4).split("\n"), 1):
        line = line.rstrip()
        if found := _DEFINITION.fullmatch(line):
            url, label = found["url"] or found["bare"] or "", found["label"] or ""
            sources[found["marker"]] = Citation(url=unescape(url), label=unescape(label))
        elif found := _HEADING.fullmatch(line):
            is_title = line[1] != "#" and not (items or draft.title)
            section = None if is_title else heading_side(found["text"], options.labels)
            section_indent = None
            if not section and not items and not draft.title:
                draft.title = _wording(found["text"], {})[0]
            elif not section:
                draft.notes.append(f"line {number}: a heading is left out")
        elif _RULE.fullmatch(line):
            continue
        elif found := _ITEM.fullmatch(line):
            draft.limits.check("max_map_nodes", len(items) // 2, "the map's number of nodes so far")
            label, own_text = _label(found["text"], options)
            entry = Entry("", "thesis", number, " " * found.start("text"), [own_text])
            indent = len(found["indent"])
            section_indent = min(indent, indent if section_indent is None else section_indent)
            if section and indent == section_indent:
                indent, label = 0, label or section
            items.append((indent, found["bullet"], label, entry))
        elif _BARE_HEADING.fullmatch(line) and (side := heading_side(line, options.labels)):
            section, section_indent = side, None
        elif not items:
            preamble.append(line)
        elif line and after_blank and not line.startswith(" "):
            draft.notes.append(f"line {number}: text outside the list is left out")
            continue
        else:
            if starts_with_a_side(line, options.labels):
                draft.note_joined(number)
            last = items[-1][3]
            last.text_lines.append(
                line.removeprefix(last.indent) if line.startswith(last.indent) else line.lstrip()
            )
        after_blank = not line
    add_entries(
        _numbered(items, "\n".join(preamble).strip(), draft), lambda text: _wording(text, sources), draft
    )


def write(argument_map: ArgumentMap) -> str:
    lines = [f"# {_escaped(argument_map.title)}", ""] if argument_map.title else []
    sources: list[str] = []
    question = has_theses(argument_map)
    for place in places_with_roles(argument_map):
        text = f"-> See {place.see}." if place.see else _escaped(place.node.text)
        for citation in [] if place.see else place.node.citations:
            if is_web_address(citation.url):
                url, label = (
                    re.sub(r'[\\<>"&]', r"\\\g<0>", each) for each in (citation.url, citation.label)
                )
                sources.append(f"[{len(sources) + 1}]: <{url}>" + (f' "{label}"' if label else ""))
                text += f" [{len(sources)}]"
        indent = "  " * place.depth
        first, *others = text.split("\n")
        lines.append(f"{indent}- **{label_word(place, question)}:** {first}")
        lines += [f"{indent}  {line}".rstrip() for line in others]
    return "\n".join([*lines, "", *sources] if sources else lines) + "\n"


def _escaped(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", text)


def _wording(text: str, sources: dict[str, Citation]) -> tuple[str, list[Citation]]:
    return split_citations(strip_emphasis(text), sources)


def _label(text: str, options: ReadOptions) -> tuple[Label | None, str]:
    found = _LABELLED.match(text)
    label = found and label_of(found["word"] or found["bracketed"], options.labels)
    return (label, found["text"]) if found and label else (None, text)


def _numbered(items: list[tuple[int, str, Label | None, Entry]], preamble: str, draft: Draft) -> list[Entry]:
    """Give each item its place. Where the list starts with a pro or con, the text above is the thesis."""
    signed = any(bullet == "+" for _, bullet, _, _ in items)
    entries, ancestors = [], [(-1, "")]
    if not items or items[0][2] in ("pro", "con") or (signed and preamble and not items[0][2]):
        if not preamble and not draft.title:
            raise BadInput("the outline has no thesis: put it in a heading above the list")
        entries, ancestors = [Entry("1", "thesis", 1, "", [preamble or _escaped(draft.title)])], [(-1, "1")]
    elif preamble:
        draft.notes.append("the text above the list is left out")
    children = Counter[str]()
    for indent, bullet, label, entry in items:
        while ancestors[-1][0] >= indent:
            ancestors.pop()
        draft.limits.check("max_map_depth", len(ancestors) - 2, f"line {entry.line}: the item's depth")
        parent = ancestors[-1][1]
        children[parent] += 1
        entry.number = f"{parent}.{children[parent]}".lstrip(".")
        label = label or (label_of(bullet, {}) if signed and parent else None)
        if not label and "." in parent:
            raise BadInput(
                unknown_label(entry.text).at(f"line {entry.line}: start the item with Pro: or Con")
            )
        entry.label = label or "thesis"
        ancestors.append((indent, entry.number))
        entries.append(entry)
    return entries
