import subprocess
import sys

from support.manual import ROOT

REFERENCE = ROOT / "docs/reference"


def test_the_references_are_current(tmp_path):
    # In its own process: click keeps the help flags with which another test first ran a command.
    subprocess.run([sys.executable, REFERENCE / "generate.py", tmp_path], check=True)
    for name in ("commands.md", "settings.md", "metrics.md"):
        assert (REFERENCE / name).read_bytes() == (tmp_path / name).read_bytes(), "run `make reference`"
