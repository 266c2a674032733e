"""The site's second reader, in this process."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from itertools import count
from pathlib import Path

from argraft_core.errors import BadInput, Outage
from argraft_core.progress import warn
from argraft_core.readers import OFF, ReaderSettings
from argraft_core.readings import SecondReader
from argraft_models import hub
from argraft_models.chat.batch_files import open_batch_reader
from argraft_models.chat.client import LanguageModel
from argraft_models.chat.reader import ChatReader
from argraft_models.chat.settings import WordingSettings
from argraft_models.settings import ModelSettings


def open_reader(settings: ReaderSettings, models: ModelSettings) -> SecondReader | None:
    """None if the second reading is off. It waits for the model, which it downloads if need be."""
    if settings.reader == "off":
        return None
    return load_built_in(models) if settings.reader == "built-in" else _language_model(WordingSettings())


def reader_if_any() -> SecondReader | None:
    """For work that can do without one: a model that can't be had is only warned of."""
    settings, models = ReaderSettings(), ModelSettings()
    try:
        return open_reader(settings, models)
    except (BadInput, Outage) as error:
        warn(f"There is no second reading, so no voice is matched. {error}")
        return None


def need_reader(settings: ReaderSettings, models: ModelSettings) -> SecondReader:
    if (reader := open_reader(settings, models)) is None:
        raise BadInput(OFF)
    return reader


def reader_for(batch_folder: Path | None) -> AbstractContextManager[SecondReader | None]:
    """The reader that an evaluation measures: a folder of batch files, or else the site's."""
    if batch_folder:
        return open_batch_reader(batch_folder, WordingSettings())
    return nullcontext(open_reader(ReaderSettings(), ModelSettings()))


def load_built_in(models: ModelSettings) -> SecondReader:
    from argraft_models.careful import load_careful_reader

    return load_careful_reader(models)


def built_in_base(settings: ReaderSettings, models: ModelSettings) -> list[hub.Source]:
    """The base model that the site's second reading needs, if it needs one."""
    from argraft_models.careful import reader_folder
    from argraft_models.pairs import MANIFEST, Manifest, read_record

    return (
        [read_record(Manifest, reader_folder(models) / MANIFEST).base]
        if settings.reader == "built-in"
        else []
    )


def _language_model(settings: WordingSettings) -> SecondReader:
    model = LanguageModel(settings)
    warn(f"The text is sent to {model.name} at {model.url} (ARGRAFT_READER).")
    return ChatReader(model, partial(_spending, count(1), settings.wording_daily_calls))


@contextmanager
def _spending(calls: Iterator[int], most: int) -> Iterator[None]:
    """With no store to count in, one run may spend a day's budget."""
    if next(calls) > most:
        raise Outage(f"this run has spent the budget of {most:,} calls (ARGRAFT_WORDING_DAILY_CALLS)")
    yield
