"""What needs two texts read together: an argument's side to a node, and whether it repeats one."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from argraft_models import hub
from argraft_models.bridge import BridgedEncoder
from argraft_models.cascade import side_logits
from argraft_models.multilingual import by_language, has_foreign, load_multilingual, multilingual_version
from argraft_models.on_demand import OnDemand
from argraft_models.pairs import PairModel, load_pair_model, read_record
from argraft_models.placing.calibration import Calibration, Passages
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.folder import SHIPPED
from argraft_models.placing.scorers import Linear, Scores
from argraft_models.placing.words import Floats, negations, stems
from argraft_models.sentences import load_sentence_encoder
from argraft_models.settings import ModelSettings
from argraft_points.sides import STANCE_IN_RELATION
from argraft_points.vectors import sigmoid

Pair = tuple[str, str]
Columns = dict[str, Scores]

_MAX_WORDS = 45
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


class PairReader:
    """Measures pairs of texts. The thresholds hold for the base encoder, whichever one finds the parents."""

    def __init__(self, settings: ModelSettings) -> None:
        self.encoder = Encoder(load_sentence_encoder(hub.MINILM, settings), "none", BridgedEncoder(settings))
        self.model: PairModel = load_pair_model(settings)
        self.version = f"{self.model.version}+{multilingual_version(settings)}"
        self._multilingual = OnDemand(lambda: load_multilingual(settings))

    def side_columns(self, pairs: Sequence[Pair], tree_logits: Scores, similarities: Floats) -> Columns:
        pro = self.pro_logits(pairs)
        columns = {"tree": tree_logits, "pro": pro, "pro_when_similar": pro * similarities}
        if self.model.profile == "accurate":
            columns["pro_reversed"] = self.pro_logits([(parent, child) for child, parent in pairs])
        return columns

    def screen_columns(self, pairs: Sequence[Pair]) -> Columns:
        first, second = (self.encoder.as_children(texts) for texts in zip(*pairs, strict=True))
        rows = [_shared_wording(*pair) for pair in pairs]
        columns = {name: np.array([row[name] for row in rows]) for name in rows[0]}
        return {"similarity": (first * second).sum(1).astype(np.float64), **columns}

    def repeat_columns(self, pairs: Sequence[Pair]) -> Columns:
        forward = self.pro_logits(pairs)
        backward = self.pro_logits([(second, first) for first, second in pairs])
        agreement = {"least_pro": np.minimum(forward, backward), "most_pro": np.maximum(forward, backward)}
        return self.screen_columns(pairs) | agreement

    def pro_logits(self, pairs: Sequence[Pair]) -> Scores:
        return by_language(
            pairs,
            has_foreign(pairs),
            lambda own: _pro_logits(self.model, own),
            lambda own: _pro_logits(self._multilingual.get(), own),
        )


def _pro_logits(model: PairModel, pairs: Sequence[Pair]) -> Scores:
    cut = [(_opening(first), _opening(second)) for first, second in pairs]
    return side_logits(model, cut)


def _opening(text: str) -> str:
    return " ".join(text.split(maxsplit=_MAX_WORDS)[:_MAX_WORDS])


def _shared_wording(first: str, second: str) -> dict[str, float]:
    shorter, longer = sorted((set(stems(first)), set(stems(second))), key=len)
    shared = len(shorter & longer)
    numbers = set(_NUMBER.findall(first)), set(_NUMBER.findall(second))
    return {
        "of_shorter": shared / max(len(shorter), 1),
        "of_longer": shared / max(len(longer), 1),
        "length_gap": float(np.log((len(longer) + 1) / (len(shorter) + 1))),
        "one_negated": float(negations(first) % 2 != negations(second) % 2),
        "numbers_differ": float(all(numbers) and numbers[0] != numbers[1]),
    }


def words_in_common(first: str, second: str) -> float:
    """As a share of the longer text's."""
    ours, theirs = set(stems(first)), set(stems(second))
    return len(ours & theirs) / max(len(ours), len(theirs), 1)


def opposed(columns: Columns, same_wording: float) -> Scores:
    """1 where the pair model finds them at odds, or they are alike but for a "not" or a figure."""
    changed = np.maximum(columns["one_negated"], columns["numbers_differ"])
    return np.where(columns["least_pro"] < 0, 1.0, changed * (columns["of_longer"] >= same_wording))


class Comparer:
    def __init__(self, settings: ModelSettings, calibration_file: Path | None = None) -> None:
        self.reader = PairReader(settings)
        path = calibration_file or SHIPPED / f"{self.reader.model.profile}.json"
        self.calibration = read_record(Calibration, path)
        self.version = f"{self.reader.version}-{hub.fingerprint([path])[:4]}"

    def pro(self, pairs: Sequence[Pair], tree_logits: Scores, similarities: Floats) -> Scores:
        """The probability that each (argument, node) is pro."""
        return sigmoid(
            self.calibration.side.logits(self.reader.side_columns(pairs, tree_logits, similarities))
        )

    def pro_of_passages(
        self, pairs: Sequence[Pair], tree_logits: Scores, stance_logits: Scores, sure_from: Scores
    ) -> Scores:
        """The same for passages from posts, which mostly help the nodes on their own side of the thesis.

        The pair model reads a pair only where that and the tree give lower log odds than its `sure_from`.
        """
        blend = self.calibration.passages
        logits = blend.tree * np.maximum(tree_logits, blend.tree_floor) + STANCE_IN_RELATION * stance_logits
        doubtful = np.abs(logits) < sure_from
        read = self.reader.pro_logits([pairs[number] for number in np.flatnonzero(doubtful).tolist()])
        logits[doubtful] += blend.pair * read + blend.bias
        return sigmoid(logits)

    def repeats(self, pairs: Sequence[Pair]) -> Scores:
        """The probability that each pair makes one point."""
        own = self.calibration
        return repeat_scores(pairs, self.reader, own.screen, own.repeat, own.passages)


def repeat_scores(
    pairs: Sequence[Pair], reader: PairReader, screen: Linear, repeat: Linear, limits: Passages
) -> Scores:
    if not pairs:
        return np.zeros(0)
    scores = sigmoid(screen.logits(reader.screen_columns(pairs)))
    same = np.array([_spelling(first) == _spelling(second) for first, second in pairs])
    if len(likely := np.flatnonzero((scores >= limits.worth_reading) & ~same)):
        columns = reader.repeat_columns([pairs[number] for number in likely.tolist()])
        scores[likely] = sigmoid(repeat.logits(columns)) * (1 - opposed(columns, limits.same_wording))
    return np.where(same, 1.0, scores)


def _spelling(text: str) -> str:
    """Free of case, spacing and the final stop. Other marks can carry the meaning, as in "a < b"."""
    return " ".join(text.casefold().split()).rstrip(".!")
