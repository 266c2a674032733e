"""What is trained over a finished adapter: the summary head, and the gate."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import load_file

from argraft_cli.commands import train_miner
from argraft_core.errors import BadInput
from argraft_miner.extraction import Document, Extractor
from argraft_models import heads, hub
from argraft_models.gate import GATE, Gate
from argraft_models.pairs import ADAPTER, MANIFEST, WEIGHTS, Manifest, PairModel
from argraft_models.settings import ModelSettings
from argraft_trainer.miner import corpora, gate, summary
from argraft_trainer.miner.adapter import AdapterRun
from argraft_trainer.miner.examples import Example
from argraft_trainer.miner.job import Job
from argraft_trainer.miner.recipe import RECIPES
from support.training import run, write_iam

PAIRS = [("cars are terrible", "Should we keep cars"), ("See page 3", "Should we keep cars")]


def write_adapter(base, source, out):
    out.mkdir()
    started = AdapterRun(base, replace(RECIPES["fast"], epochs=1), "cpu", False, out / "progress")
    started.train(lambda _: [Example(*pair, {heads.PRO: 0}) for pair in PAIRS], lambda *_: None)
    started.save_adapter(out / ADAPTER)
    (out / MANIFEST).write_text(Manifest(profile="fast", base=source).model_dump_json())
    return out


@pytest.fixture
def reader(tiny_models, tmp_path, monkeypatch):
    """A small random model stands for the large one, beside the real fast one."""
    models, tiny = tmp_path / "models", tiny_models / "nli-deberta-v3-xsmall"
    models.mkdir()
    (models / "nli-deberta-v3-large").symlink_to(tiny)
    (models / "nli-deberta-v3-xsmall").symlink_to(hub.fetch(hub.NLI_XSMALL, ModelSettings()))
    folder = write_adapter(tiny, hub.NLI_LARGE, tmp_path / "reader")
    (folder / "reading.json").write_text('{"side_bias": 0.25}')
    monkeypatch.setenv("ARGRAFT_MODEL_DIR", str(models))
    monkeypatch.setenv("ARGRAFT_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("ARGRAFT_READER_WEIGHTS", str(folder))
    monkeypatch.setenv("ARGRAFT_RUNTIME", "torch")
    monkeypatch.setenv("ARGRAFT_DEVICE", "cpu")
    for name in ("accurate", "taught"):
        monkeypatch.setitem(RECIPES, name, replace(RECIPES[name], summary_layer=1, epochs=100))
    write_iam(tmp_path / "data" / "iam", copies=1)
    return folder


def test_accurate_learns_claims_over_the_reader_and_then_teaches_fast(
    reader, tiny_models, tmp_path, monkeypatch
):
    data, out = tmp_path / "data", tmp_path / "miner-accurate"
    run(
        train_miner.command,
        "--data",
        data,
        "--profile",
        "accurate",
        "--evidence-input",
        "topic",
        "--out",
        out,
    )
    before, after = (PairModel(each, ModelSettings()).logits(PAIRS) for each in (reader, out))
    for kept in (heads.PRO, heads.SAYS):
        np.testing.assert_array_equal(after[:, kept], before[:, kept])
    assert after[0, heads.CLAIM] > 0 > after[1, heads.CLAIM]
    assert json.loads((out / "reading.json").read_text()) == {"side_bias": 0.25}

    monkeypatch.setattr(summary, "WEIGHTS", tmp_path)
    (tmp_path / "models/nli-deberta-v3-xsmall").unlink()
    (tmp_path / "models/nli-deberta-v3-xsmall").symlink_to(tiny := tiny_models / "nli-deberta-v3-xsmall")
    pupil = write_adapter(tiny, hub.NLI_XSMALL, tmp_path / "pupil")
    taught = shutil.copytree(pupil, tmp_path / "taught")
    summary.train_summary(Job("taught", RECIPES["taught"], ModelSettings(), taught, ""), data, pupil)
    change = np.subtract(*(PairModel(each, ModelSettings()).logits(PAIRS) for each in (taught, pupil)))
    assert change[0, heads.CESC.start] < 0 < change[1, heads.CESC.start]
    assert not np.delete(change, heads.CESC.start, 1).any()


def test_a_head_is_refused_over_an_adapter_of_another_base(reader, tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_MINER_WEIGHTS", str(reader))
    with pytest.raises(BadInput, match="was trained over cross-encoder/nli-deberta-v3-large"):
        run(train_miner.command, "--data", tmp_path / "data", "--taught", "--out", tmp_path / "out")


def test_the_gate_learns_the_models_worths_in_a_file_that_all_may_read(data_dir, tmp_path, monkeypatch):
    folder = shutil.copytree(WEIGHTS / "miner-fast", tmp_path / "miner", ignore=shutil.ignore_patterns(GATE))
    monkeypatch.setattr(gate, "_COMMENTS", 40)
    monkeypatch.setattr(corpora, "read_cmv", lambda *_: [])
    extractor = Extractor(PairModel(folder, ModelSettings()))
    post = Document("Ban cars", ["Did I?", "Cars pollute the air and harm the health of children in cities."])
    assert extractor.gated(post, float) == post

    gate.fit_gate(extractor, data_dir)
    idle, arguing = Gate(folder, extractor.model.tokenizer).worths(post.topic, post.sentences)
    assert idle < load_file(folder / GATE)["least_worth"][0] < arguing
    assert (folder / GATE).stat().st_mode == (folder / MANIFEST).stat().st_mode
