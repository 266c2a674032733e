"""The stream's metrics. Stage times and batch sizes are in argraft_core.metrics."""

from prometheus_client import Counter, Gauge, Histogram

from argraft_core.metrics import SECONDS

POSTS = Counter("argraft_stream_posts", "Records whose outcome was stored.", ["outcome"])
SUGGESTIONS = Counter("argraft_stream_suggestions", "Suggestions sent to the store.")
RETRIES = Counter("argraft_stream_retries", "Batches that failed and were tried again.", ["cause"])
POST_SECONDS = Histogram(
    "argraft_post_to_suggestion_seconds",
    "Time from a post's arrival in the inbox until its outcome is stored.",
    buckets=(*SECONDS, 300, 900, 3600),
)
HALTED = Gauge("argraft_stream_halted", "1 while the cap on dead letters halts some of the records.")
KAFKA_UP = Gauge("argraft_kafka_up", "1 if the stream reached Kafka when it last asked for its lag.")
CONSUMER_LAG = Gauge("argraft_consumer_lag", "Records in Kafka that the consumer group has not committed.")
RELAYED = Counter("argraft_relayed_events", "Events that Kafka acknowledged.", ["channel"])
WORDINGS = Counter("argraft_wordings", "The language model's answers, by the check's verdict.", ["verdict"])
READ_PAIRS = Counter("argraft_read_pairs", "What the second reading answered, by question.", ["question"])

# A series that starts at its first event hides that event from rate().
for _outcome in ("suggestions", "no_argument", "skipped", "deleted", "repeat", "dead_letter"):
    POSTS.labels(_outcome)
for _question in ("side", "says"):
    READ_PAIRS.labels(_question)
for _cause in ("outage", "error"):
    RETRIES.labels(_cause)
for _verdict in ("offered", "refused"):
    WORDINGS.labels(_verdict)
