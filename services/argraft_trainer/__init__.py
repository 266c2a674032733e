"""Trains, evaluates and benchmarks through the services' own code."""

import argraft_models  # noqa: F401 (it sets what torch reads as it loads)
