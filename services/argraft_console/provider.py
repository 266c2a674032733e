"""The organisation's OpenID provider: the code flow with PKCE, and which group has which role."""

import json
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Annotated, Any, Self

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth, StarletteOAuth2App
from pydantic import BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import NoDecode

from argraft_core.api.accounts import Identity, Role
from argraft_core.errors import Outage, Unauthenticated
from argraft_core.record import Record
from argraft_core.settings import Settings
from argraft_core.text import storable

log = logging.getLogger(__name__)

_EVERYONE = "*"
_WEAKEST_FIRST: tuple[Role, ...] = ("none", "contributor", "read-only", "moderator", "admin")
_TLS_OR_LOOPBACK = r"^(https://|http://(127\.0\.0\.1|localhost)(:\d+)?(/|$))"
_TIMEOUT_SECONDS = 10

_AsJson = BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)


class ProviderSettings(Settings):
    oidc_issuer: str | None = Field(default=None, pattern=_TLS_OR_LOOPBACK)
    """The OpenID provider's issuer, exactly as it writes it. With it, the sign-in page offers it."""
    oidc_client_id: str | None = None
    """Argraft's client id at the provider."""
    oidc_client_secret: SecretStr | None = None
    """The client's secret. A public client has none."""
    oidc_redirect_url: str | None = None
    """The console's public address, then /sign-in/callback. By default, the address that was asked for."""
    oidc_scopes: str = "openid profile"
    """What is asked of the provider. Some give groups only with the scope `groups`."""
    oidc_groups_claim: str = "groups"
    """The claim that lists a person's groups."""
    oidc_roles: Annotated[dict[str, Role | dict[str, Role]] | None, NoDecode, _AsJson] = None
    """JSON that gives each group a role, or roles by map id. The group "*" is everyone."""

    @model_validator(mode="after")
    def _refuse_half_a_setup(self) -> Self:
        if self.oidc_issuer and not (self.oidc_client_id and self.oidc_roles):
            raise ValueError("ARGRAFT_OIDC_ISSUER needs ARGRAFT_OIDC_CLIENT_ID and ARGRAFT_OIDC_ROLES")
        return self


class Attempt(Record):
    """What a browser keeps while it is at the provider."""

    state: str = Field(min_length=1)
    nonce: str = Field(min_length=1)
    code_verifier: str


async def begin(settings: ProviderSettings, redirect_url: str) -> tuple[str, Attempt]:
    """The address to send the browser to."""
    async with _client(settings) as client:
        made = await client.create_authorization_url(redirect_url)
    return made["url"], Attempt.model_validate(made)


async def finish(settings: ProviderSettings, redirect_url: str, attempt: Attempt, code: str) -> Identity:
    async with _client(settings) as client:
        token = await client.fetch_access_token(redirect_url, code=code, code_verifier=attempt.code_verifier)
        claims = token["userinfo"] = await client.parse_id_token(token, nonce=attempt.nonce)
        if not claims:
            raise ValueError("there is no ID token")
        # Some providers keep an ID token short.
        if settings.oidc_groups_claim not in claims and "userinfo_endpoint" in client.server_metadata:
            return _identity(settings, {**await client.userinfo(token=token), **claims})
        return _identity(settings, claims)


@asynccontextmanager
async def _client(settings: ProviderSettings) -> AsyncIterator[StarletteOAuth2App]:
    """A new one each time, so that nobody is sent to a provider that is down."""
    issuer, secret = str(settings.oidc_issuer), settings.oidc_client_secret
    client = OAuth().register(
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=secret.get_secret_value() if secret else None,
        server_metadata_url=f"{issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={
            "scope": " ".join(dict.fromkeys(["openid", *settings.oidc_scopes.split()])),
            "code_challenge_method": "S256",
            "timeout": _TIMEOUT_SECONDS,
        },
    )
    try:
        if (named := (await client.load_server_metadata()).get("issuer")) != issuer:
            raise ValueError(f"it calls itself {named!r}, and ARGRAFT_OIDC_ISSUER is {issuer!r}")
        yield client
    except httpx2.HTTPError as error:
        log.warning("The OpenID provider can't be reached: %r", error)
        raise Outage("your organisation's sign-in can't be reached: try again later") from None
    except (AuthlibBaseError, KeyError, ValueError) as error:
        log.warning("The OpenID provider's answer was refused: %s", error)
        raise Unauthenticated(
            "the answer of your organisation's sign-in has expired, or is not for this site: try again"
        ) from None


def _identity(settings: ProviderSettings, claims: Mapping[str, Any]) -> Identity:
    listed = claims.get(settings.oidc_groups_claim)
    groups = [_EVERYONE, *(listed if isinstance(listed, list) else [listed])]
    grants = [grant for group, grant in (settings.oidc_roles or {}).items() if group in groups]
    by_map = [pair for grant in grants if isinstance(grant, dict) for pair in grant.items()]
    return Identity(
        issuer=claims["iss"],
        subject=claims["sub"],
        name=storable(str(claims.get("preferred_username") or claims.get("name") or claims["sub"])),
        role=max(
            (each for each in grants if isinstance(each, str)), key=_WEAKEST_FIRST.index, default="none"
        ),
        map_roles=dict(sorted(by_map, key=lambda pair: _WEAKEST_FIRST.index(pair[1]))),
    )
