"""Whose words a text is in, and where an argument stands after its post was edited."""

import re
from collections.abc import Iterable

from argraft_core.arguments import Argument, Span
from argraft_core.words import STOPS, UNSPACED, runs, weight
from argraft_maps.privacy.phrases import phrases_of

PLACEHOLDER = "[The post behind this argument was deleted. It needs new wording.]"

_RUN = 3
# Whatever may open a quote or code, in any markup.
_MARKS = re.compile(r'[][<>`~"“”«»„「」]|&gt;|^(?:\t| {4})', re.MULTILINE)
_SENTENCE_ENDS = "".join(STOPS)
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")


def in_words_of(text: str, original: str, said_elsewhere: Iterable[str]) -> bool:
    """Whether half of either is in the other, and in no text of `said_elsewhere`."""
    words, original_words, others = _words(text), _words(original), list(map(_words, said_elsewhere))
    if min(_length(words), _length(original_words)) < _RUN:
        return bool(original) and words == original_words and words not in others
    shared = (_runs(words) & _runs(original_words)).difference(*map(_runs, others))
    return any(2 * _covered(each, shared) >= len(each) for each in (words, original_words))


def is_excerpt(text: str, original: str, said_elsewhere: Iterable[str]) -> bool:
    """For a text that is too short to have a phrase: whether only the original has it whole."""
    words = _words(text)

    def has_it(other: str) -> bool:
        return f" {' '.join(words)} " in f" {' '.join(_words(other))} "

    return (
        _length(words) >= _RUN
        and not phrases_of(text)
        and has_it(original)
        and not any(map(has_it, said_elsewhere))
    )


def word_set(text: str) -> set[str]:
    return set(_words(text))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _length(words: list[str]) -> float:
    return sum(map(weight, words))


def _runs(words: list[str]) -> set[tuple[str, ...]]:
    return {tuple(words[start:end]) for start, end in runs(words, _RUN)}


def _covered(words: list[str], shared: set[tuple[str, ...]]) -> int:
    spans = (range(start, end) for start, end in runs(words, _RUN) if tuple(words[start:end]) in shared)
    return len(set[int]().union(*spans))


def find_again(start: int, end: int, old_text: str, new_text: str) -> dict[str, int] | None:
    """The offsets in the new text of a span of the old one, whatever became of its spacing."""
    words = old_text[start:end].split()
    match = re.search(r"\s+".join(map(re.escape, words)), new_text) if words else None
    return {"start": match.start(), "end": match.end()} if match else None


def relocated(argument: Argument, old_text: str, new_text: str) -> Argument | None:
    """The argument at its offsets in the edited post, or None if its claim is gone."""
    claim = find_again(argument.start, argument.end, old_text, new_text)
    if claim is None:
        return None
    passage = find_again(argument.passage.start, argument.passage.end, old_text, new_text)
    evidence = [
        piece.model_copy(update=offsets)
        for piece in argument.evidence
        if (offsets := find_again(piece.start, piece.end, old_text, new_text))
    ]
    span = Span(text=argument.passage.text, **passage) if passage else Span(text=argument.text, **claim)
    wording = argument.wording if passage else ""
    return argument.model_copy(update={**claim, "passage": span, "wording": wording, "evidence": evidence})


def reads_the_same(old: Argument, new: Argument, old_text: str, new_text: str) -> bool:
    """Whether a claim that an edit moved is still a sentence of its own, and can't have become a quote."""
    before, after = new_text[: new.start], new_text[new.end :]
    last, following = before.rstrip(" ")[-1:], after.lstrip(" ")[:1]
    return (
        last in f"\n>]{_SENTENCE_ENDS}"
        and (new_text[new.end - 1] in _SENTENCE_ENDS or following in f"\r\n<[{_SENTENCE_ENDS}")
        and _MARKS.findall(before) == _MARKS.findall(old_text[: old.start])
    )


def erased(argument: Argument) -> Argument:
    nothing = Span(text="", start=0, end=0)
    kept = argument.model_dump(include={"score", "stance", "flags"})
    return Argument(**nothing.model_dump(), passage=nothing, **kept)
