"""Owns all state. The only part that touches SQL."""
