import operator
import os
import subprocess
import sys
from dataclasses import replace
from functools import partial

import huggingface_hub
import numpy as np
import pytest
import torch

from argraft_core.errors import BadInput, Outage, Overloaded
from argraft_models import gpu, hub, probes, runtime
from argraft_models.checkpoint import read_adapted, read_base
from argraft_models.deberta import PairNetwork
from argraft_models.original import Original
from argraft_models.pairs import WEIGHTS, load_pair_model, pair_network
from argraft_models.quantising import quantise
from argraft_models.runtime import open_backend
from argraft_models.sentences import load_sentence_encoder
from argraft_models.settings import ModelSettings
from argraft_models.tokens import MAX_PAIR_TOKENS, batches_by_length, encode_pairs, load_tokenizer, pad
from argraft_models.torch_backend import TorchBackend
from argraft_points.vectors import sigmoid
from argraft_trainer.miner.network import NarrowNetwork

PAIRS = [*probes.CHECKING[:4], ("", ""), ("a very long sentence " * 200, "Ban cars")]
ROWS = [[1, *range(100, 100 + length), 2] for length in (9, 1, 30, 4, 17, 126)]


@pytest.fixture
def original(tiny_models):
    base = tiny_models / "nli-deberta-v3-xsmall"
    checkpoint = partial(read_base, base)
    return Original("tiny", partial(pair_network, base, checkpoint), checkpoint, ROWS, ROWS, within(0.1))


def within(gap):
    return partial(np.allclose, atol=gap)


def unusable():
    raise AssertionError("the original was read although its converted form is cached")


def test_the_network_that_trains_computes_what_transformers_does():
    base = hub.fetch(hub.NLI_XSMALL, ModelSettings())
    checkpoint = read_adapted(base, WEIGHTS / "miner-fast" / "adapter.safetensors")
    ids, mask = map(torch.from_numpy, pad(encode_pairs(load_tokenizer(base, MAX_PAIR_TOKENS), PAIRS[3:])))
    with torch.no_grad():
        served, trained = (
            PairNetwork(base, checkpoint).eval()(ids, mask),
            NarrowNetwork(checkpoint)(ids, mask),
        )
    assert torch.allclose(served, trained, atol=1e-3)


def test_the_tuned_pair_model_stays_near_the_plain_one():
    tuned, plain = (load_pair_model(ModelSettings(device="cpu", runtime=name)) for name in ("onnx", "torch"))
    assert tuned.runtime.startswith("onnx")
    assert plain.runtime == "torch-cpu-fp32"
    gaps = np.abs(sigmoid(tuned.logits(PAIRS)) - sigmoid(plain.logits(PAIRS)))
    # Nothing holds an empty pair's scores in place, so how far they stray depends on the processor.
    assert np.isfinite(gaps).all() and gaps[[any(pair) for pair in PAIRS]].mean() < 0.015


def test_the_tuned_sentence_encoder_stays_near_the_plain_one():
    texts = [text for text, _ in PAIRS]
    tuned, plain = (
        load_sentence_encoder(hub.MINILM, ModelSettings(device="cpu", runtime=name))
        for name in ("onnx", "torch")
    )
    assert tuned.runtime.startswith("onnx")
    assert (tuned.encode(texts) * plain.encode(texts)).sum(1).min() > 0.99
    assert tuned.encode([]).shape == (0, 384)


def test_texts_that_run_together_give_exactly_what_each_does_alone():
    model = load_pair_model(ModelSettings(device="cpu", runtime="onnx"))
    pairs = [*probes.CHECKING, *PAIRS]
    assert np.array_equal(model.logits(pairs), np.concatenate([model.logits([pair]) for pair in pairs]))


def test_services_with_their_own_settings_share_one_model():
    class ServiceSettings(ModelSettings):
        extra_field: int = 1

    assert load_pair_model(ServiceSettings()) is load_pair_model(ModelSettings())


def test_a_first_start_from_a_bare_script_serves_without_torch(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys; from argraft_models import hub; from argraft_models.sentences import *;"
        f"chosen = ModelSettings(runtime='onnx', cache_dir={str(tmp_path)!r});"
        "print(load_sentence_encoder(hub.MINILM, chosen).width, {'torch', 'transformers'} & set(sys.modules))"
    )
    ended = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert ended.stdout == "384 set()\n" and ended.stderr.count("Converting") == 1


def test_a_conversion_that_dies_says_so(original, tmp_path):
    with pytest.raises(Outage, match="converting tiny ended with status 9"):
        open_backend(
            replace(original, network=partial(os._exit, 9)), ModelSettings(device="cpu", cache_dir=tmp_path)
        )


def test_only_the_loud_channels_of_a_layer_stay_in_full_precision():
    rng = np.random.default_rng(0)
    weight, inputs = rng.normal(size=(2, 64, 64)).astype(np.float32)
    assert quantise(weight, [inputs], 127).loud == []
    inputs[0, 7] = 1e6
    assert 7 in quantise(weight, [inputs], 127).loud


def test_a_model_is_converted_once_and_one_that_is_long_unused_goes(original, tmp_path):
    for name in ("old-0a0a0a-4", "recent-0a0a0a-4", "somebody's own"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "words.npy").touch()
        if not name.startswith("recent"):
            os.utime(tmp_path / name, (0, 0))
    chosen = ModelSettings(device="cpu", cache_dir=tmp_path)
    first = open_backend(original, chosen)
    [folder] = (each.parent for each in tmp_path.glob("*/*.onnx"))
    kept = {each.parent.name for each in tmp_path.glob("*/words.npy")}
    assert kept == {folder.name, "recent-0a0a0a-4", "somebody's own"}

    os.utime(folder, (0, 0))
    second = open_backend(replace(original, network=unusable, checkpoint=unusable), chosen)
    assert folder.stat().st_mtime > 0
    assert first.name == second.name
    assert np.array_equal(first.run(ROWS), second.run(ROWS))


def test_a_form_that_fails_its_check_gives_way_to_a_slower_one(original, tmp_path):
    strict = replace(original, agree=within(5e-4))
    assert open_backend(strict, ModelSettings(device="cpu", cache_dir=tmp_path)).name == "onnx-fp32"


def test_the_original_serves_when_no_form_passes(original, tmp_path):
    never = replace(original, agree=operator.is_)
    assert open_backend(never, ModelSettings(device="cpu", cache_dir=tmp_path)).name == "torch-cpu-fp32"
    assert not list(tmp_path.glob("*/*.onnx"))


def test_a_damaged_cache_is_rebuilt(original, tmp_path):
    chosen = ModelSettings(device="cpu", cache_dir=tmp_path)
    expected = open_backend(original, chosen).run(ROWS)
    [graph] = tmp_path.glob("*/*.onnx")
    whole = graph.read_bytes()
    graph.write_bytes(whole[:100])
    assert np.array_equal(open_backend(original, chosen).run(ROWS), expected)
    assert graph.read_bytes() == whole


def test_a_cache_that_cannot_be_written_only_slows_the_start(original, tmp_path, capsys):
    (tmp_path / "file").touch()
    backend = open_backend(original, ModelSettings(device="cpu", cache_dir=tmp_path / "file" / "cache"))
    assert backend.name.startswith("onnx")
    assert "Can't write" in capsys.readouterr().err


def test_a_batch_costs_its_longest_row_times_its_count():
    assert list(batches_by_length([50, 10, 200, 10, 30], 100)) == [[1, 3, 4], [0], [2]]


def test_unsorted_batches_give_the_same_results(original):
    plain, by_length = (
        open_backend(original, ModelSettings(device="cpu", runtime=name)) for name in ("plain", "torch")
    )
    assert plain.name == "torch-cpu-fp32-unsorted"
    assert np.allclose(plain.run(ROWS * 6), by_length.run(ROWS * 6), atol=1e-5)


def test_chunks_keep_their_order(original, monkeypatch):
    backend = TorchBackend(original.network(), "cpu", half=False, threads=1)
    monkeypatch.setattr(runtime, "_CHUNK", 4)
    assert np.allclose(runtime.run_in_chunks(backend, list, ROWS * 2), backend.run(ROWS * 2), atol=1e-5)


class SmallGpu(torch.nn.Module):
    def __init__(self, tokens):
        super().__init__()
        self.tokens, self.refusals = tokens, 0

    def forward(self, ids, mask):
        if ids.numel() > self.tokens:
            self.refusals += 1
            raise torch.OutOfMemoryError
        return ids.sum(1, keepdim=True)


def test_after_running_out_of_memory_batches_are_smaller_and_stay_so():
    card = SmallGpu(130)
    backend = TorchBackend(card, "cpu", half=False, threads=1)
    assert backend.run(ROWS * 3)[:, 0].tolist() == [sum(row) for row in ROWS * 3]
    refusals = card.refusals
    backend.run(ROWS * 3)
    assert 0 < refusals == card.refusals


def test_no_memory_for_one_text_is_an_overload():
    with pytest.raises(Overloaded, match="no memory"):
        TorchBackend(SmallGpu(2), "cpu", half=False, threads=1).run(ROWS)


def test_half_precision_stays_near_full(original):
    full, half = (
        TorchBackend(original.network(), "cpu", half, threads=1).run(ROWS) for half in (False, True)
    )
    assert 0 < np.abs(full - half).max() < 0.02


def test_a_batch_that_overflows_half_precision_is_run_again_in_full():
    class Large(torch.nn.Module):
        def forward(self, ids, mask):
            return mask.float() @ torch.full((mask.shape[1], 1), 40_000.0)

    assert TorchBackend(Large(), "cpu", half=True, threads=1).run([[1, 2]]).tolist() == [[80_000]]


@pytest.mark.parametrize(
    ("has_gpu", "device", "profile"), [(True, "cuda", "accurate"), (False, "cpu", "fast")]
)
def test_the_profile_follows_the_device(monkeypatch, has_gpu, device, profile):
    monkeypatch.setattr(gpu, "is_usable", lambda: has_gpu)
    assert (ModelSettings().chosen_device(), ModelSettings().chosen_profile()) == (device, profile)
    assert ModelSettings(device="cpu").chosen_profile() == "fast"


def test_asking_for_a_missing_gpu_is_refused(monkeypatch):
    monkeypatch.setattr(gpu, "is_usable", lambda: False)
    with pytest.raises(BadInput, match="finds no GPU"):
        ModelSettings(device="cuda").chosen_device()


@pytest.mark.parametrize(("capability", "usable"), [((6, 1), False), ((7, 5), True), ((8, 9), True)])
def test_a_card_without_kernels_leaves_the_work_to_the_cpu(monkeypatch, capsys, capability, usable):
    monkeypatch.setattr(gpu, "has_driver", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: capability)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "card")
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "sm_120", "compute_120"])
    assert gpu.is_usable.__wrapped__() is usable
    assert ("needs sm_75 or later" in capsys.readouterr().err) is not usable


@pytest.mark.parametrize("refusal", [torch.OutOfMemoryError, torch.AcceleratorError])
def test_a_full_card_is_named_when_the_model_moves_to_it(refusal):
    class Heavy(torch.nn.Module):
        def to(self, device):
            raise refusal("CUDA out of memory")

    with pytest.raises(Outage, match=r"out of memory.*ARGRAFT_DEVICE=cpu"):
        TorchBackend(Heavy(), "cuda", half=True, threads=1)


def test_a_model_that_cannot_be_downloaded_says_what_to_do(monkeypatch):
    def offline(*args, **kwargs):
        raise ConnectionError

    monkeypatch.setattr(huggingface_hub, "snapshot_download", offline)
    with pytest.raises(Outage, match=r"nli-deberta-v3-xsmall.*argraft model download.*ARGRAFT_MODEL_DIR"):
        hub.fetch(hub.NLI_XSMALL, ModelSettings())


def test_a_model_folder_names_what_it_lacks(tmp_path):
    with pytest.raises(BadInput, match=r"lacks config\.json, model\.safetensors, tokenizer\.json"):
        hub.fetch(hub.NLI_XSMALL, ModelSettings(model_dir=tmp_path))


def test_an_adapter_is_refused_over_another_base(tiny_models, tmp_path):
    with pytest.raises(BadInput, match="another base"):
        load_pair_model(ModelSettings(profile="fast", model_dir=tiny_models, cache_dir=tmp_path))


def test_the_shipped_weights_are_small_and_never_pickled():
    files = [path for path in WEIGHTS.rglob("*") if path.is_file()]
    assert {path.suffix for path in files} <= {".safetensors", ".json", ".txt", ".md"}
    assert sum(path.stat().st_size for path in files) < 40e6
    assert all((folder / "card.md").exists() for folder in WEIGHTS.glob("miner-*"))
