"""Which words of an answer are voices. Its author was asked, so it counts unless it says nothing."""

import re
from collections.abc import Sequence

from argraft_core.api.miner import Document
from argraft_core.declared_sides import ticked_side
from argraft_core.phrasebook import EVERY
from argraft_core.words import STOPS
from argraft_miner.asks import leans_back
from argraft_miner.documents import Prepared
from argraft_miner.extraction import Reading
from argraft_miner.passages import MOST_SENTENCES
from argraft_miner.selection import Choice, shifted, worth
from argraft_miner.sentences import Sentence
from argraft_miner.voice import chatter
from argraft_models.calibration import Selection

_LONGEST_FORMULA = 120
# The model learned on forums, where most of what is short or personal is chatter.
_OF_A_FORUMS_LEAST_WORTH = 0.3
_LEAST_SCORE = 0.8
# Such as "Too expensive."
_MOST_WORDS_OF_A_COMPLAINT = 2
_MOST_WORDS_OF_A_NAME = 4


def is_no_answer(document: Document, prepared: Prepared) -> bool:
    """Such as "n/a", "See attached." or "-". To an open question, a bare "No" is one too."""
    is_asked = document.answer or (document.open and not (document.reply_text or document.earlier_texts))
    only_quotes = not prepared.sentences and any(block.quoted for block in prepared.blocks)
    if not is_asked or only_quotes or document.added or not document.text.strip():
        return False
    return all(
        _says_nothing(each.text) or (document.open and EVERY.bare_reply.fullmatch(_words(each.text)))
        for each in prepared.sentences
    )


def without_formulas(sentences: Sequence[Sentence], is_open: bool) -> list[Sentence]:
    """Less its courtesies, and a "Yes." or "I object.", which is a side and no point."""

    def is_side(text: str) -> bool:
        if len(text) > _LONGEST_FORMULA:
            return False
        return bool(EVERY.bare_reply.fullmatch(_words(text)) or (not is_open and ticked_side(text)))

    return [each for each in sentences if not (_says_nothing(each.text) or is_side(each.text))]


def is_only_signed(added: Sequence[Sentence]) -> bool:
    """Most copies of a letter add no more than a name and an address, which no model needs to read."""
    return all(_is_name(each) and not each.book.clause.search(each.text) for each in added)


def choose_answers(
    document: Document, sentences: Sequence[Sentence], reading: Reading, tuning: Selection
) -> list[Choice]:
    """A sentence is a passage of its own, unless it needs the one before it or only adds to that."""
    scores, is_open = reading.sentences, document.open
    least = shifted(tuning.least_worth * _OF_A_FORUMS_LEAST_WORTH, document.sensitivity, tuning)

    signature = _signature(sentences)

    def is_aside(index: int) -> bool:
        # The model calls a stray question whatever seems off its topic.
        is_social = chatter(scores[index]) - scores[index].kinds["question"] >= tuning.surely_chatter
        if index >= signature or sentences[index].book.framing.match(sentences[index].text):
            return True
        return is_social and not sentences[index].opens

    def joins(index: int, passage: range) -> bool:
        own, before = sentences[index], sentences[index - 1]
        if own.opens or before.led or len(passage) == MOST_SENTENCES or own.block != before.block:
            return False
        if is_aside(index) or is_aside(index - 1) or own.book.opens_a_point.match(own.text):
            return False
        if leans_back(own.text, own.book):
            return is_open or not own.book.effect.match(own.text)
        is_slight = worth(scores[index]) < least and own.length > _MOST_WORDS_OF_A_COMPLAINT
        return is_slight and own.paragraph == before.paragraph

    def counts(passage: range) -> bool:
        # What a signer added may be no more than where they live.
        if document.added and worth(scores[passage[0]]) < least:
            return sentences[passage[0]].length > _MOST_WORDS_OF_A_NAME and not is_aside(passage[0])
        return not is_aside(passage[0])

    passages: list[range] = []
    for index in range(len(sentences)):
        if passages and joins(index, passages[-1]):
            passages[-1] = range(passages[-1].start, index + 1)
        else:
            passages.append(range(index, index + 1))
    kept = list(filter(counts, passages))
    if not kept and not document.added:
        kept = [max(passages, key=lambda each: worth(scores[each[0]]))]
    claims = (next((index for index in each if worth(scores[index]) >= least), each[0]) for each in kept)
    return [
        Choice(claim, passage, max(_LEAST_SCORE, scores[claim].argues))
        for claim, passage in zip(claims, kept, strict=True)
    ]


def _signature(sentences: Sequence[Sentence]) -> int:
    """Where the name and address begin that follow the last full stop, or else the end."""
    start = len(sentences)
    while start and _is_name(sentences[start - 1]):
        start -= 1
    rest = " ".join(each.text for each in sentences[start:])
    is_signed = any(map(str.isdigit, rest)) or (start == len(sentences) - 1 and " " in rest)
    return start if start and is_signed and sentences[start - 1].text.endswith(STOPS) else len(sentences)


def _is_name(sentence: Sentence) -> bool:
    text = sentence.text
    is_capitalised = (text != text.upper() or not any(map(str.isalpha, text))) and not any(
        word[0].islower() for word in text.split()
    )
    return is_capitalised and not (sentence.listed or sentence.book.ask.search(text) or text.endswith(STOPS))


def _says_nothing(text: str) -> bool:
    """In any language, as that of two words can't be told."""
    if len(text) > _LONGEST_FORMULA:
        return False
    words = _words(text)
    return not any(map(str.isalpha, words)) or bool(
        EVERY.non_answer.fullmatch(words) or EVERY.courtesy.search(text)
    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold())))
