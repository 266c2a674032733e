"""Builds a service's request from an HTTP one, so that its fields are declared once.

The path gives the ids, the credential gives the actor, and the body or the query gives the rest.
"""

from inspect import Parameter, Signature
from typing import Annotated, Any

from fastapi import Body, Depends, Query, Request
from pydantic import ConfigDict, create_model

from argraft_console.access import Caller
from argraft_core.record import Record


class Fields(Record):
    """A body that refuses a misspelt field, where ignoring it would do something else than was asked."""

    model_config = ConfigDict(extra="forbid")


def from_body(request_type: type[Record], *in_path: str) -> Any:
    return _dependency(request_type, in_path, Fields, Body())


def from_query(request_type: type[Record], *in_path: str) -> Any:
    return _dependency(request_type, in_path, Record, Query())


def _dependency(request_type: type[Record], in_path: tuple[str, ...], base: type[Record], source: Any) -> Any:
    rest: dict[str, Any] = {
        name: (field.annotation, field)
        for name, field in request_type.model_fields.items()
        # In a query, `actor` is a filter.
        if name not in in_path and not (name == "actor" and base is Fields)
    }
    model = create_model(f"{request_type.__name__.removesuffix('Request')}Fields", __base__=base, **rest)

    async def translate(fields: Record, caller: Caller, **ids: str) -> Record:
        return request_type.model_validate({"actor": caller.name, **dict(fields), **ids})

    parameters = {"fields": Annotated[model, source], "caller": Caller} | dict.fromkeys(in_path, str)
    translate.__signature__ = Signature(  # type: ignore[attr-defined]
        [Parameter(name, Parameter.KEYWORD_ONLY, annotation=kind) for name, kind in parameters.items()]
    )
    return Depends(translate)


async def _raw_body(request: Request) -> bytes:
    return await request.body()


RawBody = Annotated[bytes, Depends(_raw_body)]
"""For a route that parses its own body, off the event loop and whatever its Content-Type."""


def documented_body(schema: dict[str, object]) -> dict[str, object]:
    """The `openapi_extra` of a route that takes a RawBody."""
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}
