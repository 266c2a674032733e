"""Argraft's gRPC protocol."""
