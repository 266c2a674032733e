"""DeBERTa-v3 for training on short pairs.

It computes what transformers' model does, with two savings: attention reads only the relative
positions that the batch has, and the last layer is run for the first token alone.
"""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from argraft_models.checkpoint import Checkpoint
from argraft_models.deberta import Heads


def _skew(scores: Tensor) -> Tensor:
    """Turn scores by (token, distance) into scores by (token, token), without a gather."""
    length = scores.shape[-2]
    flat = scores.flatten(-2)[..., length - 1 : -1]
    return torch.unflatten(flat, -1, (length, 2 * length - 1))[..., :length]


class Layer(nn.Module):
    def __init__(self, width: int, inner: int, attention_heads: int, epsilon: float) -> None:
        super().__init__()
        self.attention_heads = attention_heads
        self.qkv: nn.Module = nn.Linear(width, 3 * width)
        self.attended: nn.Module = nn.Linear(width, width)
        self.attended_norm = nn.LayerNorm(width, epsilon)
        self.up: nn.Module = nn.Linear(width, inner)
        self.down: nn.Module = nn.Linear(inner, width)
        self.down_norm = nn.LayerNorm(width, epsilon)

    def _project(self, states: Tensor) -> tuple[Tensor, ...]:
        projected: Tensor = self.qkv(states).unflatten(-1, (3, self.attention_heads, -1))
        return projected.permute(2, 0, 3, 1, 4).contiguous().unbind()

    def forward(self, states: Tensor, distances: Tensor, padding: Tensor, first_only: bool) -> Tensor:
        query, key, value = self._project(states)
        distance_query, distance_key, _ = self._project(distances)
        scores = (
            query @ key.mT
            + _skew(query @ distance_key[:, :, :-1].flip(2).mT)
            + _skew(key @ distance_query[:, :, 1:].mT).mT
        )
        if first_only:
            scores, states = scores[:, :, :1], states[:, :1]
        weights = (scores / math.sqrt(3 * query.shape[-1]) + padding.to(scores.dtype)).softmax(-1)
        states = self.attended_norm(states + self.attended((weights @ value).transpose(1, 2).flatten(2)))
        result: Tensor = self.down_norm(states + self.down(functional.gelu(self.up(states))))
        return result


class NarrowNetwork(Heads):
    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint)
        shape = checkpoint.shape
        width = shape.width
        with torch.device("meta"):
            self.words = nn.Embedding(shape.vocabulary, width, _weight=torch.empty(shape.vocabulary, width))
            self.words_norm = nn.LayerNorm(width, shape.epsilon)
            self.distances = nn.Parameter(torch.empty(checkpoint.tensors["distances"].shape))
            self.layers = nn.ModuleList(
                Layer(width, shape.inner, shape.attention_heads, shape.epsilon) for _ in range(shape.layers)
            )
        self.take_weights(checkpoint)

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        return self.above(0, self.words_norm(self.words(ids)), mask)

    def above(self, layers: int, states: Tensor, mask: Tensor) -> Tensor:
        """The logits, from the states that so many layers gave."""
        length, middle = states.shape[1], len(self.distances) // 2
        distances = self.distances[None, middle - length : middle + length + 1]
        padding = (mask[:, None, None, :] - 1) * 1e4
        lower = None
        for number in range(layers, len(self.layers)):
            lower = states if number == self.summary_layer else lower
            states = self.layers[number](states, distances, padding, number + 1 == len(self.layers))
        return self.logits(states[:, 0], lower, mask)
