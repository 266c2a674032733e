"""What a report is laid out in, whatever its format."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Style = Literal["plain", "lead", "caution", "note"]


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
