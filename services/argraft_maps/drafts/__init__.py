"""A first map: what it is made from, its corrections, and taking it in."""
