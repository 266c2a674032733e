import csv

import pytest

from argraft_core.maps import ArgumentMap, Node
from argraft_formats.maps import WRITTEN_FORMATS, read_map, write_map

TOWN = ArgumentMap(
    id="town",
    title="Our town",
    open=True,
    nodes=[
        Node(id="1", text="What should change?"),
        Node(id="1.1", text="Parking", parent_id="1"),
        Node(id="1.1.1", text="Make it free.", parent_id="1.1", relation="pro"),
        Node(id="1.1.1.1", text="The streets would fill up.", parent_id="1.1.1", relation="con"),
        Node(id="1.2", text="Open a pool.", parent_id="1", relation="pro"),
    ],
)


@pytest.mark.parametrize("format", WRITTEN_FORMATS)
def test_a_format_holds_an_open_map_or_says_what_it_lost(format, tmp_path):
    written = write_map(TOWN, format)
    says_so = any("question is open" in loss for loss in written.losses)
    if format in ("dot", "svg", "html"):
        assert not says_so
        assert not any(word in written.content.decode() for word in ("Pro ", "Pro:", 'label="pro"', "Thesis"))
        return
    (file := tmp_path / f"town{written.extension}").write_bytes(written.content)
    read = read_map(file)
    assert read.open != says_so
    assert {(node.text, node.relation) for node in read.nodes} == {
        (node.text, node.relation) for node in TOWN.nodes
    }


def test_a_table_calls_a_proposal_a_proposal():
    _, *rows = csv.reader(write_map(TOWN, "csv").content.decode().splitlines())
    assert [row[2] for row in rows] == ["open question", "theme", "proposal", "con", "proposal"]
