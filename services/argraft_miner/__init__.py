"""Finds a post's claims, their stance and their evidence."""
