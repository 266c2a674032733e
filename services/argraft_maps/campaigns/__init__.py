"""Copies of one letter, which are read and decided once."""
