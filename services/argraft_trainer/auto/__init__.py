"""Automatic mode measured, and the placer fitted to moderators' decisions."""
