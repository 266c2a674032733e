"""`argraft train ranker`."""

import shutil
from pathlib import Path

import click

from argraft_cli import inputs
from argraft_cli.placer_options import maps_option, model_option
from argraft_core.progress import warn


@click.command()
@maps_option
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="A new folder for the model.",
)
@model_option
@click.option(
    "--from-nothing",
    is_flag=True,
    help="Start anew instead of adding to the model's ranker. Needs many maps.",
)
@click.option(
    "--calibrate",
    "corpora",
    metavar="DATA",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Instead, write OUT/PROFILE.json for ARGRAFT_PLACER_CALIBRATION: sides from the maps, "
    "duplicates from DATA/perspectrum and DATA/argkp.",
)
@click.option("--seed", type=int, default=0, show_default=True)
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
    from argraft_models.placing.comparing import PairReader
    from argraft_models.placing.folder import ENCODER, write_folder
    from argraft_models.placing.model import PlacerModel
    from argraft_models.settings import ModelSettings
    from argraft_trainer.placer.calibrating import calibrate
    from argraft_trainer.placer.training import fit_on_maps, refuse_to_overwrite

    maps, settings = inputs.read_maps(map_paths), ModelSettings()
    model = PlacerModel(model_folder, settings)
    out.mkdir(parents=True, exist_ok=True)
    if corpora:
        calibration = calibrate(maps, corpora, model, PairReader(settings), seed)
        out /= f"{settings.chosen_profile()}.json"
        out.write_text(f"{calibration.model_dump_json(indent=2)}\n", encoding="utf-8")
    else:
        refuse_to_overwrite(out)
        scorers = fit_on_maps(maps, model.encoder, seed, None if from_nothing else model.scorers)
        if model.manifest.base is None:
            shutil.copytree(model.folder / ENCODER, out / ENCODER, dirs_exist_ok=True)
        write_folder(out, model.manifest, scorers)
    warn(f"Wrote {out}.")
