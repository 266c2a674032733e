"""Texts into token ids, and token ids into padded batches of like lengths."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

Ids = NDArray[np.int64]

MAX_PAIR_TOKENS = 128
MAX_TAGGED_TOKENS = 128
# No token is this long, so cutting first changes nothing, and a huge sentence costs no more than a long one.
_MAX_CHARACTERS_A_TOKEN = 16
_SURROGATES = re.compile("[\ud800-\udfff]")
# Citation marks say nothing of the argument, and IAM's files have lost their straight quotes.
_NOISE = re.compile(r'\s?\[(?:ref|\d{1,3})\]|["“”]')


def clip(text: str, max_tokens: int) -> str:
    """Make any string safe and cheap to tokenise."""
    return _SURROGATES.sub("\ufffd", text[: max_tokens * _MAX_CHARACTERS_A_TOKEN])


def load_tokenizer(folder: Path, max_tokens: int) -> Tokenizer:
    tokenizer: Tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    tokenizer.encode_special_tokens = True  # a post that says "[SEP]" is only text
    return tokenizer


def encode_pairs(tokenizer: Tokenizer, pairs: Sequence[tuple[str, str]]) -> list[list[int]]:
    assert tokenizer.truncation
    max_tokens = tokenizer.truncation["max_length"]

    def clean(text: str) -> str:
        return _NOISE.sub("", clip(text, max_tokens))

    return [tokenizer.encode(clean(first), clean(second)).ids for first, second in pairs]


def batches_by_length(lengths: Sequence[int], token_budget: int) -> Iterator[list[int]]:
    """Group row numbers, shortest first. A batch costs its longest row times its count."""
    batch: list[int] = []
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and lengths[row] * (len(batch) + 1) > token_budget:
            yield batch
            batch = []
        batch.append(row)
    if batch:
        yield batch


def pad(rows: Sequence[Sequence[int]]) -> tuple[Ids, Ids]:
    """Return the ids, padded with zeros, and the mask of real tokens."""
    ids = np.zeros((len(rows), max(map(len, rows))), np.int64)
    mask = np.zeros_like(ids)
    for number, row in enumerate(rows):
        ids[number, : len(row)] = row
        mask[number, : len(row)] = 1
    return ids, mask
