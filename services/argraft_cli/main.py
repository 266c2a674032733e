"""The `argraft` command."""

import os
import sys

import click

from argraft_cli.lazy_group import LazyGroup
from argraft_core.errors import ArgraftError

EXIT_FAILED = 1
EXIT_INTERRUPTED = 130
EXIT_PIPE_CLOSED = 141


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    modules={
        "up": ("up", "Run the whole system in one process."),
        "serve": ("serve", "Run one service of a cluster."),
        "ingest": ("ingest", "Send a file of posts to a running system."),
        "suggest": ("suggest", "Suggest where a file's posts belong in a map."),
        "enrich": ("enrich", "Write a map enriched with a file's posts."),
        "mine": ("mine", "Find the claims about a topic in posts or articles."),
        "place": ("place", "Rank the parents of finished arguments."),
        "explore": ("explore", "Find a map's nodes from a few keywords."),
        "map": ("map", "Import, export, list, convert and audit maps."),
        "reprocess": ("reprocess", "Run stored posts through the models again."),
        "user": ("user", "Manage accounts and API tokens."),
        "model": ("model", "Download, list, promote and roll back models."),
        "train": ("train", "Train a model."),
        "eval": ("eval", "Measure the models."),
        "bench": ("bench", "Measure posts a second, beside two baselines."),
        "dead-letters": ("dead_letters", "List, show and replay the posts that failed."),
        "reindex": ("reindex", "Rebuild the vector index from the maps."),
        "backup": ("backup", "Write the whole store to a file."),
        "restore": ("restore", "Fill an empty store from a backup."),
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
    try:
        status = argraft.main(prog_name="argraft", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        _fail("interrupted", EXIT_INTERRUPTED)
    except BrokenPipeError:
        # Python flushes standard output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(EXIT_PIPE_CLOSED)
    except ArgraftError as error:
        _fail(str(error), EXIT_FAILED)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), EXIT_FAILED)
    sys.exit(status if isinstance(status, int) else 0)


def _fail(message: str, status: int) -> None:
    from argraft_core.text import printable

    click.echo(f"argraft: {printable(message)}", err=True)
    sys.exit(status)
