"""The phrases that could name a theme: noun phrases that several people use."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

# Any wish may hold these, whatever it is about.
_FRAMING = "like love hope wish want need needs think feel imagine believe dream see please better great good"
FRAMING = frozenset(_FRAMING.split())
# These may be part of a name, as in "bus services", but are no subject by themselves.
_VAGUE = (
    "option place area people person city town community local new future current opportunity program "
    "programme service issue problem access support use level system policy plan strategy approach role "
    "change impact resource management development government public national quality value benefit "
    "interest result effect impression response opinion thought concern reason situation experience group "
    "member information decision process action goal priority effort work life country world part time"
)
# These are in no name.
_LOOSE = (
    "thing way lot kind type year idea focus variety number example view make help improve create add "
    "build provide encourage increase reduce continue keep allow grow growing just really able available "
    "does did doing having getting making using going bring stop ensure include including real big huge "
    "best important different certain various existing actually possible"
)
_MAY_NAME = frozenset({"system", "fire", "interest", "bill", "first"})
_NO_NAME = (ENGLISH_STOP_WORDS - _MAY_NAME) | FRAMING | set(_LOOSE.split())
_BEFORE_A_VERB = re.compile(
    "to|should|will|would|could|can|must|not|be|is|are|was|were|we|i|they|it|who|that|.*n['’]t"
    "|being|been|too|very|so|(?:get|turn|become)s?|became|turned",
    re.IGNORECASE,
)
_AFTER_A_VERB = re.compile("a|an|the|our|its|their|your|my|more|all|them|us|it", re.IGNORECASE)
_BEFORE_ONE_THING = re.compile("a|an|the|our|its|their|your|my|this|each|every|one|any", re.IGNORECASE)
_NO_NOUN = re.compile(r".*(?:[^e]ed|(?<!supp)(?<!assemb)(?<!fami)ly|able|ous|ful|less)", re.IGNORECASE)
_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[^\w\s]")
_MOST_WORDS = 3
_ROOT = 5
_MOST_PHRASES = 600
_FEWEST_AUTHORS = {1: 3, 2: 2, 3: 2}
_LEAST_SHARE_AS_A_NOUN = 0.4
_LEAST_SHARE_BARE = 0.25

_Term = tuple[str, ...]


class Phrase(NamedTuple):
    text: str
    stems: _Term
    voices: list[int]
    """The positions of those that use it."""

    @property
    def name(self) -> str:
        return self.text[:1].upper() + self.text[1:]

    @property
    def is_proper(self) -> bool:
        return self.text.istitle()


class _Use(NamedTuple):
    voice: int
    spelling: str
    is_noun: bool
    is_bare: bool
    """It stands as a heading would: "parking" and "buses" do, and "a store" doesn't."""


def words_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def stem_of(word: str) -> str:
    plain = re.sub(r"['’]s$|(?<=ss)es$|(?<=x)es$|(?<=bus)es$|(?<![sui])(?<!ie)s$", "", word.casefold())
    return re.sub(r"(?<=..)ies$", "y", plain)


def phrases_in(texts: Sequence[str], authors: Sequence[Hashable], subject: Collection[str]) -> list[Phrase]:
    """The most used first. Without a parser, a noun often ends a phrase and seldom stands where verbs do."""
    uses: defaultdict[_Term, list[_Use]] = defaultdict(list)
    barred, vague = set(map(stem_of, _NO_NAME)), set(map(stem_of, (*_VAGUE.split(), *subject)))
    # "Canadians" is as much the subject as "Canada".
    roots = tuple(word[: max(_ROOT, len(word) - 3)] for word in subject if len(word) > _ROOT)
    for voice, text in enumerate(texts):
        for term, use in _uses(voice, text, barred):
            uses[term].append(use)
    phrases = []
    for term, own in uses.items():
        voices = sorted({use.voice for use in own})
        nouns = [use for use in own if use.is_noun]
        headings = [use for use in nouns if use.is_bare] if len(term) == 1 else nouns
        if (
            len({authors[each] for each in voices}) >= _FEWEST_AUTHORS[len(term)]
            and not all(stem in vague or stem.startswith(roots) for stem in term)
            and len(nouns) >= _LEAST_SHARE_AS_A_NOUN * len(own)
            and len(headings) >= _LEAST_SHARE_BARE * len(own)
        ):
            phrases.append(Phrase(_spelt(headings, own), term, voices))
    return sorted(phrases, key=lambda each: (-len(each.voices), each.stems))[:_MOST_PHRASES]


def _uses(voice: int, text: str, barred: Collection[str]) -> Iterator[tuple[_Term, _Use]]:
    words = [".", *words_of(text), "."]
    stems = list(map(stem_of, words))
    named = [len(own) > 2 and own.replace("-", "").isalpha() and own not in barred for own in stems]
    for end in filter(named.__getitem__, range(len(words))):
        for start in range(end, end - _MOST_WORDS, -1):
            if not named[start]:
                break
            before, last, after = words[start - 1], words[end], words[end + 1]
            is_verb = _BEFORE_A_VERB.fullmatch(before) or _AFTER_A_VERB.fullmatch(after)
            # In "the parks attract visitors", a plural is followed by its verb.
            is_clause = any(stems[at] != words[at].casefold() for at in range(start, end))
            is_plural = stems[end] != last.casefold() and last[-2:-1] not in "'’"
            ends = not named[end + 1] or is_plural
            is_noun = ends and not (is_verb or is_clause or _NO_NOUN.fullmatch(last))
            is_led = named[start - 1] or _BEFORE_ONE_THING.fullmatch(before)
            is_bare = is_plural or not (is_led or last.endswith(("al", "ive")))
            yield (
                tuple(stems[start : end + 1]),
                _Use(voice, " ".join(words[start : end + 1]), is_noun, is_bare),
            )


def _spelt(headings: Sequence[_Use], every: Sequence[_Use]) -> str:
    """With capitals only if nobody wrote it without."""
    counts = Counter(use.spelling.casefold() for use in headings if use.is_bare)
    usual = max(headings, key=lambda use: counts[use.spelling.casefold()]).spelling
    # A sentence's first word has a capital too, so only the second says whether a phrase is a proper name.
    is_common = any((use.spelling[1:] if " " in usual else use.spelling).islower() for use in every)
    return usual.lower() if is_common else usual
