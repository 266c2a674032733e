"""One question to a server of the OpenAI chat protocol. Nothing that the server says is shown or logged."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import parse_qsl

from argraft_core.errors import BadInput
from argraft_core.text import printable
from argraft_models.chat import metrics
from argraft_models.chat.completions import answer_in
from argraft_models.chat.failures import NoAnswer, NotTaken, failure_of
from argraft_models.chat.prompts import Message
from argraft_models.chat.settings import WordingSettings

_MOST_BYTES = 2**20
_MOST_CHARACTERS = 1_000
# No set of parameters suits every server. These are left out once a server's refusal names them.
_OPTIONAL = ("max_tokens", "temperature", "response_format")


class _Unsupported(Exception):
    """Its argument is the parameter."""


class LanguageModel:
    def __init__(self, settings: WordingSettings) -> None:
        if not (settings.wording_url and settings.wording_model):
            raise BadInput("name a server and its model in ARGRAFT_WORDING_URL and ARGRAFT_WORDING_MODEL")
        self.settings, self.url, self.name = settings, settings.wording_url, settings.wording_model
        self._unsupported: set[str] = set()

    def ask(self, messages: Sequence[Message]) -> str:
        """The answer, on one line. The check refuses a wording that trails off. Raises NoAnswer."""
        answer = self.complete({"messages": messages}, tokens=0)
        return " ".join(printable(answer).split())[:_MOST_CHARACTERS].strip('"“” ')

    def complete(self, request: Mapping[str, Any], tokens: int) -> str:
        """The answer may have `tokens` more than a wording. Raises NoAnswer."""
        try:
            answer = answer_in(self._send(request, tokens + self.settings.wording_tokens))
        except NoAnswer as error:
            metrics.WORDING_CALLS.labels("failed" if error.spent else "not_taken").inc()
            raise
        metrics.WORDING_CALLS.labels("answered").inc()
        return answer

    def _send(self, request: Mapping[str, Any], tokens: int) -> bytes:
        while True:
            limit = "max_completion_tokens" if "max_tokens" in self._unsupported else "max_tokens"
            asked = {**request, "model": self.name, "temperature": 0, limit: tokens}
            try:
                return asyncio.run(
                    self._fetch({name: asked[name] for name in asked if name not in self._unsupported})
                )
            except _Unsupported as refusal:
                self._unsupported.update(refusal.args)

    async def _fetch(self, request: dict[str, Any]) -> bytes:
        # The library would take another program's key, account and headers from these.
        for name in [name for name in os.environ if name.startswith("OPENAI_")]:
            os.environ.pop(name, None)
        import httpx2
        import openai

        settings, body, (address, _, query) = self.settings, b"", self.url.partition("?")
        key = settings.wording_key.get_secret_value() if settings.wording_key else "none"
        client = openai.AsyncOpenAI(
            base_url=address,
            api_key=key,
            # An address with a version is Azure's, which has a header of its own for the key.
            default_query=dict(parse_qsl(query)),
            default_headers={"api-key": key} if query else None,
            max_retries=0,
            timeout=None,
            # Text goes only to the address that the admin was shown.
            http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
        )
        asking = client.chat.completions.with_streaming_response.create(**request)
        try:
            # The library's own limit starts again with each byte.
            async with client, asyncio.timeout(settings.wording_seconds), asking as response:
                async for part in response.iter_bytes():
                    if len(body := body + part) > _MOST_BYTES:
                        raise NoAnswer("the language model's answer has no end")
        except TimeoutError:
            limit = f"{settings.wording_seconds:g} seconds (ARGRAFT_WORDING_SECONDS)"
            raise NoAnswer(f"the language model gave no answer in {limit}") from None
        except openai.APIStatusError as error:
            if error.status_code == 400 and (refused := _refused_parameter(error.message, request)):
                raise _Unsupported(refused) from None
            raise failure_of(error.status_code, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.HTTPError) as error:
            failure = NotTaken if isinstance(error.__cause__, httpx2.ConnectError) else NoAnswer
            raise failure(f"the connection to the language model at {self.url} failed") from None
        return body


def _refused_parameter(message: str, request: Mapping[str, Any]) -> str | None:
    for name in _OPTIONAL:
        # A prompt that is too long is blamed on `max_tokens` too, and some servers know no other limit.
        offers_another = name != "max_tokens" or "support" in message.lower()
        if name in request and name in message and offers_another:
            return name
    return None
