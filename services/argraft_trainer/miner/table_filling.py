"""The multi-task model for CEPE: two sequences and their table, each updated from the others.

It follows the attention-guided multi-cross encoder of Cheng et al. 2021, with one layer as in the IAM paper.
There are only a few hundred claims to fit it on, so a sentence's vector is the frozen pair model's output.
It reads whole articles, because the edges of a passage would tell it where the claim is.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from argraft_miner.extraction import Reading
from argraft_models.calibration import Scores
from argraft_models.features import EVIDENCE_REACH, EvidenceFeatures

_BAND = 2 * EVIDENCE_REACH + 1
_WIDTH = 24
_EPOCHS = 12


@dataclass(frozen=True)
class Article:
    """The table is a band: row i, column k is the pair of sentence i and sentence i + k - EVIDENCE_REACH."""

    sentences: Tensor
    pairs: Tensor
    inside: Tensor


def describe(reading: Reading) -> Article:
    texts = reading.document.sentences
    features = EvidenceFeatures(texts, reading.logits)
    pairs, inside = torch.zeros(len(texts), _BAND, 1), torch.zeros(len(texts), _BAND, dtype=torch.bool)
    for claim in range(len(texts)):
        near = features.candidates(claim)
        columns = slice(near.start - claim + EVIDENCE_REACH, near.stop - claim + EVIDENCE_REACH)
        pairs[claim, columns, 0] = torch.tensor([features.overlap(claim, other) for other in near])
        inside[claim, columns] = True
    return Article(torch.from_numpy(features.described).float(), pairs, inside)


class TableFiller(nn.Module):
    def __init__(self, sentences: Tensor) -> None:
        """`sentences` is a sample, for standardising."""
        super().__init__()
        self.centre, self.spread = sentences.mean(0), sentences.std(0).clamp(min=1e-3)
        self.sequences = nn.Linear(sentences.shape[1], 2 * _WIDTH)
        self.distance = nn.Parameter(torch.zeros(_BAND, _WIDTH))
        self.overlap = nn.Linear(1, _WIDTH)
        self.attention = nn.Linear(_WIDTH, 2)
        self.update_claims = nn.Linear(2 * _WIDTH, _WIDTH)
        self.update_evidence = nn.Linear(2 * _WIDTH, _WIDTH)
        self.update_table = nn.Linear(3 * _WIDTH, _WIDTH)
        self.labels = nn.ModuleList(nn.Linear(_WIDTH, 1) for _ in range(3))
        self.distance_prior = nn.Parameter(-3 - 0.4 * (torch.arange(_BAND) - EVIDENCE_REACH - 1).abs())

    def forward(self, article: Article) -> list[Tensor]:
        """Return the logits of the claims, of the evidence, and of the table."""
        count = len(article.sentences)
        other = (torch.arange(count)[:, None] + torch.arange(_BAND) - EVIDENCE_REACH).clamp(0, count - 1)
        standard = (article.sentences - self.centre) / self.spread
        claims, evidence = self.sequences(standard).tanh().chunk(2, -1)
        table = (claims[:, None] + evidence[other] + self.distance + self.overlap(article.pairs)).relu()

        by_row, by_column = self.attention(table).unbind(-1)
        by_column = by_column[other, torch.arange(_BAND).flip(0)]
        for_claims, for_evidence = (
            (scores + self.distance_prior).masked_fill(~article.inside, -1e4).softmax(1)[..., None]
            for scores in (by_row, by_column)
        )
        heard_by_claims = torch.cat([claims, (for_claims * evidence[other]).sum(1)], -1)
        heard_by_evidence = torch.cat([evidence, (for_evidence * claims[other]).sum(1)], -1)
        claims = claims + self.update_claims(heard_by_claims).tanh()
        evidence = evidence + self.update_evidence(heard_by_evidence).tanh()
        table = self.update_table(
            torch.cat([table, claims[:, None].expand_as(table), evidence[other]], -1)
        ).relu()

        logits = [
            label(states)[..., 0]
            for label, states in zip(self.labels, (claims, evidence, table), strict=True)
        ]
        return [logits[0], logits[1], logits[2] + self.distance_prior]

    def band(self, article: Article) -> Scores:
        with torch.no_grad():
            return np.asarray(self(article)[2].sigmoid() * article.inside, np.float64)


def fit(
    articles: Sequence[Article], claims: Sequence[Sequence[bool]], pairs: Sequence[set[tuple[int, int]]]
) -> TableFiller:
    torch.manual_seed(0)
    network = TableFiller(torch.cat([article.sentences for article in articles]))
    answers = []
    for article, is_claim, gold in zip(articles, claims, pairs, strict=True):
        evidence, table = torch.zeros(len(is_claim)), torch.zeros(article.inside.shape)
        for claim, other in gold:
            if abs(other - claim) <= EVIDENCE_REACH:
                evidence[other] = table[claim, other - claim + EVIDENCE_REACH] = 1
        answers.append((torch.tensor(is_claim).float(), evidence, table))
    optimizer = torch.optim.AdamW(network.parameters(), 5e-3, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, _EPOCHS * len(articles))
    for _ in range(_EPOCHS):
        for number in torch.randperm(len(articles)).tolist():
            article = articles[number]
            losses = [
                functional.binary_cross_entropy_with_logits(logits, answer, weight, reduction="sum")
                for logits, answer, weight in zip(
                    network(article), answers[number], (None, None, article.inside.float()), strict=True
                )
            ]
            optimizer.zero_grad()
            torch.autograd.backward(torch.stack(losses).sum())
            optimizer.step()
            schedule.step()
    return network
