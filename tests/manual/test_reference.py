from pathlib import Path

import click
import pytest

from argraft_cli.main import argraft
from docs.reference import generate


def every_command(context):
    yield context
    if isinstance(context.command, click.Group):
        for name in context.command.list_commands(context):
            yield from every_command(click.Context(context.command.get_command(context, name), context, name))


@pytest.mark.parametrize("name", generate.PAGES)
def test_the_reference_is_current(name):
    written = Path(generate.__file__).with_name(name).read_text(encoding="utf-8")
    assert written == generate.PAGES[name](), "run `make reference`"


def test_every_command_has_an_example():
    contexts = every_command(click.Context(argraft, info_name="argraft"))
    assert [each.command_path for each in contexts if "Example" not in each.get_help()] == []
