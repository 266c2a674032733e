"""Metrics that several services share. Labels come from fixed sets: never an id or users' text."""

from prometheus_client import Counter, Histogram, start_http_server

from argraft_core.errors import BadInput

SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60)

RPC_CALLS = Counter(
    "argraft_rpc_calls", "gRPC calls answered, by status code.", ["service", "method", "code"]
)
RPC_SECONDS = Histogram(
    "argraft_rpc_seconds", "Time to answer a gRPC call.", ["service", "method"], buckets=SECONDS
)
STAGE_SECONDS = Histogram(
    "argraft_stage_seconds", "Time that a batch spends in a stage.", ["stage"], buckets=SECONDS
)
BATCH_SIZE = Histogram(
    "argraft_batch_size",
    "Items in a stage's batch.",
    ["stage"],
    buckets=(1, 2, 4, 8, 16, 32, 64, 128, 256, 1024),
)


def serve_metrics(host: str, port: int) -> int:
    """Serve /metrics from a thread until the process ends, and return the port."""
    try:
        server, _ = start_http_server(port, addr=host)
    except OSError as error:
        raise BadInput(f"can't serve metrics on {host}:{port}: {error.strerror}") from None
    return server.server_port
