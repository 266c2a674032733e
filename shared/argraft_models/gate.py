"""A guess at a sentence's worth from its words alone, so that the pair model can pass over idle ones."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from argraft_models.calibration import Scores
from argraft_models.checkpoint import Floats, read_tensors
from argraft_models.tokens import MAX_PAIR_TOKENS, clip

GATE = "gate.safetensors"

_STEM = re.compile(r"\b(\w{4,5})\w*")
_MARKS = [re.compile(each, re.I) for each in (r"\?", r"\.$", r"\d", r"\b(?:I|my|me)\b", r"\byour?\b")]


def describe(tokenizer: Tokenizer, topic: str, sentences: Sequence[str]) -> tuple[list[list[int]], Scores]:
    """Each sentence's tokens, and a row of numbers on its form."""
    texts = [clip(sentence, MAX_PAIR_TOKENS) for sentence in sentences]
    subject = set(_STEM.findall(topic.lower()))
    rows = [tokenizer.encode(text).ids for text in texts]
    forms = [
        [
            math.log(len(row)),
            1 / len(row),
            not subject.isdisjoint(_STEM.findall(text.lower())),
            *(bool(mark.search(text)) for mark in _MARKS),
        ]
        for text, row in zip(texts, rows, strict=True)
    ]
    return rows, np.array(forms, np.float64)


class Gate:
    """A linear model with a weight for each token, and another for each token that opens a sentence."""

    def __init__(self, folder: Path, tokenizer: Tokenizer) -> None:
        self._tokenizer, self._weights = tokenizer, read_tensors(folder / GATE)
        self.least_worth = float(self._weights["least_worth"][0])
        self.idle: Floats = self._weights["idle"]
        """The logits that stand for a sentence that was passed over: prose that argues nothing."""

    def worths(self, topic: str, sentences: Sequence[str]) -> Scores:
        rows, forms = describe(self._tokenizer, topic, sentences)
        words, openers = self._weights["words"], self._weights["openers"]
        by_words = [words[row].mean() + openers[row[1]] for row in rows]
        return np.asarray(by_words + forms @ self._weights["form"] + self._weights["bias"]).clip(0, 1)
