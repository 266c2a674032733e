"""`make snapshots`: adds to each snapshot what its interface has gained. It never takes a line out."""

import sys
from importlib import import_module
from pathlib import Path

from promises.facts import breaches

SNAPSHOTS = Path(__file__).with_name("snapshots")
INTERFACES = ("commands", "metrics", "protos", "python_api", "rest", "settings", "topics")


def current_facts(interface):
    return set(import_module(f"promises.interfaces.{interface}").facts())


def read_snapshot(file):
    return set(file.read_text(encoding="utf-8").splitlines())


def extend_snapshot(file, current):
    """Returns the breaches. With any, it writes nothing: a new demand must not pass for an old one."""
    recorded = read_snapshot(file) if file.exists() else set()
    if not (found := breaches(recorded, current)):
        file.parent.mkdir(exist_ok=True)
        file.write_text("".join(f"{line}\n" for line in sorted(recorded | current)), encoding="utf-8")
    return found


if __name__ == "__main__":
    refused = [
        f"{name}: {breach}"
        for name in INTERFACES
        for breach in extend_snapshot(SNAPSHOTS / f"{name}.txt", current_facts(name))
    ]
    sys.exit("\n".join(refused) or 0)
