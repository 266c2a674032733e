"""The words of a language by which posts are read. They are data, in a folder of `languages`.

A folder's files have `[wordings]`, which are regular expressions that ignore case, and `[words]`, which are
plain text. In a wording, line breaks are dropped, and {name} stands for one of the folder's `[parts]`.
A language may lack any of them, or its whole folder: a missing wording matches nothing.
"""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Generic, TypeVar

from argraft_core.words import UNSPACED

_FOLDERS = Path(__file__).with_name("languages")
LANGUAGES = tuple(sorted(each.name for each in _FOLDERS.iterdir() if each.is_dir()))

Value = TypeVar("Value")


@cache
def entries_of(language: str) -> dict[str, str]:
    tables = [tomllib.loads(each.read_text("utf-8")) for each in sorted((_FOLDERS / language).glob("*.toml"))]
    parts, wordings, words = (
        {name: text for table in tables for name, text in table.get(kind, {}).items()}
        for kind in ("parts", "wordings", "words")
    )

    def filled(pattern: str) -> str:
        return re.sub(r"\{([a-z]+)\}", lambda part: f"(?:{filled(parts[part[1]])})", pattern)

    return {name: filled(pattern).replace("\n", "") for name, pattern in wordings.items()} | words


class _Entry(Generic[Value]):
    """Made when it is first used, as a command needs few of them."""

    def __init__(self, default: str = "") -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, book: "Phrasebook", owner: type) -> Value:
        own = [text for each in book.languages if (text := entries_of(each).get(self._name))]
        value = vars(book)[self._name] = self._made(own or [self._default])
        return value

    def _made(self, texts: list[str]) -> Value:
        raise NotImplementedError


class _Wording(_Entry[re.Pattern[str]]):
    def _made(self, texts: list[str]) -> re.Pattern[str]:
        return re.compile(f"(?:{'|'.join(texts) or '(?!)'})", re.IGNORECASE)


class _Words(_Entry[frozenset[str]]):
    def _made(self, texts: list[str]) -> frozenset[str]:
        return frozenset(" ".join(texts).casefold().split())


class _Form(_Entry[str]):
    def _made(self, texts: list[str]) -> str:
        return texts[0]


class Phrasebook:
    def __init__(self, *languages: str) -> None:
        self.languages = languages

    # posts.toml
    non_answer = _Wording()
    """A whole answer that says nothing, in lower case and without its marks."""
    bare_reply = _Wording()
    """The same, where the question has no sides."""
    opening_reply = _Wording()
    """A sentence of its own, though it may look like an abbreviation."""
    abbreviation = _Wording()
    """Its full stop ends no sentence."""
    framing = _Wording()
    """How a letter opens or closes its case. It is a voice only where there is no other."""
    courtesy = _Wording()
    ask = _Wording()
    """How a sentence begins that asks for something."""
    wish = _Wording()
    """The model takes a wish that is polite, or put as a question, for chatter."""
    no_plain_wish = _Wording()
    order = _Wording()
    """An ask that begins with its verb."""
    clause = _Wording()
    """Shows that words are more than the name of a thing."""
    aside = _Wording()
    """Shows that what follows a comma is no item of a list."""
    conjunction = _Wording()
    lead_in = _Wording()
    """A line that opens a list, though it has no colon."""
    plain_lead_in = _Wording()
    """It adds nothing to its items."""
    reasons = _Wording()
    """A lead-in whose items are reasons, whatever it refuses."""
    unfinished = _Wording()
    """A lead-in that each item completes."""
    inline_lead_in = _Wording()
    placeholder = _Wording()
    """The words of a lead-in that stand for its items."""
    refusal = _Wording()
    negation = _Wording()
    """Any word that may turn what follows it."""
    double_refusal = _Wording()
    """It looks like a refusal of its items, and may be a plea for them."""
    article = _Wording()
    keeps_its_capital = _Wording()
    """Within a sentence too."""
    leans_back = _Wording()
    """A sentence that needs the one before it. This never decides whether it is a claim."""
    names_its_subject = _Wording()
    effect = _Wording()
    """What the proposal would do, with a pronoun for the proposal."""
    forecast = _Wording()
    other_course = _Wording()
    """Shows that a forecast may be of something else than the proposal."""
    proposal = _Wording()
    """Shows that a thesis is something to do, and no claim of fact."""
    refused_proposal = _Wording()
    opens_a_point = _Wording()
    long_word = _Wording(rf"(?=([{UNSPACED}]{{3}}|\b\w{{5}}))")
    """The first letters of a word that is too long to be mere grammar."""
    sarcasm = _Wording()
    reported = _Wording()
    turning_word = _Wording()
    """A copy of a letter that changes one of these may say the opposite."""
    refused_thing = _Form()
    refused_order = _Form()
    not_word = _Wording()
    """It is looked for in texts of any language, so it must be no word of another."""

    # sides.toml. Answers are matched whole, in lower case, and without marks, apostrophes or `degree`.
    degree = _Wording()
    """It only says how strongly."""
    denied_degree = _Wording()
    """Such as "not fully", which is no side."""
    strong_no = _Wording()
    yes = _Wording()
    no = _Wording()
    assent = _Wording()
    """A tick that means the opposite where the question is put the other way round."""
    dissent = _Wording()
    ticked_pro = _Wording()
    ticked_con = _Wording()
    stated_pro = _Wording()
    stated_con = _Wording()
    neither = _Wording()
    because = _Wording()
    second_thought = _Wording()
    """It takes back the yes or no before it."""
    loose_opening = _Wording()
    """A side only as a sentence of its own."""
    speaker = _Wording()
    asks_a_side = _Wording()
    """This and the next are found in the header of a survey's column."""
    asks_for = _Wording()
    asks_against = _Wording()
    asks_consent = _Wording()
    asks_for_more = _Wording()
    asks_yes_or_no = _Wording()
    asks_who = _Wording()
    identifies = _Wording()
    bookkeeping = _Wording()

    # mail.toml
    mail_sender = _Wording()
    mail_header = _Wording()
    mail_history = _Wording()
    mail_dated = _Wording()
    """The first word of "On 3 May, Ann wrote:"."""
    mail_wrote = _Wording()
    mail_device = _Wording()
    mail_notice = _Wording()
    mail_farewell = _Wording()
    no_name = _Wording()
    """What stands in the place of an author's name."""

    # claims.toml
    opener = _Wording()
    """It joins a sentence to its post or its speaker, and can go with no change to what follows."""
    proposes = _Wording()
    number_word = _Wording()
    opens_with_a_pronoun = _Wording()
    """This and the next make a sentence a worse wording for a point."""
    opens_with_a_link = _Wording()
    opens_with_it = _Wording()
    opens_loosely = _Wording()
    pointing_word = _Wording()
    past = _Wording()
    you = _Wording()
    me = _Wording()
    afterthought = _Wording()
    slang = _Wording()

    # themes.toml. Wordings are matched to one word.
    stop_words = _Words()
    may_name = _Words()
    """Stop words that may name a theme all the same."""
    framing_words = _Words()
    """Any wish may hold these, whatever it is about."""
    vague_words = _Words()
    """They may be part of a name, as in "bus services", but are no subject by themselves."""
    loose_words = _Words()
    """They are in no name."""
    joining_words = _Words()
    """They may stand within a name, as in "pistes de ski"."""
    before_a_verb = _Wording()
    after_a_verb = _Wording()
    before_one_thing = _Wording()
    no_noun = _Wording()
    adjective = _Wording()
    common_noun = _Wording()
    """For a language that gives all its nouns a capital."""
    plural = _Wording()
    """For a language in which a plural ends its phrase."""
    elision = _Wording()
    ending = _Wording()
    """What a stem lacks."""
    respelt_ending = _Wording()
    """A stem has `plain_ending` in its place."""
    plain_ending = _Form()
    wanted_word = _Wording()
    """Its group is what a sentence asks to have, or to have more of."""
    refused_word = _Wording()
    """Its group is what a sentence refuses."""

    # details.toml
    relation = _Wording()
    own_person = _Wording()
    """What stands before the name of a relative, a neighbour or the author."""
    title = _Wording()
    """Its case counts."""
    office = _Wording()
    insult = _Wording()
    private_number = _Wording()
    """What stands before one."""
    lives_at = _Wording()
    greeting = _Wording()
    said = _Wording()
    unspaced_name = _Wording()
    """Its last group is the name."""
    unspaced_address = _Wording()


@cache
def _phrasebook(*languages: str) -> Phrasebook:
    return Phrasebook(*languages)


def phrasebook(language: str | None) -> Phrasebook:
    """By a code such as "de" or "pt-BR"."""
    code = (language or "")[:3].rstrip("-_").lower()
    return _phrasebook(code) if code in LANGUAGES else _phrasebook()


ENGLISH = phrasebook("en")
EVERY = Phrasebook(*LANGUAGES)
"""For words whose language nobody can tell, such as a tick, a name or a mail's headers."""
