"""A whole cluster as processes on loopback."""
