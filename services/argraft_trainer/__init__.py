"""Trains, evaluates and benchmarks through the services' own code."""
