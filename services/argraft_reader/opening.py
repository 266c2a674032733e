"""The site's second reader, in this process."""

from argraft_core.readers import ReaderSettings
from argraft_core.readings import SecondReader
from argraft_models.settings import ModelSettings


def open_reader(settings: ReaderSettings, models: ModelSettings) -> SecondReader | None:
    """None if the second reading is off. It waits for the model, which it downloads if need be."""
    if settings.reader == "off":
        return None
    return load_built_in(models)


def load_built_in(models: ModelSettings) -> SecondReader:
    from argraft_models.careful import load_careful_reader

    return load_careful_reader(models)
