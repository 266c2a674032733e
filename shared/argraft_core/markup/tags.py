"""What each HTML and BBCode tag means to a reader."""

import re


def _roles(**names: str) -> dict[str, str]:
    return {name: role for role, listed in names.items() for name in listed.split()}


# A container must be closed, so it counts towards the depth. A paragraph's end tag may be left out.
_HTML = _roles(
    quote="blockquote q quote",
    hidden="aside nav footer figure button select svg iframe video audio noscript template",
    code="pre code kbd samp tt script style textarea title",
    container="div section article main header details table ul ol dl center form",
    paragraph="p li dt dd tr td th h1 h2 h3 h4 h5 h6 hr summary caption html head body tbody thead meta link",
    line="br",
    inline="a b i u s em strong span font small big sub sup mark del ins strike abbr cite img wbr time label "
    "o:p",
)
_BBCODE = _roles(
    quote="quote bq",
    hidden="img video youtube media embed attach attachment unfurl poll sig signature",
    code="code icode php html pre noparse",
    container="list table spoiler details indent center left right",
    paragraph="* li tr td th hr h1 h2 h3 p",
    line="br",
    inline="b i u s url email color colour size font sub sup highlight user mention strike",
)
_CLASS = re.compile(r"""\bclass\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_QUOTE_CLASSES = {"quote", "gmail_quote", "bbcode_quote", "quotecontent", "quote-inline", "yahoo_quoted"}
_HIDDEN_CLASSES = {"onebox", "link-preview", "bbcodeblock--unfurl", "lightbox-wrapper", "poll"}
_HIDDEN_CLASSES |= {"signature", "gmail_signature", "moz-signature", "message-signature"}


def html_role(name: str, attributes: str) -> str | None:
    """None for a name that is no tag."""
    role = _HTML.get(name)
    found = _CLASS.search(attributes)
    classes = set(found[found.lastindex or 0].lower().split()) if found else set()
    if name in {"aside", "div", "span", "p"} and classes & _QUOTE_CLASSES:
        return "quote"
    if name in {"div", "a"} and classes & _HIDDEN_CLASSES:
        return "hidden"
    # Discourse swaps a bare link's address for the title of the page.
    return "hidden" if name == "a" and "inline-onebox" in classes else role


def bbcode_role(name: str, attributes: str) -> str | None:
    """None for a name that is no tag, as in "[sic]"."""
    return "hidden" if name == "url" and "unfurl=" in attributes else _BBCODE.get(name)
