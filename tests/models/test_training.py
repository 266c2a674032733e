import json
from dataclasses import replace

import pytest

from argraft_cli.commands import eval_miner, train_miner
from argraft_core.errors import BadInput
from argraft_miner.extraction import Document, Extractor
from argraft_models.pairs import load_pair_model
from argraft_models.settings import ModelSettings
from argraft_trainer.miner import adapter, corpora
from argraft_trainer.miner.examples import Example
from argraft_trainer.miner.recipe import RECIPES
from support.training import THINGS, run, write_iam


@pytest.fixture
def tiny(tiny_models, tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_MODEL_DIR", str(tiny_models))
    monkeypatch.setenv("ARGRAFT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("ARGRAFT_DEVICE", "cpu")
    (tmp_path / "chatter.tsv").write_text("greeting\tHello all\nargument\tCars are loud\n")
    monkeypatch.setattr(corpora, "CHATTER", tmp_path / "chatter.tsv")
    write_iam(tmp_path / "data" / "iam")
    return ["--data", tmp_path / "data"]


def test_an_interrupted_run_ends_with_the_same_weights(tiny_models, tmp_path, monkeypatch):
    monkeypatch.setattr(adapter, "SAVE_EVERY", 2)
    recipe = replace(RECIPES["fast"], epochs=2, batch_tokens=20)
    examples = [Example(f"{thing} are good", thing, {0: n % 2}, n % 3, 0) for n, thing in enumerate(THINGS)]

    def train(name, recipe, stop_at=2):
        steps = []

        def report(done, loss):
            steps.append(done)
            if done > stop_at:
                raise KeyboardInterrupt

        started = adapter.AdapterRun(
            tiny_models / "nli-deberta-v3-xsmall", recipe, "cpu", False, tmp_path / name
        )
        started.train(lambda epoch: list(examples), report)
        started.save_adapter(tmp_path / "adapter")
        return (tmp_path / "adapter").read_bytes(), steps

    with pytest.raises(KeyboardInterrupt):
        train("broken", recipe, stop_at=0.7)
    resumed, steps = train("broken", recipe)
    assert steps[0] > 0.5
    assert resumed == train("whole", recipe)[0] != train("reseeded", replace(recipe, seed=1))[0]


def test_training_on_iam_gives_weights_that_every_method_can_measure(tiny, tmp_path):
    out = tmp_path / "miner"
    run(train_miner.command, *tiny, "--out", out, "--epochs", 20, "--learning-rate", 0.01)
    names = {path.name for path in out.iterdir()}
    assert names == {"adapter.safetensors", "model.json", "calibration.json", "evidence.txt", "card.md"}
    assert "--epochs 20" in (out / "card.md").read_text()
    assert 0 < json.loads((out / "calibration.json").read_text())["pair_threshold"] < 1

    rows = json.loads(run(eval_miner.command, *tiny, "--weights", out, "--all-methods", "--json"))["rows"]
    figures = {(row["task"], row["method"]): row["figures"] for row in rows}
    assert figures["claims", "served"]["F1"]["paper"] == 50.35
    for method in (("claims", "served"), ("evidence", "served"), ("CEPE", "served")):
        assert figures[method]["F1"]["value"] > 80, method
    assert {
        ("CESC", "pipeline"),
        ("CESC", "three-way"),
        ("CEPE on 30 passages", "traversal"),
    } <= figures.keys()
    assert all(
        each["low"] <= each["value"] <= each["high"] for row in figures.values() for each in row.values()
    )


def test_training_never_writes_over_other_files_or_another_run(tiny, tmp_path):
    with pytest.raises(BadInput, match="is not empty"):
        run(train_miner.command, *tiny, "--out", tmp_path / "data")
    (tmp_path / "data" / "progress.json").write_text('{"seed": 1}')
    with pytest.raises(BadInput, match="other data or settings"):
        run(train_miner.command, *tiny, "--out", tmp_path / "data")


def test_a_users_rows_tune_the_shipped_weights(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("ARGRAFT_RUNTIME", "torch")
    wordings = {"pro": "{} do great harm.", "con": "{} do much good.", "none": "I saw {} on Monday."}
    lines = [
        f"Ban {thing},{text.format(thing)},{label}" for thing in THINGS for label, text in wordings.items()
    ]
    (tmp_path / "rows.csv").write_text("\n".join(["topic,text,label", *lines]))
    out = tmp_path / "miner"
    run(
        train_miner.command, "--rows", tmp_path / "rows.csv", "--out", out, "--epochs", 1, "--profile", "fast"
    )

    tuned = Extractor(load_pair_model(ModelSettings(miner_weights=out)))
    [reading] = tuned.read([Document("Ban kites", [text.format("kites") for text in wordings.values()])])
    harm, good, seen = reading.sentences
    assert harm.pro > 0.5 > good.pro
    assert seen.claim < min(harm.claim, good.claim)
    assert tuned.gated(Document("Ban kites", ["Hi again!"]), float).unread == {0}
    assert tuned.model.version != load_pair_model(ModelSettings(profile="fast")).version
