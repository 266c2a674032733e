"""Training and measuring the placer."""
