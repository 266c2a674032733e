"""E-mail addresses, and postal ones in British, American and continental forms. A street alone is none."""

import re
from collections.abc import Iterator

from argraft_core.details.findings import Finding
from argraft_core.phrasebook import EVERY

CAPITALISED = r"[A-ZÀ-ÖØ-ÞĆČĐĽŁŐŘŚŞŠŹŻŽİА-ЯЁЄІЇΆ-Ω][\w'’-]{0,40}"
STREET = (
    "Road|Street|Avenue|Lane|Close|Drive|Crescent|Terrace|Gardens|Grove|Mews|Boulevard|Court|Place|Square|Way"
    "|Gdn|Gro?|Crt|Wy|Tce|Hgts|Hts|Expy|Tpke|Xing|Rd|St|Ave?|Ln|Dr|Cres|Blvd|Ct|Pl|Sq|Terr?|Gdns|Cl|Cir|Pkwy|Hwy|Trl"
)
# These are everyday words too, so they count only with a capital.
LANDMARK = (
    "Row|Walk|Hill|Rise|View|Green|Park|Parade|Circle|Trail|Parkway|Highway|Loop|Pike|Run|Path|Alley|Plaza"
    "|Wharf|Quay|Yard|Gate|Vale|Meadows?|Fields?|Croft|Chase|End|Bank|Mount|Heights|Ridge|Cove|Crossing|Wynd"
    "|Brae|Villas|Cottages?|House|Buildings|Mansions|Towers?|Estate|Broadway|Farm|Lodge|Brow|Fold|Garth"
    "|Reach|Approach|Landing|Hollow|Glen|Bend|Copse|Coppice|Spinney|Dene|Dell|Lea|Leys|Mead|Paddocks?|Orchard|Common"
    "|Woods?|Heath|Moor|Downs?|Wood|Side|Circus|Esplanade|Promenade|Embankment|Causeway|Passage|Loan|Gait|Holt"
    "|Turnpike|Expressway|Trace|Point|Pass|Creek|Canyon|Springs|Bluff|Knoll|Manor|Commons|Extension|Spur"
)

_DOT = r"(?:\.| ?[\[({]dot[\])}] ?| dot )"
_LOCAL = rf"(?<![\w.+-])[\w+'-]{{1,64}}(?:{_DOT}[\w+'-]{{1,64}}| underscore \w{{1,64}}){{0,4}}"
_HOST = rf"[\w-]{{1,63}}(?:{_DOT}[\w-]{{1,63}}){{0,4}}"
_EMAIL = re.compile(
    rf"{_LOCAL}(?:@{_HOST}|(?: @ ?|@ | ?[\[({{]at[\])}}] ?){_HOST}{_DOT}[a-z]{{2,}}"
    rf"| at {_HOST}(?: dot | ?[\[({{]dot[\])}}] ?)[a-z]{{2,}}"
    rf"| at (?:gmail|hotmail|yahoo|icloud|gmx|aol|btinternet|protonmail|outlook(?=\.))(?:\.[a-z]{{2,}})*)\b"
    rf"|(?<![\w.])\w{{1,64}}[._\d]\w{{1,64}} at {_HOST}\.[a-z]{{2,}}\b",
    re.IGNORECASE,
)

_NUMBER = r"\d{1,5}(?:[a-zA-Z]| ?(?:bis|ter|½)| 1/2)?(?:[-/](?:\d{1,4}[a-zA-Z]?|[A-Z]{1,3})){0,2}\b"
_SPELT = (
    r"(?i:(?:twen|thir|for|fif|six|seven|eigh|nine)(?:teen|ty(?:[- ]\w{3,5})?)|fourteen|twelve|eleven|ten"
    r"|nine|eight|seven|six|five|four|three)\b"
)
# Rural America numbers its houses by a grid.
_GRID = r"(?:[NSEW]\d{2,5} ?)?[NSEW]\d{3,5}\b"
_HOUSE = rf"(?<![\w$£€%])(?<!\d[.,:])(?:(?!(?<=\b[Ii]n )\d{{4}}|(?<=ince )\d{{4}}){_NUMBER}|{_SPELT}|{_GRID})"
_NO_PLACE = (
    r"(?![A-Z]{2,}\b|\w+day\b|(?:Jan|Febr)uary|March|April|May|Ju(?:ne|ly)|August|\w+[mo]ber\b|I\b|Euro)"
)
_LAST_NUMBER = (
    rf",? (?:[Nn](?:[or]\.?|\.?[º°]) ?)?(?!(?:19|20)\d\d\b){_NUMBER}"
    r"(?![.,:]\d| ?%| (?:times|years|days|minutes|hours|mph|km)\b)"
)
_WORD = rf"(?:{CAPITALISED}|\d{{1,3}}(?:st|nd|rd|th)|(?:St|Mt|Dr|Jr|[A-Z])\.)"
_PARTICLE = r"(?:de|du|des|la|le|les|del|della|dei|degli|delle|di|da|do|dos|das|los|las|van|der|den|von|aux?)"
# Streets are called after saints, generals and dates: Św. Anny, G. Verdi, 25 de Abril.
_SHORTENED = r"(?:[^\W\d_]{1,4}\.|[0-3]?\d(?:er|º)?)"
_FOREIGN_NAME = (
    rf"(?:(?: |(?<=/))(?:{_PARTICLE} ){{0,2}}(?:{_SHORTENED} (?:{_PARTICLE} )?){{0,2}}"
    rf"(?:[dl]['’]|dell['’])?{CAPITALISED}(?: 1[89]\d\d\b)?){{1,4}}"
)
_NO_STREET_NAME = (
    r"(?:an?|the|of|on|in|at|to|for|and|or|per|is|are|by|from|with|my|our|your|this|that|so|too|very|more|new"
    r"|mph|kph|km|[ap]m|miles?|met(?:re|er)s?|f[oe]+t|minutes?|mins?|hours?|days?|years?|lanes?"
    r"|cars|people)\b"
)
_COMPASS = r"(?: (?:[nsew]|[ns][ew])\.?)?"
_LOWER_NAME = rf"{_COMPASS}(?: (?!{_NO_STREET_NAME})(?:[a-z'’]{{2,20}}|\d{{1,3}}(?:st|nd|rd|th))){{1,3}}"
# Welsh, Irish and Spanish names open with the kind of place.
_LEADING = (
    "The|Heol|Ffordd|Stryd|Maes|Clos|Cae|Bryn|L[oô]n|Llys|Parc|Rhodfa|Pen|Tan|Glan|Coed|Bro|Cwrt|Erw|Rhes|Gwel"
    "|Baile|Bóthar|Sráid|Cnoc|Cois|Cluain|Ard|Camino|Paseo|Rancho|Avenida|Vista|Corte"
)
_JOINED_NAME = rf"(?: (?:(?:{_PARTICLE}|yr?|na|an) ){{0,2}}(?!I\b){CAPITALISED}){{1,4}}"
_STREET_OPENING = "Van|De|Sint|Prins|Oude|Nieuwe|Korte|Lange|Alte|Neue"
_STREET_ENDING = (
    r"stra(?:ß|ss)e|str\.?|weg|platz|gasse|allee|damm|ufer|steig|graben|markt|straat|laan|gracht|plein|kade"
    r"|singel|dijk|dreef|steeg|gatan?|vägen|gränd|gade|vej|veien|katu|utca|ská|út|owa|pfad|zeile|chaussee"
    r"|promenade|steenweg|stræde|vegen|torget|kuja|ulica|cesta|tér|körút"
)
_FRENCH_STREET = r"rue|avenue|av\.|boulevard|bd\.?|place|chemin|impasse|allée|quai|route|cours|passage"
_SOUTHERN_STREET = (
    r"Via|Viale|Vicolo|Corso|Piazza|Piazzale|Largo|Strada|[Cc]alle|Carrer|C/|[Aa]venida|Avda\.|Av\.|Plaza"
    r"|Plaça|Paseo|Passeig|Camino|[Rr]ua|Travessa|Praça|[Uu]l\.|[Uu]lica|[Aa]l\.|[Oo]s\.|Aleja|Rue|Chaussée"
    r"|Platz|Laan|Straße|[Pp]l\.|Plac|P\.zza|V\.le|C\.so|Ronda|Rambla|Travesía|Alameda|Estrada|Str\.|Bulevardul"
)
_UNIT = r"(?i:flat|apartment|apt\.?|unit|suite|ste\.?|lot) ?#?(?:\d{1,4}[A-Za-z]?|[A-Z]\d{0,3})\b"
_POSTCODE = (
    r"(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[a-z]{1,2}\d\d? \d(?!am|pm|st|nd|rd|th)[a-z]{2}"
    r"|[A-Z]\d[A-Z] ?\d[A-Z]\d|[A-Z]{2} \d{5}(?:-\d{4})?)\b"
)
_TOWN = rf"{CAPITALISED}(?: (?!I\b){CAPITALISED})?"
_HOUSE_NAME = rf"(?:{CAPITALISED} ){{1,2}}(?:Cottage|House|Farm|Lodge|Barn|Forge|Mill|Bungalow|Rectory)"
_NAMED_STREET = rf"(?: {_WORD}){{1,4}} (?:(?i:{STREET})|{LANDMARK})\b"
_BEFORE_A_HOUSE = r"(?i:\b(?:at|to|from|is|outside|opposite|of|no\.?|number) |[,:(] ?|[.!?] |^)"
_LIVES_AT = r"(?i:\b(?:(?:liv(?:es?|ed|ing)|resid\w+|house|home|flat|me|us|am|m|re) at|address(?: is|:)) )"
_AT = r"(?i:\b(?:at|outside|opposite|behind|next to|front of) )"
_STREETS = [
    # 12 Elm Road, 12 elm road, 7 The Maltings, 58 Kingsway, 3 Heol y Castell
    rf"{_HOUSE},?{_NAMED_STREET}(?: (?:[NS][EW]?|[EW]|North|South|East|West)\b)?",
    rf"{_BEFORE_A_HOUSE}(?P<it>{_HOUSE}(?i:{_LOWER_NAME} (?:{STREET})\b))",
    rf"{_HOUSE} (?:(?:{_LEADING}){_JOINED_NAME}|{CAPITALISED}(?:gate|side|way|-yr?-\w+)\b)",
    rf"{_HOUSE}(?: [NSEW]\.?)? (?:(?:County|State|US) )?(?:Road|Rd|Route|Highway|Hwy|FM|CR) \d+",
    # With no capitals, a weaker ending needs a word that leads to a house.
    rf"{_AT}(?P<it>{_HOUSE}(?:{_LOWER_NAME} (?:{LANDMARK.lower()})| [a-z]{{3,}}gate)\b)",
    # Whatever the street is called: I live at 88 Camino Real
    rf"{_LIVES_AT}(?P<it>{_HOUSE}(?: {_WORD}){{1,3}}|{_TOWN}{_LAST_NUMBER})",
    rf"\b(?i:{EVERY.lives_at.pattern}) (?P<it>{_TOWN}{_LAST_NUMBER})",
    rf"{_AT}(?P<it>{_HOUSE}(?= {_NO_PLACE}{CAPITALISED}){_JOINED_NAME})",
    # Elm Road no. 12, number 12 on Elm Road, at number 12, Flat 3 Rose Court, Rose Cottage on Mill Lane
    rf"\b(?:{_WORD} ){{1,2}}(?:{STREET})\b,? (?i:no\.?|number|#) ?{_NUMBER}",
    rf"(?i:\b(?:no\.?|number) ){_HOUSE},?(?: on| in)?{_NAMED_STREET}",
    rf"(?i:\b(?:at|in) )(?P<it>(?i:no\.?|number) (?!10\b){_NUMBER}|{_UNIT})",
    rf"\b{_UNIT},?(?: {_WORD}){{1,3}}",
    rf"\b{_HOUSE_NAME}(?:,| on){_NAMED_STREET}",
    # Kerkstraat 12, Berliner Straße 12, Am Markt 3, Kleiner Kamp 7 before a postcode
    rf"\b(?:(?:{_STREET_OPENING}) )?[\w-]{{2,40}}(?:{_STREET_ENDING}){_LAST_NUMBER}",
    rf"\b{CAPITALISED}(?:[ -](?i:{_STREET_ENDING}|gate|väg|allé|ring|u\.)|ring|hof|berg|tie){_LAST_NUMBER}",
    rf"\b(?:Am|Im|Zum|Zur|(?:An|Auf|Bei|Hinter|In|Unter|Vor) de[mnr]) {_TOWN}{_LAST_NUMBER}",
    rf"\b{_TOWN} {_NUMBER}(?=, \d{{4,5}} {CAPITALISED})",
    # 18 rue des Lilas, Via Verdi 22, and both without their capitals
    rf"{_HOUSE},? (?i:{_FRENCH_STREET}|via|calle|rua){_FOREIGN_NAME}",
    rf"{_HOUSE},? (?i:rue|chemin|impasse|allée|quai|(?:{_FRENCH_STREET})(?= d[eu]))(?: {_PARTICLE})* \w+",
    rf"\b(?:{_SOUTHERN_STREET}|rue|Avenue|Boulevard|Chemin|via(?= de)){_FOREIGN_NAME}{_LAST_NUMBER}",
    rf"\b(?:calle|rua|ul\.|piazza|viale)(?: [\w'’]+){{1,3}}{_LAST_NUMBER}",
    r"\b(?i:P\.? ?O\.? Box|Postfach|Postbus) \d+",
    rf"\b{_POSTCODE}|\b\d{{4}} ?[A-Z]{{2}} (?=[A-Z][a-z])\w+",
]
_ADDRESSES = [re.compile(each) for each in _STREETS]
_OPENING = re.compile(rf"\b(?:{_UNIT},?|{_HOUSE_NAME},) $")
_LONGEST_OPENING = 60
_ENDING = re.compile(
    rf"(?:\.?,? (?:{_UNIT}|#\w{{1,5}}|m\. ?\d+|\d\.?[º°ª](?: ?(?:[A-Z]\b|izq\w*|dc?ha))?))?"
    rf"(?:\.?,?(?: in)?(?: {_TOWN},?){{0,2}} {_POSTCODE}"
    rf"|, (?:\d{{4,5}}(?: ?[A-Z]{{2}}|-\d{{3}})?|\d\d-\d{{3}}|\d{{3}} \d\d) {_TOWN})?"
)


def find_addresses(text: str) -> Iterator[Finding]:
    for found in _EMAIL.finditer(text):
        yield Finding(kind="email", start=found.start(), end=found.end())
    for found in (each for pattern in _ADDRESSES for each in pattern.finditer(text)):
        # A named group leaves out the words that only introduce the address.
        start = found.start(found.lastgroup or 0)
        opening = _OPENING.search(text, max(0, start - _LONGEST_OPENING), start)
        ending = _ENDING.match(text, found.end()) or found
        yield Finding(kind="address", start=opening.start() if opening else start, end=ending.end())
