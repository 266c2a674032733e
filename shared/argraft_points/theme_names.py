"""The phrases that could name a theme: noun phrases that several people use."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from argraft_core.phrasebook import ENGLISH, Phrasebook
from argraft_core.words import UNSPACED, is_unspaced, weight

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[^\w\s]")
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_MOST_WORDS = 3
_ROOT = 5
_MOST_PHRASES = 600
_FEWEST_AUTHORS = {1: 3, 2: 2, 3: 2}
_LEAST_SHARE_AS_A_NOUN = 0.4
_LEAST_SHARE_BARE = 0.25
# Where a language lists no stop words, they are the short and the common ones.
_LONGEST_GRAMMAR, _SHARE_OF_GRAMMAR, _FEWEST_FOR_GRAMMAR = 3, 0.15, 15
_MOST_WITH_ONE_NEIGHBOUR = 0.75

_Term = tuple[str, ...]


class Phrase(NamedTuple):
    text: str
    stems: _Term
    voices: list[int]
    """The positions of those that use it."""
    is_proper: bool

    @property
    def name(self) -> str:
        return self.text[:1].upper() + self.text[1:]


class _Use(NamedTuple):
    voice: int
    spelling: str
    is_noun: bool
    is_bare: bool
    """It stands as a heading would: "parking" and "buses" do, and "a store" doesn't."""


def words_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def stem_of(word: str, book: Phrasebook) -> str:
    return book.respelt_ending.sub(book.plain_ending, book.ending.sub("", word.casefold()))


def stop_words(book: Phrasebook) -> frozenset[str]:
    return frozenset(ENGLISH_STOP_WORDS) if book is ENGLISH else book.stop_words


def phrases_in(
    texts: Sequence[str], authors: Sequence[Hashable], subject: Collection[str], book: Phrasebook = ENGLISH
) -> list[Phrase]:
    """The most used first. Without a parser, a noun often ends a phrase and seldom stands where verbs do."""
    uses: defaultdict[_Term, list[_Use]] = defaultdict(list)
    no_name = (stop_words(book) or _grammar(texts)) - book.may_name | book.framing_words | book.loose_words
    barred, vague = (
        {stem_of(word, book) for word in own} for own in (no_name, {*book.vague_words, *subject})
    )
    # "Canadians" is as much the subject as "Canada".
    roots = tuple(word[: max(_ROOT, len(word) - 3)] for word in subject if len(word) > _ROOT)
    for voice, text in enumerate(texts):
        for term, use in _uses(voice, text, barred, book):
            uses[term].append(use)
    uses |= _unspaced_uses(texts, subject, book)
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
            text = _spelt(headings, own, book)
            phrases.append(Phrase(text, term, voices, text.istitle() and not book.common_noun.match(text)))
    return sorted(phrases, key=lambda each: (-len(each.voices), each.stems))[:_MOST_PHRASES]


def _uses(voice: int, text: str, barred: Collection[str], book: Phrasebook) -> Iterator[tuple[_Term, _Use]]:
    words = [".", *words_of(_UNSPACED_RUN.sub(".", book.elision.sub("l ", text))), "."]
    stems = [stem_of(word, book) for word in words]
    named = [len(own) > 2 and own.replace("-", "").isalpha() and own not in barred for own in stems]
    for end in filter(named.__getitem__, range(len(words))):
        for start in range(end, end - _MOST_WORDS, -1):
            if words[start] in book.joining_words:
                continue
            if not named[start]:
                break
            before, last, after = words[start - 1], words[end], words[end + 1]
            is_verb = book.before_a_verb.fullmatch(before) or book.after_a_verb.fullmatch(after)
            # In "the parks attract visitors", a plural is followed by its verb.
            is_clause = any(map(book.plural.search, words[start:end]))
            is_plural = bool(book.plural.search(last)) and last[-2:-1] not in "'’"
            ends = not named[end + 1] or is_plural
            is_noun = ends and not (is_verb or is_clause or book.no_noun.fullmatch(last))
            is_led = named[start - 1] or book.before_one_thing.fullmatch(before)
            is_bare = is_plural or not (is_led or book.adjective.fullmatch(last))
            if book.common_noun.fullmatch(last):
                is_noun = is_bare = True
            yield (
                tuple(stems[start : end + 1]),
                _Use(voice, " ".join(words[start : end + 1]), is_noun, is_bare),
            )


def _grammar(texts: Sequence[str]) -> frozenset[str]:
    counts = Counter(word for text in texts for word in set(words_of(text.casefold())))
    least = max(_FEWEST_FOR_GRAMMAR, _SHARE_OF_GRAMMAR * len(texts))
    return frozenset(
        word for word, count in counts.items() if len(word) <= _LONGEST_GRAMMAR or count >= least
    )


def _unspaced_uses(
    texts: Sequence[str], subject: Collection[str], book: Phrasebook
) -> dict[_Term, list[_Use]]:
    """With no spaces to go by, a word is a run of characters that has varied neighbours on both sides."""
    stops = re.compile("|".join(sorted(filter(is_unspaced, book.stop_words), key=len, reverse=True)) or "$^")
    places = defaultdict[str, list[tuple[int, str, str]]](list)
    for voice, text in enumerate(texts):
        for run in _UNSPACED_RUN.findall(stops.sub(" ", text)):
            each = weight(run[0])
            for start in range(len(run)):
                for end in range(
                    start + int(1 / each) + 1, min(len(run), start + int(_MOST_WORDS / each)) + 1
                ):
                    places[run[start:end]].append((voice, run[start - 1 : start], run[end : end + 1]))

    def is_whole(own: list[tuple[int, str, str]]) -> bool:
        sides = Counter((side, each[side]) for each in own for side in (1, 2) if each[side])
        return max(sides.values(), default=0) <= _MOST_WITH_ONE_NEIGHBOUR * len(own)

    return {
        _as_term(text): [_Use(voice, text, True, True) for voice, *_ in own]
        for text, own in places.items()
        if len(own) > 1 and is_whole(own) and not any(text in word for word in subject)
    }


def _as_term(text: str) -> _Term:
    half = len(text) // 2
    return (text[:half], text[half:]) if weight(text[0]) * half > 1 else (text,)


def _spelt(headings: Sequence[_Use], every: Sequence[_Use], book: Phrasebook) -> str:
    """With capitals only if nobody wrote it without."""
    counts = Counter(use.spelling.casefold() for use in headings if use.is_bare)
    usual = max(headings, key=lambda use: counts[use.spelling.casefold()]).spelling
    # A sentence's first word has a capital too, so only the second says whether a phrase is a proper name.
    is_common = any((use.spelling[1:] if " " in usual else use.spelling).islower() for use in every)
    return usual.lower() if is_common and not book.common_noun.match(usual.split()[-1]) else usual
