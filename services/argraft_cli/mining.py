"""What `mine` and `suggest` share."""

import click

from argraft_cli.inputs import InputFile
from argraft_core.api.intake import PostResult
from argraft_core.api.miner import MinedDocument
from argraft_core.arguments import Argument
from argraft_core.posts import Post

sensitivity_option = click.option(
    "--sensitivity",
    type=click.FloatRange(0, 1),
    default=0.5,
    show_default=True,
    help="The higher, the more is kept.",
)


def report_outcome(source: InputFile, post: Post, outcome: PostResult | MinedDocument) -> None:
    """Name a post that was refused, skipped or capped, so that nothing is dropped silently."""
    if outcome.refused:
        source.refuse(post, outcome.refused)
    elif outcome.skipped:
        source.skip(post, outcome.skipped)
    elif outcome.left_out:
        source.tally.report(f"id {post.id!r}: the cap on a post left out {outcome.left_out:,} more")


def shown_side(side: str, argument: Argument) -> str:
    return f"{side}? ({', '.join(argument.flags)})" if argument.flags else side
