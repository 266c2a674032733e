"""One implementation for each protocol in argraft_core.api. A call is one transaction."""
