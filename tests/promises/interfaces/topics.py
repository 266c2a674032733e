from argraft_core.messages import (
    DeadLetterMessage,
    MapChangeMessage,
    PointMessage,
    SuggestionMessage,
    TooLargeMessage,
)
from argraft_core.posts import Post
from argraft_stream.kafka.settings import KafkaSettings
from promises.facts import fact
from promises.json_schemas import record_facts

_MESSAGES = {
    "suggestions": SuggestionMessage,
    "map-changes": MapChangeMessage,
    "points": PointMessage,
    "dead-letters": DeadLetterMessage,
}


def facts():
    defaults = KafkaSettings.model_construct()
    yield fact(*defaults.posts_topics, "takes Post")
    yield from record_facts(Post, "input")
    for channel, topic in defaults.channel_topics.items():
        for message in (_MESSAGES[channel], TooLargeMessage):
            yield fact(topic, f"gives {message.__name__}")
            yield from record_facts(message, "output")
