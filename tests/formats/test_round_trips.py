import csv
import io
from html.parser import HTMLParser
from xml.etree import ElementTree

import openpyxl
import pytest
from hypothesis import given
from markdown_it import MarkdownIt

from argraft_core.maps import ArgumentMap, Citation, Node
from argraft_formats.cells import csv_bytes, original_cell, safe_cell
from argraft_formats.maps import parse_map, read_map, write_map
from argraft_formats.maps.writing import tidied
from support.awkward_maps import SYNTAX, awkward_maps, texts
from support.formats import SAMPLES, shape

KEEP_IDS = ("argdown", "aif", "csv", "xlsx")
READ_BACK = (*KEEP_IDS, "kialo", "kialo-indented", "xaif", "markdown")
ALL_SYNTAX = ArgumentMap(
    id="m",
    title="</title><script>",
    nodes=[
        Node(id="root", text="=1+1", citations=[Citation(url="javascript:alert(1)")]),
        *(
            Node(id=f"n{number}", text=text, parent_id="root", relation="pro")
            for number, text in enumerate(f"{each} x\n{each}" for each in SYNTAX)
        ),
    ],
)


def assert_comes_back(argument_map, format):
    back = parse_map(write_map(argument_map, format).content, "m").map
    expected = tidied(argument_map)
    if format == "argdown":
        nodes = [node.model_copy(update={"text": " ".join(node.text.split())}) for node in expected.nodes]
        expected = expected.model_copy(update={"nodes": nodes})
    assert shape(back) == shape(expected)
    assert back.title == expected.title

    def sources(each):
        cited = [(node.text, citation) for node in each.nodes for citation in node.citations]
        return sorted((text, one.url, "" if format == "kialo" else one.label) for text, one in cited)

    assert sources(back) == sources(expected)
    if format in KEEP_IDS:
        assert {node.id: node.parent_id for node in back.nodes} == {
            node.id: node.parent_id for node in expected.nodes
        }


@given(awkward_maps())
def test_json_holds_everything(argument_map):
    assert parse_map(write_map(argument_map, "json").content, "other").map == argument_map


@pytest.mark.parametrize("format", READ_BACK)
@given(argument_map=awkward_maps())
def test_an_awkward_map_comes_back(format, argument_map):
    assert_comes_back(argument_map, format)


@pytest.mark.parametrize("format", READ_BACK)
def test_each_piece_of_syntax_comes_back(format):
    assert_comes_back(
        ALL_SYNTAX.model_copy(update={"nodes": [Node(id="root", text="x"), *ALL_SYNTAX.nodes[1:]]}), format
    )


@pytest.mark.parametrize("format", ["kialo", "kialo-indented"])
def test_a_kialo_map_keeps_its_numbers_around_its_links(format):
    library = read_map(SAMPLES / "library.txt")
    written = write_map(library, format)
    assert written.losses == []
    assert parse_map(written.content, "library").map == library


def test_a_title_that_is_a_label_stays_the_title():
    assert_comes_back(ArgumentMap(id="m", title="Pro:", nodes=[Node(id="1", text="Open.")]), "markdown")


def test_a_format_says_what_it_cannot_hold():
    library = read_map(SAMPLES / "library.txt")
    assert write_map(library, "dot").losses == ["dot can't hold sources (1)"]
    assert "line breaks" in write_map(library, "argdown").losses[0]
    assert "control characters" in write_map(ALL_SYNTAX, "csv").losses[0]
    assert write_map(ALL_SYNTAX, "json").losses == []


@given(texts)
def test_a_cell_is_never_a_formula_and_can_be_restored(text):
    assert not safe_cell(text).lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r"))
    assert original_cell(safe_cell(text)) == text


def test_numbers_stay_numbers_in_csv():
    assert list(csv.reader([csv_bytes([[-1, "-1", None]]).decode("utf-8-sig")])) == [["-1", "'-1", ""]]


def test_a_csv_can_not_command_a_terminal():
    assert csv_bytes([["A\x1b[2J\nB", "\x07=1"]]).decode("utf-8-sig") == '"A [2J\nB","\' =1"\r\n'


def test_a_workbook_holds_no_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(write_map(ALL_SYNTAX, "xlsx").content)).active
    assert sheet["D2"].value == "=1+1"
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}


def tags_of(html):
    tags = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.add(tag)
    parser.feed(html)
    return tags


def test_text_never_becomes_markup_in_html():
    html = write_map(ALL_SYNTAX, "html").content.decode()
    ours = {"html", "meta", "title", "style", "main", "h1", "details", "summary", "p", "b", "bdi"}
    assert tags_of(html) == ours
    assert "javascript:" not in html


def test_what_supports_a_con_is_not_shown_as_a_pro_in_html():
    nodes = [
        Node(id="1", text="Ban cars."),
        Node(id="2", text="Shops would close.", parent_id="1", relation="con"),
        Node(id="3", text="Drivers spend most.", parent_id="2", relation="pro"),
    ]
    html = write_map(ArgumentMap(id="cars", nodes=nodes), "html").content.decode()
    assert '<p class="leaf con" id="n1.1.1" dir="auto"><b>In support:</b> Drivers' in html


def test_text_never_becomes_markup_in_markdown():
    html = MarkdownIt().render(write_map(ALL_SYNTAX, "markdown").content.decode())
    assert tags_of(html) <= {"h1", "ul", "li", "p", "strong"}
    assert html.count("<li>") == html.count("<strong>") == len(ALL_SYNTAX.nodes)


def test_text_never_becomes_markup_in_svg():
    picture = ElementTree.fromstring(write_map(ALL_SYNTAX, "svg").content)
    assert {each.tag.partition("}")[2] for each in picture.iter()} == {"svg", "title", "rect", "path", "text"}
    assert "<script>alert(1)</script>" in list(picture.itertext())


def test_text_never_becomes_syntax_in_dot():
    argument_map = ArgumentMap(id="m", nodes=[Node(id="1", text='a"]; b -> c \\N &lt;\\')])
    assert r'[label="a\"]; b -> c \\N &amp;lt;\\", ' in write_map(argument_map, "dot").content.decode()
