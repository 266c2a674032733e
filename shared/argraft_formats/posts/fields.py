"""From a row under anyone's column names to a post's fields, for Polis, Decidim and Reddit too."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from argraft_core.errors import Advice, BadInput
from argraft_core.posts import is_placeholder
from argraft_core.text import storable
from argraft_formats.dates import Dates
from argraft_formats.options import ReadOptions
from argraft_formats.posts.columns import RESPONSE_IDS, PostColumns, is_among, is_translation
from argraft_formats.posts.identity import is_rounded, made_id
from argraft_formats.posts.visibility import Skip, Unclear, Visibility, is_blank, is_no_time
from argraft_formats.rows import Row, as_text, column_key

TIMES = ("created_at", "updated_at", "restored_at")
LABELS = ("author", "thread_id", "reply_to", "url", "markup")
_ERASED_TEXTS = ("[deleted]", "[removed]", "[ Removed by Reddit ]")
_REDDIT_ENTITIES = {"&gt;": ">", "&lt;": "<", "&amp;": "&"}
# `author.deleted` is about the author, and `_meta.was_deleted_later` about the post.
_ABOUT_SOMETHING_ELSE = re.compile(r"(?!_?meta|moderation)\w+[./]\w")
_OFFICIAL_ANSWER = re.compile(r"answer[/.][a-z]{2}|answered.at|official.(answer|response)", re.IGNORECASE)
_REPLIED_TO = re.compile("comment|repl|message|^$", re.IGNORECASE)


class NoText(Skip):
    def __init__(self) -> None:
        super().__init__("without text")


class RoundedId(BadInput):
    """A spreadsheet has spoilt the id."""


class Fields(NamedTuple):
    values: dict[str, Any]
    gone: str | None
    """Why the post is a deletion."""
    unread: Mapping[str, str] = {}
    """The cause for each column whose value is left out."""

    @property
    def author(self) -> str | None:
        author = storable(as_text(self.values.get("author")))
        return None if author in _ERASED_TEXTS or is_placeholder(author) else author


@dataclass(frozen=True)
class Layout:
    """What follows from a row's column names alone."""

    found: dict[str, str]
    by_key: dict[str, str]
    visibility: Visibility
    translations: list[str]
    authors: list[str]
    is_ours: bool

    @cached_property
    def is_surely_id(self) -> bool:
        """A `post_id` may be the post that a comment is under."""
        return is_among(self.found.get("id", ""), "id comment_id uuid guid")

    @cached_property
    def has_response_ids(self) -> bool:
        return is_among(self.found.get("id", ""), RESPONSE_IDS)


class FieldReader:
    def __init__(self, options: ReadOptions) -> None:
        self.columns = PostColumns(options.columns)
        self.from_table = False
        self.makes_ids = False
        self._public = options.public
        self._dates = Dates(options.date_order)
        self.layout_of = lru_cache(maxsize=64)(self._layout)

    def read(self, row: Row, needs_text: bool = True) -> Fields:
        """Raises Skip and BadInput."""
        cells, layout = row.fields, self.layout_of(tuple(row.fields))
        fields = self._own_fields(row, layout)
        try:
            gone = layout.visibility.why_gone(cells)
        except Unclear:
            if fields.get("text") or "selftext" in layout.by_key or not needs_text:
                raise
            raise NoText from None
        if isinstance(text := fields.get("text"), str) and text.strip() in _ERASED_TEXTS:
            gone = gone or "deleted"
        keys = layout.by_key
        is_reply = row.parent is not None and self._inherit(row.parent, fields, bool(gone))
        if needs_text and (self.from_table or is_reply) and not (text or gone or "selftext" in keys):
            raise NoText

        if "createdutc" in keys or "subreddit" in keys:
            _from_reddit(fields, {key: cells[name] for key, name in keys.items()}, bool(gone))
        elif "commentabletype" in keys and "commentableid" in keys:
            _from_decidim(
                fields, as_text(cells[keys["commentabletype"]]), as_text(cells[keys["commentableid"]])
            )
        elif "commentbody" in keys and "moderated" in keys:
            fields["markup"] = fields.get("markup") or "plain"
        if "parenttype" in keys and not _REPLIED_TO.search(as_text(cells[keys["parenttype"]])):
            fields["reply_to"] = None

        # An export that forgot a post's edits would date its deletion before them. Undated, it always wins.
        if gone and not layout.is_ours:
            fields["created_at"] = None
        unread = {}
        for field in TIMES:
            if (value := fields.pop(field, None)) is not None and not is_no_time(value):
                try:
                    fields[field] = self._dates.read(value)
                except BadInput as error:
                    unread[layout.found.get(field, field)] = Advice.of(error)
        return Fields(fields, gone, unread)

    def _own_fields(self, row: Row, layout: Layout) -> dict[str, Any]:
        fields = {field: row.fields[name] for field, name in layout.found.items()}
        if layout.translations:
            fields["text"] = next(filter(None, (row.fields[name] for name in layout.translations)), "")
        # Guests share the user number 0, and have their names in another column.
        if fields.get("author") in ("0", "0.0", 0) and len(layout.authors) > 1:
            others = (row.fields[name] for name in layout.authors[1:])
            fields["author"] = next((each for each in others if not is_blank(each)), None)
        lacks_id = layout.has_response_ids and (is_blank(fields["id"]) or is_rounded(fields["id"]))
        if lacks_id and "id" not in self.columns.chosen:
            del fields["id"]
        if is_rounded(fields.get("id")):
            raise RoundedId(
                Advice(
                    f"a spreadsheet rounded the ids in `{layout.found['id']}`, such as {fields['id']}",
                    "export the file again with that column as text, or have ids made with --column id=",
                    "rounded_ids",
                )
            )
        if self.from_table:
            fields |= {field: None for field in LABELS if is_blank(fields.get(field))}
            fields["text"] = as_text(fields.get("text")).strip()
        text = fields.get("text")
        if (
            "id" not in fields
            and (self.makes_ids or row.parent or lacks_id)
            and text
            and text not in _ERASED_TEXTS
        ):
            fields["has_made_id"] = True
            fields["id"] = made_id(as_text(fields.get("author")), as_text(text))
        for field in ("id", "map_id", *LABELS):
            if isinstance(value := fields.get(field), str):
                value = value.strip().lower() if field == "markup" else value.strip()
                # A column of numbers with a gap in it comes back from pandas as 7.0.
                fields[field] = re.sub(r"^([0-9]+)[.,]0$", r"\1", value) if self.from_table else value
            elif isinstance(value, list | bool) and layout.found[field] != field:
                fields[field] = None
        return fields

    def _inherit(self, parent: Row, fields: dict[str, Any], gone: bool) -> bool:
        """Take what the objects around a post say of it, and tell whether it is a reply."""
        above: Row | None = parent
        while above and not gone:
            # A wrapper's `status` is as a rule the request's, but nothing under a private post is public.
            with suppress(Unclear):
                self.layout_of(tuple(above.fields)).visibility.why_gone(above.fields)
            above = above.parent
        own = self._own_fields(parent, self.layout_of(tuple(parent.fields)))
        for field in ("map_id", "thread_id", "topic"):
            fields[field] = fields.get(field) or own.get(field)
        if is_reply := "id" in own and isinstance(own.get("text", 0), str | None):
            fields["reply_to"] = fields.get("reply_to") or own["id"]
        return is_reply

    def _layout(self, names: tuple[str, ...]) -> Layout:
        candidates, found, chosen = (
            self.columns.candidates(names),
            self.columns.find(names),
            self.columns.chosen,
        )
        short_names = self.columns.short_names(names)
        by_key = {column_key(short): name for short, name in short_names.items()}
        states = {
            column_key(short): name
            for short, name in short_names.items()
            if name != found.get("text") and not _ABOUT_SOMETHING_ELSE.match(short)
        }
        states |= {column_key(name): name for name in names if name in self._public}
        if "deleted" in chosen:
            states.pop("deleted", None)
            states |= {"deleted": found["deleted"]} if "deleted" in found else {}
        # In a row of our own, other fields pass unread, whatever they are called.
        is_ours = "id" in names and "map_id" in names and found.get("text", "text") == "text"
        if is_ours and not chosen:
            found = {field: name for field, name in found.items() if column_key(name) == column_key(field)}
            by_key = {}
        translated = "text" not in chosen and is_translation(found.get("text", ""))
        return Layout(
            found,
            by_key,
            Visibility(
                states,
                self._public,
                any(map(_OFFICIAL_ANSWER.fullmatch, names)),
                asks=self.from_table or not is_ours,
            ),
            list(filter(is_translation, names)) if translated else [],
            [] if is_ours else candidates["author"],
            is_ours,
        )


def _from_reddit(fields: dict[str, Any], row: Mapping[str, Any], gone: bool) -> None:
    for field in ("reply_to", "thread_id"):
        if isinstance(value := fields.get(field), str):
            fields[field] = re.sub(r"^t[13]_", "", value)
    if "selftext" in row:
        fields["text"] = "\n\n".join(filter(None, (as_text(row.get("title")), as_text(fields.get("text")))))
        fields["thread_id"] = fields.get("id")
    if isinstance(text := fields.get("text"), str):
        fields["text"] = re.sub("&(?:gt|lt|amp);", lambda found: _REDDIT_ENTITIES[found[0]], text)
    if fields.get("author") == "[deleted]":
        fields["author"] = None
    if (permalink := as_text(row.get("permalink"))).startswith("/"):
        fields["url"] = f"https://www.reddit.com{permalink}"
    # `edited` is a time, or in older dumps only true or false. Reddit clears it with the text.
    changed = as_text((gone and row.get("retrievedon")) or row.get("edited"))
    if re.fullmatch(r"[0-9]{9,}(\.[0-9]+)?", changed):
        fields["updated_at"] = changed
    fields["markup"] = "markdown"
    # Reddit's own `likes` is how whoever fetched the post voted on it.
    fields["likes"] = row.get("score", row.get("ups", fields.get("likes")))


def _from_decidim(fields: dict[str, Any], parent_type: str, parent_id: str) -> None:
    if parent_type.rpartition("::")[2].strip().lower() == "comment":
        # A reply's alignment is with that comment.
        fields["reply_to"], fields["stance"] = parent_id, None
    # Only the address of the proposal or debate is the same for all its comments.
    fields["thread_id"] = as_text(fields.get("url"))[-255:] or None
