"""What a point's voices come to: its wording, side and repeats, and its place in the queue."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from argraft_points.grouping import Subject
from argraft_points.scoring import MOST_REPEATS
from argraft_points.vectors import Numbers, Vectors, unit

WORDINGS = 3

WITHHELD = 100.0
"""Taken from the merit of words that are not to be shown. They word a point only if it has no others."""

_NEAREST = 12
_FORM_IN_WORDING = 0.4
_WORTH_IN_WORDING = 0.25
_SIDE_IN_WORDING = 0.25
_LEAST_FORM = 0.3
_ECHOES, _MOST_ECHOED, _ECHO_IN_WORDING = 3, 100, 2.0
_SAME_WORDING = 0.97
_WORDING_IN_NEARNESS = 1.0
_SIDE_IN_NEARNESS = 0.15
# Each further voice of one author is put after as near a voice of another.
_REPEATED_AUTHOR = 0.8
# So many decided voices halve a point's rank: what a moderator left of it can wait.
_DECIDED_THAT_HALVE = 1.5


@dataclass(frozen=True)
class VoiceScores:
    """What a summary needs of each voice, beside its vector."""

    author: Hashable
    pro: float
    merit: float
    """Of its wording."""
    worth: float
    """The chance that it argues, times its quality."""
    repeats: Mapping[str, float]
    signers: int = 0
    """The others who signed it, if it is a passage of a campaign's letter."""


@dataclass(frozen=True)
class Summary:
    wordings: list[int]
    """The positions of the voices whose words are offered, the best first."""
    nearness: Numbers
    pro: float
    authors: int
    """Of its matched voices."""
    repeats: list[tuple[str, float]]
    promise: float
    """Its rank by the first reading."""
    rank: float
    """Its rank by its matched voices. The two are not comparable."""


@dataclass(frozen=True)
class Matches:
    """What the second reading has made of a point."""

    wording: int
    pro: float
    matched: Sequence[bool]


def is_withheld(merit: float) -> bool:
    return merit <= -WITHHELD / 2


def summarise(
    voices: Sequence[VoiceScores],
    vectors: Vectors,
    subject: Subject,
    decided: int,
    read: Matches | None = None,
) -> Summary:
    """`decided` counts the voices that a moderator has taken from this point already."""
    said = Counter(voice.author for voice in voices)
    weights = np.array([1 / said[voice.author] for voice in voices])
    pros, merits, worths = np.array([(voice.pro, voice.merit, voice.worth) for voice in voices]).T
    meanings = subject.aside(vectors)
    centre = unit(weights @ meanings)
    centrality = (meanings @ centre).astype(np.float32)
    pro = read.pro if read else float(np.average(pros, weights=weights * centrality.clip(0.05) ** 2))
    agreement = pros if pro >= 0.5 else 1 - pros
    echo = _echoes([voice.author for voice in voices], meanings, centrality)
    appeal = (centrality + echo) / 2 + _FORM_IN_WORDING * merits + _WORTH_IN_WORDING * worths
    by_appeal = np.argsort(-appeal - _SIDE_IN_WORDING * agreement, kind="stable").tolist()
    if read:
        by_appeal = [read.wording, *(each for each in by_appeal if read.matched[each])]
    wordings = _distinct(by_appeal, vectors)
    wordings = [each for each in wordings if not is_withheld(merits[each])] or wordings[:1]

    nearness = meanings @ unit(centre + _WORDING_IN_NEARNESS * meanings[wordings[0]])
    nearness = _authors_in_turn(voices, nearness.clip(0) * (1 - _SIDE_IN_NEARNESS * (1 - agreement)))
    # Whose words are offered is always on the screen, and is named by a decision.
    nearness = nearness.clip(0, 0.99)
    nearness[wordings] = 1 - np.arange(len(wordings)) / 1000
    matched = np.array(read.matched) if read else np.arange(len(voices)) == wordings[0]
    nearest = np.argsort(-nearness - matched, kind="stable")[:_NEAREST]
    repeats: defaultdict[str, float] = defaultdict(float)
    for position in nearest:
        for node_id, chance in voices[position].repeats.items():
            repeats[node_id] += chance / len(nearest)
    likeliest = sorted(repeats, key=lambda node_id: -repeats[node_id])[:MOST_REPEATS]
    best = [(node_id, round(repeats[node_id], 3)) for node_id in likeliest]

    lacking = 1 - (best[0][1] if best else 0)
    # A loose group is a theme with many authors, and only a tight one is a point that they all make.
    to_the_others = (meanings * unit(weights @ meanings - weights[:, None] * meanings)).sum(1)
    tightness = float(np.average(to_the_others.clip(0.05), weights=weights)) if len(said) > 1 else 1
    form = float(np.clip(merits[wordings[0]], _LEAST_FORM, 1))
    strength = tightness**2 * form * float(worths[nearest].mean())
    wanted = lacking / (1 + decided / _DECIDED_THAT_HALVE)
    authors = people_behind(compress(voices, matched))
    promise, rank = people_behind(voices) * strength * wanted, (authors + strength) * wanted
    return Summary(wordings, nearness.round(4).astype(np.float64), pro, authors, best, promise, rank)


def people_behind(voices: Iterable[VoiceScores]) -> int:
    """One author's passages are of one letter, and so have the same signers."""
    signers: dict[Hashable, int] = {}
    for voice in voices:
        signers[voice.author] = max(voice.signers, signers.get(voice.author, 0))
    return len(signers) + sum(signers.values())


def _echoes(authors: Sequence[Hashable], meanings: Vectors, centrality: Vectors) -> Numbers:
    """How closely a few other authors say the same. The middle of a loose point may be what nobody says."""
    echoes = np.zeros(len(authors))
    central = np.argsort(-centrality, kind="stable")[:_MOST_ECHOED]
    numbers = {author: number for number, author in enumerate(authors)}
    who = np.array([numbers[authors[position]] for position in central])
    nearness = (meanings[central] @ meanings[central].T) * (who[:, None] != who)
    echoes[central] = np.sort(nearness)[:, -_ECHOES:].mean(1)
    return _ECHO_IN_WORDING * echoes


def _distinct(by_appeal: Sequence[int], vectors: Vectors) -> list[int]:
    chosen = [by_appeal[0]]
    for position in by_appeal:
        if len(chosen) < WORDINGS and (vectors[chosen] @ vectors[position]).max() < _SAME_WORDING:
            chosen.append(position)
    return chosen


def _authors_in_turn(voices: Sequence[VoiceScores], nearness: Numbers) -> Numbers:
    turns: Counter[Hashable] = Counter()
    spread = nearness.astype(np.float64)
    for position in np.argsort(-nearness, kind="stable"):
        spread[position] *= _REPEATED_AUTHOR ** min(turns[voices[position].author], 3)
        turns[voices[position].author] += 1
    return spread
