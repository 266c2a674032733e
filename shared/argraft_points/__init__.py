"""Grouping voices into points, and learning from decisions: pure functions over vectors and numbers."""
