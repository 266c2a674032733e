"""Measures the queue that forum posts give."""
