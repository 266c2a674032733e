"""The models read English alone."""

from functools import cache

from py3langid.langid import MODEL_FILE, LanguageIdentifier

NOT_ENGLISH = "it isn't English"
"""How the reason begins for which such a post is skipped."""

_MOST_CHARACTERS = 4_000
# Short or sloppy English is seldom the best guess, so a post is skipped only if English is all but ruled out.
_LEAST_ENGLISH = 0.001
# Nigerian Pidgin is what the identifier calls text-speak, and "zxx" is no language at all.
_TAKEN_AS_ENGLISH = ("en", "pcm", "zxx")


@cache
def load_identifier() -> LanguageIdentifier:
    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def foreign_language(text: str) -> str | None:
    """The code of the text's language, if that is surely not English."""
    sample = "".join(
        c if c.isalpha() or c in "'’-.,?!" or c >= "\u0300" else " " for c in text[:_MOST_CHARACTERS]
    )
    if not any(map(str.isalpha, sample)):
        return None
    ranking: list[tuple[str, float]] = load_identifier().rank(" ".join(sample.lower().split()))
    best, _ = ranking[0]
    return best if best not in _TAKEN_AS_ENGLISH and dict(ranking)["en"] < _LEAST_ENGLISH else None
