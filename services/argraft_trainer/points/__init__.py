"""Measuring points, sides and repeats on posts that people labelled, and fitting their few numbers."""
