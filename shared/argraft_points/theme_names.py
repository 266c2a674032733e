"""Names a theme in its voices' own words: the nouns that are nearest in meaning to them all."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from argraft_points.vectors import Numbers

# Any wish may hold these, whatever it is about.
_FRAMING = "like love hope wish want need needs think feel imagine believe dream see please better great good"
FRAMING = frozenset(_FRAMING.split())
_VAGUE = (
    "option thing way place area people person lot kind type year time city town community local new future "
    "opportunity program programme service idea issue problem focus access support use variety number level "
    "make help improve create add build provide encourage increase continue keep allow grow growing just "
    "really able available"
)
_NO_NAME = ENGLISH_STOP_WORDS | FRAMING | set(_VAGUE.split())
_BEFORE_A_VERB = re.compile("to|should|will|would|could|can|must|not|be|is|are|was|were|we|i", re.IGNORECASE)
_AFTER_A_VERB = re.compile("a|an|the|our|its|their|your|more|all|them|us", re.IGNORECASE)
_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[^\w\s]")
_MOST_NAMES = 2
_MOST_TERMS = 600
_FEWEST_USES = 3
_LEAST_SHARE_AS_A_NOUN = 0.4
_USE_IN_WORTH = 0.25
_PROPER_NAME = 0.4
_LEAST_GAIN, _LEAST_FURTHER_GAIN = 0.12, 0.06


def words_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def _stem(word: str) -> str:
    return re.sub(r"(?<=..)ies$", "y", re.sub(r"['’]s$|(?<=ss)es$|(?<![sui])(?<!ie)s$", "", word.casefold()))


def _may_be_a_verb(before: str, word: str, after: str) -> bool:
    return bool(_BEFORE_A_VERB.fullmatch(before) or _AFTER_A_VERB.fullmatch(after)) or word.endswith(
        ("ed", "ly", "able")
    )


class Vocabulary:
    """Without a parser, a noun is a word that often ends a phrase and seldom stands where verbs do."""

    def __init__(self, texts: Sequence[str], subject_words: Collection[str]) -> None:
        self._voices: defaultdict[tuple[str, ...], set[int]] = defaultdict(set)
        self._spellings: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        barred = {_stem(word) for word in (*_NO_NAME, *subject_words)}
        as_noun: defaultdict[str, list[bool]] = defaultdict(list)
        for voice, text in enumerate(texts):
            words = [".", *words_of(text), "."]
            stems = [_stem(word) for word in words]
            named = [len(own) > 2 and own.replace("-", "").isalpha() and own not in barred for own in stems]
            for place in filter(named.__getitem__, range(len(words))):
                is_verb = _may_be_a_verb(*words[place - 1 : place + 2])
                as_noun[stems[place]].append(not named[place + 1] and not is_verb)
                for start in (place, place - 1) if named[place - 1] else (place,):
                    term, spelling = tuple(stems[start : place + 1]), " ".join(words[start : place + 1])
                    self._voices[term].add(voice)
                    self._spellings[term][spelling] += 1
        nouns = {stem for stem, uses in as_noun.items() if sum(uses) >= _LEAST_SHARE_AS_A_NOUN * len(uses)}
        terms = (
            term for term, voices in self._voices.items() if term[-1] in nouns and len(voices) >= _FEWEST_USES
        )
        self._terms = sorted(terms, key=lambda term: -len(self._voices[term]))[:_MOST_TERMS]
        self.names = [self._spelt(term) for term in self._terms]

    def uses(self, voices: int) -> Numbers:
        """For each voice, the share of each of `names` in its common nouns."""
        uses = np.zeros((voices, len(self.names)))
        for column, (term, name) in enumerate(zip(self._terms, self.names, strict=True)):
            uses[list(self._voices[term]), column] = name.islower()
        return np.asarray(uses / uses.sum(1, keepdims=True).clip(1))

    def name(self, members: Collection[int], nearness: NDArray[np.floating]) -> str | None:
        """`nearness` has, for each of `names`, a column of its nearness to each member. None if none fits."""
        own = set(members)
        shared = np.array([len(self._voices[term] & own) for term in self._terms])
        worth = np.where(shared >= _FEWEST_USES, 1 + _USE_IN_WORTH * np.log(shared.clip(1)), 0) * [
            1 if name.islower() else _PROPER_NAME for name in self.names
        ]
        chosen: list[int] = []
        named = np.zeros((len(own), 1))
        while len(chosen) < _MOST_NAMES and worth.any():
            gains = (nearness - named).clip(0).mean(0) * worth
            if gains.max() < (_LEAST_FURTHER_GAIN if chosen else _LEAST_GAIN):
                break
            chosen.append(int(gains.argmax()))
            named = np.maximum(named, nearness[:, chosen[-1:]])
            worth *= [not set(term) & set(self._terms[chosen[-1]]) for term in self._terms]
        listed = " and ".join(self.names[each] for each in chosen)
        return listed[:1].upper() + listed[1:] or None

    def _spelt(self, term: tuple[str, ...]) -> str:
        """With a capital only if nobody wrote it without."""
        spellings = self._spellings[term]
        return max(spellings, key=lambda spelling: (spelling.islower(), spellings[spelling]))
