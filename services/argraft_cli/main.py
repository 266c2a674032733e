"""The `argraft` command."""

import os
import sys

import click

from argraft_cli.ending import exit_code_of
from argraft_cli.interpreter import tune_interpreter
from argraft_cli.lazy_group import LazyGroup

_COMPLETE = "_ARGRAFT_COMPLETE"


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    modules={
        "up": ("up", "Run the whole system in one process."),
        "serve": ("serve", "Run one service of a cluster."),
        "ingest": ("ingest", "Send a file of posts to a running system."),
        "draft": ("draft", "Draft a first map from a question and its comments."),
        "points": ("points", "Gather a file's posts into the points that people make."),
        "report": ("report", "Write a running system's report on a map."),
        "suggest": ("suggest", "Suggest where a file's posts belong in a map."),
        "enrich": ("enrich", "Write a map enriched with a file's posts."),
        "mine": ("mine", "Find the claims about a topic in posts or articles."),
        "place": ("place", "Rank the parents of finished arguments."),
        "read": ("read", "Read the side of texts, and whether they say some statements."),
        "explore": ("explore", "Find a map's nodes from a few keywords."),
        "map": ("map", "Create, import, export, list, convert and audit maps."),
        "reprocess": ("reprocess", "Run stored posts through the models again."),
        "user": ("user", "Manage accounts and API tokens."),
        "author": ("author", "Export or erase what is held of one author."),
        "retention": ("retention", "Show or set how long a map keeps its posts."),
        "model": ("model", "Download, list, promote and roll back models."),
        "train": ("train", "Train a model."),
        "eval": ("eval", "Measure the models."),
        "bench": ("bench", "Measure posts a second, beside two baselines."),
        "dead-letters": ("dead_letters", "List, show and replay the posts that failed."),
        "reindex": ("reindex", "Rebuild the vector index from the maps."),
        "backup": ("backup", "Write the whole store to a file."),
        "restore": ("restore", "Fill an empty store from a backup."),
        "erasures": ("erasures", "Carry erasures over to a restored store."),
        "doctor": ("doctor", "Check each dependency, and say what to mend."),
    },
)
@click.version_option(package_name="argraft", prog_name="argraft", message="%(prog)s %(version)s")
def argraft() -> None:
    """Graft the arguments in a discussion onto an argument map.

    \b
    Example:
      argraft up --demo
    """


def main() -> None:
    tune_interpreter()
    sys.exit(exit_code_of(_run))


def _run() -> None:
    # Not click's own main, which answers Ctrl-C with an empty line and a closed pipe with exit code 1.
    if instruction := os.environ.get(_COMPLETE):
        from click.shell_completion import shell_complete

        raise click.exceptions.Exit(shell_complete(argraft, {}, "argraft", _COMPLETE, instruction))
    with argraft.make_context("argraft", sys.argv[1:]) as context:
        argraft.invoke(context)
