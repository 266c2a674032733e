"""What the miner counts."""

from prometheus_client import Counter

DOCUMENTS = Counter(
    "argraft_miner_documents", "Posts given to the miner: mined, skipped or refused.", ["outcome"]
)
SENTENCES = Counter("argraft_miner_sentences", "Sentences that the miner has scored.")
