"""Fitting the bridge from the multilingual encoder into the English one's space."""
