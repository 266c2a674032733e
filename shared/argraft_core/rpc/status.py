"""Argraft's errors as gRPC status codes, and back."""

import json
from collections.abc import Mapping

from grpc import StatusCode

from argraft_core import errors

LONGEST_DETAILS = 800  # gRPC drops a status whose trailer is too large.
_ADVICE_TRAILER = "argraft-advice-bin"

# A subclass stands before its base.
_CODES: dict[type[errors.ArgraftError], StatusCode] = {
    errors.PastLimit: StatusCode.OUT_OF_RANGE,
    errors.BadInput: StatusCode.INVALID_ARGUMENT,
    errors.NotFound: StatusCode.NOT_FOUND,
    errors.Conflict: StatusCode.ABORTED,
    errors.Unauthenticated: StatusCode.UNAUTHENTICATED,
    errors.Forbidden: StatusCode.PERMISSION_DENIED,
    errors.Overloaded: StatusCode.RESOURCE_EXHAUSTED,
    errors.Outage: StatusCode.UNAVAILABLE,
}
_ERRORS = {code: error for error, code in _CODES.items()} | {
    StatusCode.DEADLINE_EXCEEDED: errors.Outage,
    StatusCode.CANCELLED: errors.Outage,
    # An older server, in the middle of an upgrade.
    StatusCode.UNIMPLEMENTED: errors.Outage,
}

# Tells a wrong service token, which is the operator's to mend, from a person's wrong password.
WRONG_SERVICE_TOKEN = (
    "the service token is missing or wrong: give every service the same ARGRAFT_SERVICE_TOKEN"
)


def code_of(error: Exception) -> StatusCode:
    return next((code for kind, code in _CODES.items() if isinstance(error, kind)), StatusCode.INTERNAL)


def trailer_of(error: errors.ArgraftError) -> tuple[tuple[str, bytes]]:
    parts = {name: part[:LONGEST_DETAILS] for name, part in errors.Advice.of(error).parts().items()}
    return ((_ADVICE_TRAILER, json.dumps(parts, ensure_ascii=False).encode(errors="replace")),)


def error_of(
    code: StatusCode, details: str, service: str, trailer: Mapping[str, str | bytes]
) -> errors.ArgraftError:
    kind = errors.Outage if details == WRONG_SERVICE_TOKEN else _ERRORS.get(code, errors.ArgraftError)
    # gRPC's own refusals have no trailer.
    advice = errors.Advice(**json.loads(trailer.get(_ADVICE_TRAILER, "null")) or {"cause": details})
    return kind(advice.at(service) if kind in (errors.Outage, errors.ArgraftError) else advice)
