"""Guards for the two promises: interfaces only grow, and what a release stored opens in every later one."""
