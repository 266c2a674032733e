"""The random sample: which comments are read next, and what a reading changes."""
