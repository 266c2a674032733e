import json

import pytest

from argraft_core.errors import BadInput, PastLimit
from argraft_core.maps import Citation, Link
from argraft_formats.maps import parse_map, read_map
from argraft_formats.options import ReadOptions
from support.formats import SAMPLES, shape


def read(text, **options):
    return parse_map(text.encode(), "town.txt", options=ReadOptions(**options))


def places(argument_map):
    return [(node.id, node.parent_id, node.relation) for node in argument_map.nodes]


def test_kialo_text_gives_plain_wording_citations_and_links():
    library = read_map(SAMPLES / "library.txt")
    nodes = {node.id: node for node in library.nodes}
    assert (library.id, library.title) == ("library", "When should the library open?")
    assert nodes["1.1"].relation is None
    assert nodes["1.1.1"].text == "Shift workers have no other free day (see table 2)."
    assert nodes["1.1.1"].citations == [
        Citation(url="https://example.org/shifts_(2025)", label="no other free day")
    ]
    assert nodes["1.1.2"].text.endswith("reasons:\n1. a weekend premium\n2. a second guard")
    assert nodes["1.2.2"].text == "Evening buses are too rare."
    assert library.links == [Link(node_id="1.1.1", parent_id="1.2", relation="pro")]


def test_the_newer_kialo_dialect_points_into_its_sources():
    reading = read(
        "Discussion Name:\r\nOpen?\r\n\r\n1. Thesis:\r\nOpen.\r\n\r\n  1.1. Con:\r\n  "
        "It costs [1], see [7].\r\n\r\n"
        'Sources:\r\n[1] https://example.org/a\r\n"A quotation\r\n1. with a list"\r\n'
    )
    assert reading.map.nodes[1].text == "It costs, see [7]."
    assert reading.map.nodes[1].citations == [
        Citation(url="https://example.org/a", label='"A quotation\n1. with a list"')
    ]


def test_several_kialo_theses_get_the_title_as_their_root():
    reading = read("Discussion Title: When?\n\n1. Sundays.\n1.1. Pro: Free.\n2. Evenings.\n2.1. Con: Dark.")
    assert places(reading.map)[:4] == [
        ("0", None, None),
        ("1", "0", None),
        ("1.1", "1", "pro"),
        ("2", "0", None),
    ]


def test_a_link_to_nowhere_is_reported():
    assert "line 2: no claim is 1.9" in read("1. Open.\n1.1. Pro: -> See 1.9.").notes[0]


def test_labels_in_other_languages_are_known_or_asked_for():
    assert read("1. Öffnen.\n1.1. Kontra: Teuer.").map.nodes[1].relation == "con"
    with pytest.raises(BadInput, match=r"line 2: 'Mot' .* --label"):
        read("1. Öppna.\n1.1. Mot: Dyrt.")
    assert read("1. Öppna.\n1.1. Mot: Dyrt.", labels={"mot": "con"}).map.nodes[1].relation == "con"


def test_argdown_keeps_every_statement_and_reports_what_a_tree_cannot_hold():
    reading = parse_map((SAMPLES / "library.argdown").read_bytes(), "library.txt")
    nodes = {node.id: node for node in reading.map.nodes}
    assert (reading.format, reading.map.title, len(nodes)) == ("argdown", "Sunday opening", 8)
    assert nodes["Sundays"].text == "The library should open on Sundays."
    assert nodes["Shifts"].text.endswith("says https://example.org/a_b.")
    assert (nodes["Volunteers"].parent_id, nodes["Volunteers"].relation) == ("Cost", "con")
    assert Link(node_id="Volunteers", parent_id="Sundays", relation="pro") in reading.map.links
    assert "undercuts and contradictions are now cons (1)" in reading.notes


def test_a_cycle_of_attacks_becomes_a_place_and_a_link():
    argument_map = read("[A]: One.\n  - [B]: Two.\n    - [A]\n").map
    assert places(argument_map) == [("A", None, None), ("B", "A", "con")]
    assert argument_map.links == [Link(node_id="A", parent_id="B", relation="con")]


def test_xaif_with_an_undercut_and_a_loose_claim_keeps_every_claim():
    kinds = {1: "I", 2: "I", 3: "I", 4: "I", 5: "RA", 6: "CA", 7: "L"}
    graph = {
        "nodes": [
            {"nodeID": number, "type": kind, "text": f"Text {number}"} for number, kind in kinds.items()
        ],
        "edges": [{"fromID": source, "toID": target} for source, target in [(2, 5), (5, 1), (3, 6), (6, 5)]],
    }
    reading = read(json.dumps({"AIF": graph}))
    assert places(reading.map) == [
        ("0", None, None),
        ("1", "0", None),
        ("2", "1", "pro"),
        ("3", "2", "con"),
        ("4", "0", None),
    ]
    assert len(reading.notes) == 3


def test_a_markdown_outline_takes_sides_from_its_headings_and_its_items():
    assert shape(read_map(SAMPLES / "library.md"))[0] == [
        (0, None, "The library should open on Sundays"),
        (1, "pro", "Shift workers have no other day."),
        (2, "con", "Most shifts end by noon."),
        (1, "con", "It costs more."),
        (2, "con", "Volunteers could do it."),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "Our map\n\nNode ID;Claim;Parent;Stance\n1;Open.;;\n2;Dear.;1;CON\n;;;\n",
        "number,statement,side\n1.,Open.,\n1.1.,Dear.,against\n",
        "claim\tparent\tside\nOpen.\t-\tthesis\nDear.\tOpen.\tCon.\n",
    ],
)
def test_a_table_is_read_under_its_own_column_names(table):
    assert shape(read(table).map)[0] == [(0, None, "Open."), (1, "con", "Dear.")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "town.txt: the file is empty"),
        ("Just some prose.", "looks like no map.*--format"),
        ("<svg></svg>", "are not read"),
        ("1. Open.\n1.1. Pro: A.\n1.1. Con: B.", "line 3: node '1.1' repeats an id"),
        ("1. Open.\n1.2.1. Pro: A.", "line 2: node '1.2.1' names a missing parent"),
        ("id,parent,side,text\na,,,A\nb,c,pro,B\nc,b,pro,C", "line 3: node 'b' is in or under a cycle"),
        ("id,parent,side,text\na,,,A\nb,a,maybe,B", "line 3: 'maybe' is neither pro nor con"),
        ("id,text\na,A\nb,B", "--column parent_id="),
        ("- Thesis: A\n  - Pro: B\n    - C", "line 3: start the item with Pro: or Con:"),
        ("[A]: One.\n\n/* never closed", "line 3: a comment is never closed"),
        ('{"nodes": [\n{"id": 1,]}', "line 2, column 10: not valid JSON"),
        ('// Exported today\n{"nodes": []}', "line 1, column 1: JSON can't hold a comment"),
        ('# Exported today\n{"nodes": []}', "line 1, column 1: JSON can't hold a comment"),
        ('{"nodes": []}\n/* The end */', "line 2, column 1: JSON can't hold a comment"),
        ('{"nodes": [{"id": 1}]}', "`nodes.0.text`: is required"),
        ('{"nodes": ' + "[" * 100_000, "nested too deep"),
        ('{"nodes": [' + "{}," * 2_000_000, "ARGRAFT_MAX_MAP_PARTS"),
        ("1. Open." + "\na" * 2_000_000, "ARGRAFT_MAX_MAP_PARTS"),
        ("1. " + "\\(" * 300_000, "line 1: the node's length in characters is 600,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_map_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read(text)


@pytest.mark.parametrize(
    ("setting", "most"), [("MAP_NODES", 3), ("MAP_DEPTH", 2), ("MAP_BYTES", 100), ("NODE_CHARACTERS", 20)]
)
@pytest.mark.parametrize("sample", ["library.txt", "library.argdown", "library.md"])
def test_a_map_past_a_limit_is_refused_by_the_name_of_the_limit(monkeypatch, sample, setting, most):
    monkeypatch.setenv(f"ARGRAFT_MAX_{setting}", str(most - 1))
    with pytest.raises(PastLimit, match=f"ARGRAFT_MAX_{setting}"):
        read_map(SAMPLES / sample)
