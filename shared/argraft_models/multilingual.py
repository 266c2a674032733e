"""The pair model for any pair with a text that isn't English."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from argraft_core.language import is_foreign
from argraft_models import hub
from argraft_models.pairs import MANIFEST, WEIGHTS, Manifest, PairModel, load_pair_model, read_record
from argraft_models.settings import ModelSettings

Item = TypeVar("Item")
Number = TypeVar("Number", bound=np.floating)


def multilingual_folder(settings: ModelSettings) -> Path:
    return settings.multilingual_weights or WEIGHTS / "miner-multilingual"


def multilingual_bases(settings: ModelSettings) -> list[hub.Source]:
    own = settings.multilingual_weights
    return [
        read_record(Manifest, own / MANIFEST).base if own else hub.NLI_MULTILINGUAL,
        hub.MINILM_MULTILINGUAL,
    ]


def multilingual_version(settings: ModelSettings) -> str:
    """Known without the base model."""
    files = sorted(multilingual_folder(settings).glob("*"))
    return hub.fingerprint(each for each in files if each.suffix in (".json", ".safetensors"))[:4]


def load_multilingual(settings: ModelSettings) -> PairModel:
    """The miner, the placer and the reader of one process share it."""
    return load_pair_model(settings, multilingual_folder(settings))


def has_foreign(pairs: Sequence[tuple[str, str]]) -> list[bool]:
    foreign = {text: is_foreign(text) for text in {text for pair in pairs for text in pair}}
    return [foreign[first] or foreign[second] for first, second in pairs]


def by_language(
    items: Sequence[Item],
    foreign: Sequence[bool],
    in_english: Callable[[list[Item]], NDArray[Number]],
    in_others: Callable[[list[Item]], NDArray[Number]],
) -> NDArray[Number]:
    """A row for each item, in order. `in_others` is called only if it has any, and first, as it may fail."""
    if not any(foreign):
        return in_english(list(items))
    marks = np.array(foreign)
    theirs = in_others([items[place] for place in np.flatnonzero(marks).tolist()])
    rows = np.empty((len(items), *theirs.shape[1:]), theirs.dtype)
    rows[marks], rows[~marks] = (
        theirs,
        in_english([items[place] for place in np.flatnonzero(~marks).tolist()]),
    )
    return rows
