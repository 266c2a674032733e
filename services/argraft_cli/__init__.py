"""The argraft command."""
