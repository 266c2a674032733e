"""`argraft eval`."""

import click

from argraft_cli.lazy_group import LazyGroup


@click.group(
    "eval",
    cls=LazyGroup,
    modules={
        "miner": ("eval_miner", "The five IAM tasks, beside the paper's figures."),
        "placer": ("eval_placer", "Node placement, beside the paper's figures."),
        "reader": ("eval_reader", "The second reader's sides and matches, on whole comments."),
        "points": ("eval_points", "Points, sides and repeats, on posts that people labelled."),
        "forum": ("eval_forum", "The queue that real forum posts give."),
        "wording": ("eval_wording", "How many of a language model's wordings pass the check."),
        "auto": ("eval_auto", "The precision and coverage of automatic placement."),
    },
)
def command() -> None:
    """Measure the models through the code that serves them.

    \b
    Example:
      argraft eval miner --help
    """
