"""How the time and memory of `argraft suggest` grow, from a tenth of a JSON Lines file to all of it.

.venv/bin/python tests/benchmarks/growth.py MAP POSTS
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def measure(map_file, rows):
    with tempfile.TemporaryDirectory() as folder:
        posts = Path(folder) / "posts.jsonl"
        posts.write_text("".join(rows), encoding="utf-8")
        command = [sys.executable, "-m", "argraft_cli", "suggest", "--map", map_file, posts]
        started = time.monotonic()
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            suggestions = sum(1 for _ in process.stdout)
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("argraft suggest failed: run it on these files to see why")
    return {
        "posts": len(rows),
        "suggestions": suggestions,
        "seconds": round(time.monotonic() - started, 1),
        "peak_mb": usage.ru_maxrss // 1024,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("map", type=Path)
    parser.add_argument("posts", type=Path)
    flags = parser.parse_args()
    with flags.posts.open(encoding="utf-8") as file:
        rows = list(file)
    # One post gives the cost of starting: loading the models and indexing the map.
    for some in (rows[:1], rows[::10], rows):
        print(json.dumps(measure(flags.map, some)), flush=True)


if __name__ == "__main__":
    main()
