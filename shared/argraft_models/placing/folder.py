"""A placer model on disk: a manifest, three sets of trees, and perhaps an encoder of its own."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError, field_validator

from argraft_core.errors import BadInput
from argraft_core.record import Record, explain
from argraft_models import hub
from argraft_models.pairs import WEIGHTS
from argraft_models.placing.scorers import Trees
from argraft_models.placing.templates import TEMPLATES

SHIPPED = WEIGHTS / "placer"
MANIFEST = "manifest.json"
ENCODER = "encoder"
_TREES = ("ranker.txt", "fit.txt", "side.txt")


class Thresholds(Record):
    nowhere_below: float = Field(default=0.2, ge=0, le=1)
    """Of the fit score."""
    good_from: float = Field(default=0.5, ge=0, le=1)
    """Of the fit score."""
    sure_from: float = Field(default=0.3, ge=0, le=1)
    """Of the probability that the parent is among the best five."""


class Manifest(Record):
    format: Literal[1] = 1
    base: hub.Source | None
    """The encoder on the hub, or None for the one in the folder."""
    template: str
    thresholds: Thresholds = Thresholds()
    files: dict[str, str] = {}
    """The SHA-256 of every file that is read."""

    @field_validator("template")
    @classmethod
    def _is_known(cls, template: str) -> str:
        if template not in TEMPLATES:
            raise ValueError(f"must be one of {', '.join(TEMPLATES)}")
        return template


@dataclass(frozen=True)
class Scorers:
    ranker: Trees
    fit: Trees
    side: Trees


def write_folder(folder: Path, manifest: Manifest, scorers: Scorers) -> None:
    """An encoder of the model's own must be in the folder already. The manifest comes last."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, trees in zip(_TREES, (scorers.ranker, scorers.fit, scorers.side), strict=True):
        (folder / name).write_bytes(trees.text.encode())
    files = {name: _digest(folder / name) for name in _file_names(manifest)}
    text = manifest.model_copy(update={"files": files}).model_dump_json(indent=2)
    (folder / MANIFEST).write_text(f"{text}\n", encoding="utf-8")


def read_folder(folder: Path) -> tuple[Manifest, Scorers]:
    """Refuse a folder with a file missing, cut short or changed."""
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST).read_text(encoding="utf-8-sig"))
        for name in _file_names(manifest):
            if _digest(folder / name) != manifest.files.get(name):
                raise BadInput(f"{name} is not the file that {MANIFEST} lists")
        return manifest, Scorers(*(Trees((folder / name).read_text(encoding="utf-8")) for name in _TREES))
    except ValidationError as error:
        cause = f"{MANIFEST}: {explain(error)}"
    except OSError as error:
        cause = f"can't read {Path(error.filename or folder).name}: {error.strerror}"
    except (BadInput, UnicodeDecodeError) as error:
        cause = str(error)
    raise BadInput(f"{folder} is not a whole placer model: {cause}")


def _file_names(manifest: Manifest) -> list[str]:
    own = () if manifest.base else ("config.json", "model.safetensors", "tokenizer.json")
    return [*_TREES, *(f"{ENCODER}/{name}" for name in own)]


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
