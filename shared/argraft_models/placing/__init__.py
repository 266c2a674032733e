"""The models that place an argument in a map. They know no index and no server."""
