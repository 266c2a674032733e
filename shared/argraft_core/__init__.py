"""Domain types, settings, and the plumbing of gRPC and metrics. Never imports torch."""
