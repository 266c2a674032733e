"""Reads Argdown: statements, arguments, their relations, and premise-conclusion structures."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from argraft_core.arguments import Side
from argraft_core.errors import BadInput
from argraft_core.maps import Citation
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.graph import Claim, Edge, plant
from argraft_formats.maps.inline import split_citations, strip_emphasis, unescape

_FRONT_MATTER = re.compile(r"\s*+===++(?P<settings>.*?)\n===++", re.DOTALL)
_DATA = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}"
# A bare address is kept whole, though the official parser takes its `//` for a comment.
_COMMENT = re.compile(
    rf"(?P<kept>\\.|://\S*+|{_DATA})|//[^\n]*+|/\*.*?(?:\*/|(?P<open>\Z))|<!--.*?(?:-->|(?P<open_html>\Z))",
    re.DOTALL,
)
_START = re.compile(
    r"(?P<indent>[ \t]*+)(?:(?P<inference>--++)|(?P<relation>[+_-]>|><|<[+_-]|[+-]|_(?=\s))"
    r"|\((?P<premise>[0-9]++)\)|(?P<heading>#++) |(?P<item>\*|[0-9]++\.)\s)"
)
_TITLE = re.compile(r"(?:\[(?P<statement>[^\]]++)\]|<(?P<argument>[^>]++)>)(?::|$)")
_MARKUP = re.compile(
    rf"(?P<kept>\\.|\]\([^()\s]*+\)|://\S*+)|(?P<data>{_DATA})|(?P<tag>(?<!\S)#(?:\([^()]++\)|[\w-]++)(?=\s*+(?:[#{{]|$)))"
    r"|@\[(?P<mention>[^\[\]]++)\]|@<(?P<argument>[^<>]++)>"
)
_SYMBOLS = {
    ".~.": "¬",
    ".^.": "∧",
    ".v.": "∨",
    ".v_.": "⊻",
    ".->.": "→",
    ".<->.": "↔",
    ".A.": "∀",
    ".E.": "∃",
}
_SYMBOL = re.compile("|".join(rf"(?<!\S){re.escape(symbol)}" for symbol in _SYMBOLS))


@dataclass
class _Element:
    kind: str
    """blank, text, item, heading, premise, inference, or a relation's sign."""
    line: int
    indent: int
    lines: list[str]


def read(text: str, draft: Draft) -> None:
    settings = {}
    if front := _FRONT_MATTER.match(text):
        settings = dict(re.findall(r"^(title|question):[ \t]*+(.+)", front["settings"], re.MULTILINE))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    graph = _Graph(draft)
    for element in _elements(text):
        graph.take(element)
    graph.end_structure()
    draft.title = _yaml_text(settings["title"]) if "title" in settings else graph.first_heading
    draft.notes += [f"{what} ({count:,})" for what, count in graph.changes.items()]
    question = _title_id(_yaml_text(settings["question"])) if "question" in settings else None
    plant(graph.claims, graph.edges, draft, question, graph.defined_at_the_top if question else ())


def _yaml_text(value: str) -> str:
    with suppress(ValueError, RecursionError):
        if isinstance(text := json.loads(value), str):
            return text
    return value.strip().strip("'\"")


def _title_id(title: str) -> str:
    title = unquote(title) if re.fullmatch(r"[\w.~%-]+", title) else " ".join(title.split())
    return title if 0 < len(title) <= 240 else _text_id(title)


def _text_id(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _elements(text: str) -> Iterator[_Element]:
    def without_comment(found: re.Match[str]) -> str:
        if found["open"] is not None or found["open_html"] is not None:
            raise BadInput(f"line {text.count(chr(10), 0, found.start()) + 1}: a comment is never closed")
        # NUL holds a comment's lines open, so that they don't end a block as empty lines do.
        return found["kept"] or "\0" + "\n\0" * found[0].count("\n")

    element = _Element("blank", 0, 0, [])
    in_inference = False
    for number, line in enumerate(_COMMENT.sub(without_comment, text).split("\n"), 1):
        was_comment, line = "\0" in line, line.replace("\0", "")
        start = _START.match(line)
        if was_comment and not line.strip():
            continue
        if in_inference and line.strip():
            in_inference = not line.rstrip().endswith("--")
        elif line.strip() and not start and element.kind not in ("blank", "heading", "inference"):
            element.lines.append(line)
        else:
            yield element
            kind = (
                (start["relation"] or str(start.lastgroup)) if start else "text" if line.strip() else "blank"
            )
            rest = line[start.end() :] if start else line
            element = _Element(kind, number, len(start["indent"].expandtabs(4)) if start else 0, [rest])
            in_inference = kind == "inference" and line.count("--") < 2
    yield element


class _Graph:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.claims: dict[str, Claim] = {}
        self.edges: list[Edge] = []
        self.changes = Counter[str]()
        self.first_heading = ""
        self.defined_at_the_top: set[str] = set()
        self._ids: dict[tuple[bool, str], str] = {}
        self._defined: set[str] = set()
        self._ancestors: list[tuple[int, str]] = []
        self._argument: str | None = None
        """The argument that a premise-conclusion structure here would belong to."""
        self._premises: list[str] = []
        self._conclusion: str | None = None
        self._steps_to_conclusion: list[str] = []
        self._inferring = False

    def take(self, element: _Element) -> None:
        if element.kind == "blank":
            self.end_structure()
        elif element.kind == "inference":
            self._inferring = True
        elif element.kind == "heading":
            heading = self._wording(element.lines[0])[0]
            self.changes["headings are left out"] += 1
            self.first_heading = self.first_heading or heading
        elif element.kind == "premise":
            self._take_premise(self._claim(element))
        elif element.kind in ("text", "item"):
            claim = self._claim(element)
            self._ancestors = [(-1, claim)]
            self._argument = claim if element.lines[0].lstrip().startswith("<") else None
        else:
            self._take_relation(element)

    def end_structure(self) -> None:
        """Premises support their argument, and the argument supports its conclusion."""
        if self._conclusion:
            supported = self._argument or self._conclusion
            steps = [
                Edge(premise, supported, "pro") for premise in self._steps_to_conclusion + self._premises[1:]
            ]
            self.edges += [Edge(supported, self._conclusion, "pro"), *steps] if self._argument else steps
            self.changes["premise-conclusion structures are now pros"] += 1
        elif self._argument:
            self.edges += [Edge(premise, self._argument, "pro") for premise in self._premises]
        if self._premises:
            self._argument = None
        self._premises, self._steps_to_conclusion, self._conclusion, self._inferring = [], [], None, False

    def _take_premise(self, claim: str) -> None:
        self._ancestors = [(-1, claim)]
        if not self._inferring:
            self._premises.append(claim)
            return
        if self._conclusion:
            self.edges += [Edge(premise, self._conclusion, "pro") for premise in self._steps_to_conclusion]
        self._steps_to_conclusion, self._premises = self._premises, [claim]
        self._conclusion, self._inferring = claim, False

    def _take_relation(self, element: _Element) -> None:
        while self._ancestors and self._ancestors[-1][0] >= element.indent:
            self._ancestors.pop()
        if not self._ancestors:
            raise BadInput(f"line {element.line}: `{element.kind}` has no statement above it to relate to")
        claim, above = self._claim(element), self._ancestors[-1][1]
        side: Side = "pro" if "+" in element.kind else "con"
        if "_" in element.kind or element.kind == "><":
            self.changes["undercuts and contradictions are now cons"] += 1
        self.edges.append(
            Edge(above, claim, side) if element.kind.endswith(">") else Edge(claim, above, side)
        )
        self._ancestors.append((element.indent, claim))

    def _claim(self, element: _Element) -> str:
        self._draft.check_unparsed(text := " ".join(element.lines), element.line)
        text = " ".join(text.split())
        titled = _TITLE.match(text) or _TITLE.match(self._without_markup(text, []).strip())
        wording, citations = self._wording(text[titled.end() :] if titled else text)
        title = (titled["statement"] or titled["argument"]).strip() if titled else ""
        if not wording and not title:
            raise BadInput(f"line {element.line}: a statement has no text")
        key = (bool(titled and titled["argument"]), _title_id(title) if title else _text_id(wording))
        if key not in self._ids:
            # A statement and an argument may share a title.
            self._ids[key] = key[1] if key[1] not in self.claims else f"{key[1]} ({len(self.claims)})"
            self.claims[self._ids[key]] = Claim(unescape(title), element.line)
            self._draft.limits.check("max_map_nodes", len(self.claims), "the map's number of nodes so far")
        claim = self.claims[claim_id := self._ids[key]]
        claim.citations += citations
        if wording and claim_id not in self._defined:
            self._defined.add(claim_id)
            if element.kind == "text":
                self.defined_at_the_top.add(claim_id)
            claim.text, claim.line = wording, element.line
        elif wording and wording != claim.text:
            self.changes["further wordings of a titled statement are left out"] += 1
        return claim_id

    def _wording(self, text: str) -> tuple[str, list[Citation]]:
        sources: list[Citation] = []
        text = _SYMBOL.sub(
            lambda found: _SYMBOLS[found[0]], self._without_markup(text, sources, counted=True)
        )
        wording, citations = split_citations(strip_emphasis(text), {})
        return " ".join(wording.split()), [
            each for each in citations if not each.url.startswith("#")
        ] + sources

    def _without_markup(self, text: str, sources: list[Citation], counted: bool = False) -> str:
        def plain(found: re.Match[str]) -> str:
            if found["data"]:
                with suppress(ValueError, KeyError, TypeError):
                    sources.extend(
                        [Citation.model_validate(each) for each in json.loads(found[0])["sources"]]
                    )
                    return ""
            if counted and (found["data"] or found["tag"]):
                self.changes["tags and data blocks are left out"] += 1
            return found["kept"] or found["mention"] or found["argument"] or ""

        return _MARKUP.sub(plain, text)
