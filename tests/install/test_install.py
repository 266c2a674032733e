"""The package as a user gets it: outside the checkout, with nothing but what the wheel holds."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx2
import pytest

from support.embedded import ADMIN_TOKEN, embedded

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_of_the_packages(wheel):
    tracked = run("git", "ls-files", "protos", "services", "shared", cwd=ROOT).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        assert {path.partition("/")[2] for path in tracked} <= set(archive.namelist())
        weights = sum(each.file_size for each in archive.infolist() if "/weights/" in each.filename)
    assert 0 < weights <= 40_000_000


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_suggests_and_the_wheel_serves_the_demo(source, wheel, tmp_path):
    python, argraft = tmp_path / "venv/bin/python", tmp_path / "venv/bin/argraft"
    run(UV, "venv", "--python", sys.executable, tmp_path / "venv")
    package = wheel if source == "wheel" else f"argraft @ git+{ROOT.as_uri()}"
    run(UV, "pip", "install", "--python", python, "--constraint", ROOT / "constraints.txt", package)

    demo = Path(
        run(python, "-c", "import argraft_cli.demo as d; print(d.MAP_FILE.parent)", cwd=tmp_path).strip()
    )
    assert demo.is_relative_to(tmp_path)
    lines = run(
        argraft, "suggest", "--map", demo / "cars.txt", demo / "posts.jsonl", cwd=tmp_path
    ).splitlines()
    assert len(lines) >= 10
    assert all(len(json.loads(line)["candidates"]) == 5 for line in lines)
    if source == "git":  # it builds the same wheel, of the committed files
        return

    with embedded(tmp_path / "data", "--demo", command=[argraft]) as server:
        server.wait_until_idle()
        assert server.status()["suggestions"] >= 10
        for path in ("/sign-in", "/static/shell.js", "/points?map=cars"):
            headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
            assert httpx2.get(server.url + path, headers=headers, trust_env=False).status_code == 200
