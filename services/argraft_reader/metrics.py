"""What the built-in reader counts."""

from prometheus_client import Counter, Gauge

MISSING = Gauge("argraft_reader_missing", "1 while the built-in reader fails to load its model.")
PAIRS = Counter("argraft_reader_pairs", "Pairs of a passage and a thesis or statement that it has read.")
WAITING = Gauge("argraft_reader_waiting_pairs", "Pairs that wait for it.")
