"""The settings of `argraft serve` and `argraft up` themselves."""

from pydantic import Field, SecretStr

from argraft_core.settings import Settings


class ServeSettings(Settings):
    port: int | None = Field(default=None, ge=0, le=65535)
    """The port that the service answers on. By default, its own."""
    metrics_port: int | None = Field(default=None, ge=0, le=65535)
    """The port of its metrics. By default, its own, and for `argraft up` a free one."""
    grpc_port: int = Field(default=0, ge=0, le=65535)
    """The loopback port on which `argraft up` serves every gRPC service. By default, a free one."""
    admin_token: SecretStr | None = None
    """The first admin's API token."""
