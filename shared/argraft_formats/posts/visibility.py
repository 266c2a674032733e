"""Whether a row's own columns say that it must not be mined. Nothing is erased or published on a guess."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from shlex import quote
from typing import Any

from argraft_core.errors import Advice, BadInput
from argraft_formats.dates import Dates
from argraft_formats.rows import as_text, column_key


class Skip(Exception):
    """The row is no public post. Its one argument is the reason, as it is counted."""


class Unclear(BadInput):
    """Only the user can say whether rows with this value are public."""

    def __init__(self, column: str, value: str) -> None:
        self.column, self.value = column, value
        super().__init__(
            Advice(
                f"`{column}` is {value!r}, which isn't understood, so such rows are held back",
                f"if they are public, pass --public {quote(f'{column}={value}')}, "
                f"and if none is, --public {quote(column)}=",
                "public",
            )
        )


def _words(by_meaning: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in by_meaning.items() for word in words.split()}


_YES = {"true", "t", "yes", "y", "1", "x", "on"}
_YES |= {"wahr", "ja", "vrai", "oui", "verdadero", "sí", "si", "vero", "sim"}
_NO = {"false", "f", "no", "n", "0", "off", "falsch", "nein", "nee", "faux", "non", "falso", "não"}
_BLANK = {"", "null", "none", "nil", "nan", "nat", "<na>", "n/a", "na", "#n/a", "\\n", "-", "–", "—"}
# What databases and spreadsheets write for no time.
_NO_TIME = re.compile(
    r"(0000|0001|1753|1899|1900|9999)-\d\d-\d\d.{0,30}|00?[/.]00?[/.]00+.{0,12}|00?:00(:00)?"
)

PRIVATE, _WAITING, _NOTICE = "private", "awaiting approval", "posted by the forum"
_NEVER_PUBLIC = (PRIVATE, _WAITING, _NOTICE, "not public")
_REASONS = _words(
    {
        "deleted": "deleted removed trash trashed posttrashed withdrawn discarded destroyed retracted erased",
        "rejected": "rejected spam declined systemwithheld",
        "hidden": "hidden suppressed minimized",
        PRIVATE: "private draft whisper internal direct privatemessage confidential staffonly unpublished",
        _WAITING: "pending unapproved premod hold heldforreview awaitingmoderation",
    }
)
_UNLESS_YES = {"approved": "rejected", "visible": "hidden", "public": PRIVATE, "published": PRIVATE}
_PUBLIC = re.compile(
    "approved|accepted|published|publish|public|visible|live|active|open|closed|ok|posted|regular|normal"
    "|everyone|edited|restored|completed?|answered|notanswered|evaluating|ipaddress"
)
_KINDS = _words(
    {
        PRIVATE: "whisper private privatemessage directmessage internal internalnote privatenote",
        _NOTICE: "pingback trackback system notice smallaction moderatoraction channeljoin channelleave",
    }
)
_FLAG = re.compile(
    rf"(?:is|was|user|comment|post|metawas|soft|markedas|date)?({'|'.join(_REASONS)})"
    r"(?:at|on|date|time|utc|atutc|later|flag)?"
)
_CONSENT = re.compile(rf"(?:is)?({'|'.join(_UNLESS_YES)})")
_STATE = re.compile(
    r"(?:comment|post|message|moderation|mod|approval|review|publication|workflow|submission|response)?"
    r"(?:status|state)|moderated|moderation|commentapproved|audience|access(?:level)?"
    r"|.*(?:visib|privacy|confidential|consent|publish(?!e[dr])|(?:be|made?|make)publi).*"
)
_KIND = re.compile(r"(?:comment|post|message|sub|topicarche|arche)?type")
_WORDPRESS = {"commentpostid", "commentcontent", "commentapproved", "commentdategmt"}
_ADDRESS = {"city", "town", "zip", "zipcode", "postcode", "postalcode", "country", "county"}


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().casefold() in _BLANK)


def is_no_time(value: object) -> bool:
    return is_blank(value) or bool(_NO_TIME.fullmatch(str(value).strip()))


class Visibility:
    """For the rows that have these columns."""

    def __init__(
        self, names: Mapping[str, str], public: Mapping[str, frozenset[str]], has_verdicts: bool, asks: bool
    ) -> None:
        """`names` has each column by its key. Unless it `asks`, a state that isn't understood is public.

        Beside an official answer, which `has_verdicts` tells of, a proposal that is "rejected" stays public.
        """
        self._public = {column_key(name): values for name, values in public.items()}
        self._asks = asks
        self.columns = {
            key: name
            for key, name in names.items()
            if any(each.fullmatch(key) for each in (_FLAG, _CONSENT, _STATE, _KIND))
            or key == "removedbycategory"
            or column_key(name) in self._public
        }
        if _ADDRESS & names.keys() and "state" not in self._public:
            self.columns.pop("state", None)
        self._has_verdicts = has_verdicts
        self._is_discourse = "postnumber" in names
        self._is_wordpress = bool(_WORDPRESS & names.keys())
        self._reason = lru_cache(maxsize=256)(self._reason_for)

    def why_gone(self, row: Mapping[str, Any]) -> str | None:
        """Why a once public post is gone, or None if it stands. Raises Skip and Unclear."""
        reasons = [self._reason(key, as_text(row[name]).strip()[:100]) for key, name in self.columns.items()]
        # A deletion carries no text, so it goes through even for a private post.
        for reason in reasons:
            if isinstance(reason, str) and reason not in _NEVER_PUBLIC:
                return reason
        for reason in reasons:
            if isinstance(reason, str):
                raise Skip(reason)
        for unclear in reasons:
            if isinstance(unclear, tuple):
                raise Unclear(*unclear)
        return None

    def _reason_for(self, key: str, value: str) -> str | tuple[str, str] | None:
        name = self.columns[key]
        public = self._public.get(column_key(name))
        word = unicodedata.normalize("NFKC", value).casefold()
        if is_no_time(word) or value.casefold() in (public or ()):
            return None
        try:
            return self._meaning(key, re.sub(r"([.,]0+)?(e\+00)?$", "", word))
        except KeyError:
            if public is None:
                return name, value
            return None if "*" in public else "not public"

    def _meaning(self, key: str, word: str) -> str | None:
        """Raises KeyError for a word that isn't understood."""
        if flag := _FLAG.fullmatch(key):
            return _REASONS[flag[1]] if _is_yes(word) else None
        if flag := _CONSENT.fullmatch(key):
            return None if _is_yes(word) else _UNLESS_YES[flag[1]]
        if key == "removedbycategory":
            return None if word in _NO else "deleted"
        if key == "posttype" and self._is_discourse and word.isdecimal():
            return {"1": None, "2": _NOTICE, "3": _NOTICE, "4": PRIVATE}[word]
        if key == "commenttype" and self._is_wordpress:
            # Plugins keep their own rows among the comments, such as a shop's notes on its orders.
            return None if word == "comment" else _KINDS[column_key(word)]
        if _KIND.fullmatch(key) and key not in self._public:
            if key == "posttype" and word.isdecimal() and word != "1" and self._asks:
                raise KeyError
            return _KINDS.get(column_key(word))
        if key in ("moderated", "commentapproved"):
            # Polis marks a rejected comment with -1, and spreadsheets have several spellings of that.
            if word.lstrip("'").rstrip("0.,") in ("-1", "−1", "–1", "(1)", "1-"):
                return "rejected"
            if word in _YES | _NO:
                return _WAITING if key == "commentapproved" and word in _NO else None
        word = column_key(word)
        # Such as OH, in an address.
        if key == "state" and len(word) == 2 and word.isalpha():
            return None
        if _PUBLIC.fullmatch(word) or (self._has_verdicts and word in ("rejected", "declined")):
            return None
        return _REASONS[word] if self._asks else _REASONS.get(word)


def _is_yes(word: str) -> bool:
    """A clear yes, or a real time. Raises KeyError for a word that is no clear no either."""
    if word in _YES or word in _NO:
        return word in _YES
    with suppress(BadInput):
        # Whether the day or the month comes first doesn't matter here.
        if len(word) > 4 and (time := Dates("dmy").read(word.upper())):
            return 1970 < time.year < 2100
    raise KeyError
