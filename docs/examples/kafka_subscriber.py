"""Prints each suggestion of the moderator stream once, and ends after ten quiet seconds.

Needs ARGRAFT_KAFKA_BROKERS.
"""

import json
import os

from kafka import KafkaConsumer

consumer = KafkaConsumer(
    "argraft.suggestions.v1",
    bootstrap_servers=os.environ["ARGRAFT_KAFKA_BROKERS"].split(","),
    auto_offset_reset="earliest",
    consumer_timeout_ms=10_000,
)
seen = set()
for record in consumer:
    message = json.loads(record.value)
    # Delivery is at least once, and a repeated event has the same id.
    if message["event_id"] not in seen:
        seen.add(message["event_id"])
        print(message["event"], message["post_id"], json.dumps(message["argument"]["text"]), flush=True)
consumer.close()
