"""`argraft train ranker`."""

import shutil
from pathlib import Path

import click

from argraft_cli import flags
from argraft_cli.map_input import read_maps
from argraft_core.progress import warn


@click.command("ranker")
@flags.map_option("--maps")
@flags.out_option
@flags.model_option
@click.option(
    "--from-nothing",
    is_flag=True,
    help="Start anew instead of adding to the model's ranker. Needs many maps.",
)
@click.option(
    "--calibrate",
    "corpora",
    metavar="DATA",
    type=flags.FOLDER,
    help="Instead, write OUT/PROFILE.json for ARGRAFT_PLACER_CALIBRATION: sides from the maps, "
    "duplicates from DATA/perspectrum and DATA/argkp.",
)
@flags.seed_option
def command(
    map_paths: tuple[Path, ...],
    out: Path,
    model_folder: Path | None,
    from_nothing: bool,
    corpora: Path | None,
    seed: int,
) -> None:
    """Fit the ranker that orders parents by a map's structure, with fit and side.

    They learn from numbers alone, so the result holds none of the maps' text. Give maps that the model's
    encoder was not trained on.

    \b
    Example:
      argraft train ranker --maps exports/ --out models/spring
    """
    from argraft_models.placing.comparing import Comparer
    from argraft_models.placing.folder import ENCODER, write_folder
    from argraft_models.placing.model import PlacerModel
    from argraft_models.settings import ModelSettings
    from argraft_trainer.placer.calibrating import calibrate
    from argraft_trainer.placer.training import fit_on_maps, refuse_to_overwrite

    maps, settings = read_maps(map_paths), ModelSettings()
    model = PlacerModel(model_folder, settings)
    out.mkdir(parents=True, exist_ok=True)
    if corpora:
        calibration = calibrate(maps, corpora, model, Comparer(settings), seed)
        out /= f"{settings.chosen_profile()}.json"
        out.write_text(f"{calibration.model_dump_json(indent=2)}\n", encoding="utf-8")
    else:
        refuse_to_overwrite(out)
        scorers = fit_on_maps(maps, model.encoder, seed, None if from_nothing else model.scorers)
        if model.manifest.base is None:
            shutil.copytree(model.folder / ENCODER, out / ENCODER, dirs_exist_ok=True)
        write_folder(out, model.manifest, scorers)
    warn(f"Wrote {out}.")
