"""The base of every value that crosses a boundary."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError


class Record(BaseModel):
    """Immutable, and blind to fields that it doesn't know, so that an older reader takes a newer message."""

    model_config = ConfigDict(frozen=True, extra="ignore", use_attribute_docstrings=True)


class Empty(Record):
    """For a call that takes or gives nothing."""


def _in_utc(time: datetime) -> datetime:
    try:
        return time.replace(tzinfo=UTC) if time.tzinfo is None else time.astimezone(UTC)
    except OverflowError:
        raise ValueError("the time is out of range") from None


# A time without a zone is taken as UTC.
Time = Annotated[datetime, AfterValidator(_in_utc)]


def explain(error: ValidationError) -> str:
    """Name each bad field and its fault, without repeating its value, which may be secret or huge."""
    faults = []
    for fault in error.errors(include_url=False, include_input=False)[:5]:
        field = ".".join(str(part) for part in fault["loc"])
        cause = "is required" if fault["type"] == "missing" else fault["msg"].removeprefix("Value error, ")
        faults.append(f"`{field}`: {cause}" if field else cause)
    return "; ".join(faults)
