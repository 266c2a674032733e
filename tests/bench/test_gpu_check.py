import json
import os
import subprocess
import sys
from pathlib import Path

CHECK = Path(__file__).parents[1] / "benchmarks" / "gpu_check.py"


def test_the_gpu_check_passes_on_a_cpu_with_nothing_downloaded(tmp_path):
    bare = {
        "HF_HOME": str(tmp_path),
        "HF_HUB_OFFLINE": "1",
        "ARGRAFT_DEVICE": "cpu",
        "ARGRAFT_PROFILE": "accurate",
        "ARGRAFT_RUNTIME": "torch",
    }
    command = [sys.executable, CHECK, "--layers", "1", "--posts", "3"]
    ended = subprocess.run(command, env=os.environ | bare, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr
    report = json.loads(ended.stdout)
    checks = ("training_accurate", "half_precision", "out_of_memory", "second_reading", "other_languages")
    assert all(report[name]["passed"] for name in checks)
    assert {"mine", "voices", "retrieve", "rank", "side", "all"} <= report["posts_per_second"].keys()


def test_it_sets_torch_up_as_the_product_does_before_it_imports_that():
    source = CHECK.read_text()
    assert source.index("import argraft_models") < source.index("import torch")
