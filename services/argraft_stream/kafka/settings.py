"""Where Kafka is, how to prove ourselves to it, and which topics are ours."""

import ssl
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, SecretStr, model_validator

from argraft_core.api.outbox import Channel
from argraft_core.errors import BadInput
from argraft_core.post_fields import FieldSettings

_TOPIC = "[A-Za-z0-9._-]+"


class KafkaSettings(FieldSettings):
    kafka_brokers: str | None = None
    """host:port, several with commas. A cluster needs it."""
    kafka_posts_topics: str = Field(default="argraft.posts.v1", pattern=f"^{_TOPIC}( *, *{_TOPIC})*$")
    """The topics that posts are read from, with commas. Argraft writes its own posts to the first."""
    kafka_suggestions_topic: str = Field(default="argraft.suggestions.v1", pattern=f"^{_TOPIC}$")
    """Where suggestions are published."""
    kafka_map_changes_topic: str = Field(default="argraft.map-changes.v1", pattern=f"^{_TOPIC}$")
    """Where changes to maps are published."""
    kafka_points_topic: str = Field(default="argraft.points.v1", pattern=f"^{_TOPIC}$")
    """Where points are published as they change."""
    kafka_dead_letters_topic: str = Field(default="argraft.dead-letters.v1", pattern=f"^{_TOPIC}$")
    """Where dead letters are announced."""
    kafka_group: str = "argraft"
    """The stream's consumer group."""
    kafka_partitions: PositiveInt = 6
    """The partitions of a topic that Argraft creates. It bounds the stream's useful replicas."""
    kafka_replication: PositiveInt | None = None
    """The replicas of a topic that Argraft creates. By default, the broker's default."""
    kafka_retention_hours: PositiveInt = 168
    """How long a topic that Argraft creates keeps a record, a deleted post's too."""
    kafka_timeout_seconds: PositiveFloat = 20
    """How long a send may take before it counts as an outage."""
    kafka_session_seconds: PositiveFloat = 30
    """How long a stream replica may be silent before its partitions go to another."""
    kafka_poll_seconds: PositiveFloat = 1000
    """How long a replica may fetch nothing, as in an outage of the store, before it leaves its group."""
    kafka_tls: bool = False
    """Speak TLS to the brokers. An authority or a certificate implies it."""
    kafka_tls_ca: Path | None = None
    """The PEM authority that signed the brokers' certificates. By default, the system's."""
    kafka_tls_cert: Path | None = None
    """A PEM client certificate, for brokers that ask for one."""
    kafka_tls_key: Path | None = None
    """The client certificate's PEM key."""
    kafka_sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = "SCRAM-SHA-512"
    """How the user signs in. PLAIN needs TLS."""
    kafka_user: str | None = None
    """The SASL user. Without one, there is no SASL."""
    kafka_password: SecretStr | None = None
    """The SASL password."""

    @model_validator(mode="after")
    def _refuse_a_loop(self) -> Self:
        if shared := set(self.posts_topics) & set(self.channel_topics.values()):
            raise ValueError(f"the stream would read its own events from {shared.pop()} as posts")
        return self

    @property
    def brokers(self) -> list[str]:
        if not (brokers := _split(self.kafka_brokers or "")):
            raise BadInput("set ARGRAFT_KAFKA_BROKERS to Kafka's host:port")
        return brokers

    @property
    def posts_topics(self) -> list[str]:
        return _split(self.kafka_posts_topics)

    @property
    def channel_topics(self) -> dict[Channel, str]:
        return {
            "suggestions": self.kafka_suggestions_topic,
            "map-changes": self.kafka_map_changes_topic,
            "points": self.kafka_points_topic,
            "dead-letters": self.kafka_dead_letters_topic,
        }

    @property
    def topics(self) -> list[str]:
        return [*self.posts_topics, *self.channel_topics.values()]

    def tls_context(self) -> ssl.SSLContext | None:
        if not (self.kafka_tls or self.kafka_tls_ca or self.kafka_tls_cert):
            return None
        try:
            context = ssl.create_default_context(cafile=self.kafka_tls_ca)
            if self.kafka_tls_cert:
                context.load_cert_chain(self.kafka_tls_cert, self.kafka_tls_key)
        except OSError as error:
            raise BadInput(f"can't use ARGRAFT_KAFKA_TLS_CA, _CERT or _KEY: {error.strerror}") from None
        return context

    def sasl(self) -> tuple[str, str] | None:
        if self.kafka_user is None and self.kafka_password is None:
            return None
        if self.kafka_user is None or self.kafka_password is None:
            raise BadInput("SASL needs both ARGRAFT_KAFKA_USER and ARGRAFT_KAFKA_PASSWORD")
        if self.kafka_sasl_mechanism == "PLAIN" and self.tls_context() is None:
            raise BadInput("SASL PLAIN would send the password in the clear: set ARGRAFT_KAFKA_TLS")
        return self.kafka_user, self.kafka_password.get_secret_value()

    def client_options(self) -> dict[str, Any]:
        """For kafka-python's clients."""
        tls, sasl = self.tls_context(), self.sasl()
        options = {
            "bootstrap_servers": self.brokers,
            "client_id": "argraft",
            "security_protocol": ("SASL_" if sasl else "") + ("SSL" if tls else "PLAINTEXT"),
            "ssl_context": tls,
            "bootstrap_timeout_ms": int(self.kafka_timeout_seconds * 500),
            "request_timeout_ms": int(self.kafka_timeout_seconds * 500),
            "reconnect_backoff_max_ms": 2000,
        }
        if sasl:
            options |= {
                "sasl_mechanism": self.kafka_sasl_mechanism,
                "sasl_plain_username": sasl[0],
                "sasl_plain_password": sasl[1],
            }
        return options


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()]
