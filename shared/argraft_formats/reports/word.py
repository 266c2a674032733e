"""A report as a Word file, in Word's own styles, so that an editor can restyle it."""

import io
from collections.abc import Sequence
from typing import Any

import docx
from docx.document import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from argraft_core.api.reports import Report
from argraft_core.words import is_unspaced
from argraft_formats.cells import office_text
from argraft_formats.reports.blocks import (
    Block,
    Chart,
    Counted,
    Heading,
    Items,
    Paragraph,
    Quotation,
    Said,
    Table,
    is_right_to_left,
)
from argraft_formats.reports.layout import blocks_of

_LONGEST_BAR = 14
_DEEPEST_HEADING = 6
_TEXT_WIDTH = 16.0
_LONGEST_PROPERTY = 255
_INK, _QUIET = RGBColor(0x2F, 0x4F, 0x7F), RGBColor(0x55, 0x5E, 0x68)


def word_of(reports: Sequence[Report]) -> bytes:
    document = docx.Document()
    page, properties = document.sections[0], document.core_properties
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm((21 - _TEXT_WIDTH) / 2)
    properties.title = office_text(reports[0].question)[:_LONGEST_PROPERTY]
    properties.author = properties.comments = ""
    properties.created = properties.modified = reports[0].made_at
    properties.language = reports[0].language
    styles: Any = document.styles
    for default in styles.element.xpath("w:docDefaults//w:lang"):
        default.set(qn("w:val"), reports[0].language)
    for name, size, colour in (("Figures", 9.5, _INK), ("Credit", 8.5, _QUIET), ("Cell", 9, None)):
        style = styles.add_style(name, styles["Normal"].type)
        style.base_style, style.font.size, style.font.color.rgb = styles["Normal"], Pt(size), colour
        style.paragraph_format.space_after = Pt(3)
    styles["Quote"].paragraph_format.space_after = Pt(3)
    styles["Quote"].paragraph_format.left_indent = styles["Credit"].paragraph_format.left_indent = Cm(0.6)
    for block in blocks_of(reports):
        _add(document, block)
    document.save(file := io.BytesIO())
    return file.getvalue()


def _styled(paragraph: Any, style: str) -> Any:
    """By its id, as python-docx searches every style for each name."""
    paragraph.paragraph_format.element.style = style.replace(" ", "")
    return paragraph


def _write(paragraph: Any, text: str, style: str, bold: bool | None = None) -> Any:
    """Word takes neither a direction nor a language from the letters."""
    run, is_turned = _styled(paragraph, style).add_run(office_text(text)), is_right_to_left(text)
    if bold is not None:
        run.bold = bold
    if is_turned:
        paragraph.paragraph_format.element.get_or_add_pPr().append(OxmlElement("w:bidi"))
        run.font.rtl = True
    if isinstance(text, Said):
        script = "w:bidi" if is_turned else "w:eastAsia" if is_unspaced(text) else "w:val"
        run.element.get_or_add_rPr().append(OxmlElement("w:lang", {qn(script): text.language}))
    return paragraph


def _add(document: Document, block: Block) -> None:
    def write(text: str, style: str = "Normal", bold: bool | None = None) -> Any:
        return _write(document.add_paragraph(), text, style, bold)

    match block:
        case Heading(level=1):
            write(block.text, "Title")
            write(block.label, "Subtitle")
        case Heading():
            title = f"{block.label}: {block.text}" if block.label else block.text
            heading = write(title, f"Heading {min(block.level - 1, _DEEPEST_HEADING)}")
            heading.paragraph_format.page_break_before = block.new_page
        case Paragraph():
            write(block.text, bold=block.style == "caution")
        case Items():
            for item in block.items:
                write(item.text, "List Bullet")
        case Counted():
            write(" · ".join(block.parts), "Figures")
        case Quotation():
            if block.text:
                write(block.text, "Quote")
            if block.translation:
                write(block.translation, "Credit")
            if credits := [*block.credits, *([block.link.address] if block.link else [])]:
                write(" · ".join(credits), "Credit")
        case Chart():
            rows = [(each.link.text, each.drawn(_LONGEST_BAR), " · ".join(each.parts)) for each in block.bars]
            _add_table(document, Table((block.title, "", "") if block.title else (), rows), (6, 4.5, 5.5))
        case Table():
            _add_table(document, block)


def _add_table(document: Document, block: Table, lengths: Sequence[float] = ()) -> None:
    rows = [block.header, *block.rows] if block.header else block.rows
    # A column's width goes by its longest cell, within bounds.
    lengths = lengths or [min(max(10, *map(len, cells)), 60) ** 0.8 for cells in zip(*rows, strict=True)]
    table = document.add_table(0, len(lengths), "Table Grid")
    table.autofit = False
    for column, length in zip(table.columns, lengths, strict=True):
        column.width = Cm(_TEXT_WIDTH * length / sum(lengths))
    for row in rows:
        for cell, text in zip(table.add_row().cells, row, strict=True):
            _write(cell.paragraphs[0], text, "Cell", bold=row is block.header)
    _styled(document.add_paragraph(), "Cell")
