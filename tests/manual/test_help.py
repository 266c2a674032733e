"""Help and completion."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from support.manual import commands_of, every_command, lines_of, parse

ARGRAFT = Path(sys.executable).with_name("argraft")


@pytest.mark.parametrize("context", list(every_command()), ids=lambda context: context.command_path)
def test_a_commands_help_has_an_example_of_it_that_parses(context):
    examples = dedent(context.command.help.partition("Example")[2].partition(":\n")[2])
    commands = [words for line in lines_of(examples) for words in commands_of(line) if words[0] == "argraft"]
    assert any(" ".join(words).startswith(context.command_path) for words in commands)
    for words in commands:
        parse(words[1:])


def run(*arguments, **env):
    """What it printed, and the packages that it imported."""
    env = os.environ | env | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run([ARGRAFT, *arguments], env=env, capture_output=True, text=True, check=True)
    return done.stdout, {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_help_imports_no_command():
    text, imported = run("--help")
    assert "dead-letters" in text
    assert "click" in imported and not {"pydantic", "rich", "argraft_cli.commands"} & imported


@pytest.mark.parametrize(
    ("shell", "word", "answer"),
    [
        ("bash", "2", "plain,import\n"),
        ("zsh", "2", "plain\nimport\nAdd maps to a running system, or update them.\n"),
        ("fish", "i", "plain,import\tAdd maps to a running system, or update them.\n"),
    ],
)
def test_a_commands_name_is_completed_without_importing_it(shell, word, answer):
    assert f"{shell}_complete" in run(_ARGRAFT_COMPLETE=f"{shell}_source")[0]
    text, imported = run(_ARGRAFT_COMPLETE=f"{shell}_complete", COMP_WORDS="argraft map i", COMP_CWORD=word)
    assert text == answer
    assert "pydantic" not in imported


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("su", "suggest"), ("suggest --sen", "--sensitivity"), ("map convert --to sv", "svg")],
)
def test_bash_completes_commands_flags_and_values(typed, offered):
    script = f"""
        eval "$(_ARGRAFT_COMPLETE=bash_source argraft)"
        COMP_WORDS=(argraft {typed}) COMP_CWORD={len(typed.split())}
        _argraft_completion argraft && echo "${{COMPREPLY[@]}}"
    """
    env = os.environ | {"PATH": f"{ARGRAFT.parent}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.check_output(["bash", "-c", script], env=env, text=True) == f"{offered}\n"
