"""A new sentence of a report's needs its msgid and a translation in each file of `catalogues`."""

import io
from datetime import UTC, datetime
from string import Formatter
from typing import get_args

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from argraft_core.api.publishing import ReportLanguage
from argraft_formats.reports.locales import CATALOGUES, Percent, formatted, ngettext, speaking


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message[:2])


def fields(text):
    return {name for _, name, *_ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted({*get_args(ReportLanguage)} - {"en"}))
def test_a_catalogue_has_every_sentence_and_no_other_with_the_same_fields(language):
    used = {forms(found[2]) for found in extract_from_dir(CATALOGUES.parent)}
    catalogue = read_po(io.BytesIO((CATALOGUES / f"{language}.po").read_bytes()), abort_invalid=True)
    translated = {forms(each.id): forms(each.string) for each in catalogue if each.id and not each.fuzzy}
    assert len(used) > 100
    assert translated.keys() == used
    for english, own in translated.items():
        assert all(own), english
        assert list(map(fields, own)) == list(map(fields, english)), english


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", ["12,345", "7%", "3 May 2026", "0 comments"]),
        ("de", ["12.345", "7\u00a0%", "3. Mai 2026", "0 Kommentare"]),
        ("fr", ["12\u202f345", "7\u00a0%", "3 mai 2026", "0 commentaire"]),
        ("es", ["12.345", "7\u00a0%", "3 de mayo de 2026", "0 comentarios"]),
    ],
)
def test_numbers_dates_and_plurals_are_local(language, written):
    with speaking(language):
        values = map(formatted, (12_345, Percent(0.07), datetime(2026, 5, 3, tzinfo=UTC)))
        assert [*values, ngettext("{n} comment", "{n} comments", 0)] == written
