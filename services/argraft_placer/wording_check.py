"""Whether its voices bear out what a language model wrote. If they don't, people's own words stand."""

import re
from collections.abc import Sequence

import numpy as np

from argraft_core.api.wordings import Kind, Verdict, WordingJob
from argraft_core.phrasebook import phrasebook
from argraft_core.words import word_count
from argraft_models.placing.comparing import PairReader
from argraft_models.placing.words import negations, stems, words
from argraft_points.theme_names import stop_words

_LENGTHS: dict[Kind, range] = {"point": range(3, 31), "theme": range(1, 7)}
# A question, markup, an address, an answer that was cut off, a second sentence, or the model speaking.
_NO_CLAIM = re.compile(
    r"[?!…:<>*_#`@/\\\[\]{}|]|\.\.|[a-z]{2}\.\s*[A-Za-z]|\b(?:I|(?i:me|my|you|your|comments?))\b"
    r"|^(?i:they|he|she|this|that|these|those)\b"
)
_CAPITALISED = re.compile(r"\b[A-Z]\w*")

# In the pair model's log odds. docs/readers.md says on which points they were chosen.
_LEAST_ENTAILMENT, _AT_ODDS, _GAP_BETWEEN_SIDES = 3.0, -0.5, 2.0
_LEAST_SIMILARITY = 0.75
_LEAST_SIMILARITY_TO_NAME = 0.25


def verdict_on(text: str, job: WordingJob, reader: PairReader) -> Verdict:
    if fault := _fault_in_words(text, job):
        return Verdict(fault=fault)
    vector, *_ = vectors = reader.encoder.as_children([text, *job.voices])
    similarities = vectors[1:] @ vector
    if job.kind == "theme":
        near = np.flatnonzero(similarities >= _LEAST_SIMILARITY_TO_NAME).tolist()
        return (
            Verdict(bearers=near) if 2 * len(near) > len(job.voices) else Verdict(fault="it fits few voices")
        )

    entailments = reader.pro_logits([(voice, text) for voice in job.voices])
    # The pair model reads past a "not" that only weakens a claim.
    negated_alike = [bool(negations(voice)) == bool(negations(text)) for voice in job.voices]
    supports = (similarities >= _LEAST_SIMILARITY) & (entailments >= _LEAST_ENTAILMENT) & negated_alike
    bearers = np.flatnonzero(supports).tolist()
    if not bearers:
        return Verdict(fault="no voice bears it out")
    if entailments[0] < _AT_ODDS or _changes_side(text, [job.voices[n] for n in bearers], job.thesis, reader):
        return Verdict(fault="it takes the other side")
    return Verdict(bearers=bearers)


def _changes_side(text: str, bearers: Sequence[str], thesis: str, reader: PairReader) -> bool:
    if not thesis:
        return False
    logits = reader.pro_logits([(each, thesis) for each in (text, *bearers)])
    own, theirs = logits[0], logits[1:].mean()
    return bool(own * theirs < 0 and abs(own - theirs) > _GAP_BETWEEN_SIDES)


def _fault_in_words(text: str, job: WordingJob) -> str:
    said = " ".join(job.voices)
    if word_count(text) not in _LENGTHS[job.kind] or _NO_CLAIM.search(text):
        return "it is not one short claim" if job.kind == "point" else "it is not a short name"
    if any(words(text) == words(voice) for voice in job.voices):
        return "it only repeats a voice"
    if _figures(text, job.language) - _figures(said, job.language):
        return "it has a figure that no voice has"
    if _has_new_name(text, said, job):
        return "it has a name that no voice has"
    return ""


def _figures(text: str, language: str) -> set[str]:
    spelt = phrasebook(language).number_word.pattern
    return set(re.findall(rf"\d+(?:[.,]\d+)*|\b{spelt}(?=s?\b)", text.casefold()))


def _has_new_name(text: str, said: str, job: WordingJob) -> bool:
    """A claim's first word may be a name too. A theme's name is mostly a word that no voice has."""
    names = (each for each in _CAPITALISED.finditer(text) if each.start() or job.kind == "point")
    grammar = stop_words(phrasebook(job.language))
    plain = (each[0] for each in names if each.start() or each[0].casefold() not in grammar)
    return not set(stems(" ".join(plain))) <= set(stems(said))
