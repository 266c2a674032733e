"""From a row under anyone's column names to a post's fields, for Polis, Decidim and Reddit too."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from argraft_core.errors import BadInput
from argraft_formats.dates import Dates
from argraft_formats.posts import visibility
from argraft_formats.posts.visibility import is_blank
from argraft_formats.rows import Columns, as_text, column_key

USUAL_NAMES = {
    "id": "comment_id post_id message_id argument_id tid uuid guid",
    "map_id": "",
    "text": "comment_body body comment_text comment_content selftext raw content message comment post_text "
    "full_text txt statement argument post comments response answer opinion kommentar commentaire comentario",
    "author": "author_id username author_name author_username user user_name user_id user_login "
    "comment_author screen_name participant pid display_name full_name your_name",
    "thread_id": "topic_id discussion_id conversation_id link_id comment_post_id thread",
    "reply_to": "parent_id reply_to_id in_reply_to in_reply_to_id parent_comment_id comment_parent parent",
    "url": "permalink link root_commentable_url",
    "created_at": "created_utc timestamp created comment_date_gmt comment_date posted_at published_at "
    "creation_date created_time date_created datetime date posted",
    "updated_at": "edited_at modified_at updated modified last_modified last_edited",
    "deleted": "",
    "restored_at": "",
    "markup": "",
    "topic": "",
}
TIMES = ("created_at", "updated_at", "restored_at")
_LABELS = ("author", "thread_id", "reply_to", "url", "markup")
_ERASED_TEXTS = ("[deleted]", "[removed]", "[ Removed by Reddit ]")
_REDDIT_ENTITIES = {"&gt;": ">", "&lt;": "<", "&amp;": "&"}


@dataclass(frozen=True)
class _Layout:
    """What follows from a row's column names alone."""

    found: dict[str, str]
    by_key: dict[str, str]
    flags: dict[str, str]
    translations: list[str]
    is_ours: bool


class FieldReader:
    def __init__(self, chosen: Mapping[str, str], dates: Dates) -> None:
        self.columns = _PostColumns(USUAL_NAMES, chosen)
        self._dates = dates
        self._layout_of = lru_cache(maxsize=64)(self._layout)

    def read(self, row: Mapping[str, Any], from_table: bool) -> tuple[dict[str, Any], str | None]:
        """The post's fields, and why it is gone if it is. Raises Skip and BadInput."""
        row = row if from_table else _flattened(row)
        layout = self._layout_of(tuple(row))
        fields = {field: row[name] for field, name in layout.found.items()}
        if layout.translations:
            fields["text"] = next(filter(None, (row[name] for name in layout.translations)), "")
        gone = visibility.why_gone({key: row[name] for key, name in layout.flags.items()})

        if from_table:
            fields |= {field: None for field in (*_LABELS, *TIMES) if is_blank(fields.get(field))}
            fields["text"] = as_text(fields["text"]).strip()
            if not (fields["text"] or gone or "selftext" in layout.by_key):
                raise visibility.Skip("without text")
            if "id" not in fields:
                fields["id"] = _made_id(fields)
        for field in ("id", "map_id", *_LABELS):
            if isinstance(value := fields.get(field), str):
                value = value.strip().lower() if field == "markup" else value.strip()
                # A column of numbers with a gap in it comes back from pandas as 7.0.
                fields[field] = re.sub(r"^([0-9]+)[.,]0$", r"\1", value) if from_table else value
            elif isinstance(value, list | bool) and layout.found[field] != field:
                fields[field] = None

        if isinstance(text := fields.get("text"), str) and text.strip() in _ERASED_TEXTS:
            gone = gone or "deleted"
        keys = layout.by_key
        if "createdutc" in keys or "subreddit" in keys:
            _from_reddit(fields, {key: row[name] for key, name in keys.items()}, bool(gone))
        elif "commentabletype" in keys and "commentableid" in keys:
            _from_decidim(fields, as_text(row[keys["commentabletype"]]), as_text(row[keys["commentableid"]]))
        elif "commentbody" in keys:
            fields["markup"] = fields.get("markup") or "plain"

        # An export that forgot a post's edits would date its deletion before them. Undated, it always wins.
        if gone and not layout.is_ours:
            fields["created_at"] = None
        for field in TIMES:
            try:
                fields[field] = self._dates.read(fields.get(field))
            except BadInput as error:
                raise type(error)(f"`{layout.found.get(field, field)}`: {error}") from None
        return fields, gone

    def has_map_column(self, row: Mapping[str, Any]) -> bool:
        return "map_id" in self._layout_of(tuple(row)).found

    def _layout(self, names: tuple[str, ...]) -> _Layout:
        found = self.columns.find(names)
        by_key = {column_key(name): name for name in names}
        flags = {key: name for key, name in by_key.items() if key in visibility.COLUMN_KEYS}
        if "deleted" in self.columns.chosen:
            flags.pop("deleted", None)
            flags |= {"deleted": found["deleted"]} if "deleted" in found else {}
        # In a row of our own, other fields pass unread, whatever they are called.
        is_ours = "id" in names and "map_id" in names and found.get("text", "text") == "text"
        if is_ours and not self.columns.chosen:
            found = {field: name for field, name in found.items() if column_key(name) == column_key(field)}
            by_key = {}
        translations = _translations(names) if found.get("text") in _translations(names) else []
        return _Layout(found, by_key, flags, [] if "text" in self.columns.chosen else translations, is_ours)


class _PostColumns(Columns):
    def find(self, names: Any) -> dict[str, str]:
        found = super().find(names)
        if "text" not in found and "text" not in self.chosen and (translations := _translations(names)):
            found["text"] = translations[0]
        return found


def _translations(names: Any) -> list[str]:
    """Decidim gives a text a column for each language, such as `body/en`."""
    return [name for name in names if re.fullmatch(r"body/[a-z]{2,3}(-\w{2,4})?", name, re.IGNORECASE)]


def _flattened(row: Mapping[str, Any]) -> Mapping[str, Any]:
    """`{"author": {"id": 7}}` as `{"author/id": 7}`, the way Decidim's CSV has it."""
    if not any(isinstance(value, dict) for value in row.values()):
        return row
    flat: dict[str, Any] = {}
    for name, value in row.items():
        if isinstance(value, dict) and name not in ("id", "map_id", "text", "deleted"):
            flat |= {f"{name}/{inner}": inner_value for inner, inner_value in value.items()}
        else:
            flat[name] = value
    return flat


def _made_id(fields: Mapping[str, Any]) -> str:
    """From the content, so that it survives sorting the table and adding rows."""
    content = f"{as_text(fields.get('author'))}\n{fields['text']}"
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:16]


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


def _from_decidim(fields: dict[str, Any], parent_type: str, parent_id: str) -> None:
    if parent_type.rpartition("::")[2].strip().lower() == "comment":
        fields["reply_to"] = parent_id
    # Only the address of the proposal or debate is the same for all its comments.
    fields["thread_id"] = as_text(fields.get("url"))[-255:] or None
