"""A map to look at: Graphviz's DOT, an SVG picture, and one HTML page. None is read back."""

import textwrap
import unicodedata
from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from argraft_core.arguments import Side
from argraft_core.maps import ArgumentMap
from argraft_formats.maps.inline import is_web_address
from argraft_formats.maps.outline import Place, has_theses, label_word, places_with_roles

# Each side is named in words too, for those who can't tell the colours apart.
_INKS = {"pro": "#1a7f37", "con": "#c62828", None: "#1f4e8c"}
_FILLS = {"pro": "#eef8f0", "con": "#fdf0f0", None: "#eef3fb"}
_RELATIONS = {"pro": "In support", "con": "Objection"}
_COLUMNS, _BOX_WIDTH, _LINE, _STEP, _GAP = 72, 640, 18, 28, 10
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = f"""
body {{ font: 1rem/1.5 system-ui, sans-serif; margin: min(2rem, 4vw); color: #1b1f24; background: #fff; }}
h1 {{ overflow-wrap: anywhere; }}
details, .leaf {{ margin: .4rem 0 0 min(1.25rem, 4%); }}
summary, .leaf {{ padding: .35rem .6rem; max-width: 44rem; }}
summary, .leaf {{ white-space: pre-wrap; overflow-wrap: anywhere; }}
summary {{ cursor: pointer; }}
:target {{ outline: 2px solid {_INKS[None]}; }}
""" + "".join(
    f".{side or 'thesis'} {{ background: {_FILLS[side]}; border-left: 4px solid {ink}; }}\n"
    for side, ink in _INKS.items()
)


class PageLink(NamedTuple):
    address: str
    text: str


class PageWords(NamedTuple):
    """A page's own, where they are not English."""

    language: str
    by_english: Mapping[str, str]

    def of(self, english: str) -> str:
        return self.by_english.get(english, english)


_ENGLISH = PageWords("en", {})


def write_dot(argument_map: ArgumentMap) -> str:
    lines = [
        "digraph map {",
        f"  graph [rankdir=RL, labelloc=t, label={_dot_text(argument_map.title)}];",
        '  node [shape=box, style="rounded,filled", fontname="sans-serif"];',
    ]
    for place in places_with_roles(argument_map):
        ink, parent = _INKS[place.side], place.number.rpartition(".")[0]
        if not place.see:
            look = f'color="{ink}", fillcolor="{_FILLS[place.side]}"'
            lines.append(f'  "{place.number}" [label={_dot_text(place.node.text)}, {look}];')
        if parent:
            look = f'color="{ink}", label="{place.side or ""}"' + (", style=dashed" if place.see else "")
            lines.append(f'  "{place.see or place.number}" -> "{parent}" [{look}];')
    return "\n".join([*lines, "}", ""])


def write_svg(argument_map: ArgumentMap) -> str:
    """An indented tree, which stays readable at any size and needs no layout program."""
    shapes = []
    bottoms: dict[int, int] = {}
    top, widest = _GAP, 0
    for line in _wrapped(argument_map.title, _COLUMNS - 12):
        top += _LINE + 4
        shapes.append(
            f'<text x="{_GAP}" y="{top - 8}" font-size="16" font-weight="bold">{escape(line)}</text>'
        )
    question = has_theses(argument_map)
    for place in places_with_roles(argument_map):
        lines = list(_wrapped(place.node.text, _COLUMNS))
        left, height, ink = _GAP + place.depth * _STEP, (len(lines) + 1) * _LINE + _GAP, _INKS[place.side]
        if place.depth:
            start = f"M{left - _STEP // 2} {bottoms[place.depth - 1]}"
            shapes.append(f'<path d="{start}V{top + _LINE}H{left}" fill="none" stroke="#8b949e"/>')
        dashes = ' stroke-dasharray="5 3"' if place.see else ""
        shapes.append(
            f'<rect x="{left}" y="{top}" width="{_BOX_WIDTH}" height="{height}" rx="6" '
            f'fill="{_FILLS[place.side]}" stroke="{ink}"{dashes}/>'
        )
        caption = f"{label_word(place, question)} {place.number}" + (
            f", the same as {place.see}" if place.see else ""
        )
        shapes.append(
            f'<text x="{left + _GAP}" y="{top + _LINE}" fill="{ink}" font-weight="bold">{caption}</text>'
        )
        shapes += [
            f'<text x="{left + _GAP}" y="{top + row * _LINE}">{escape(line)}</text>'
            for row, line in enumerate(lines, 2)
        ]
        bottoms[place.depth], widest = top + height, max(widest, left + _BOX_WIDTH + _GAP)
        top += height + _GAP
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{widest}" height="{top}" '
        f'viewBox="0 0 {widest} {top}" '
        f'font-family="sans-serif" font-size="13" role="img">\n'
        f"<title>{escape(_title(argument_map))}</title>"
    )
    return "\n".join([opening, '<rect width="100%" height="100%" fill="#fff"/>', *shapes, "</svg>", ""])


def write_html(
    argument_map: ArgumentMap,
    back: PageLink | None = None,
    counts: Mapping[str, PageLink] | None = None,
    words: PageWords = _ENGLISH,
) -> str:
    """Branches fold with <details>, so the page needs no script, and its policy forbids any.

    A public map links `back` to its report, and has `counts` by node id.
    """
    title = escape(_title(argument_map))
    lines = [
        f'<!doctype html>\n<html lang="{words.language}">\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n<main>",
        f"{f'<nav>{_anchor(back)}</nav>' if back else ''}<h1>{title}</h1>",
    ]
    every, question = places_with_roles(argument_map), has_theses(argument_map)
    stances: dict[str, Side | None] = {}
    for place, next_depth in zip(every, [*(place.depth for place in every[1:]), 0], strict=True):
        # The colour is its side of the thesis: what supports a con is against.
        above, label = stances.get(place.number.rpartition(".")[0]), label_word(place, question)
        stances[place.number] = place.side
        if above and place.side:
            stances[place.number], label = "pro" if place.side == above else "con", _RELATIONS[place.side]
        marks = f'{stances[place.number] or "thesis"}" id="n{place.number}" dir="auto"'
        claim = f"<b>{words.of(label)}:</b> {_isolated(place.node.text)}{_html_links(place, words)}"
        if counts and place.node.id in counts:
            claim += f" <small>{_anchor(counts[place.node.id])}</small>"
        if next_depth > place.depth:
            lines.append(f'<details open><summary class="{marks}>{claim}</summary>')
        else:
            lines.append(f'<p class="leaf {marks}>{claim}</p>{"</details>" * (place.depth - next_depth)}')
    return "\n".join([*lines, "</main>", ""])


def _isolated(text: str) -> str:
    """So that it keeps its own direction after a label."""
    return escape(text) if text.isascii() else f"<bdi>{escape(text)}</bdi>"


def _anchor(link: PageLink) -> str:
    return f'<a href="{escape(link.address)}">{escape(link.text)}</a>'


def _title(argument_map: ArgumentMap) -> str:
    return argument_map.title or argument_map.root.text


def _html_links(place: Place, words: PageWords) -> str:
    if place.see:
        return f' <a href="#n{place.see}">({words.of("its own place")})</a>'
    return "".join(
        f' <a href="{escape(citation.url)}" title="{escape(citation.label)}" '
        f'rel="nofollow noreferrer">[{number}]</a>'
        for number, citation in enumerate(place.node.citations, 1)
        if is_web_address(citation.url)
    )


def _dot_text(text: str) -> str:
    # Graphviz expands backslash escapes and HTML entities in a label.
    escapes = {ord("\\"): "\\\\", ord('"'): '\\"', ord("&"): "&amp;"}
    return '"' + "\\n".join(line.translate(escapes) for line in _wrapped(text, 44)) + '"'


def _wrapped(text: str, columns: int) -> Iterator[str]:
    for paragraph in text.split("\n"):
        is_wide = any(unicodedata.east_asian_width(character) in "WF" for character in paragraph)
        yield from textwrap.wrap(paragraph, columns * 3 // 5 if is_wide else columns)
