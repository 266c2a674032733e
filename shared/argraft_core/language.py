"""Which language a text is in."""

import re
from functools import cache, lru_cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

_MOST_CHARACTERS = 4_000
_CODE = re.compile(r"([a-z]{2})(?:[-_][a-z0-9_-]*)?")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+")
_ENGLISH_WORD = re.compile(r"\b(?:the|and|that|would|should|this|with|not|they|have|it|you|from|because)\b")
_LETTERS_APART = 30
# A few words are often nearest to a rare language by chance, so that one must rule the usual one out.
_RULED_OUT = 0.001
_COMMON = ("en", "de", "fr", "es", "it", "nl", "pt", "pl", "ca")
_LIKELY, _TIMES_LIKELIER = 0.3, 10
# Nigerian Pidgin is what the identifier calls text-speak.
_KNOWN_AS = {"pcm": "en", "yue": "zh", "wuu": "zh"}
_NO_LANGUAGE = "zxx"


@cache
def load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def given_code(given: str | None) -> str | None:
    """The language of a tag such as de-AT, and None for what is no two-letter code."""
    found = _CODE.fullmatch((given or "").strip().lower())
    return found[1] if found else None


def language_of(text: str, given: str | None = None, usual: str = "en") -> str:
    """Its ISO 639 code: the given one, else the one detected, else `usual` if the text says too little."""
    if code := given_code(given):
        return code
    plain = _ADDRESS.sub(" ", text[:_MOST_CHARACTERS].lower())
    # The identifier takes a second to load, which plain English is spared.
    if usual == "en" and plain.isascii() and len(_ENGLISH_WORD.findall(plain)) > len(plain) / _LETTERS_APART:
        return usual
    sample = "".join(c if c.isalpha() or c in "'’-.,?!" or c >= "\u0300" else " " for c in plain)
    if not any(map(str.isalpha, sample)) or (sample.isascii() and len(sample.split()) == 1):
        return usual
    return _identified(" ".join(sample.split()), usual)


# Each model that reads a text asks for its language.
@lru_cache(2048)
def _identified(sample: str, usual: str) -> str:
    ranking: list[tuple[str, float]] = load_identifier().rank(sample)
    (best, chance), of_usual = ranking[0], dict(ranking).get(usual, 0.0)
    best = _KNOWN_AS.get(best, best)
    is_likely = best in _COMMON and chance >= max(_LIKELY, _TIMES_LIKELIER * of_usual)
    return best if best != _NO_LANGUAGE and (is_likely or of_usual < _RULED_OUT) else usual


def is_foreign(text: str) -> bool:
    """Whether the English models can't read it."""
    return language_of(text) != "en"
