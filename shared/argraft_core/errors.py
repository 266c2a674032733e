"""The faults that Argraft explains to people. Each keeps its kind across gRPC and HTTP."""

from typing import Self

MODEL_MISSING = "model_missing"
"""The code of an Outage that only text in other languages than English meets."""


class Advice(str):
    """An error's or a note's message, which keeps its parts for the console to word."""

    cause: str
    remedy: str
    """For somebody at a shell: it may name a flag or a variable, which the cause never does."""
    code: str
    """The kind of fault, by which the console finds its own words."""

    def __new__(cls, cause: str, remedy: str = "", code: str = "") -> Self:
        advice = super().__new__(cls, f"{cause}: {remedy}" if remedy else cause)
        advice.cause, advice.remedy, advice.code = cause, remedy, code
        return advice

    @classmethod
    def of(cls, said: object) -> "Advice":
        """Of an error or a note. Plain words are all cause."""
        message = said.args[0] if isinstance(said, ArgraftError) and len(said.args) == 1 else said
        return message if isinstance(message, Advice) else cls(str(said))

    def at(self, place: str) -> "Advice":
        return Advice(f"{place}: {self.cause}", self.remedy, self.code)

    def parts(self) -> dict[str, str]:
        return {"cause": self.cause, "remedy": self.remedy, "code": self.code}


class ArgraftError(Exception):
    """A fault whose message names the cause, and is fit to show as it is."""


class BadInput(ArgraftError):
    """The same input will fail again."""


class PastLimit(BadInput):
    """The input is larger than a stated limit, which the message names."""


class NotFound(ArgraftError):
    """No such map, node, post or suggestion."""


class Conflict(ArgraftError):
    """Somebody else got there first, or the state is no longer the one that the caller saw."""


class Unauthenticated(ArgraftError):
    """The credential is missing or wrong."""


class Forbidden(ArgraftError):
    """The caller's role doesn't allow this."""


class Outage(ArgraftError):
    """A dependency is down. The same input will pass later, so it is retried and never dead-lettered."""


class Overloaded(Outage):
    """The service has as much work as it will hold. Wait, then try again."""


def missing(noun: str, key: object, map_id: str | None = None) -> Advice:
    holder = "there is" if map_id is None else f"map {map_id!r} has"
    return Advice(f"{holder} no {noun} {key!r}", code=f"no_{noun.replace(' ', '_')}")
