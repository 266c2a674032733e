"""Readers and writers of maps and posts."""
