"""Whether a sentence argues in its author's own voice."""

import re

from argraft_miner.extraction import SentenceScores

_CHATTER = ("greeting", "insult", "meta", "question", "filler")
# The model seldom sees either kind in a sentence that is on the topic, so their usual wordings count too.
# These only flag a sentence: they never decide whether it is kept.
_WORDINGS = {
    "sarcasm": re.compile(
        r"^\W*(?:(?:oh|ah),? (?:sure|yes|yeah|right|great|of course|good|wow)|yeah,? (?:right|sure)|gee"
        r"|(?:sure|right|yeah|great),? because|because (?:obviously|clearly|nothing says))\b"
        r"|(?<!\S)/s(?:arcasm)?\W*$|🙄",
        re.IGNORECASE,
    ),
    "reported": re.compile(
        r"\b(?:they|you|he|she|some|many|others|people|folks|politicians|critics|opponents?|supporters"
        r"|proponents|advocates|side|crowd|lobby)(?:['’]\w+)?"
        r"(?: (?:are|will|would|always|often|keep|all|also|still|just|like to|love to)){0,2}"
        r" (?:say(?:s|ing)?|said|claim(?:s|ed|ing)?|argu(?:es?|ed|ing)|insist(?:s|ed|ing)?|reckons?"
        r"|tell(?:s|ing)? (?:us|me|you))\b"
        r"|\b(?:we|I)(?:['’]re|['’]m| are| am) (?:\w+ )?told\b|\bit(?:['’]s| is) (?:\w+ )?(?:said|claimed)\b"
        r"|\b(?:supposedly|allegedly|according to (?:you|them)|have (?:us|you) believe|keep hearing)\b",
        re.IGNORECASE,
    ),
}
_SURE_OF_A_FLAG = 0.8


def chatter(scores: SentenceScores) -> float:
    """The probability that the sentence is of a kind that stays out of a map."""
    return min(1.0, sum(scores.kinds[kind] for kind in _CHATTER))


def flags(text: str, scores: SentenceScores) -> list[str]:
    """Why the sentence's side may not be its author's."""
    return [
        kind
        for kind, wording in _WORDINGS.items()
        if scores.kinds[kind] >= _SURE_OF_A_FLAG or wording.search(text)
    ]
