"""Whether a row's own columns say that it must not be mined."""

from collections.abc import Mapping
from typing import Any

from argraft_core.errors import BadInput
from argraft_formats.rows import as_text, column_key


class Skip(Exception):
    """The row is no public post. Its one argument is the reason, as it is counted."""


_YES = {"true", "t", "yes", "y", "1", "x", "on"}
_YES |= {"wahr", "ja", "vrai", "oui", "verdadero", "sí", "si", "vero", "sim"}
_NO = {"false", "f", "no", "n", "0", "off", "falsch", "nein", "nee", "faux", "non", "falso", "não"}
_BLANK = {"", "null", "none", "nil", "nan", "n/a", "na", "#n/a", "\\n", "-", "–", "—"}

PRIVATE = "private"
_FLAGS = {
    f"{prefix}{word}": reason
    for word, reason in {
        **dict.fromkeys(("deleted", "userdeleted", "removed", "metawasdeletedlater"), "deleted"),
        **dict.fromkeys(("rejected", "spam"), "rejected"),
        **dict.fromkeys(("private", "draft"), PRIVATE),
        "hidden": "hidden",
    }.items()
    for prefix in ("", "is")
}
_FLAGS_OF_CONSENT = {
    f"{prefix}{word}": reason
    for word, reason in {"approved": "rejected", "visible": "hidden", "public": PRIVATE}.items()
    for prefix in ("", "is")
}
_STAMPS = {
    "deletedat": "deleted",
    "removedbycategory": "deleted",
    "hiddenat": "hidden",
    "rejectedat": "rejected",
}
_STATUS_COLUMNS = {
    "status",
    "state",
    "visibility",
    "moderated",
    "moderation",
    "moderationstatus",
    "commentapproved",
}
_STATUSES = {
    **dict.fromkeys(("deleted", "removed", "trash", "trashed", "withdrawn"), "deleted"),
    **dict.fromkeys(("rejected", "spam", "declined", "systemwithheld"), "rejected"),
    **dict.fromkeys(("private", "draft", "whisper", "internal", "direct", "privatemessage"), PRIVATE),
    **dict.fromkeys(("pending", "unapproved", "premod"), "awaiting approval"),
    "hidden": "hidden",
}
_NEVER_PUBLIC = (PRIVATE, "awaiting approval")
COLUMN_KEYS = frozenset({*_FLAGS, *_FLAGS_OF_CONSENT, *_STAMPS, *_STATUS_COLUMNS})


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().casefold() in _BLANK)


def why_gone(flags: Mapping[str, Any]) -> str | None:
    """Why a once public post is gone, or None if it stands. Raises Skip for one that never was public.

    `flags` holds the row's values under those of COLUMN_KEYS that it has.
    """
    reasons = [
        reason for key, value in flags.items() if not is_blank(value) and (reason := _reason(key, value))
    ]
    # A deletion carries no text, so it goes through even for a private post.
    if gone := [reason for reason in reasons if reason not in _NEVER_PUBLIC]:
        return gone[0]
    if reasons:
        raise Skip(reasons[0])
    return None


def _reason(key: str, value: object) -> str | None:
    word = as_text(value).strip().casefold().removesuffix(".0").removesuffix(",0")
    if key in _STAMPS:
        return None if word in _NO else _STAMPS[key]
    if key in _STATUS_COLUMNS:
        # Polis marks a rejected comment with -1, and spreadsheets have several spellings of that.
        if key == "moderated" and word.lstrip("'").rstrip("0.,") in ("-1", "−1", "–1", "(1)", "1-"):
            return "rejected"
        if key == "commentapproved" and word == "0":
            return "awaiting approval"
        return _STATUSES.get(column_key(word))
    if word not in _YES and word not in _NO:
        raise BadInput(f"`{key}`: {word[:40]!r} is neither true nor false")
    return _FLAGS.get(key) if word in _YES else _FLAGS_OF_CONSENT.get(key)
