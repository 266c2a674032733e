"""The one way to count the comments and people that say what a node says."""
