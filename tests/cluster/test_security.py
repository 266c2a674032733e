"""The shared cluster's services reach Kafka with SASL over TLS, and each other with a token over TLS."""

from contextlib import closing
from pathlib import Path

import grpc
import pytest

from argraft_core.api.miner import Miner, MineRequest
from argraft_core.errors import Outage
from argraft_core.rpc.client import Connection
from argraft_core.settings import ServiceSettings
from argraft_stream.kafka.settings import KafkaSettings
from argraft_stream.kafka.topics import Topics
from support.kafka import make_certificate


def kafka_settings(cluster, **changes):
    fields = {
        "kafka_brokers": cluster.env["ARGRAFT_KAFKA_BROKERS"],
        "kafka_tls_ca": cluster.env["ARGRAFT_KAFKA_TLS_CA"],
        "kafka_user": cluster.env["ARGRAFT_KAFKA_USER"],
        "kafka_password": Path(cluster.env["ARGRAFT_KAFKA_PASSWORD_FILE"]).read_text(),
    }
    return KafkaSettings(**fields | changes)


def test_kafka_takes_the_right_password_over_tls(cluster):
    settings = kafka_settings(cluster)
    assert settings.client_options()["security_protocol"] == "SASL_SSL"
    with closing(Topics(settings)) as topics:
        assert topics.missing() == []


def test_kafka_is_not_reached_with_a_wrong_password_or_authority(cluster, tmp_path):
    stranger, _ = make_certificate(tmp_path)
    for changes in ({"kafka_password": "not-the-password"}, {"kafka_tls_ca": stranger}):
        with closing(Topics(kafka_settings(cluster, kafka_timeout_seconds=4, **changes))) as topics:
            with pytest.raises(Outage) as refusal:
                topics.missing()
        assert "not-the-password" not in str(refusal.value)


@pytest.mark.parametrize(
    ("service", "method"),
    [("miner", "Miner/Mine"), ("placer", "Placer/Place"), ("maps", "Intake/ReadInbox")],
)
def test_a_grpc_caller_with_no_credential_is_refused(cluster, service, method):
    tls = grpc.ssl_channel_credentials(cluster.service_settings.tls_ca.read_bytes())
    with grpc.secure_channel(cluster.addresses[service][0], tls, [("grpc.enable_http_proxy", 0)]) as channel:
        with pytest.raises(grpc.RpcError) as refusal:
            channel.unary_unary(f"/argraft.v1.{method}")(b"", timeout=30)
    assert refusal.value.code() == grpc.StatusCode.UNAUTHENTICATED


def test_grpc_needs_tls_from_the_right_authority(cluster, tmp_path):
    def mine(authority):
        settings = ServiceSettings(service_token=cluster.service_settings.service_token, tls_ca=authority)
        with closing(Connection(cluster.addresses["miner"][0], settings)) as connection:
            return connection.client(Miner).mine(MineRequest(documents=[]))

    assert mine(cluster.service_settings.tls_ca).models
    for authority in (None, make_certificate(tmp_path)[0]):
        with pytest.raises(Outage):
            mine(authority)
