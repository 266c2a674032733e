"""A small map and a discussion about it. Both are model-written: the town and its figures are made up."""

from pathlib import Path

MAP_FILE = Path(__file__).with_name("cars.txt")
POSTS_FILE = Path(__file__).with_name("posts.jsonl")
