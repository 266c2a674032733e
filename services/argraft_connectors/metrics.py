from typing import get_args

from prometheus_client import Counter

from argraft_core.api.connectors import ConnectorKind

RUNS = Counter("argraft_connector_runs", "Polls and rounds of delivery, by outcome.", ["kind", "outcome"])
DELIVERIES = Counter("argraft_webhook_deliveries", "Tries to deliver an event, by outcome.", ["outcome"])

for _kind in get_args(ConnectorKind):
    for _outcome in ("ok", "failed", "throttled"):
        RUNS.labels(_kind, _outcome)
for _outcome in ("ok", "failed"):
    DELIVERIES.labels(_outcome)
