"""The models, their runtime, and the shipped weights with their cards."""
