"""The numbers from which claims and evidence are decided."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from argraft_models import heads
from argraft_models.calibration import Scores
from argraft_models.checkpoint import Floats

EVIDENCE_REACH = 15
"""How far from its claim IAM's annotators looked for evidence."""
PAIR_COLUMNS = [6, 7]
"""Those of an evidence row that come from reading a sentence against its claim."""

_WORD = re.compile(r"\w+")
_LONG_POST = 30
_STEM = 6
_CUES = {
    "figure": re.compile(r"\d"),
    "source": re.compile(
        r"\b(?:stud(?:y|ies)|research|survey|report|according to|found|said|says|percent)", re.I
    ),
    "example": re.compile(r"\b(?:for (?:example|instance)|in fact|such as)\b", re.I),
    "follows": re.compile(r"^\W*(?:this|these|that|it|they|he|she|such|because)\b", re.I),
    "turns": re.compile(r"^\W*(?:however|but|yet|another|also|on the other|in addition|furthermore)\b", re.I),
    "finished": re.compile(r"[.!]\W*$"),
}
_POST_CUES = {
    "opinion": re.compile(
        r"\b(?:I (?:do not |don.t )?(?:think|believe|agree|disagree|feel)"
        r"|I.d (?:say|argue)|in my opinion|should)",
        re.I,
    ),
    "question": re.compile(r"\?"),
    "figure": _CUES["figure"],
}
_CUE_CHARACTERS = 1000
_OF_A_NEIGHBOUR = [0, 3, 4, 8, 9]  # claim, evidential, length, follows, turns


def sentence_features(sentences: Sequence[str], logits: Floats) -> dict[str, Scores]:
    columns = logits.astype(np.float64).T
    no_claim, pro, con = columns[heads.CESC]
    return {
        "claim": columns[heads.CLAIM],
        "three_way": np.logaddexp(pro, con) - no_claim,
        "forum_claim": columns[heads.FORUM_CLAIM],
        "sidedness": np.abs(columns[heads.PRO]),
        "argues": columns[heads.ARGUES],
        "quality": columns[heads.QUALITY],
        "evidential": columns[heads.EVIDENTIAL],
        "length": np.log1p([min(len(sentence), _CUE_CHARACTERS) for sentence in sentences]),
    }


def post_features(sentences: Sequence[str]) -> dict[str, Scores]:
    """People open a post with their claim, and say that it is theirs. Articles are judged without these."""
    places = np.arange(len(sentences))
    cues = {
        name: np.array([bool(cue.search(text[:_CUE_CHARACTERS])) for text in sentences], np.float64)
        for name, cue in _POST_CUES.items()
    }
    return cues | {
        "first": (places == 0).astype(np.float64),
        "last": (places == len(places) - 1).astype(np.float64),
        "post_length": np.full(len(places), np.log1p(min(len(places), _LONG_POST))),
    }


class EvidenceFeatures:
    """One text's rows for the evidence trees. They hold distances, never a place in the text."""

    def __init__(self, sentences: Sequence[str], logits: Floats) -> None:
        texts = [sentence[:_CUE_CHARACTERS] for sentence in sentences]
        self._stems = [
            {word[:_STEM] for word in _WORD.findall(text.lower()) if len(word) > 3} for text in texts
        ]
        own = sentence_features(sentences, logits)
        self._side = np.tanh(logits[:, heads.PRO] / 2)
        cues = [[bool(cue.search(text)) for text in texts] for cue in _CUES.values()]
        names = ("claim", "sidedness", "quality", "evidential", "length")
        self.described = np.array([*(own[name] for name in names), *cues], np.float64).T

    def candidates(self, claim: int) -> range:
        return range(max(0, claim - EVIDENCE_REACH), min(len(self._stems), claim + EVIDENCE_REACH + 1))

    def overlap(self, claim: int, other: int) -> float:
        first, second = self._stems[claim], self._stems[other]
        return len(first & second) / max(1, len(first | second))

    def rows(self, claim: int, pair_logits: Mapping[int, float]) -> Scores:
        """A row for each of the claim's candidates. `pair_logits` has those that the pair model read."""
        return np.array([self._row(claim, other, pair_logits) for other in self.candidates(claim)])

    def _row(self, claim: int, other: int, pair_logits: Mapping[int, float]) -> list[float]:
        between = self.described[min(claim, other) + 1 : max(claim, other)]
        if len(between):
            most, least = between.max(0), between.min(0)
            barriers = [most[0], least[3], least[4], most[9]]  # a claim, no evidence, a heading, a turn
        else:
            barriers = [np.nan] * 4
        previous = other - 1 if other > claim else other + 1
        return [
            other - claim,
            abs(other - claim),
            len(self._stems[claim] & self._stems[other]),
            self.overlap(claim, other),
            len(self._stems[other] & self._stems[previous]) if other != claim else np.nan,
            self._side[claim] * self._side[other],
            pair_logits.get(other, np.nan),
            pair_logits.get(previous, np.nan),
            *barriers,
            *self.described[claim],
            *self.described[other],
            # An end of the text stands in for its missing neighbour, or it would tell the claim's place.
            *self.described[min(claim + 1, len(self._stems) - 1), _OF_A_NEIGHBOUR],
            *self.described[max(claim - 1, 0), _OF_A_NEIGHBOUR],
        ]
