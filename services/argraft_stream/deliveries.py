"""A record on its way through the stream, from the inbox or from Kafka."""

from collections.abc import Mapping
from dataclasses import dataclass

from argraft_core.api.intake import Arrival, Failure
from argraft_core.errors import BadInput
from argraft_core.limits import Limits
from argraft_core.post_fields import FieldPaths as FieldPaths
from argraft_core.post_fields import renamed
from argraft_core.posts import Post, decode_json, parse_post


@dataclass(frozen=True)
class Delivery:
    value: bytes
    origin: str
    arrived_at: float | None = None
    """In seconds since the epoch."""
    inbox_id: int | None = None


@dataclass(frozen=True)
class Decoded:
    """A delivery that was read: a post, or why it will never be one."""

    delivery: Delivery
    post: Post | None = None
    fault: str = ""
    key: tuple[str, str] | None = None
    """The map's id and the post's, where the record has them."""

    def arrival(self) -> Arrival:
        map_id, post_id = self.key or (None, None)
        value, origin = self.delivery.value, self.delivery.origin
        return Arrival(value=value, origin=origin, post=self.post, map_id=map_id, post_id=post_id)

    def failure(self, reason: str) -> Failure:
        map_id, post_id = self.key or (None, None)
        return Failure(
            value=self.delivery.value,
            reason=reason,
            origin=self.delivery.origin,
            map_id=map_id,
            post_id=post_id,
        )


def decode(delivery: Delivery, limits: Limits, paths: FieldPaths | None = None) -> Decoded:
    fields = None
    try:
        limits.check("max_request_bytes", len(delivery.value), "the record's size in bytes")
        fields = renamed(decode_json(delivery.value), paths or {})
        post = parse_post(fields, limits)
    except BadInput as error:
        return Decoded(delivery, fault=str(error), key=_key(fields, limits))
    return Decoded(delivery, post, key=(post.map_id, post.id))


def _key(fields: object, limits: Limits) -> tuple[str, str] | None:
    """A deletion must find a faulty post's dead letter too."""
    if not isinstance(fields, Mapping):
        return None
    try:
        post = parse_post({"id": fields.get("id"), "map_id": fields.get("map_id"), "text": ""}, limits)
    except BadInput:
        return None
    return post.map_id, post.id
