"""A site's placer models: folders in DATA_DIR/models, and the link among them that the placer follows."""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from argraft_core.api.learning import COMPARISON_FILE, SHIPPED_NAME, Comparison, SiteModel
from argraft_core.errors import Advice, BadInput, Conflict, Outage
from argraft_models.hub import fingerprint
from argraft_models.placing.folder import MANIFEST, SHIPPED, read_folder
from argraft_models.placing.model import PlacerModel
from argraft_models.settings import ModelSettings

_LINK = "placer"


class ModelFolders:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / "models"
        self._link = self._folder / _LINK

    def current_name(self) -> str:
        if self._link.is_symlink():
            return self._link.resolve().name
        return _LINK if self._link.exists() else SHIPPED_NAME

    def models(self) -> list[SiteModel]:
        """The shipped one, then the site's, the oldest first."""
        folders = [
            path
            for path in self._folder.glob("*")
            if path.is_dir() and not path.name.startswith(".") and path.name != SHIPPED_NAME
            if path != self._link or not path.is_symlink()
        ]
        names = [
            SHIPPED_NAME,
            *(path.name for path in sorted(folders, key=lambda path: path.stat().st_mtime)),
        ]
        found = [self._describe(name) for name in names]
        serving = next((model.version for model in found if model.current), "")
        return [model.model_copy(update={"objection": _objection(model, serving)}) for model in found]

    def try_out(self, name: str) -> None:
        """Load it as the placer would. Past a link to a damaged model, the placer could not start again."""
        PlacerModel(self._path(name), ModelSettings())

    def serve(self, name: str) -> None:
        if os.environ.get("ARGRAFT_PLACER_MODEL"):
            raise Conflict(
                Advice(
                    "the server's own settings fix the placer's model",
                    "unset ARGRAFT_PLACER_MODEL to change models here",
                    "setting",
                )
            )
        if self.current_name() == _LINK:
            raise Conflict(f"{self._link} is a folder, and must be a link: give it another name")
        try:
            if name == SHIPPED_NAME:
                self._link.unlink(missing_ok=True)
                return
            draft = self._folder / f".{_LINK}"
            draft.unlink(missing_ok=True)
            draft.symlink_to(name, target_is_directory=True)
            draft.replace(self._link)
        except OSError as error:
            raise Outage(f"can't write the link {self._link}: {error.strerror}") from None

    def _path(self, name: str) -> Path:
        return SHIPPED if name == SHIPPED_NAME else self._folder / name

    def _describe(self, name: str) -> SiteModel:
        folder, current, comparison = self._path(name), name == self.current_name(), None
        try:
            read_folder(folder)
        except BadInput as error:
            return SiteModel(name=name, current=current, fault=str(error))
        with suppress(OSError, ValidationError):
            comparison = Comparison.model_validate_json((folder / COMPARISON_FILE).read_bytes())
        version = f"placer-{fingerprint([folder / MANIFEST])}"
        return SiteModel(name=name, version=version, current=current, comparison=comparison)


def _objection(model: SiteModel, serving_version: str) -> str:
    compared = model.comparison
    if model.current or model.fault:
        return ""
    if compared is None or compared.against != serving_version:
        return "it was not compared with the current model"
    if compared.is_worse:
        new, old = compared.trained, compared.current
        return (
            f"it is worse than the current model on {compared.held_out:,} held-out decisions: top-1 "
            f"{new.top1:.3f} against {old.top1:.3f}, MRR {new.mrr:.3f} against {old.mrr:.3f}"
        )
    return ""
