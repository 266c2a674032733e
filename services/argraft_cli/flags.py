"""The flags that several commands share, so that each means the same everywhere."""

import math
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any

import click

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

STANDARD_INPUT = "-"
FILE_OR_INPUT = click.Path(exists=True, dir_okay=False, allow_dash=True)
FILE_OR_FOLDER = click.Path(exists=True, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)
NEW_FOLDER = click.Path(file_okay=False, path_type=Path)
PROFILE = click.Choice(["fast", "accurate"])


class Number(click.FloatRange):
    """click's own range lets "nan" pass."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


SHARE = Number(0, 1)
PRECISION = Number(0, 1, min_open=True, max_open=True)


def opened(path: str) -> AbstractContextManager[IO[bytes]]:
    """The value of a FILE_OR_INPUT."""
    return nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb")


def name_of(path: str) -> str:
    return "stdin" if path == STANDARD_INPUT else path


def map_option(*names: str, required: bool = True) -> Decorator:
    """The command gets it as `map_paths`. Those that learn or measure on many maps also call it --maps."""
    return click.option(
        *names,
        "--map",
        "map_paths",
        required=required,
        multiple=True,
        type=FILE_OR_FOLDER,
        help="A map's file, or a folder of them. May repeat.",
    )


def question_options(command: Command) -> Command:
    """The command gets them as `question` and `is_open`."""
    question = click.option(
        "--question", required=True, help="A thesis, or the question that people were asked."
    )
    is_open = click.option(
        "--open", "is_open", is_flag=True, help="The question has no sides: its map has themes and proposals."
    )
    return question(is_open(command))


def corpora_option(holding: str, required: bool = True) -> Decorator:
    return click.option(
        "--data",
        envvar="ARGRAFT_DATA",
        required=required,
        type=FOLDER,
        help=f"A folder with {holding}. docs/corpora.md says where they come from.  [default: ARGRAFT_DATA]",
    )


server_map_option = click.option("--map-id", metavar="ID", help="Instead, a map of the running system.")
store_option = click.option(
    "--data",
    "data_dir",
    type=NEW_FOLDER,
    help="The embedded store's folder. ARGRAFT_DATABASE_URL, if set, is used instead.",
)
model_option = click.option(
    "--model",
    "model_folder",
    envvar="ARGRAFT_PLACER_MODEL",
    type=FOLDER,
    help="A folder from `argraft train placer` or `train ranker`.  [default: the shipped model]",
)
quick_option = click.option(
    "--quick", is_flag=True, help="Leave out the second reading, which takes minutes."
)
batch_option = click.option(
    "--batch",
    "batch_folder",
    type=NEW_FOLDER,
    help="Measure any language model: keep its requests and answers here, in OpenAI's batch format.",
)
out_option = click.option("--out", required=True, type=NEW_FOLDER, help="A new folder for the model.")
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**31 - 1), default=0, show_default=True, help="Settles every draw."
)
sensitivity_option = click.option(
    "--sensitivity", type=SHARE, default=0.5, show_default=True, help="The higher, the more is kept."
)
