import runpy
from pathlib import Path

import pytest

from argraft_api import Argraft, ArgraftError, Post
from argraft_cli.demo import MAP_FILE


def test_the_notebook_example_mines_places_and_suggests(capsys):
    runpy.run_path(Path(__file__).parents[2] / "docs/examples/notebook.py")
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("claim: con Closing the centre")
    assert any("con Deliveries to shops" in line for line in lines if line.startswith("parent:"))
    assert lines[-1].startswith("suggestion:")


def test_an_unknown_map_is_named():
    with Argraft(MAP_FILE) as argraft:
        assert argraft.explore("asthma", top=1)[0].node_id == "1.1.1"
        with pytest.raises(ArgraftError, match="'buses', but the maps are"):
            list(argraft.suggest([Post(id="1", map_id="buses", text="Buses are slow.")]))
