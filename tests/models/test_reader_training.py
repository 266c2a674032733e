import json
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from argraft_cli.commands import train_reader
from argraft_core.errors import BadInput
from argraft_core.readings import Question
from argraft_models import hub
from argraft_models.careful import load_careful_reader
from argraft_models.checkpoint import read_base
from argraft_models.settings import ModelSettings
from argraft_models.tokens import encode_pairs, load_tokenizer
from argraft_trainer.miner.frozen import FrozenLayers
from argraft_trainer.miner.network import NarrowNetwork
from argraft_trainer.miner.recipe import RECIPES
from argraft_trainer.reader import calibrating, training
from argraft_trainer.reader.debates import read_comments
from argraft_trainer.reader.examples import MEASURED_SUBJECTS
from argraft_trainer.reader.mixture import epoch_examples


def test_the_frozen_layers_give_what_the_network_does_and_are_run_once(tiny_models, tmp_path):
    base, recipe = tiny_models / "nli-deberta-v3-xsmall", replace(RECIPES["careful"], frozen_layers=1)
    [row] = encode_pairs(load_tokenizer(base, recipe.max_tokens), [("Cars are loud. " * 40, "Ban cars")])
    [states] = FrozenLayers(base, partial(read_base, base, recipe.max_tokens), 1, tmp_path)([row])

    network, ids = NarrowNetwork(read_base(base, recipe.max_tokens)), torch.tensor([row])
    with torch.no_grad():
        whole = network(ids, torch.ones_like(ids))
        above = network.above(1, torch.from_numpy(states).float()[None], torch.ones_like(ids))
    assert len(row) > 128
    np.testing.assert_allclose(above, whole, atol=0.05 * float(whole.abs().max()))
    np.testing.assert_array_equal(FrozenLayers(tmp_path / "no base", None, 1, tmp_path)([row]), [states])


def test_nothing_that_measures_or_calibrates_the_reader_teaches_it(data_dir):
    examples = epoch_examples(data_dir, replace(RECIPES["careful"], side_rows=10**6, says_rows=10**6), 0)
    held_out = [row for split in ("dev", "test") for row in read_comments(data_dir, f"comments/{split}")]
    openings = {each.text[:80] for each in examples}
    assert len(examples) > 30_000
    assert not {row.topic for row in held_out} & {each.target for each in examples}
    assert not [row.id for row in held_out if len(row.text) > 80 and row.text[:80] in openings]
    assert not any(MEASURED_SUBJECTS.search(each.text + each.target) for each in examples)


def test_training_gives_a_calibrated_reader_that_can_be_served(tiny_models, data_dir, tmp_path, monkeypatch):
    models, out = tmp_path / "models", tmp_path / "reader"
    models.mkdir()
    (models / "nli-deberta-v3-large").symlink_to(tiny_models / "nli-deberta-v3-xsmall")
    (models / "all-MiniLM-L6-v2").symlink_to(hub.fetch(hub.MINILM, ModelSettings()))
    monkeypatch.setenv("ARGRAFT_MODEL_DIR", str(models))
    monkeypatch.setenv("ARGRAFT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("ARGRAFT_RUNTIME", "torch")
    monkeypatch.setitem(RECIPES, "careful", replace(RECIPES["careful"], side_rows=30, says_rows=30))
    monkeypatch.setattr(calibrating, "_FORECASTS", 12)
    debates = calibrating.held_out_debates(data_dir)
    debate = next(each for each in debates if {"pro", "con"} <= {own.side for own in each.passages[:40]})
    few = debate.model_copy(update={"passages": debate.passages[:40]})
    for module in (calibrating, training):
        monkeypatch.setattr(module, "held_out_debates", lambda data: [few])
    words = ["--data", str(data_dir), "--out", str(out), "--frozen-layers", "1", "--device", "cpu"]
    assert CliRunner().invoke(train_reader.command, words, catch_exceptions=False).exit_code == 0

    assert {path.name for path in out.iterdir()} == {
        "adapter.safetensors",
        "model.json",
        "reading.json",
        "card.md",
    }
    assert "--frozen-layers 1" in (out / "card.md").read_text()
    fitted = json.loads((out / "reading.json").read_text())
    assert fitted["says_bias"] != 0 != fitted["forecast"]["bias"]
    question = Question(id="1", text="Cars are loud.", topic="Ban cars", statements=["Cars make noise."])
    [reading] = load_careful_reader(ModelSettings(reader_weights=out)).read([question])
    assert reading.stance in ("pro", "con")
    assert 0 < reading.says[0] < 1


def test_training_without_the_comments_that_calibrate_it_is_refused_at_once(tmp_path):
    words = ["--data", str(tmp_path), "--out", str(tmp_path / "reader")]
    with pytest.raises(BadInput, match="lacks comments/dev"):
        CliRunner().invoke(train_reader.command, words, catch_exceptions=False)
    assert not (tmp_path / "reader").exists()
