"""The placer's own metrics."""

from prometheus_client import Counter, Gauge

PLACEMENTS = Counter("argraft_placements", "Arguments placed, by fit.", ["fit"])
INDEX_ROWS = Counter("argraft_index_rows", "Rows of the vector index, written or deleted.", ["change"])
INDEX_REPAIRS = Counter("argraft_index_repairs", "Times that a map's rows were missing and written again.")
INDEX_REBUILDS = Counter(
    "argraft_index_rebuilds", "Times that a damaged index was thrown away and built anew."
)
NODES_IN_MEMORY = Gauge("argraft_placer_nodes", "Nodes that the placer holds in memory.")
MODELS_REFUSED = Counter("argraft_placer_models_refused", "Model folders that the placer would not serve.")
