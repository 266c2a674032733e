"""Claims, stance and evidence in texts that are already split into sentences."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

import numpy as np
from lightgbm import Booster
from lightgbm.basic import LightGBMError

from argraft_core.errors import BadInput
from argraft_models import heads, hub
from argraft_models.calibration import CALIBRATION, EVIDENCE_TREES, SECOND_OPINION, Calibration, Scores
from argraft_models.checkpoint import Floats
from argraft_models.features import EvidenceFeatures, post_features, sentence_features
from argraft_models.pairs import ADAPTER, MANIFEST, PairModel, read_record
from argraft_points.vectors import sigmoid

ScorePairs = Callable[[Sequence[tuple[str, str]]], Floats]


@dataclass(frozen=True)
class Document:
    topic: str
    sentences: Sequence[str]


@dataclass(frozen=True)
class SentenceScores:
    claim: float
    pro: float
    argues: float
    quality: float
    kinds: dict[str, float]


@dataclass(frozen=True)
class Reading:
    document: Document
    sentences: list[SentenceScores]
    claim_threshold: float
    argues_threshold: float
    logits: Floats = field(repr=False, compare=False)

    def claims(self) -> list[int]:
        return [place for place, scores in enumerate(self.sentences) if scores.claim >= self.claim_threshold]


Wanted = Sequence[tuple[Reading, Sequence[int]]]
"""Readings, each with the places of the claims whose evidence is wanted."""


def read_logits(score: ScorePairs, documents: Sequence[Document]) -> list[Floats]:
    logits = score([(text, document.topic) for document in documents for text in document.sentences])
    ends = accumulate((len(document.sentences) for document in documents), initial=0)
    return [logits[start:end] for start, end in pairwise(ends)]


def evidence_pair(document: Document, claim: int, candidate: int, given: str) -> tuple[str, str]:
    """`given` is "claim", or "both" for the topic and the claim."""
    text = document.sentences[claim]
    return document.sentences[candidate], f"{document.topic} {text}" if given == "both" else text


def evidence_rows(
    score: ScorePairs,
    wanted: Sequence[tuple[Document, Floats, Sequence[int]]],
    offsets: Sequence[int],
    given: str,
) -> list[tuple[range, Scores]]:
    """For each wanted claim in turn, its candidates and their rows for the trees."""
    claims: list[tuple[Document, EvidenceFeatures, int, list[int]]] = []
    for document, logits, places in wanted:
        if places:
            features = EvidenceFeatures(document.sentences, logits)
            for claim in places:
                near = [other for other in features.candidates(claim) if other - claim in offsets]
                claims.append((document, features, claim, near))
    pairs = [
        evidence_pair(document, claim, other, given) for document, _, claim, near in claims for other in near
    ]
    pair_logits = iter(score(pairs)[:, heads.EVIDENCE].tolist() if pairs else [])
    return [
        (features.candidates(claim), features.rows(claim, {other: next(pair_logits) for other in near}))
        for _, features, claim, near in claims
    ]


class Extractor:
    """A model encodes each sentence once, against its topic. Safe to call from several threads."""

    def __init__(self, model: PairModel, logits: ScorePairs | None = None) -> None:
        """`logits` stands in for the model's own method, for a caller that batches across its callers."""
        self.model = model
        self._score = logits or model.logits
        self.calibration = read_record(Calibration, model.folder / CALIBRATION)
        try:
            self.trees = Booster(model_str=(model.folder / EVIDENCE_TREES).read_text(encoding="utf-8"))
        except (OSError, LightGBMError) as error:
            raise BadInput(f"can't read {model.folder / EVIDENCE_TREES}: {error}") from error
        files = (model.folder / name for name in (ADAPTER, MANIFEST, CALIBRATION, EVIDENCE_TREES))
        self.version = f"{model.profile}-{hub.fingerprint(files)}"
        self._second = (
            model.fast_sibling() if SECOND_OPINION in self.calibration.article_claim.weights else None
        )
        if self._second:
            self.version += f"+{self._second.version}"

    def read(self, documents: Sequence[Document]) -> list[Reading]:
        logits = read_logits(self._score, documents)
        second = read_logits(self._second.logits, documents) if self._second else logits
        return list(map(self._reading, documents, logits, second))

    def evidence(self, wanted: Wanted, as_pairs: bool = False) -> list[dict[int, list[tuple[int, float]]]]:
        """For each reading, each claim's evidence as (place, probability), best first.

        `as_pairs` is for claims that were found, not given: a doubtful one needs surer evidence.
        """

        def kept(reading: Reading, claim: int, scores: dict[int, float]) -> list[tuple[int, float]]:
            least = self.least_for_pair(reading, claim) if as_pairs else self.calibration.evidence_threshold
            found = [(other, score) for other, score in scores.items() if other != claim and score >= least]
            return sorted(found, key=lambda each: -each[1])

        return [
            {claim: kept(reading, claim, scores) for claim, scores in by_claim.items()}
            for (reading, _), by_claim in zip(wanted, self.evidence_scores(wanted), strict=True)
        ]

    def least_for_pair(self, reading: Reading, claim: int) -> float:
        """The probability from which a sentence is evidence for this found claim."""
        if self.calibration.pair_threshold is None:
            return self.calibration.evidence_threshold
        return self.calibration.pair_threshold / reading.sentences[claim].claim

    def evidence_scores(self, wanted: Wanted) -> list[dict[int, dict[int, float]]]:
        """The probability of every candidate. In IAM a claim may be its own evidence, so it is one too."""
        tables = evidence_rows(
            self._score,
            [(reading.document, reading.logits, claims) for reading, claims in wanted],
            self.calibration.evidence_offsets,
            self.calibration.evidence_input,
        )
        rows = [rows for _, rows in tables]
        scores = iter(
            np.asarray(self.trees.predict(np.concatenate(rows), num_threads=1)).tolist() if rows else []
        )
        by_claim = ({other: next(scores) for other in candidates} for candidates, _ in tables)
        return [{claim: next(by_claim) for claim in claims} for _, claims in wanted]

    def _reading(self, document: Document, logits: Floats, second: Floats) -> Reading:
        article, forum = self.calibration.article_claim, self.calibration.forum_claim
        features = sentence_features(document.sentences, logits) | post_features(document.sentences)
        features[SECOND_OPINION] = second[:, heads.CLAIM].astype(np.float64)
        # Claims are 7% of an article's sentences and 40% of a post's, so each has its own calibration.
        like_a_post = float(sigmoid(logits[:, heads.FORUM].mean())) if len(logits) else 1.0
        claim = like_a_post * forum.probabilities(features) + (1 - like_a_post) * article.probabilities(
            features
        )
        kinds = np.exp(logits[:, heads.KIND] - np.logaddexp.reduce(logits[:, heads.KIND], 1, keepdims=True))
        sentences = map(
            SentenceScores,
            claim.tolist(),
            sigmoid(logits[:, heads.PRO] * self.model.manifest.pro_scale).tolist(),
            self.calibration.argues.probabilities(features).tolist(),
            sigmoid(logits[:, heads.QUALITY]).tolist(),
            (dict(zip(heads.KINDS, row, strict=True)) for row in kinds.tolist()),
        )
        threshold = like_a_post * forum.threshold + (1 - like_a_post) * article.threshold
        return Reading(document, list(sentences), threshold, self.calibration.argues.threshold, logits)
