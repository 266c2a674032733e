"""Packages from npm that tests run, each at a pinned version."""

import subprocess
from pathlib import Path


def npm_package(name, version):
    """Its folder, installed on first use."""
    prefix = Path(__file__).parents[2] / ".cache" / f"{name.strip('@').replace('/', '-')}-{version}"
    folder = prefix / "node_modules" / name
    if not folder.exists():
        prefix.mkdir(parents=True, exist_ok=True)
        flags = ["--no-package-lock", "--no-save", "--no-audit", "--no-fund", "--ignore-scripts"]
        subprocess.run(["npm", "install", "--prefix", prefix, *flags, f"{name}@{version}"], check=True)
    return folder
