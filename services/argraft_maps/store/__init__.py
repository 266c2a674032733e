"""Reads and writes that several calls share. Each runs in its caller's transaction."""
