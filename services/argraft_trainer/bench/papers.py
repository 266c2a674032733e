"""The papers' pipeline: RoBERTa-base for each classifier, and all-mpnet-base-v2 for placement, in fp32.

Its heads are untrained, which costs the same. It shares our sentences, and takes the claims that we kept.
"""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import nullcontext

import torch
from sentence_transformers import SentenceTransformer
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from argraft_models import hub
from argraft_models.settings import ModelSettings
from argraft_models.tokens import MAX_PAIR_TOKENS
from argraft_trainer.bench.ours import Claims
from argraft_trainer.bench.timing import Turn, time_turn
from argraft_trainer.bench.workload import Workload, sentences_of

_BATCH = 32
_EVIDENCE_WINDOW = 10  # The paper reads 10 to 15 sentences on each side of a claim.
_CANDIDATES = 5

_loaded: list["PapersPipeline"] = []


class PapersPipeline:
    def __init__(self, workload: Workload, by_length: bool) -> None:
        settings = ModelSettings()
        torch.set_num_threads(settings.threads)
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        self._workload, self._by_length, self._device = workload, by_length, settings.chosen_device()
        roberta, mpnet = hub.fetch(hub.ROBERTA, settings), hub.fetch(hub.MPNET, settings)
        self._tokenizer = AutoTokenizer.from_pretrained(roberta)
        # One copy stands for the four classifiers, which flatters the papers' memory and not their time.
        self._classifier = AutoModelForSequenceClassification.from_pretrained(roberta).to(self._device).eval()
        self._encoder = SentenceTransformer(str(mpnet), device=self._device)
        self._nodes = {each.id: [node.text for node in each.nodes] for each in workload.maps}
        self._vectors = {map_id: self._encode(texts) for map_id, texts in self._nodes.items()}

    def run(self, claims: Claims) -> None:
        claim_pairs, stance_pairs, evidence_pairs, to_place = [], [], [], []
        for (post, context), found in zip(self._workload.jobs, claims, strict=True):
            sentences = sentences_of(post, context)
            claim_pairs += [(context.topic, sentence.text) for sentence in sentences]
            for start, passage in found:
                place = bisect_left(sentences, start, key=lambda sentence: sentence.start)
                claim = sentences[place].text
                window = sentences[max(0, place - _EVIDENCE_WINDOW) : place + _EVIDENCE_WINDOW + 1]
                stance_pairs.append((context.topic, claim))
                evidence_pairs += [(claim, other.text) for other in window if other.start != start]
                to_place.append((post.map_id, passage))
        for pairs in (claim_pairs, stance_pairs, evidence_pairs, self._candidate_pairs(to_place)):
            self._classify(pairs)

    def _candidate_pairs(self, to_place: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        pairs = []
        for (map_id, text), vector in zip(
            to_place, self._encode([text for _, text in to_place]), strict=True
        ):
            best = (self._vectors[map_id] @ vector).argsort(descending=True)[:_CANDIDATES]
            pairs += [(text, self._nodes[map_id][place]) for place in best.tolist()]
        return pairs

    def _encode(self, texts: list[str]) -> torch.Tensor:
        vectors: torch.Tensor = self._encoder.encode(
            texts, batch_size=_BATCH, convert_to_tensor=True, normalize_embeddings=True
        )
        return vectors

    @torch.inference_mode()
    def _classify(self, pairs: list[tuple[str, str]]) -> list[int]:
        if self._by_length:
            pairs = sorted(pairs, key=lambda pair: len(pair[0]) + len(pair[1]))
        labels = []
        for start in range(0, len(pairs), _BATCH):
            batch = self._tokenizer(
                pairs[start : start + _BATCH],
                padding=True,
                truncation=True,
                max_length=MAX_PAIR_TOKENS,
                return_tensors="pt",
            )
            labels += self._classifier(**batch.to(self._device)).logits.argmax(-1).tolist()
        return labels


def time_papers(workload: Workload, seconds: float, claims: Claims, by_length: bool) -> Turn:
    """Call it in a process of its own, which keeps the pipeline for the next turn."""
    if not _loaded:
        _loaded.append(PapersPipeline(workload, by_length))
    return time_turn(lambda: nullcontext(lambda: _loaded[0].run(claims)), len(workload.jobs), seconds)
