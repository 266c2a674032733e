"""What the built-in reader counts."""

from prometheus_client import Counter, Gauge

READY = Gauge("argraft_reader_ready", "1 once the built-in reader's model has loaded.")
PAIRS = Counter("argraft_reader_pairs", "Pairs of a passage and a thesis or statement that it has read.")
WAITING = Gauge("argraft_reader_waiting_pairs", "Pairs that wait for it.")
