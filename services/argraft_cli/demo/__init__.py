"""A small map and a discussion about it. Both are model-written: the town and its figures are made up."""

from pathlib import Path

MAP_FILE = Path(__file__).with_name("cars.txt")
POSTS_FILE = Path(__file__).with_name("posts.jsonl")
"""The discussion's first 20 posts."""
LATER_POSTS_FILE = Path(__file__).with_name("later_posts.jsonl")
"""The rest of it, in which people repeat each other."""
