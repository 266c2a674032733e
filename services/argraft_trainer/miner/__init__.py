"""Training and measuring the miner."""
