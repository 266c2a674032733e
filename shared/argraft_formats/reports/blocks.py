"""What a report is laid out in, whatever its format."""

import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

Style = Literal["plain", "lead", "caution", "note"]


class Said(str):
    """Somebody's words, which may be in another language than the report's."""

    language: str

    def __new__(cls, text: str, language: str) -> Self:
        said = super().__new__(cls, text)
        said.language = language
        return said


def is_right_to_left(text: str) -> bool:
    """By its first letter, as a browser decides."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next(kinds, "L") != "L"


class Link(NamedTuple):
    address: str
    """Or "#" and an anchor. Empty for plain text."""
    text: str


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str = ""
    side: str = ""
    """Of the section that it opens."""
    label: str = ""
    new_page: bool = False


class Paragraph(NamedTuple):
    text: str
    style: Style = "plain"


class Items(NamedTuple):
    items: Sequence[Link]


class Quotation(NamedTuple):
    text: str
    credits: Sequence[str] = ()
    link: Link | None = None
    translation: str = ""
    """With the words that mark it as a machine's."""


class Counted(NamedTuple):
    """Figures, and for a page the comments that they open."""

    parts: Sequence[str]
    comments: Sequence[Quotation] = ()
    notes: Sequence[str] = ()


class Bar(NamedTuple):
    link: Link
    solid: float
    whole: float
    """Both as parts of the longest."""
    parts: Sequence[str]

    def drawn(self, longest: int) -> str:
        solid, whole = round(longest * self.solid), round(longest * self.whole)
        return "█" * solid + "░" * (whole - solid)


class Chart(NamedTuple):
    title: str
    side: str
    bars: Sequence[Bar]


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


Block = Heading | Paragraph | Items | Quotation | Counted | Chart | Table
