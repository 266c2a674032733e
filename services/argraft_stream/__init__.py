"""Takes each post through the miner and the placer to the store."""
