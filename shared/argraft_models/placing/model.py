"""One version of the models that rank parents and judge fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from argraft_core.errors import BadInput
from argraft_core.maps import Node
from argraft_core.suggestions import Fit
from argraft_models import hub
from argraft_models.bridge import BridgedEncoder, is_like_base
from argraft_models.placing import features
from argraft_models.placing.broadening import broaden
from argraft_models.placing.calibration import Passages
from argraft_models.placing.context import NO_PULL, Pull, follow_context
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.features import Probe, Shortlist
from argraft_models.placing.folder import ENCODER, MANIFEST, SHIPPED, Manifest, read_folder
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.scorers import Scores, shares
from argraft_models.placing.words import Floats, text_key
from argraft_models.sentences import load_sentence_encoder
from argraft_models.settings import ModelSettings
from argraft_points.vectors import sigmoid


@dataclass(frozen=True)
class Ranking:
    parents: list[Node]
    """The best first."""
    scores: Scores
    side_logits: Scores
    """What the tree alone says for pro."""
    similarities: Floats
    stances: Scores
    """Each parent's side to the thesis by the tree: 1 for, -1 against."""
    fit: Fit
    fit_score: float


def load_encoder(folder: Path, manifest: Manifest, settings: ModelSettings) -> Encoder:
    """One tuned from the base encoder stays near its space. Any other reads every language itself."""
    sentences = load_sentence_encoder(manifest.base or folder / ENCODER, settings)
    is_near = manifest.base == hub.MINILM if manifest.base else is_like_base(folder / ENCODER)
    return Encoder(sentences, manifest.template, BridgedEncoder(settings) if is_near else None)


class PlacerModel:
    def __init__(self, folder: Path | None, settings: ModelSettings) -> None:
        """Load a folder, or the shipped model. Raises BadInput for one that could not serve."""
        self.folder = (folder or SHIPPED).resolve()
        self.manifest, self.scorers = read_folder(self.folder)
        self.version = f"placer-{hub.fingerprint([self.folder / MANIFEST])}"
        self.encoder = load_encoder(self.folder, self.manifest, settings)
        self._try_out()

    def rank(
        self,
        live: LiveMap,
        probe: Probe,
        hits: Sequence[int],
        top: int,
        pull: Pull = NO_PULL,
        broadening: Passages | None = None,
    ) -> Ranking:
        slots = features.choose_candidates(live, probe, hits, max(top, features.CANDIDATES))
        slots = np.array(list(dict.fromkeys([*slots.tolist(), *pull])))
        shortlist = features.describe(live, probe, hits, slots)
        scores = shares(self.scorers.ranker.logits(shortlist.features, shortlist.names))
        fit_score = sigmoid(self.scorers.fit.logits(shortlist.fit_features[None], shortlist.fit_names))[0]
        if broadening:
            slots, scores = broaden(live, slots, scores, broadening)
        scores, fit_score = follow_context(slots, scores, float(fit_score), pull)
        best = np.argsort(-scores, kind="stable")[:top]
        # Several parents will do for a passage, so it needs none to stand out.
        stands_out = bool(broadening) or np.sort(scores)[-5:].sum() >= self.manifest.thresholds.sure_from
        return Ranking(
            parents=[live.nodes[slot] for slot in slots[best]],
            scores=scores[best],
            side_logits=self._side_logits(live, probe, hits, shortlist, slots[best].tolist()),
            similarities=live.vectors[slots[best], 0] @ probe.vector,
            stances=live.stances(slots[best]),
            fit=self._verdict(fit_score, stands_out),
            fit_score=fit_score,
        )

    def _side_logits(
        self, live: LiveMap, probe: Probe, hits: Sequence[int], shortlist: Shortlist, parents: list[int]
    ) -> Scores:
        """Broadening may have chosen an ancestor that wasn't on the shortlist."""
        slots = list(dict.fromkeys([*shortlist.slots.tolist(), *parents]))
        if len(slots) > len(shortlist.slots):
            shortlist = features.describe(live, probe, hits, np.array(slots))
        return self.scorers.side.logits(shortlist.features[list(map(slots.index, parents))], shortlist.names)

    def _verdict(self, fit_score: float, parents_stand_out: bool) -> Fit:
        thresholds = self.manifest.thresholds
        if fit_score < thresholds.nowhere_below:
            return "nowhere"
        return "good" if fit_score >= thresholds.good_from and parents_stand_out else "unsure"

    def _try_out(self) -> None:
        thesis = Node(id="1", text="Libraries should open on Sundays.")
        vectors = self.encoder.as_nodes([thesis.text])
        if not np.isfinite(vectors).all():
            raise BadInput(f"{self.folder}: its encoder gives vectors that are not numbers")
        live = LiveMap(len(self.encoder.views), self.encoder.width)
        live.apply([thesis], [], {text_key(thesis.text): vectors[0]})
        self.rank(live, self.encoder.probes(["Most people work on weekdays."])[0], [live.root], 1)
