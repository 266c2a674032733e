"""Breaks a running cluster, then accounts for every acknowledged post."""
