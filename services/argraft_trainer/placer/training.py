"""From maps to a model folder."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.progress import progress, warn
from argraft_models import hub
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.folder import (
    ENCODER,
    MANIFEST,
    SHIPPED,
    Manifest,
    Scorers,
    read_folder,
    write_folder,
)
from argraft_models.placing.model import load_encoder
from argraft_models.placing.templates import TEMPLATES
from argraft_models.settings import ModelSettings
from argraft_trainer.placer.batches import Edge, edges_of, make_batches, sample_edges
from argraft_trainer.placer.examples import Case, EmbeddedMap, cases_from_maps, leaves_of, own_case
from argraft_trainer.placer.fitting import fit_scorers

_HELD_OUT_ONE_IN = 5
_CHECKPOINT = "checkpoint.pt"


@dataclass(frozen=True)
class Recipe:
    template: str = "parent-child"
    few_maps: int | None = None
    few_nodes: int | None = None
    epochs: int = 1
    batch_size: int = 64
    rate: float = 2e-5
    max_tokens: int = 128
    seed: int = 0


def refuse_to_overwrite(out: Path) -> None:
    if (out / MANIFEST).exists():
        raise BadInput(f"{out} holds a finished model, which may be serving: name a new folder")


def embed(maps: Sequence[ArgumentMap], encoder: Encoder) -> list[EmbeddedMap]:
    embedded = []
    with progress("Encoding nodes", sum(len(argument_map.nodes) for argument_map in maps)) as advance:
        for argument_map in maps:
            embedded.append(EmbeddedMap.of(argument_map, encoder))
            advance(len(argument_map.nodes))
    return embedded


def fit_on_maps(maps: Sequence[ArgumentMap], encoder: Encoder, seed: int, start: Scorers | None) -> Scorers:
    embedded = embed(maps, encoder)
    cases: list[Case] = []
    with progress("Putting leaves back", len(maps)) as advance:
        for own in cases_from_maps(embedded, seed):
            cases += own
            advance(1)
    warn(f"Fitting the ranker to {len(cases):,} examples")
    return fit_scorers(cases, seed, start)


def write_encoder(
    edges_by_map: Sequence[list[Edge]], base: Path, out: Path, recipe: Recipe, settings: ModelSettings
) -> Manifest:
    """Train the encoder of the model folder `out`. `write_folder` then finishes the folder."""
    chance, template = random.Random(recipe.seed), TEMPLATES[recipe.template]
    edges = sample_edges(edges_by_map, recipe.few_maps, recipe.few_nodes, chance)
    batches = [
        batch
        for _ in range(recipe.epochs)
        for batch in make_batches(edges, template, recipe.batch_size, chance)
    ]
    if not batches:
        raise BadInput("nothing to learn from: training needs a map in which two nodes or more have children")
    warn(f"Training on {sum(map(len, edges)):,} nodes of {len(edges):,} maps, in {len(batches):,} steps")
    from argraft_trainer.placer.contrastive import train_encoder

    device = settings.chosen_device()
    train_encoder(
        base,
        batches,
        out / ENCODER,
        out / _CHECKPOINT,
        device=device,
        threads=settings.threads,
        rate=recipe.rate,
        max_tokens=recipe.max_tokens,
        seed=recipe.seed,
    )
    return Manifest(base=None, template=recipe.template)


def train_placer(
    maps: Sequence[ArgumentMap], base: Path | None, out: Path, recipe: Recipe, refit: bool
) -> None:
    """The ranker is refitted on what the encoder never saw: one map in five, else one leaf in five."""
    refuse_to_overwrite(out)
    if base and (missing := hub.missing_files(base)):
        raise BadInput(f"{base} is not a sentence encoder: it lacks {', '.join(missing)}")
    settings, (_, scorers) = ModelSettings(), read_folder(SHIPPED)
    maps = random.Random(recipe.seed).sample(list(maps), len(maps))
    held_count = len(maps) // _HELD_OUT_ONE_IN if refit else 0
    held_maps, taught = maps[:held_count], maps[held_count:]
    held_leaves = [
        leaves_of(each.nodes)[::_HELD_OUT_ONE_IN] if refit and not held_maps else [] for each in taught
    ]
    edges = []
    for each, leaves in zip(taught, held_leaves, strict=True):
        held_texts = {leaf.text for leaf in leaves}
        edges.append([edge for edge in edges_of(each) if edge.child not in held_texts])

    manifest = write_encoder(edges, base or hub.fetch(hub.MINILM, settings), out, recipe, settings)
    if held_maps:
        scorers = fit_on_maps(held_maps, load_encoder(out, manifest, settings), recipe.seed, scorers)
    elif refit:
        cases = []
        for embedded, leaves in zip(
            embed(taught, load_encoder(out, manifest, settings)), held_leaves, strict=True
        ):
            with embedded.live.without(leaves):
                cases += [own_case(embedded, embedded.live, leaf) for leaf in leaves]
        scorers = fit_scorers(cases, recipe.seed, scorers)
    write_folder(out, manifest, scorers)
    (out / _CHECKPOINT).unlink()
