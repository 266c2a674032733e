"""The GPU path, with no network, no Kafka, and random weights of the served shapes. It runs on a CPU too.

.venv/bin/python tests/benchmarks/gpu_check.py
"""

import json
import os
import shutil
import tempfile
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

# It sets what torch reads on import, as in the product.
import argraft_models

# isort: split
import click
import numpy as np
import torch
from safetensors.numpy import save_file
from tokenizers import Tokenizer, models, pre_tokenizers, processors, trainers
from transformers import (
    BertConfig,
    BertModel,
    DebertaV2Config,
    DebertaV2ForSequenceClassification,
    PreTrainedTokenizerFast,
)

from argraft_api.discussion import suggest_jobs
from argraft_cli.demo import MAP_FILE, POSTS_FILE
from argraft_core.api.intake import PostContext
from argraft_core.posts import Post
from argraft_core.readings import Question
from argraft_formats.maps import read_map
from argraft_formats.posts import read_posts
from argraft_miner.service import open_miner
from argraft_models import heads, hub
from argraft_models.calibration import CALIBRATION, EVIDENCE_TREES
from argraft_models.careful import load_careful_reader
from argraft_models.checkpoint import SUMMARY, read_adapted
from argraft_models.pairs import ADAPTER, MANIFEST, WEIGHTS, load_pair_model, pair_network
from argraft_models.settings import ModelSettings
from argraft_models.tokens import MAX_PAIR_TOKENS, encode_pairs, load_tokenizer
from argraft_models.torch_backend import TorchBackend
from argraft_placer.service import open_file_placer
from argraft_points.vectors import sigmoid
from argraft_stream.settings import StreamSettings
from argraft_trainer.bench.timing import time_turn
from argraft_trainer.miner.adapter import AdapterRun
from argraft_trainer.miner.examples import Example
from argraft_trainer.miner.job import Job, has_bf16
from argraft_trainer.miner.recipe import BASES, Recipe

WIDTHS = {"fast": 384, "accurate": 1024, "multilingual": 768}
GERMAN = "Die Geschäfte in der Innenstadt würden ohne die Parkplätze viele ihrer Kunden verlieren."
MOST_GAP = 0.015
FORUM_POST_CHARACTERS = 1_000
SPECIAL = ["[PAD]", "[CLS]", "[SEP]", "[UNK]"]


def write_tokenizer(texts, folder):
    """A token a word, which is about what the real ones give."""
    tokenizer = Tokenizer(models.WordLevel(unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.train_from_iterator(texts, trainers.WordLevelTrainer(special_tokens=SPECIAL))
    tokenizer.post_processor = processors.TemplateProcessing(
        "[CLS] $A [SEP]", "[CLS] $A [SEP] $B [SEP]", [("[CLS]", 1), ("[SEP]", 2)]
    )
    PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="[PAD]").save_pretrained(folder)


def write_model(model, source, folder, texts):
    own = folder / source.name.rpartition("/")[2]
    model.save_pretrained(own)
    write_tokenizer(texts, own)
    return own


def write_base(folder, name, layers, texts):
    torch.manual_seed(0)
    width = WIDTHS[name]
    pair = DebertaV2Config(
        hidden_size=width,
        pooler_hidden_size=width,
        intermediate_size=4 * width,
        num_attention_heads=width // 64,
        num_hidden_layers=2 * layers if name == "accurate" else layers,
        relative_attention=True,
        position_buckets=256,
        norm_rel_ebd="layer_norm",
        share_att_key=True,
        pos_att_type=["p2c", "c2p"],
        position_biased_input=False,
        id2label={0: "contradiction", 1: "entailment", 2: "neutral"},
        label2id={"contradiction": 0, "entailment": 1, "neutral": 2},
    )
    return write_model(DebertaV2ForSequenceClassification(pair), BASES[name], folder, texts)


def write_encoder(folder, layers, texts):
    encoder = BertConfig(hidden_size=384, intermediate_size=1536, num_hidden_layers=max(1, layers // 2))
    write_model(BertModel(encoder), hub.MINILM, folder, texts)


def write_summary(path, width):
    """An adapter of nothing but a random summary head."""
    shapes = {"pool.weight": (512, width), "pool.bias": 512, "head.weight": (heads.TASKS, 512)}
    rng = np.random.default_rng(0)
    tensors = {name: rng.normal(0, 0.02, shape) for name, shape in shapes.items()}
    tensors |= {"head.bias": np.zeros(heads.TASKS), "layer": np.zeros(1)}
    save_file({f"{SUMMARY}.{name}": each for name, each in tensors.items()}, path)
    return path


def train(base, out, name, device, pairs):
    """The adapter that the other checks serve."""
    out.mkdir()
    recipe = Recipe(epochs=2, learning_rate=1e-2, frozen_layers=0, other_corpora=0)
    start = write_summary(out / "start", WIDTHS[name])
    run = AdapterRun(base, recipe, device, has_bf16(device), out / "progress", start=start)
    examples, losses = [Example(*pair, {heads.CLAIM: 1, heads.PRO: 0}) for pair in pairs], []
    run.train(lambda _: list(examples), lambda _, loss: losses.append(loss))
    run.save_adapter(out / ADAPTER)
    (out / MANIFEST).write_text(Job(name, recipe, ModelSettings(), out, "").manifest.model_dump_json())
    for file in (CALIBRATION, EVIDENCE_TREES):
        shutil.copyfile(WEIGHTS / "miner-fast" / file, out / file)
    return {"passed": bool(losses[-1] < losses[0]), "losses": [round(each, 4) for each in losses]}


def gap(expected, actual):
    return float(np.abs(sigmoid(expected) - sigmoid(actual)).mean())


@contextmanager
def little_memory(device, network):
    """A card is really left short. A CPU can't be, so there the error is raised by hand."""

    def refuse(_, inputs):
        if inputs[0].numel() > MAX_PAIR_TOKENS:
            raise torch.OutOfMemoryError

    if device == "cpu":
        with network.register_forward_pre_hook(refuse):
            yield
        return
    torch.cuda.empty_cache()
    whole = torch.cuda.get_device_properties().total_memory
    torch.cuda.set_per_process_memory_fraction((torch.cuda.memory_reserved() + 400 * 2**20) / whole)
    try:
        yield
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)


def check_backend(base, adapter, settings, pairs):
    device, network = settings.chosen_device(), pair_network(base, partial(read_adapted, base, adapter))
    rows = encode_pairs(load_tokenizer(base, MAX_PAIR_TOKENS), pairs)
    expected = TorchBackend(network, "cpu", half=False, threads=settings.threads).run(rows)
    half = TorchBackend(network, device, half=True, threads=settings.threads)
    halved, budget = gap(expected, half.run(rows)), half.token_budget
    copies = 1 if device == "cpu" else 1 + budget // sum(map(len, rows))
    with little_memory(device, network):
        squeezed = gap(np.tile(expected, (copies, 1)), half.run(rows * copies))
    return {
        "half_precision": {"passed": halved < MOST_GAP, "mean_gap_from_cpu_fp32": halved},
        "out_of_memory": {
            "passed": squeezed < MOST_GAP and half.token_budget < budget,
            "batch_tokens": [budget, half.token_budget],
        },
    }


def check_reader(texts, topic, count):
    """The served second reader, against the same on the CPU in fp32."""
    questions = [
        Question(id=str(number), topic=topic, text=f"{text} ({number})", statements=[topic])
        for number, text in enumerate(islice(cycle(texts), count))
    ]
    served = load_careful_reader(ModelSettings())
    plain = load_careful_reader(ModelSettings(device="cpu", runtime="torch"))
    expected, actual = ([each.says for each in reader.read(questions[:8])] for reader in (plain, served))
    strayed, start = float(np.abs(np.subtract(expected, actual)).mean()), perf_counter()
    served.read(questions)
    return {
        "passed": strayed < MOST_GAP,
        "mean_gap_from_cpu_fp32": strayed,
        "pairs_per_second": round(2 * count / (perf_counter() - start), 1),
    }


class TwoClaimsAPost:
    """Random weights would keep any number of sentences, where real ones keep about two."""

    def __init__(self, miner):
        self.miner = miner

    def mine(self, request):
        mined = self.miner.mine(request.model_copy(update={"scope": "all"}))
        documents = [
            each.model_copy(update={"arguments": kept, "contexts": [""] * len(kept)})
            for each in mined.documents
            for kept in [each.arguments[:: max(1, len(each.arguments) - 1)]]
        ]
        return mined.model_copy(update={"documents": documents})


def forum_jobs(argument_map, texts, count):
    """The demo's posts are joined to a forum post's length. Each differs, so that no vector is remembered."""
    source, context = cycle(texts), PostContext(action="mine", topic=argument_map.root.text)
    together = round(FORUM_POST_CHARACTERS * len(texts) / sum(map(len, texts)))
    joined = (" ".join(islice(source, together)).replace(".", f" {number}.") for number in range(count))
    return [
        (Post(id=number, map_id=argument_map.id, text=text), context) for number, text in enumerate(joined)
    ]


def rates(argument_map, jobs):
    @contextmanager
    def start_pass():
        with open_miner() as miner, open_file_placer([argument_map]) as placer:
            list(suggest_jobs(jobs[:1], TwoClaimsAPost(miner), placer, StreamSettings()))
            yield lambda: list(suggest_jobs(jobs[1:], TwoClaimsAPost(miner), placer, StreamSettings()))

    turn = time_turn(start_pass, len(jobs) - 1, least_seconds=0)
    seconds = turn.stage_seconds | {"all": turn.seconds}
    return {stage: round(turn.posts / taken, 1) for stage, taken in seconds.items() if taken}


@click.command(help=__doc__)
@click.option("--posts", type=int, help="To time. By default 2,000 on a GPU, and 30 on a CPU.")
@click.option(
    "--layers", default=12, show_default=True, help="The served pair models have 12, the careful one 24."
)
def main(posts, layers):
    settings, argument_map = ModelSettings(), read_map(MAP_FILE)
    device, profile = settings.chosen_device(), settings.chosen_profile()
    texts = [post.text for post in read_posts(POSTS_FILE)]
    pairs = [(text, argument_map.root.text) for text in texts[:8]]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_encoder(folder, layers, texts)
        checks, bases, weights = {}, {}, {name: folder / f"miner-{name}" for name in WIDTHS}
        for name, out in weights.items():
            bases[name] = write_base(folder, name, layers, [*texts, GERMAN])
            checks[f"training_{name}"] = train(bases[name], out, name, device, pairs)
        checks |= check_backend(bases[profile], weights[profile] / ADAPTER, settings, pairs)
        # `accurate` takes its fast model from the shipped weights' folder.
        argraft_models.pairs.WEIGHTS = folder
        os.environ.update(
            ARGRAFT_MODEL_DIR=scratch,
            ARGRAFT_CACHE_DIR=scratch,
            ARGRAFT_MINER_WEIGHTS=str(weights[profile]),
            ARGRAFT_READER_WEIGHTS=str(weights["accurate"]),
            ARGRAFT_MULTILINGUAL_WEIGHTS=str(weights["multilingual"]),
        )
        posts = posts or (2_000 if device == "cuda" else 30)
        checks["second_reading"] = check_reader(texts, argument_map.root.text, posts)
        checks["other_languages"] = check_reader([GERMAN], argument_map.root.text, posts)
        jobs = forum_jobs(argument_map, texts, 1 + posts)
        report = {
            "device": torch.cuda.get_device_name() if device == "cuda" else "cpu",
            "profile": profile,
            "runtime": load_pair_model(ModelSettings()).runtime,
            **checks,
            "posts_per_second": rates(argument_map, jobs),
        }
    print(json.dumps(report, indent=2))
    if failed := [name for name, check in checks.items() if not check["passed"]]:
        raise click.ClickException(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
