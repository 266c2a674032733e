import json
import os
import subprocess
import sys

from huggingface_hub.constants import HF_HOME

from argraft_cli.demo import MAP_FILE, POSTS_FILE
from argraft_models.settings import ModelSettings


def argraft(*arguments, **env):
    command = [sys.executable, "-m", "argraft_cli", *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | env, text=True)


def test_no_library_keeps_telemetry(tmp_path, monkeypatch):
    """Unless it is told not to, ONNX Runtime puts an id and events to upload in the user's cache."""
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    monkeypatch.setenv("ARGRAFT_CACHE_DIR", str(ModelSettings().cache_dir))
    monkeypatch.setenv("HF_HOME", HF_HOME)
    assert argraft("explore", "--map", MAP_FILE, "vans", XDG_CACHE_HOME=str(tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_a_downloaded_folder_serves_with_no_hub(tmp_path):
    setting = argraft("model", "download", tmp_path / "models", "--profile", "fast", "--english-only").strip()
    name, folder = setting.split("=", 1)
    no_hub = {name: folder, "HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    lines = argraft("suggest", "--map", MAP_FILE, POSTS_FILE, **no_hub).splitlines()
    assert {"p5", "p6"} <= {json.loads(line)["post_id"] for line in lines}
