import json
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings

from argraft_formats.maps import read_map, write_map
from argraft_formats.maps.writing import tidied
from support.awkward_maps import awkward_maps
from support.npm import npm_package

VERSION = "2.0.1"


@pytest.fixture(scope="module")
def official_parser():
    entry = npm_package("@argdown/core", VERSION) / "dist/index.js"

    def parse(documents):
        command = ["node", Path(__file__).with_name("read_argdown.mjs"), entry]
        return json.loads(subprocess.check_output(command, input=json.dumps(documents).encode()))

    return parse


def assert_read_alike(maps, parse):
    documents = [write_map(each, "argdown").content.decode() for each in maps]
    for argument_map, document, seen in zip(map(tidied, maps), documents, parse(documents), strict=True):
        assert seen["errors"] == [], document
        assert seen["title"] == argument_map.title
        assert {unquote(title): texts for title, texts in seen["texts"].items()} == {
            node.id: [" ".join(node.text.split())] for node in argument_map.nodes
        }, document
        sides = {"support": "pro", "attack": "con"}
        assert {
            (unquote(child), unquote(parent), sides[kind]) for child, parent, kind in seen["relations"]
        } == {
            *((node.id, node.parent_id, node.relation) for node in argument_map.nodes if node.relation),
            *((link.node_id, link.parent_id, link.relation) for link in argument_map.links),
        }, document


def test_the_official_parser_reads_awkward_maps_with_the_same_text_and_relations(official_parser):
    maps = []

    @settings(max_examples=150)
    @given(awkward_maps())
    def collect(argument_map):
        maps.append(argument_map)

    collect()
    assert_read_alike(maps, official_parser)


def test_the_official_parser_reads_real_maps_with_the_same_text_and_relations(official_parser, data_dir):
    files = [*sorted((data_dir.parent / "formats/kialo").iterdir()), data_dir / "kialo/test/801.txt"]
    assert_read_alike([read_map(file) for file in files], official_parser)
