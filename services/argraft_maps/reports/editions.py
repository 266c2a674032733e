"""What an editor wrote and chose for a report. It is kept as settings are, so undo and erasure reach it."""

from argraft_core.api.publishing import Edition, EditionChange
from argraft_core.errors import PastLimit
from argraft_core.text import printable
from argraft_maps.store.maps import MapRow, MapWrite

_LONGEST_SUMMARY = 5_000
_MOST_CHOICES = 1_000
_NAMES = {"summary": "the report's summary", "edition": "the report's sections and quotes"}


def edition_of(known: MapRow) -> Edition:
    return Edition.model_validate({**known.edition, "summary": known.summary})


def change_edition(write: MapWrite, change: EditionChange) -> Edition:
    new = Edition.model_validate(dict(change) | {"summary": printable(change.summary).strip()})
    if len(new.summary) > _LONGEST_SUMMARY:
        raise PastLimit(f"a summary takes {_LONGEST_SUMMARY:,} characters at most")
    ids = [*new.omitted, *new.quoted]
    if len(ids) > _MOST_CHOICES or any(len(each) > 300 for each in ids):
        raise PastLimit(f"an editor chooses {_MOST_CHOICES:,} sections and quotes at most, each by its id")
    wanted = {"summary": new.summary, "edition": new.model_dump(exclude={"summary"}, exclude_defaults=True)}
    pairs = {name: [getattr(write.map, name), value] for name, value in wanted.items()}
    if changed := {name: pair for name, pair in pairs.items() if pair[0] != pair[1]}:
        write.set(**wanted)
        reason = ", ".join(_NAMES[name] for name in changed)
        write.record("settings_changed", reason=reason, transitions={"settings": changed})
    return new
