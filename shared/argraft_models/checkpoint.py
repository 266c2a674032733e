"""A model's weights as plain arrays, under the names that both of our runtimes use."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file

from argraft_core.errors import BadInput
from argraft_models import heads
from argraft_models.tokens import MAX_PAIR_TOKENS

Floats = NDArray[np.float32]

SUMMARY = "summary"
"""An adapter's optional head on the mean of one lower layer's states. It adds to the tasks' logits."""

_NLI_LABELS = ("entailment", "contradiction", "neutral")
_FARTHEST = 511

LAYER_PARTS = {
    "attended": "attention.output.dense",
    "attended_norm": "attention.output.LayerNorm",
    "up": "intermediate.dense",
    "down": "output.dense",
    "down_norm": "output.LayerNorm",
}


@dataclass(frozen=True)
class Shape:
    vocabulary: int
    width: int
    inner: int
    layers: int
    attention_heads: int
    epsilon: float


@dataclass(frozen=True)
class Checkpoint:
    shape: Shape
    tensors: dict[str, Floats]

    @property
    def summary_layer(self) -> int | None:
        """How many layers lie under the summary head."""
        layer = self.tensors.get(f"{SUMMARY}.layer")
        return None if layer is None else int(layer[0])


def read_config(folder: Path) -> dict[str, Any]:
    try:
        return dict(json.loads((folder / "config.json").read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, TypeError) as error:
        raise BadInput(f"can't read {folder / 'config.json'}: {error}") from error


def read_tensors(path: Path) -> dict[str, Floats]:
    try:
        return {name: tensor.astype(np.float32, copy=False) for name, tensor in load_file(path).items()}
    except (OSError, SafetensorError) as error:
        raise BadInput(f"can't read the weights in {path}: {error}") from error


def _read_layers(folder: Path, projection_suffix: str) -> tuple[Checkpoint, dict[str, Floats]]:
    """Read what BERT and DeBERTa have in common. Also return the file's tensors, by their own names."""
    config = read_config(folder)
    shape = Shape(
        config["vocab_size"],
        config["hidden_size"],
        config["intermediate_size"],
        config["num_hidden_layers"],
        config["num_attention_heads"],
        config["layer_norm_eps"],
    )
    source = {
        name.removeprefix("deberta.").removeprefix("bert."): tensor
        for name, tensor in read_tensors(folder / "model.safetensors").items()
    }
    tensors = {"words.weight": source["embeddings.word_embeddings.weight"]}
    for part in ("weight", "bias"):
        tensors[f"words_norm.{part}"] = source[f"embeddings.LayerNorm.{part}"]
        for number in range(shape.layers):
            theirs, ours = f"encoder.layer.{number}", f"layers.{number}"
            projections = (f"{name}{projection_suffix}" for name in ("query", "key", "value"))
            tensors[f"{ours}.qkv.{part}"] = np.concatenate(
                [source[f"{theirs}.attention.self.{name}.{part}"] for name in projections]
            )
            for name, their_name in LAYER_PARTS.items():
                tensors[f"{ours}.{name}.{part}"] = source[f"{theirs}.{their_name}.{part}"]
    return Checkpoint(shape, tensors), source


def person_tags(folder: Path) -> Floats:
    labels = read_config(folder).get("id2label", {})
    return np.array([labels[key].endswith("-PER") for key in sorted(labels, key=int)], np.float32)


def read_bert(folder: Path) -> Checkpoint:
    """A model that tags tokens keeps its head, and `person` marks the tags that are a person's name."""
    checkpoint, source = _read_layers(folder, "")
    first_segment = source["embeddings.token_type_embeddings.weight"][0]
    checkpoint.tensors["positions"] = source["embeddings.position_embeddings.weight"] + first_segment
    if "classifier.weight" in source and (person := person_tags(folder)).any():
        checkpoint.tensors.update(
            {f"tags.{part}": source[f"classifier.{part}"] for part in ("weight", "bias")}
        )
        checkpoint.tensors["person"] = person
    return checkpoint


def read_base(folder: Path, max_tokens: int = MAX_PAIR_TOKENS) -> Checkpoint:
    """Read a DeBERTa-v3 NLI model. Stance and `SAYS` start from its own classifier, the rest at zero."""
    config = read_config(folder)
    labels = config.get("label2id", {})
    if config.get("model_type") != "deberta-v2" or not set(_NLI_LABELS) <= labels.keys():
        raise BadInput(f"{folder} is not a DeBERTa-v3 model trained on NLI")
    checkpoint, source = _read_layers(folder, "_proj")
    tensors = checkpoint.tensors
    tensors["distances"] = _distances(source, checkpoint.shape.epsilon, max_tokens)
    for part in ("weight", "bias"):
        tensors[f"stance_pool.{part}"] = source[f"pooler.dense.{part}"]
        tensors[f"task_pool.{part}"] = source[f"pooler.dense.{part}"].copy()
        classifier = source[f"classifier.{part}"]
        tensors[f"stance_head.{part}"] = (
            classifier[[labels["entailment"]]] - classifier[[labels["contradiction"]]]
        )
        tensors[f"task_head.{part}"] = np.zeros((heads.TASKS, *classifier.shape[1:]), np.float32)
        tensors[f"says_head.{part}"] = classifier[[labels[name] for name in _NLI_LABELS]]
    return checkpoint


def _distances(source: dict[str, Floats], epsilon: float, max_tokens: int) -> Floats:
    """The normalised embeddings of the distances within a pair. Past 128 they share buckets, by logarithm."""
    table = source["encoder.rel_embeddings.weight"]
    middle, distances = len(table) // 2, np.arange(-max_tokens, max_tokens + 1)
    near, apart = middle // 2, np.abs(distances)
    far = near + np.ceil(np.log(apart.clip(near) / near) / np.log(_FARTHEST / near) * (near - 1))
    table = table[middle + np.sign(distances) * np.where(apart <= near, apart, far.astype(np.intp))]
    table = (table - table.mean(-1, keepdims=True)) / np.sqrt(table.var(-1, keepdims=True) + epsilon)
    return np.asarray(table * source["encoder.LayerNorm.weight"] + source["encoder.LayerNorm.bias"])


def read_adapted(base: Path, adapter: Path, max_tokens: int = MAX_PAIR_TOKENS) -> Checkpoint:
    """Add each low-rank pair to its matrix. The adapter's other tensors replace the base's."""
    checkpoint = read_base(base, max_tokens)
    trained = read_tensors(adapter)
    checkpoint.tensors.update({name: each for name, each in trained.items() if name.startswith(SUMMARY)})
    for name, tensor in trained.items():
        module, _, part = name.rpartition(".")
        if part == "lora_a":
            continue
        if part == "lora_b":
            name, tensor = f"{module}.weight", tensor @ trained[f"{module}.lora_a"]
        before = checkpoint.tensors.get(name)
        if before is None or before.shape != tensor.shape:
            raise BadInput(f"{adapter} was trained over another base than the one in {base}")
        checkpoint.tensors[name] = before + tensor if part == "lora_b" else tensor
    return checkpoint
