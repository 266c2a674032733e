import io

import pytest
from openpyxl import Workbook

from argraft_core.errors import BadInput
from argraft_formats.codebooks import read_codebook

THEMES = ["Parking, and its cost", "Cafés"]


def workbook(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("", "1. Parking, and its cost\r\n\r\n2)  Cafés \r\n".encode()),
        ("themes.txt", "Themes\n- Parking, and its cost\n• Cafés".encode("utf-16")),
        ("themes.csv", '"Parking, and its cost"\nCafés\n'.encode("utf-8-sig")),
        ("themes.CSV", "Code;Theme\n1;Parking, and its cost\n2;Cafés\n;\n".encode()),
        ("themes.xlsx", workbook(["Code", "Theme name"], [1, THEMES[0]], [2, THEMES[1]])),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_list_or_a_table_gives_its_themes(name, content):
    assert read_codebook(io.BytesIO(content), name) == THEMES


def test_a_description_follows_its_name():
    table = b"Theme,Definition\nParking,Spaces and fees.\nTrees,\n"
    assert read_codebook(io.BytesIO(table), "a.csv") == ["Parking: Spaces and fees.", "Trees"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "no theme"),
        (b"1,Parking\n2,Trees\n", "several columns"),
        (b'"Parking\nTrees\n', "not valid CSV"),
    ],
)
def test_what_is_no_list_is_refused(content, cause):
    with pytest.raises(BadInput, match=cause):
        read_codebook(io.BytesIO(content), "themes.csv")
