"""Scripts that run Argraft's servers on one machine, and the files that deploy it elsewhere."""

import os

# Starting a server as another user forks, and gRPC's fork handlers can crash the child before it execs.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
