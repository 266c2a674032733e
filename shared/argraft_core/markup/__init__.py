"""What a reader sees in a post's markup: for the miner, and for passages that people select."""
