"""Which names in a text are private people's, and abuse of anybody who is named."""

import re
from collections.abc import Iterable, Iterator

from argraft_core.details.addresses import CAPITALISED, STREET
from argraft_core.details.findings import Finding, joined
from argraft_core.phrasebook import ENGLISH, EVERY

RELATION = ENGLISH.relation.pattern
_PARTICLES = r"(?:(?:van|von|de|der|den|del|della|di|da|dos|du|la|le|ter|ten|al|el|bin) ){1,2}"
_NAME = rf"(?!I\b|I['’]){CAPITALISED}(?: (?:{_PARTICLES})?(?!I\b|I['’]){CAPITALISED}){{0,2}}"
_TITLE = rf"{EVERY.title.pattern}\.?"
_OWN = re.compile(rf"\b(?i:{EVERY.own_person.pattern}) \(?(?P<it>{_NAME})")
_NO_NAME = re.compile(rf"{RELATION}|regards|thanks|cheers|sincerely|hi|hello|dear", re.IGNORECASE)
_TITLED = re.compile(rf"\b{_TITLE} (?P<it>(?:{_PARTICLES})?{_NAME})")
_HANDLE = re.compile(
    r"(?<![\w.])(?:@|/?u/)[^\W\d][\w.-]{1,40}\w"
    r"|(?:https?://)?(?<![\w.])[\w.]{0,60}(?:\.\w+/(?:u|users?|profile|in)|(?:facebook|instagram"
    r"|twitter)\.com)/[\w./-]+"
)
_QUOTED = re.compile(r"""\[quote=["']?(?P<it>[^\]"',;\n]{1,80})""", re.IGNORECASE)
_OFFICE = EVERY.office.pattern
_OFFICE_BEFORE = re.compile(rf"\b(?:{_OFFICE})s?[.,]? (?:{_TITLE} |Dr\.? )?$", re.IGNORECASE)
_OFFICE_AFTER = re.compile(
    rf",? \(?(?:MP|MEP|MSP|TD)\b|(?:,| \() ?(?i:(?:the|our) (?:\w+ )?(?:{_OFFICE})\b)"
    r"|(?:['’]s)? (?:government|administration|cabinet)\b"
)
_OFFICIAL = re.compile(rf"\b(?i:{_OFFICE}) {_NAME}")
_NAMESAKE = re.compile(
    rf"(?:['’]s)?(?: {CAPITALISED})?? (?:{STREET}|Park|Bridge|School|College|University|Hospital|Library|Hall"
    r"|Church|Cent(?:re|er)|Stadium|Station|Airport|Foundation|Institute|Trust|Act|Report"
    r"|Commission|County)\b"
)
_SAINT = re.compile(r"\b(?:St\.?|Saint) $")
# They need no office beside their names.
_WELL_KNOWN = re.compile(
    "Donald Trump|Barack Obama|Joe Biden|Hillary Clinton|Bill Clinton|George Bush|Ronald Reagan"
    "|Bernie Sanders|Abraham Lincoln|Franklin Roosevelt|Winston Churchill|Margaret Thatcher|Tony Blair"
    "|Boris Johnson|Keir Starmer|Rishi Sunak|Jeremy Corbyn|Nigel Farage|Sadiq Khan|Angela Merkel"
    "|Emmanuel Macron|Vladimir Putin|Nelson Mandela|Mahatma Gandhi|Martin Luther King|Adolf Hitler"
    "|Joseph Stalin|Karl Marx|Adam Smith|Charles Darwin|Albert Einstein|Isaac Newton|William Shakespeare"
    "|George Orwell|Elon Musk|Bill Gates|Jeff Bezos|Mark Zuckerberg|Greta Thunberg|David Attenborough|Trump"
    "|Obama|Biden|Reagan|Churchill|Thatcher|Starmer|Sunak|Corbyn|Farage|Merkel|Macron|Putin|Mandela|Gandhi"
    "|Hitler|Stalin|Mao|Marx|Keynes|Darwin|Einstein|Shakespeare|Orwell|Musk|Bezos|Napoleon|Plato|Aristotle"
    "|Socrates|Kant|Jesus|Christ|Jesus Christ|God|Allah|Buddha|Satan|Santa"
)
_INSULT = re.compile(rf"\b{EVERY.insult.pattern}\b", re.IGNORECASE)
_SENTENCE = re.compile(r"\S.*?(?:(?<!\b[A-Z][a-z])(?<!\bMrs)(?<!\bCllr)(?<!\b[A-Z])[.!?]+(?=\s)|$)", re.M)
_POSSESSIVE = re.compile(r"['’]s?$")


def find_people(text: str, tagged: Iterable[tuple[int, int]] = ()) -> Iterator[Finding]:
    """`tagged` are the spans that a model takes for names. Without them, only a name's company shows it."""
    names = joined(
        [
            *(_name(text, *span) for span in tagged if not _NO_NAME.fullmatch(text, *span)),
            *(_name(text, *found.span("it")) for found in _TITLED.finditer(text)),
            *(_name(text, *found.span("it"), private=True) for found in _OWN.finditer(text)),
            *(_name(text, *found.span("it"), private=True) for found in _QUOTED.finditer(text)),
            *(_name(text, *found.span()) for found in _HANDLE.finditer(text)),
        ]
    )
    names = [each for each in names if each.private or not _is_namesake(text, each)]
    public = {
        word for each in names if _is_public(text, each) for word in text[each.start : each.end].split()
    }
    yield from (
        each for each in names if each.private or not {*text[each.start : each.end].split()} <= public
    )
    starts = [*(each.start for each in names), *(found.start() for found in _OFFICIAL.finditer(text))]
    for sentence in _SENTENCE.finditer(text) if starts else ():
        if _INSULT.search(sentence[0]) and any(sentence.start() <= at < sentence.end() for at in starts):
            yield Finding(kind="abuse", start=sentence.start(), end=sentence.end())


def _name(text: str, start: int, end: int, private: bool = False) -> Finding:
    return Finding(
        kind="name", start=start, end=start + len(_POSSESSIVE.sub("", text[start:end])), private=private
    )


def _is_namesake(text: str, name: Finding) -> bool:
    """A place or a body that is called after somebody."""
    last_word = text.rfind(" ", name.start, name.end)
    return bool(
        _NAMESAKE.match(text, name.end)
        or (last_word > 0 and _NAMESAKE.match(text, last_word))
        or _SAINT.search(text[max(0, name.start - 7) : name.start])
    )


def _is_public(text: str, name: Finding) -> bool:
    words = text[name.start : name.end]
    return bool(
        _WELL_KNOWN.fullmatch(words.title())
        or _OFFICE_BEFORE.search(text[max(0, name.start - 40) : name.start])
        or _OFFICIAL.match(words)
        or _OFFICE_AFTER.match(text, name.end)
    )
