import subprocess
import sys
from pathlib import Path

import click

from argraft_cli.main import argraft

REFERENCE = Path(__file__).parents[2] / "docs/reference"


def every_command(context):
    yield context
    if isinstance(context.command, click.Group):
        for name in context.command.list_commands(context):
            yield from every_command(click.Context(context.command.get_command(context, name), context, name))


def test_the_references_are_current(tmp_path):
    # In its own process: click keeps the help flags with which another test first ran a command.
    subprocess.run([sys.executable, REFERENCE / "generate.py", tmp_path], check=True)
    for name in ("commands.md", "settings.md", "metrics.md"):
        assert (REFERENCE / name).read_bytes() == (tmp_path / name).read_bytes(), "run `make reference`"


def test_every_command_has_an_example():
    contexts = every_command(click.Context(argraft, info_name="argraft"))
    assert [each.command_path for each in contexts if "Example" not in each.get_help()] == []
