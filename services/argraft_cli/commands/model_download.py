"""`argraft model download`."""

import shutil
from pathlib import Path

import click

from argraft_cli import flags
from argraft_core.progress import warn


@click.command("download")
@click.argument("folder", type=flags.NEW_FOLDER)
@click.option(
    "--profile",
    type=flags.PROFILE,
    default="accurate",
    show_default=True,
    help="The models of `accurate` serve both profiles.",
)
@click.option("--english-only", is_flag=True, help="Leave out the two models for other languages (1.1 GB).")
@click.option("--bench", is_flag=True, help="Also the papers' models, which only `argraft bench` needs.")
def command(folder: Path, profile: str, english_only: bool, bench: bool) -> None:
    """Put the base models in FOLDER, with which everything runs offline.

    Copy the folder to the machine that has no network, and set ARGRAFT_MODEL_DIR to it. The largest serves
    `accurate` and the built-in second reader, and is left out if neither is used.

    \b
    Example:
      argraft model download models --profile fast
    """
    from argraft_core.readers import ReaderSettings
    from argraft_models import hub
    from argraft_models.multilingual import multilingual_bases
    from argraft_models.settings import ModelSettings
    from argraft_reader.opening import built_in_base

    # `accurate` runs the fast model too.
    sources = [hub.MINILM, hub.NER, hub.NLI_XSMALL, *([hub.NLI_LARGE] if profile == "accurate" else [])]
    from_the_hub = ModelSettings().model_copy(update={"model_dir": None})
    sources += built_in_base(ReaderSettings(), from_the_hub)
    sources += [] if english_only else multilingual_bases(from_the_hub)
    for source in dict.fromkeys([*sources, *((hub.ROBERTA, hub.MPNET) if bench else ())]):
        target = folder / source.name.rpartition("/")[2]
        partial = target.with_name(f".{target.name}.partial")
        # A copy that was interrupted never passes for a whole one.
        shutil.copytree(hub.fetch(source, from_the_hub), partial, dirs_exist_ok=True)
        shutil.rmtree(target, ignore_errors=True)
        partial.rename(target)
        warn(f"{source.name} is in {target}")
    click.echo(f"ARGRAFT_MODEL_DIR={folder.resolve()}")
