"""Times the whole job three ways: as served, in plain PyTorch, and with the papers' models."""
