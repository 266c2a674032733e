"""The second reading: what it is asked, in which order, and what its answers change."""
