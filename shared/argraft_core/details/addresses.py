"""E-mail addresses, and postal ones in British, American and continental forms. A street alone is none."""

import re
from collections.abc import Iterator

from argraft_core.details.findings import Finding
from argraft_core.phrasebook import EVERY

CAPITALISED = r"[A-ZÀ-ÖØ-ÞĆČĐĽŁŐŘŚŞŠŹŻŽİА-ЯЁЄІЇΆ-Ω][\w'’-]{0,40}"
STREET = (
    "Road|Street|Avenue|Lane|Close|Drive|Crescent|Terrace|Gardens|Grove|Mews|Boulevard|Court|Place|Square|Way"
    "|Gdn|Gro?|Crt|Wy|Tce|Hgts|Hts|Expy|Tpke|Xing|Rd|St|Ave?|Ln|Dr|Cres|Blvd|Ct|Pl|Sq|Terr?|Gdns|Cl|Cir|Pkwy|Hwy|Trl"
    "|Pde|Cresc|Grn|Pk|Wlk|Bvd|Aly|Plz"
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

_NUMBER = r"\d{1,5}(?:[a-zA-Z]| ?(?:bis|ter|hs|½)| 1/2)?(?:[-/](?:\d{1,4}[a-zA-Z]?|[A-Z]{1,3})){0,2}\b"
_SPELT = (
    r"(?i:(?:\w{3,5} hundred (?:and )?)?"
    r"(?:(?:twen|thir|for|fif|six|seven|eigh|nine)(?:teen|ty(?:[- ]\w{3,5})?)|fourteen|twelve|eleven|ten"
    r"|nine|eight|seven|six|five|four|three))\b"
)
# Rural America numbers its houses by a grid.
_GRID = r"(?:[NSEW]\d{2,5} ?)?[NSEW]\d{3,5}\b"
_HOUSE = rf"(?<![\w$£€%])(?<!\d[.,:])(?:(?!(?<=\b[Ii]n )\d{{4}}|(?<=ince )\d{{4}}){_NUMBER}|{_SPELT}|{_GRID})"
_NO_PLACE = (
    r"(?![A-Z]{2,}\b|\w+day\b|(?:Jan|Febr)uary|March|April|May|Ju(?:ne|ly)|August|\w+[mo]ber\b|I\b|Euro)"
)
_LAST_NUMBER = (
    rf",? (?:[Nn](?:[or]\.?|\.?[º°]|\.|úm\.) ?)?(?!(?:19|20)\d\d\b){_NUMBER}"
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
    r"(?:an?|the|of|on|in|at|to|for|and|or|per|is|are|by|from|with|my|our|your|this|that|so|too|very|more"
    r"|but|if|as|was|has|have|had|it|i|we|since|when|where|which|who|now|not|please|last|every|each|other"
    r"|up|down|along|near|off|into|onto|via|out|over|after|before|because|only|just|extra|different|separate"
    r"|new(?! (?:road|rd|street|st)\b)|mph|kph|km|[ap]m|o['’]?clock|miles?|met(?:re|er)s?|f[oe]+t|minutes?"
    r"|mins?|next|same|hours?|days?|weeks?|months?|years?|lanes?|way|cars?|bus|people|percent|hundred|thousand"
    r"|[mb]illion|bed(?:room)?|store?y|acre)\b"
)
_COMPASS = r"(?: (?:[nsew]|[ns][ew])\.?)?"
_LOWER_WORD = rf"(?!{_NO_STREET_NAME})(?:[a-z'’]{{2,20}}|st\.|\d{{1,3}}(?:st|nd|rd|th))"
_LOWER_NAME = rf"{_COMPASS}(?: {_LOWER_WORD}){{1,3}}"
# A name in lower case ends where its phrase does: "14 serious road accidents" has none.
_PHRASE_ENDS = rf"\b(?= ?[^\w\s]| ?$|\n| (?:{_NO_STREET_NAME}|\d|again|here|above|flat|apt|[a-z]{{1,2}}\d))"
# Unlike "way", "close" or "place", these seldom end anything but a street's name.
_PLAIN_STREET = "road|rd|street|st|avenue|ave|lane|ln|crescent|cres|terrace|gardens|gdns|grove|mews|blvd"
# Welsh, Irish and Spanish names open with the kind of place.
_LEADING = (
    "The|Heol|Ffordd|Stryd|Maes|Clos|Cae|Bryn|L[oô]n|Llys|Parc|Rhodfa|Pen|Tan|Glan|Coed|Bro|Cwrt|Erw|Rhes|Gwel"
    "|Baile|Bóthar|Sráid|Cnoc|Cois|Cluain|Ard|Camino|Paseo|Rancho|Avenida|Vista|Corte"
)
_JOINED_NAME = rf"(?: (?:(?:{_PARTICLE}|yr?|na|an) ){{0,2}}(?!I\b){CAPITALISED}){{1,4}}"
_STREET_OPENING = (
    r"Van(?: de[nr]?)?|De|Sint|Prins|Oude|Nieuwe|Korte|Lange|(?:Alte|Neue|Große|Kleine|Obere|Untere)r?"
    r"|Gammel|Gamla|[Aa]m"
)
_STREET_ENDING = (
    r"stra(?:ß|ss)e|str\.?|weg|platz|gasse|allee|damm|ufer|steig|graben|markt|straat|laan|gracht|plein|kade"
    r"|singel|dijk|dreef|steeg|gatan?|vägen|gränd|gade|vej|veien|katu|utca|ská|út|owa|pfad|zeile|chaussee"
    r"|promenade|steenweg|stræde|vegen|torget|kuja|ulica|cesta|tér|körút|gürtel|burgwal|plantsoen|hof"
    r"|vegur|stígur|braut|bakken|backen|stigen|vænget?|plads|polku|ntie|rakpart|köz|sétány"
    r"|(?<!a)[sc]ka|kiego|(?<!Mold)ova"
)
# These end everyday words too, so they count only in a name with a capital.
_SHORT_ENDING = r"ring|berg|tie|park|pad|vei|kamp|wall"
_SEPARATE_ENDING = r"gate|väg|vei|torg|allé|ring|haven|u\.?"
_FRENCH_STREET = (
    r"rue|avenue|av\.?|boulevard|bd\.?|place|chemin|impasse|allée|quai|route|cours|passage|résidence"
)
# These open a street's name, and are no English word even in lower case.
_OPENS_A_STREET = (
    r"calle|carrer|c/|avenida|avda\.?|carretera|ctra\.|paseo|passeig|plaça|urbanización|rua|travessa|praça"
    r"|beco|viale|vicolo|corso|piazza|piazzale|contrada|località|lungo(?:tevere|mare)|p\.z?za|v\.le|c\.so"
    r"|ul\.?|ulica|ulicy|ulice|aleja|náměstí|nám\.|třída|odos|leoforos|οδός?|οδού|λεωφόρος?|λεωφ\."
)
_SOUTHERN_STREET = (
    rf"(?i:{_OPENS_A_STREET})|(?:Gran )?V[ií]a|Largo|Strada|Av\.|R\.|Plaza|Camino|[Aa]l\.|[Oo]s\.|[Rr]ue"
    r"|Chaussée|Platz|Laan|Straße|[Pp]l\.|Plac|Ronda|Rambla|Travesía|Alameda|Estrada|Str\.|Bulevardul"
    r"|Avenue|Boulevard|Chemin|via(?= de)"
)
_UNIT = (
    r"(?i:flat|apartment|apt\.?|unit|suite|ste\.?|lot) ?(?:#|no\.? ?)?"
    r"(?:\d{1,4}(?:[A-Za-z]|[/F]\d\d?)?|[A-Z]\d{0,3})\b"
)
_BOX = r"(?i:box) ?#?\d{1,6}[A-Z]?\b"
_POSTCODE = (
    r"(?:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[a-z]{1,2}\d[a-z\d]? \d(?!am|pm|st|nd|rd|th)[a-z]{2}"
    r"|(?i:[A-Z]\d[A-Z] ?\d[A-Z]\d)|[A-Z]{2} \d{5}(?:-\d{4})?|(?:NSW|VIC|QLD|TAS) \d{4}"
    r"|[AC-FHKNPRTV-Y]\d\d ?(?=\d{0,3}[A-Z])(?=[A-Z]{0,3}\d)[A-Z\d]{4})\b"
)
_TOWN = rf"{CAPITALISED}(?: (?!I\b){CAPITALISED})?"
_DWELLING = "Cottage|House|Farm|Farmhouse|Lodge|Barn|Forge|Mill|Bungalow|Rectory|Vicarage|Croft|Grange|Manse"
_HOUSE_NAME = rf"(?:{CAPITALISED} ){{1,3}}(?:{_DWELLING})"
_NAMED_STREET = rf"(?: {_WORD}(?: of| the| \d{{1,3}})?){{1,4}} (?:(?i:{STREET})|{LANDMARK})\b"
_NO_STREET = rf"(?!{_TOWN} (?:{STREET})\b)"
_PLACES = rf"(?:, (?:Co\. )?(?!I\b){_TOWN}){{1,3}}"
_BEFORE_A_HOUSE = r"(?i:\b(?:at|to|from|is|it['’]?s|outside|opposite|of|no\.?|number) |[,:(] ?|[.!?] |^)"
_HOME = (
    r"(?i:\b(?:(?:liv(?:es?|ed|ing)|resid\w+|stays?|house|home|flat|farm) at"
    r"|address(?: is:?|:)|(?:tenants?|owners?|residents?|landlord) (?:of|at)) "
    r"|\b(?:my|our) (?:house|home|flat)(?:, | \())"
)
_LIVES_AT = rf"(?:{_HOME}|(?i:\b(?:(?:me|us|am|i?m|a?re|been) at|round to) ))"
_RELATIVE_AT = r"(?i:\b(?:m[uo]m|dad|mother|father|gran|son|daughter|s?he) is at )"
_AT = r"(?i:\b(?:at|outside|opposite|behind|next (?:door )?to|front of) )"
_NEAR = (
    rf"(?:{_AT}|(?i:\b(?:by|near|past|moved (?:in)?to|own|bought|rent|i['’]?m on|live (?:on|in)) |door, ))"
)
_NUMBERED = rf"(?i:(?:no\.? ?|number |#)(?:{_NUMBER}|{_SPELT}))"
_NO_NUMBERED_THING = r"(?!(?:Level|Stage|Phase|Step|Tier|Zone|Junction|Exit|Gate|Terminal|Platform|Year)\b)"
_NO_RANK = r"(?! (?:bus|tram|route|stop|priority|for|in the|on the list)\b)"
_STREETS = [
    # 12 Elm Road, 12 elm road, 7 The Maltings, 58 Kingsway, 3 Heol y Castell
    rf"{_HOUSE},?{_NAMED_STREET}(?:\.? [NS]\.[EW]\.| (?:[NS][EW]?|[EW]|North|South|East|West)\b)?",
    rf"(?:{_BEFORE_A_HOUSE}|{_NEAR})(?P<it>{_HOUSE}(?i:{_LOWER_NAME} (?:{STREET})\b))",
    rf"(?=\d)(?<!\ba )(?<!\bthe ){_HOUSE},?{_LOWER_NAME} (?:{_PLAIN_STREET}){_PHRASE_ENDS}",
    rf"{_HOUSE} (?:(?:{_LEADING}){_JOINED_NAME}|{CAPITALISED}(?:gate|side|way|-yr?-\w+)\b)",
    rf"{_HOUSE} {CAPITALISED} (?:an|na|yr?) {CAPITALISED}",
    # One Riverside Drive, 14Elm Road
    rf"(?:{_AT}|(?i:\b(?:is|it['’]s) ))(?P<it>(?:(?i:one|two) |\d{{1,4}}){_TOWN} (?:{STREET}))\b",
    # 5521 FM 1960, 1450 S 300 W, 908 Avenue J
    rf"{_HOUSE}(?: [NSEW]\.?)? (?:(?:County|State|Township|Old|US) )?"
    r"(?:Road|Rd|Route|Highway|Hwy|FM|CR) \d+(?: [NSEW]\b)?",
    rf"{_HOUSE} (?:[NSEW]\.?|North|South|East|West) \d{{2,5}} (?:[NSEW]|North|South|East|West)\b",
    # With no capitals, or only capitals, a weaker ending needs a word that leads to a house.
    rf"{_AT}(?P<it>{_HOUSE}(?:{_LOWER_NAME} (?:{LANDMARK.lower()})| [a-z]{{3,}}gate)\b)",
    rf"(?:{_NEAR}|{_HOME})(?P<it>{_HOUSE}(?i:{_LOWER_NAME} (?:{LANDMARK})| the {_LOWER_WORD}))"
    rf"(?i:{_PHRASE_ENDS})",
    rf"(?:{_NEAR}|\bfrom )(?P<it>{_HOUSE} (?:[nsew]\.?|north|south|east|west) {_LOWER_WORD}){_PHRASE_ENDS}",
    # Whatever the street is called: I live at 88 Camino Real, i live at 27 larkfield
    rf"{_LIVES_AT}(?P<it>{_HOUSE}(?:(?: of)? {_WORD}){{1,3}}|{_NO_NUMBERED_THING}{_TOWN}{_LAST_NUMBER})",
    rf"(?i:\bliv(?:es?|ed|ing) (?:in|on) )(?P<it>{_HOUSE} {_NO_PLACE}{_TOWN})",
    rf"(?=\d){_HOUSE} {_NO_PLACE}{_TOWN}(?=,? (?:{_TOWN},? )?{_POSTCODE})",
    rf"{_HOME}(?P<it>{_HOUSE}{_COMPASS}(?: {_LOWER_WORD}(?<![^s]s)){{1,2}}){_PHRASE_ENDS}",
    rf"{_LIVES_AT}(?P<it>(?=\d){_HOUSE}{_COMPASS} {_LOWER_WORD}(?<!s))(?=[,.]|$| (?:and|but|so)\b)",
    rf"\b(?i:{EVERY.lives_at.pattern}) (?P<it>{_TOWN}{_LAST_NUMBER})",
    rf"{_AT}(?P<it>{_HOUSE}(?= {_NO_PLACE}{CAPITALISED}){_JOINED_NAME})",
    # Elm Road no. 12, number 12 on Elm Road, at number 12, Flat 3 Rose Court
    rf"\b(?:(?:{_WORD} ){{1,2}}(?:{STREET}|{LANDMARK})|{_LOWER_WORD} (?:{_PLAIN_STREET}))\b"
    rf",? {_NUMBERED}{_NO_RANK}",
    rf"(?i:\b(?:no\.?|number) ){_HOUSE},?(?: on| in)?"
    rf"(?:{_NAMED_STREET}|{_LOWER_NAME} (?:{_PLAIN_STREET})\b)",
    rf"(?i:\b(?:at|in|outside|opposite|we are|we['’]re) )(?P<it>(?!\w+\.? ?10?\b){_NUMBERED}{_NO_RANK})",
    rf"{_LIVES_AT}(?P<it>{_NUMBERED}){_NO_RANK}",
    rf"(?i:\b(?:at|in) )(?P<it>{_UNIT}(?:(?:,| at) {_HOUSE} {_LOWER_WORD}\b)?)",
    rf"\b{_UNIT},?{_LOWER_NAME} (?i:{STREET}|{LANDMARK}){_PHRASE_ENDS}",
    rf"\b{_UNIT},?(?: {_WORD}){{1,3}}",
    # Houses with a name: Rose Cottage on Mill Lane, we live at Fairview, Back Lane
    rf"\b{_HOUSE_NAME}(?:,| on){_NAMED_STREET}",
    rf"{_HOME}(?P<it>(?:{_HOUSE_NAME}\b|{_NO_STREET}{_TOWN}(?=, {_NO_PLACE}{CAPITALISED}))"
    rf"(?:{_PLACES})?)",
    rf"(?:{_LIVES_AT}|{_RELATIVE_AT})(?P<it>{_NO_STREET}{_TOWN},{_NAMED_STREET})",
    rf"{_LIVES_AT}(?P<it>(?:the )?(?:{_LOWER_WORD} ){{1,2}}(?:{_DWELLING.lower()})"
    rf",{_LOWER_NAME} (?i:{STREET}))\b",
    rf"\b{_TOWN},{_NAMED_STREET}(?=,?(?: {_TOWN},?){{0,2}} {_POSTCODE})",
    # Kerkstraat 12, Berliner Straße 12, Am Markt 3, Kleiner Kamp 7 before a postcode
    rf"\b(?:(?:{_STREET_OPENING}) )?[\w-]{{2,40}}(?:{_STREET_ENDING}){_LAST_NUMBER}",
    rf"\b(?:(?<=[\w,] ){CAPITALISED} )?(?:{CAPITALISED}-){{0,2}}{CAPITALISED}[ -]"
    rf"(?i:{_STREET_ENDING}|{_SEPARATE_ENDING}){_LAST_NUMBER}",
    rf"\b(?!During|Spring){CAPITALISED}(?:{_SHORT_ENDING}){_LAST_NUMBER}",
    rf"\b[\w-]{{2,40}}str\.{_NUMBER}|\bGran Vía{_LAST_NUMBER}",
    # A name with accents needs no ending: przy Kościuszki 15/4
    rf"(?:{_AT}|\bprzy )(?P<it>(?=\w{{0,20}}[^\W\x00-\x7f]){_TOWN}{_LAST_NUMBER})",
    rf"\b\w{{3,40}} (?:str\.?|stra(?:ß|ss)e|utca|út|u\.|(?<=i )u|č\. ?p\.){_LAST_NUMBER}",
    rf"\b(?:Am|Im|Zum|Zur|Na|(?:An|Auf|Bei|Hinter|In|Unter|Vor) de[mnr]) {_TOWN}{_LAST_NUMBER}",
    rf"\b{_TOWN} {_NUMBER}(?=, (?:\d{{4,5}}|\d{{3}} \d\d|\d\d-\d{{3}}) {CAPITALISED})",
    # 18 rue des Lilas, Via Verdi 22, and both without their capitals
    rf"{_HOUSE},? (?i:{_FRENCH_STREET}|via|calle|rua){_FOREIGN_NAME}",
    rf"{_HOUSE},? (?i:rue|chemin|impasse|allée|quai|bd|(?:{_FRENCH_STREET})(?= d[eu]))(?: {_PARTICLE})* \w+",
    rf"\b[ad]u (?P<it>{_HOUSE},? (?:{_FRENCH_STREET}) \w+)",
    rf"\b(?:{_SOUTHERN_STREET}){_FOREIGN_NAME}{_LAST_NUMBER}",
    # Where the name has a capital, a small word after it is the sentence going on.
    rf"\b(?i:{_OPENS_A_STREET})(?: (?!{CAPITALISED} [a-z])[\w'’]{{1,40}}){{1,3}}{_LAST_NUMBER}",
    rf"\b(?:at|in|di) (?P<it>via(?: [\w'’]{{1,40}}){{1,3}}{_LAST_NUMBER})",
    # Boxes and rural routes
    rf"\b(?i:P\.? ?O\.? ?|post office ){_BOX}|\b{_BOX}(?=,? {_TOWN},? {_POSTCODE})",
    r"\b(?i:Postfach|Postbus|Postboks|Private Bag|Apartado(?: de correos| postal)|Casella postale)"
    r" \d{1,6}(?: \d\d\b){0,2}",
    rf"\b(?:(?i:R\.?R\.?|rural route) ?#?\d\d?\b(?:,? {_BOX})?|(?:HC|Route|Rt\.?) \d{{1,3}},? {_BOX})",
    # A postcode that could be anything else needs its name.
    rf"\b{_POSTCODE}|\b\d{{4}} ?[A-Z]{{2}} (?=[A-Z][a-z])\w+",
    r"(?i:\b(?:post ?code|postal code|zip(?: code)?|eircode)(?: is|:)? "
    r"(?P<it>[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d\d ?[a-z]\w{3}"
    r"|\d{5}(?:-\d{4})?|\d{4} ?(?-i:[A-Z]{2}))\b)",
]
_ADDRESSES = [re.compile(each) for each in _STREETS]
_OPENING = re.compile(
    rf"\b(?:{_UNIT},?|{_HOUSE_NAME},|\d[/F]\d,|(?i:top|basement|garden|\w+ floor) [Ff]lat,?"
    r"|\d{1,3} (?:and|&)) $"
)
_LONGEST_OPENING = 60
# The door within the house: Apt 3, m. 3, 2.º Esq., 3. tv, 12 A 5
_DOOR = (
    rf"{_UNIT}|#\w{{1,5}}(?:-\d{{1,3}})?|m\. ?\d+|\d\.?[º°ª](?: ?(?:[A-Z]\b|(?i:izq\w*|dc?ha|esq|dto)))?"
    r"|(?:\d\.|st\.) ?(?:tv|th|mf)\b|(?<=\d )[A-H](?: \d\d?\b|(?=[,.]))"
)
_ENDING = re.compile(
    rf"(?:\.?,? (?:{_DOOR}))?"
    rf"(?:\.?,?(?: in)?(?: {_TOWN},?){{0,2}} {_POSTCODE}|,? {_TOWN},? {_TOWN} \d{{5}}\b"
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
