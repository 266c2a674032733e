"""The commands in the manual's pages, and their check against the real command line."""

import re
import shlex
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import click
from markdown_it import MarkdownIt

from argraft_cli.main import argraft

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_OPERATORS = {"&&", "||", "|", ";", "&"}


class Block(NamedTuple):
    place: str
    language: str
    text: str


def _tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def blocks(page):
    for token in _tokens(page):
        if token.type in ("fence", "code_block"):
            unnamed = "python" if re.match(r"(from|import) ", token.content) else "sh"
            yield Block(f"{page.name}:{token.map[0] + 1}", token.info or unnamed, token.content)


def inline(page, kind):
    return [child for token in _tokens(page) for child in token.children or [] if child.type == kind]


def lines_of(script):
    """A script's whole lines, without the prompts and the output if it is a transcript."""
    is_transcript, started = script.startswith("$ "), ""
    for line in script.splitlines():
        if started or not is_transcript or line.startswith("$ "):
            started += line.removeprefix("$ ") + "\n"
            try:
                words = shlex.split(started, comments=True)
            except ValueError:  # A quote is still open.
                continue
            if not line.endswith("\\"):
                yield from [started.strip()] if words else []
                started = ""
    assert not started, f"this never ends: {started}"


def commands_of(line):
    """The words of each command in a line, without its variables and redirections."""
    lexer = shlex.shlex(
        re.sub(r"\$\(.*?\)", "VALUE", line.replace("\\\n", "")), posix=True, punctuation_chars=True
    )
    lexer.whitespace_split = True
    words = []
    for word in [*lexer, ";"]:
        if word in _OPERATORS:
            if words := list(takewhile(lambda each: each not in ("<", ">", ">>"), words)):
                yield [re.sub(r"^\.(venv|demo)/bin/", "", words[0]), *words[1:]]
            words = []
        elif words or not re.match(r"\w+=", word):
            words.append(word)


def every_command(context=None):
    yield (context := context or click.Context(argraft, info_name="argraft"))
    if isinstance(group := context.command, click.Group):
        for name in group.list_commands(context):
            yield from every_command(click.Context(group.get_command(context, name), context, name))


def find_command(words):
    """The command that `argraft WORDS` names, and its arguments."""
    command, words = argraft, list(words)
    while isinstance(command, click.Group) and words and re.fullmatch("[a-z][a-z-]*", words[0]):
        command = command.get_command(click.Context(command), name := words.pop(0))
        assert command, f"argraft has no command {name!r}"
    return command, words


def parse(words):
    """Raises as `argraft WORDS` would for a wrong flag or value. Its files need not exist."""
    command, arguments = find_command(words)
    if "--help" not in arguments and "--version" not in arguments:
        with patch.object(click.Path, "convert", lambda _type, value, *_: Path(value)):
            command.make_context("argraft", arguments)
