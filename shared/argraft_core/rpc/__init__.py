"""Carries the calls in argraft_core.api over gRPC."""
