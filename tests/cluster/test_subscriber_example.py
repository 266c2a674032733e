import json
import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "docs/examples/kafka_subscriber.py"


def test_the_manuals_subscriber_prints_a_suggestion(cluster, produce, rest, map_id):
    text = "Banning cars would make the air in the centre much cleaner."
    produce([json.dumps({"id": "for-the-subscriber", "map_id": map_id, "text": text}).encode()])
    env = os.environ | {"ARGRAFT_KAFKA_BROKERS": cluster.kafka_address}
    with subprocess.Popen(
        [sys.executable, EXAMPLE], env=env, stdout=subprocess.PIPE, text=True
    ) as subscriber:
        line = next((line for line in subscriber.stdout if "for-the-subscriber" in line), None)
        subscriber.terminate()
    assert line == f'suggestion_added for-the-subscriber "{text}"\n'
