"""Claims, stance and evidence in texts that are already split into sentences."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

import numpy as np
from lightgbm import Booster
from lightgbm.basic import LightGBMError

from argraft_core.errors import BadInput
from argraft_models import heads, hub
from argraft_models.calibration import CALIBRATION, EVIDENCE_TREES, SECOND_OPINION, Calibration, Scores
from argraft_models.cascade import ScorePairs, against_topics, first_model
from argraft_models.checkpoint import Floats
from argraft_models.features import EvidenceFeatures, post_features, sentence_features
from argraft_models.gate import GATE, Gate
from argraft_models.pairs import ADAPTER, MANIFEST, PairModel, read_record
from argraft_points.vectors import sigmoid


@dataclass(frozen=True)
class Document:
    topic: str
    sentences: Sequence[str]
    unread: frozenset[int] = frozenset()
    """The places of the sentences that the gate passed over."""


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
    """For each document, a row for each sentence that is to be read."""
    asked = [
        [
            (text, document.topic)
            for place, text in enumerate(document.sentences)
            if place not in document.unread
        ]
        for document in documents
    ]
    logits = score([pair for pairs in asked for pair in pairs])
    return [logits[start:end] for start, end in pairwise(accumulate(map(len, asked), initial=0))]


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
        self._score, first = against_topics(model, logits), first_model(model)
        self._score_evidence = self._score if first is model else first.logits
        self.calibration = read_record(Calibration, model.folder / CALIBRATION)
        try:
            self.trees = Booster(model_str=(model.folder / EVIDENCE_TREES).read_text(encoding="utf-8"))
        except (OSError, LightGBMError) as error:
            raise BadInput(f"can't read {model.folder / EVIDENCE_TREES}: {error}") from error
        files = [model.folder / name for name in (ADAPTER, MANIFEST, CALIBRATION, EVIDENCE_TREES)]
        self._gate = Gate(model.folder, model.tokenizer) if (model.folder / GATE).exists() else None
        files += [model.folder / GATE] if self._gate else []
        self.version = f"{model.profile}-{hub.fingerprint(files)}"
        self._second = (
            model.fast_sibling() if SECOND_OPINION in self.calibration.article_claim.weights else None
        )
        if (other := self._second or first) is not model:
            self.version += f"+{other.version}"

    def read(self, documents: Sequence[Document]) -> list[Reading]:
        logits = list(map(self._with_idle, documents, read_logits(self._score, documents)))
        second = read_logits(self._second.logits, documents) if self._second else logits
        return list(map(self._reading, documents, logits, second))

    def gated(self, document: Document, shift: Callable[[float], float]) -> Document:
        """Less the sentences that plainly argue nothing. `shift` moves the cut by the map's sensitivity."""
        if self._gate is None or self._second or not document.sentences:
            return document
        idle = self._gate.worths(document.topic, document.sentences) < shift(self._gate.least_worth)
        return replace(document, unread=frozenset(np.flatnonzero(idle).tolist()))

    def read_further(self, readings: Sequence[Reading], places: Sequence[Collection[int]]) -> list[Reading]:
        """The readings, with those of their unread sentences read too."""
        asked = [
            Document(each.document.topic, [each.document.sentences[place] for place in own])
            for each, own in zip(readings, places, strict=True)
        ]
        return list(map(self._with_read, readings, places, read_logits(self._score, asked)))

    def evidence(
        self, wanted: Wanted, as_pairs: bool = False, quick: bool = False
    ) -> list[dict[int, list[tuple[int, float]]]]:
        """For each reading, each claim's evidence as (place, probability), best first.

        `as_pairs` is for claims that were found, not given: a doubtful one needs surer evidence.
        """

        def kept(reading: Reading, claim: int, scores: dict[int, float]) -> list[tuple[int, float]]:
            least = self.least_for_pair(reading, claim) if as_pairs else self.calibration.evidence_threshold
            left_out = {claim, *reading.document.unread}
            found = [
                (other, score) for other, score in scores.items() if other not in left_out and score >= least
            ]
            return sorted(found, key=lambda each: -each[1])

        return [
            {claim: kept(reading, claim, scores) for claim, scores in by_claim.items()}
            for (reading, _), by_claim in zip(wanted, self.evidence_scores(wanted, quick), strict=True)
        ]

    def least_for_pair(self, reading: Reading, claim: int) -> float:
        """The probability from which a sentence is evidence for this found claim."""
        if self.calibration.pair_threshold is None:
            return self.calibration.evidence_threshold
        return self.calibration.pair_threshold / reading.sentences[claim].claim

    def evidence_scores(self, wanted: Wanted, quick: bool = False) -> list[dict[int, dict[int, float]]]:
        """The probability of every candidate. In IAM a claim may be its own evidence, so it is one too.

        With `quick`, no sentence is read against its claim.
        """
        tables = evidence_rows(
            self._score_evidence,
            [(reading.document, reading.logits, claims) for reading, claims in wanted],
            () if quick else self.calibration.evidence_offsets,
            self.calibration.evidence_input,
        )
        # Features are only ever added at the end, so a site's older trees find theirs.
        rows = [rows[:, : self.trees.num_feature()] for _, rows in tables]
        scores = iter(
            np.asarray(self.trees.predict(np.concatenate(rows), num_threads=1)).tolist() if rows else []
        )
        by_claim = ({other: next(scores) for other in candidates} for candidates, _ in tables)
        return [{claim: next(by_claim) for claim in claims} for _, claims in wanted]

    def _with_read(self, reading: Reading, places: Collection[int], read: Floats) -> Reading:
        if not places:
            return reading
        logits = reading.logits.copy()
        logits[list(places)] = read
        return self._reading(
            replace(reading.document, unread=reading.document.unread - {*places}), logits, logits
        )

    def _with_idle(self, document: Document, read: Floats) -> Floats:
        if not (self._gate and document.unread):
            return read
        logits = np.tile(self._gate.idle, (len(document.sentences), 1))
        logits[[place not in document.unread for place in range(len(logits))]] = read
        return logits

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
