"""Which language model the site has, and how much it may be asked."""

import re
from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, field_validator, model_validator

from argraft_core.settings import Settings


class WordingSettings(Settings):
    wording_url: str | None = None
    """A server of the OpenAI chat protocol, such as http://127.0.0.1:8080/v1. Unset, no model is asked."""
    wording_model: str | None = None
    """The model's name on that server."""
    wording_key: SecretStr | None = None
    """That server's API key, if it needs one."""
    wording_daily_calls: PositiveInt = 500
    """The most calls to the language model in a day (UTC), for all maps together."""
    wording_seconds: PositiveFloat = 60
    """How long one call to the language model may take."""
    wording_tokens: PositiveInt = 60
    """The most tokens in a wording, and those spare in a reading. A model that reasons needs far more."""
    wording_points: PositiveInt = 20
    """How many points at the top of each queue are worded."""
    reader_posts_a_call: int = Field(default=16, ge=1, le=100)
    """The most posts in one call, when the language model does the second reading. With 1, none share."""

    @field_validator("wording_url")
    @classmethod
    def _is_fit_to_show(cls, url: str | None) -> str | None:
        parts = urlsplit(url or "")
        if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0):
            raise ValueError("it must be an address such as http://127.0.0.1:8080/v1")
        if "@" in parts.netloc or not re.fullmatch(r"(api-version=[\w.-]+)?", parts.query):
            raise ValueError(
                "the console shows it, so give the key in ARGRAFT_WORDING_KEY, and no query but api-version"
            )
        return url and url.rstrip("/")

    @field_validator("wording_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key and not all("!" <= letter <= "~" for letter in key.get_secret_value()):
            raise ValueError("it must be ASCII, with no spaces")
        return key

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if self.wording_url and not self.wording_model:
            raise ValueError("ARGRAFT_WORDING_URL needs ARGRAFT_WORDING_MODEL")
        return self
