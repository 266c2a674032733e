import pytest

from argraft_core.errors import BadInput
from argraft_stream.kafka.settings import KafkaSettings


def test_a_field_mapping_is_read_from_its_variable(monkeypatch):
    monkeypatch.setenv("ARGRAFT_KAFKA_FIELDS", "id:uuid, text: body.raw ,map_id:=cars,")
    assert KafkaSettings().kafka_fields == {"id": "uuid", "text": "body.raw", "map_id": "=cars"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"kafka_fields": "body:text"}, "FIELD:PATH"),
        ({"kafka_brokers": " , "}, "ARGRAFT_KAFKA_BROKERS"),
        ({"kafka_posts_topics": ","}, "ARGRAFT_KAFKA_POSTS_TOPICS"),
        ({"kafka_posts_topics": "my posts"}, "ARGRAFT_KAFKA_POSTS_TOPICS"),
        ({"kafka_posts_topics": "argraft.suggestions.v1"}, "its own events"),
        ({"kafka_user": "ann"}, "ARGRAFT_KAFKA_PASSWORD"),
        ({"kafka_user": "ann", "kafka_password": "x", "kafka_sasl_mechanism": "PLAIN"}, "in the clear"),
        ({"kafka_tls_ca": "no-such-file.pem"}, "ARGRAFT_KAFKA_TLS_CA"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(settings, cause):
    with pytest.raises(BadInput, match=cause):
        KafkaSettings(**{"kafka_brokers": "127.0.0.1:9092"} | settings).client_options()
