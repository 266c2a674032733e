"""A report: what is counted, where it counts, and which words stand for it."""
