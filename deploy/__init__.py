"""Scripts that run Argraft's servers on one machine, and the files that deploy it elsewhere."""
