"""The placer: an argument's text in, its likely parents out. It alone touches Milvus."""

import os

# Importing pymilvus would read any .env file above it into the environment, our own settings included.
os.environ.setdefault("PYTHON_DOTENV_DISABLED", "1")
