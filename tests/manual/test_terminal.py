"""Users' text can't command a terminal."""

import sys

import pytest

from argraft_cli.map_output import put_map
from argraft_core.maps import ArgumentMap, Node


@pytest.mark.parametrize("to", ["csv", "json"])
def test_a_map_is_shown_without_its_control_characters(capsys, monkeypatch, to):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    put_map(ArgumentMap(id="m", nodes=[Node(id="1\x1b[2J", text="Ban\x1b[2J\x9b\x07 cars.")]), to, None)
    shown = capsys.readouterr().out
    assert "cars." in shown and not {"\x1b", "\x9b", "\x07"} & set(shown)
