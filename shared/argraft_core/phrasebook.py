"""The wordings of a language by which posts are read. They are data, in `languages`."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files

Wording = re.Pattern[str]


@dataclass(frozen=True)
class Phrasebook:
    non_answer: Wording
    """A whole answer that says nothing, in lower case and without its marks."""
    bare_reply: Wording
    """The same, where the question has no sides."""
    opening_reply: Wording
    """A sentence of its own, though it may look like an abbreviation."""
    framing: Wording
    """How a letter opens or closes its case. It is a voice only where there is no other."""
    courtesy: Wording
    ask: Wording
    """How a sentence begins that asks for something."""
    wish: Wording
    """The model takes a wish that is polite, or put as a question, for chatter."""
    no_plain_wish: Wording
    order: Wording
    """An ask that begins with its verb."""
    clause: Wording
    """Shows that words are more than the name of a thing."""
    aside: Wording
    """Shows that what follows a comma is no item of a list."""
    conjunction: Wording
    lead_in: Wording
    """A line that opens a list, though it has no colon."""
    plain_lead_in: Wording
    """It adds nothing to its items."""
    reasons: Wording
    """A lead-in whose items are reasons, whatever it refuses."""
    unfinished: Wording
    """A lead-in that each item completes."""
    inline_lead_in: Wording
    placeholder: Wording
    """The words of a lead-in that stand for its items."""
    refusal: Wording
    negation: Wording
    """Any word that may turn what follows it."""
    double_refusal: Wording
    """It looks like a refusal of its items, and may be a plea for them."""
    article: Wording
    leans_back: Wording
    """A sentence that needs the one before it. This never decides whether it is a claim."""
    names_its_subject: Wording
    effect: Wording
    """What the proposal would do, with a pronoun for the proposal."""
    opens_a_point: Wording
    long_word: Wording
    """The first letters of a word that is too long to be mere grammar."""
    sarcasm: Wording
    reported: Wording
    turning_word: Wording
    """A copy of a letter that changes one of these may say the opposite."""
    refused_thing: str
    refused_order: str


def load_phrasebook(language: str) -> Phrasebook:
    book = tomllib.loads(files(__package__).joinpath("languages", f"{language}.toml").read_text("utf-8"))

    def filled(pattern: str) -> str:
        return re.sub(r"\{([a-z]+)\}", lambda part: f"(?:{filled(book['parts'][part[1]])})", pattern)

    wordings = {
        name: re.compile(filled(pattern).replace("\n", ""), re.IGNORECASE)
        for name, pattern in book["wordings"].items()
    }
    return Phrasebook(**wordings, **book["forms"])


ENGLISH = load_phrasebook("en")
