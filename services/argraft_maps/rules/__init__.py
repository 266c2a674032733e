"""The rules of versions, the tree and review, as plain functions that know no SQL."""
