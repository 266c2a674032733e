"""What `make` does to a machine before the demo and the tests."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from deploy.local.processes import free_port

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(("answer", "installs"), [("y\n", True), ("n\n", False), ("\n", False), ("", False)])
def test_sudo_runs_only_after_a_yes(answer, installs, tmp_path):
    calls = tmp_path / "calls"
    for name, script in {"id": "echo 1000", "apt-get": "exit 1", "sudo": f'echo "$@" >> {calls}'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(
        ["bash", ROOT / "deploy/install-tools.sh", "absent-program"],
        env=os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "PYTHON": sys.executable},
        input=answer,
        capture_output=True,
        text=True,
    )
    assert (done.returncode == 0) == calls.exists() == installs
    assert "absent-program" in (calls.read_text() if installs else done.stderr)


def test_two_processes_are_never_given_the_same_port():
    ours = free_port()
    ask = "from deploy.local.processes import free_port; print(free_port())"
    assert int(subprocess.check_output([sys.executable, "-c", ask], cwd=ROOT)) != ours
