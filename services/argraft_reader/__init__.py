"""The second reading's service: passages and statements in, readings out."""
