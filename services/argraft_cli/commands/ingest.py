"""`argraft ingest`."""

import click

from argraft_cli import flags
from argraft_cli.output import print_json
from argraft_cli.post_input import InputFile, input_argument
from argraft_core.posts import Post


@click.command("ingest")
@click.option("--rate", metavar="N", type=flags.Number(0, min_open=True), help="The most posts a second.")
@click.option(
    "--dry-run", is_flag=True, help="Print the posts as JSON Lines, and send nothing. Needs no server."
)
@input_argument("FILE")
def command(rate: float | None, dry_run: bool, source: InputFile) -> None:
    """Send a file of posts to a running system, or to Kafka if ARGRAFT_KAFKA_BROKERS is set.

    Reads JSON Lines, JSON, CSV and Excel, packed or not, and the exports of Polis, Decidim, Reddit and
    Discourse. Private posts stay behind, and deleted, hidden and rejected ones go as deletions, without
    their text. Sending a file again adds nothing.

    \b
    Example:
      argraft ingest comments.csv --map-id cars
    """
    if dry_run:
        for post in source.posts_and_deletions():
            print_json(_as_sent(post))
    else:
        from argraft_cli.sending import send_file

        send_file(source, rate)
    source.finish()


def _as_sent(post: Post) -> dict[str, object]:
    return post.model_dump(mode="json", exclude={"text"} if post.deleted else None)
