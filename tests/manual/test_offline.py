import json
import os
import subprocess
import sys

from argraft_cli.demo import MAP_FILE, POSTS_FILE


def argraft(*arguments, **env):
    command = [sys.executable, "-m", "argraft_cli", *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | env, text=True)


def test_a_downloaded_folder_serves_with_no_hub(tmp_path):
    setting = argraft("model", "download", tmp_path / "models", "--profile", "fast").strip()
    name, folder = setting.split("=", 1)
    no_hub = {name: folder, "HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    lines = argraft("suggest", "--map", MAP_FILE, POSTS_FILE, **no_hub).splitlines()
    assert {"p5", "p6"} <= {json.loads(line)["post_id"] for line in lines}
