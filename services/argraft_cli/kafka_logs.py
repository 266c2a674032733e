"""Keeps the Kafka clients from flooding the log."""

import logging
import time

_REPEAT_SECONDS = 30


class KafkaRepeats(logging.Filter):
    """While a broker is down, its clients write the same lines dozens of times a second."""

    def __init__(self) -> None:
        super().__init__()
        self._written: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.name.startswith(("kafka", "aiokafka", "faust")):
            return True
        line, now = (record.name, record.lineno), time.monotonic()
        if now - self._written.get(line, -_REPEAT_SECONDS) < _REPEAT_SECONDS:
            return False
        self._written[line] = now
        return True
