"""A suggestion as a voice: its vector, its side, and the nodes that it may restate.

Every side is settled in `score_voices`. All else takes its `lean` or its `pro` as given.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from argraft_core.api.placer import ScoredVoice, VoiceQuery
from argraft_core.errors import BadInput
from argraft_core.suggestions import Repeat
from argraft_models.placing.comparing import Columns, Comparer, PairReader
from argraft_models.placing.words import Floats
from argraft_placer.taught_maps import MapNodes, TaughtMap
from argraft_points.scoring import Read, score
from argraft_points.sides import SideReader, log_odds
from argraft_points.tuning import TUNING
from argraft_points.vectors import pack, unit, unpack, without


def score_voices(
    queries: Sequence[VoiceQuery], taught: TaughtMap, comparer: Comparer, sides: SideReader
) -> list[ScoredVoice]:
    """`sides` reads a passage once. Its neighbours and the map's lessons are added to that, with no model."""
    if not queries:
        return []
    nodes, tuning = taught.nodes, comparer.calibration.voices
    if any(len(each.vector) not in (0, len(nodes.tree.thesis)) for each in queries):
        raise BadInput("a voice's vector is not one that the placer gave")
    embedded = map(pack, voice_vectors([each for each in queries if each.text], comparer.reader))
    unread = [each for each in queries if not each.vector]
    fresh = iter(np.round(sides.read(unread, nodes.thesis), 3).tolist())
    read = [
        (next(embedded) if each.text else each.vector, each.lean if each.vector else next(fresh))
        for each in queries
    ]
    around = np.array([tuning.neighbours.lean(each.neighbours) for each in queries])
    leans = np.array([lean for _, lean in read]) + around
    second = Read(
        # The first reading's share of a read side has the neighbours in it already.
        np.array([None if nodes.open else each.read_lean for each in queries], np.float64)
        + around * (1 - TUNING.first_side) / TUNING.read_side,
        [
            {
                node: (one.says, one.denies)
                for one in each.readings
                for node in nodes.by_statement.get(one.statement, ())
            }
            for each in queries
        ],
    )
    scores = score(
        unpack([vector for vector, _ in read]),
        np.full(len(read), log_odds(1)) if nodes.open else leans,
        nodes.tree,
        taught.taught,
        tuning.repeats,
        [[nodes.positions[n] for n in each.declined_node_ids if n in nodes.positions] for each in queries],
        second,
    )
    return [
        ScoredVoice(
            suggestion_id=query.suggestion_id,
            vector=vector if query.text else b"",
            encoder=comparer.reader.encoder.version if query.text else "",
            lean=lean,
            pro=round(float(scores.pro[row]), 3),
            repeats=[
                Repeat(node_id=nodes.nodes[position].id, score=chance)
                for position, chance in zip(
                    scores.nodes[row].tolist(), scores.repeats[row].tolist(), strict=True
                )
            ],
            says=None if np.isnan(scores.says[row]) else float(scores.says[row]),
            matched=bool(scores.matched[row]),
            unread_node_ids=[nodes.nodes[each].id for each in scores.unread[row].tolist() if each >= 0],
            answered=query.answered,
        )
        for row, (query, (vector, lean)) in enumerate(zip(queries, read, strict=True))
    ]


def voice_vectors(queries: Sequence[VoiceQuery], reader: PairReader) -> Floats:
    """The claim counts beside its passage, whose other sentences may stray."""
    vectors = reader.encoder.as_children([text for each in queries for text in (each.text, each.claim)])
    return unit(vectors[::2] + vectors[1::2])


def lean_columns(
    queries: Sequence[VoiceQuery], vectors: Floats, nodes: MapNodes, reader: PairReader
) -> Columns:
    """A node on the passage's own subject is easier to agree or disagree with than the thesis is."""
    tree = nodes.tree
    nearness = without(vectors, tree.thesis) @ without(tree.vectors[nodes.witnesses], tree.thesis).T
    nearest = nodes.witnesses[nearness.argmax(1)]
    pairs = [(each.claim, nodes.nodes[node].text) for each, node in zip(queries, nearest, strict=True)]
    return {
        "post": np.array([each.lean for each in queries]),
        "node": reader.pro_logits(pairs) * tree.sides[nearest],
    }


@dataclass(frozen=True)
class WitnessReader:
    """The first reading: the miner's lean, and where that leaves a doubt, the claim's side to a near node."""

    nodes: MapNodes
    comparer: Comparer

    def read(self, passages: Sequence[VoiceQuery], thesis: str) -> Sequence[float]:
        leans, tuning = np.array([each.lean for each in passages]), self.comparer.calibration.voices
        doubtful = np.flatnonzero(np.abs(leans) < (tuning.sure_without_witness or np.inf))
        if len(self.nodes.witnesses) and len(doubtful):
            asked, reader = [passages[number] for number in doubtful.tolist()], self.comparer.reader
            columns = lean_columns(asked, voice_vectors(asked, reader), self.nodes, reader)
            leans[doubtful] = tuning.lean.logits(columns)
        return list(leans)
