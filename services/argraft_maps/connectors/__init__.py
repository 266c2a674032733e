"""What the store knows of connectors: their setup, their leases, and the posts that they follow."""
