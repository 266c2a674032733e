"""Polls forums and feeds, and sends outgoing webhooks."""
