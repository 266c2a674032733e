"""Wordings from a site's own language model."""
