"""Ranks a claim's parents in a map. The only part that touches Milvus."""
