"""A post, as it arrives in Kafka, REST and JSON Lines alike."""

import json
import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ValidationError, model_validator

from argraft_core.arguments import Side
from argraft_core.declared_sides import ticked_side
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.phrasebook import EVERY
from argraft_core.record import Record, Time, explain
from argraft_core.text import Id, Label, Text, storable

Markup = Literal["auto", "markdown", "bbcode", "html", "plain"]
VOTE_FIELDS = ("agrees", "disagrees", "likes")
PARTICULARS = ("respondent", "stance", "attributes", "language")
"""What a post tells of its author. Like votes, they are no part of a version."""

_COUNT = re.compile(r"(?P<minus>-?)(?P<digits>[0-9]{1,9}|[0-9]{1,3}(?:[,.\s][0-9]{3}){1,2})(?:[.,]0{1,2})?")
_PLACEHOLDER = re.compile(rf"[\s\-–—.?*_(\[<]*+{EVERY.no_name.pattern}?[\s.)\]>]*+", re.IGNORECASE)


def _count(value: object) -> int | None:
    """Producers sent anything under these names while they were unknown fields, so no value is refused."""
    found = _COUNT.fullmatch(str(value).strip()) if isinstance(value, int | float | str) else None
    return None if found is None else 0 if found["minus"] else int(re.sub(r"\D", "", found["digits"]))


def _side(value: object) -> str | None:
    side = ticked_side(value[:100]) if isinstance(value, str) else None
    return None if side == "neither" else side


def _short_text(value: object) -> str | None:
    return (_scalar(value)[:255] or None) if isinstance(value, str | int) else None


def _attributes(value: object) -> dict[str, str]:
    pairs = value.items() if isinstance(value, Mapping) else ()
    texts = {_scalar(name): _scalar(each) for name, each in pairs if isinstance(each, str | int | float)}
    return {name: text for name, text in sorted(texts.items()) if name and text}


def _scalar(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(storable(json.dumps(value) if isinstance(value, bool) else str(value)).split())


VoteCount = Annotated[int | None, BeforeValidator(_count)]


class Post(Record):
    """Known by `map_id` and `id`. Versions are ordered by `updated_at`, else `created_at`, else arrival."""

    id: Id
    map_id: Id
    text: Text = ""
    """Required, unless the post is a deletion."""
    author: Label | None = None
    thread_id: Id | None = None
    reply_to: Id | None = None
    url: Text | None = None
    created_at: Time | None = None
    updated_at: Time | None = None
    deleted: bool = False
    restored_at: Time | None = None
    rejected: Annotated[bool, BeforeValidator(lambda value: value is True)] = False
    """Of a deletion: a moderator may yet approve the post, so it leaves no tombstone of one never stored."""
    markup: Markup = "auto"
    agrees: VoteCount = None
    """Votes are no part of a version. A count that is left out stays as it was."""
    disagrees: VoteCount = None
    likes: VoteCount = None
    respondent: Annotated[str | None, BeforeValidator(_short_text)] = None
    """Set for an answer to a question. It is the same in all of one person's answers to a survey."""
    stance: Annotated[Side | None, BeforeValidator(_side)] = None
    """Its author's side, as they declared it. Somebody who only ticked a box has it with an empty text."""
    attributes: Annotated[dict[str, str], BeforeValidator(_attributes)] = {}
    """What counts may be broken down by, such as a ward."""
    language: Annotated[str | None, BeforeValidator(_short_text)] = None

    @model_validator(mode="before")
    @classmethod
    def _drop_blanks(cls, fields: object) -> object:
        """Producers write an absent field as null or as ""."""
        if not isinstance(fields, Mapping):
            return fields
        return {
            name: value
            for name, value in fields.items()
            if value is not None and (value != "" or name == "text")
        }

    @model_validator(mode="after")
    def _require_text(self) -> Self:
        if "text" not in self.model_fields_set and not self.deleted:
            raise ValueError("`text`: is required")
        return self


def parse_post(fields: object, limits: Limits) -> Post:
    """Read a post from decoded JSON, or raise BadInput with the cause."""
    if not isinstance(fields, Mapping):
        raise BadInput("a post must be a JSON object")
    try:
        post = Post.model_validate(fields)
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    check_sizes(post, limits)
    return post.model_copy(update={"author": None}) if is_placeholder(post.author) else post


def is_placeholder(author: str | None) -> bool:
    """Whether the name stands for nobody, so that those who share it are not one person."""
    # Na is somebody's name.
    return author is not None and author != "Na" and bool(_PLACEHOLDER.fullmatch(author))


def check_sizes(post: Post, limits: Limits) -> None:
    """The types limit the other fields. A deletion is honoured whatever it repeats."""
    if not post.deleted:
        limits.check("max_post_characters", len(post.text), "the post's length in characters")
        limits.check("max_url_characters", len(post.url or ""), "the length of the post's `url`")
        limits.check("max_author_characters", len(post.author or ""), "the length of the post's `author`")
        limits.check("max_attributes", len(post.attributes), "the number of the post's `attributes`")
        longest = max(map(len, (*post.attributes, *post.attributes.values())), default=0)
        limits.check("max_attribute_characters", longest, "the length of an attribute's name or value")


def decode_json(value: bytes | str | None) -> object:
    """Read one JSON value, or raise BadInput with the cause."""
    if not value:
        raise BadInput("the value is empty")
    try:
        return json.loads(value, strict=False)
    except UnicodeDecodeError:
        raise BadInput("the value is not UTF-8 text") from None
    except json.JSONDecodeError as error:
        raise BadInput(f"not valid JSON: {error.msg} at character {error.pos + 1}") from None
    except (RecursionError, ValueError):
        raise BadInput("the JSON is nested too deep, or holds too long a number") from None
