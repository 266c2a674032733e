"""Settings are ARGRAFT_* variables. Each service keeps its own beside its code, on this base."""

import os
from pathlib import Path
from typing import Any

from pydantic import Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from argraft_core.errors import BadInput

PREFIX = "ARGRAFT_"


class Settings(BaseSettings):
    """Arguments win over ARGRAFT_NAME, which wins over the content of the file in ARGRAFT_NAME_FILE."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", frozen=True, use_attribute_docstrings=True
    )

    def __init__(self, **flags: Any) -> None:
        """A flag that is None was not given."""
        try:
            super().__init__(**{name: value for name, value in flags.items() if value is not None})
        except ValidationError as error:
            faults = (
                f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg']}" if fault["loc"] else fault["msg"]
                for fault in error.errors(include_input=False)
            )
            raise BadInput("; ".join(faults)) from None

    @model_validator(mode="before")
    @classmethod
    def _read_files(cls, values: dict[str, Any]) -> dict[str, Any]:
        for name in cls.model_fields.keys() - values.keys():
            variable = f"{PREFIX}{name.upper()}_FILE"
            if path := os.environ.get(variable):
                try:
                    values[name] = Path(path).read_text(encoding="utf-8-sig").strip()
                except OSError as error:
                    raise BadInput(f"{variable}: can't read {path}: {error.strerror}") from None
                except UnicodeDecodeError:
                    raise BadInput(f"{variable}: {path} is not UTF-8 text") from None
        return values


def user_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "argraft"


class StorageSettings(Settings):
    # Not ARGRAFT_DATA, which tells the tests and the trainer where the corpora are.
    data_dir: Path = Field(default_factory=user_data_dir)
    """Where the embedded store, Milvus Lite and a site's own models live."""


class ServiceSettings(Settings):
    """How the services listen, and how they find and trust each other."""

    host: str = "127.0.0.1"
    """The address that a service listens on."""
    miner_address: str = "127.0.0.1:7411"
    """The miner: host:port, IPv4 addresses with commas, or dns:///name:port for each address of a name."""
    placer_address: str = "127.0.0.1:7412"
    """The placer, written as the miner's address is."""
    maps_address: str = "127.0.0.1:7413"
    """The maps service, written as the miner's address is."""
    reader_address: str = "127.0.0.1:7416"
    """The built-in second reader, written as the miner's address is."""
    service_token: SecretStr | None = None
    """The credential that services show each other. A cluster needs it; the embedded server makes its own."""
    tls_cert: Path | None = None
    """A PEM certificate. With it, a gRPC service speaks only TLS."""
    tls_key: Path | None = None
    """The certificate's PEM key."""
    tls_ca: Path | None = None
    """The PEM authority that signed the services' certificates. With it, gRPC clients speak only TLS."""
    deadline_seconds: float = Field(default=45, gt=0)
    """How long a gRPC call may take."""
    drain_seconds: float = Field(default=20, ge=0)
    """How long a stopping service lets the calls in flight finish."""
