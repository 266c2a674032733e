"""Training and measuring the second reading."""
