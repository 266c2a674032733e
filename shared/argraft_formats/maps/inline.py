"""A node's wording amid backslash escapes, inline links and numbered source markers."""

import re
from collections.abc import Mapping

from argraft_core.maps import Citation

_ESCAPE = r"\\(?P<escaped>[!-/:-@\[-`{-~：•])"
# Every repeat is bounded or stops at the next opening bracket, which keeps a scan linear.
_LINK = (
    r"\[(?P<label>(?:\\.|[^\[\]\\])*+)\]"
    r"\((?P<url>(?:\\.|[^()\\\n]|\([^()\\\n]*+\)){1,4000}+)\)"
)
_MARKER = r" ?\[(?P<marker>[0-9]{1,7})\](?!\()"
_INLINE = re.compile(f"{_ESCAPE}|{_MARKER}|{_LINK}", re.DOTALL)
_ESCAPES = re.compile(_ESCAPE)
_EMPHASIS = re.compile(
    r"(?P<kept>\\.|\]\([^()\s]*+\))"
    r"|(?<!\w)(?P<marks>\*{1,3}+|_{1,3}+)(?P<inner>(?=\S)(?:\\.|[^*_\\])++)(?<=\S)(?P=marks)(?!\w)"
)


def is_web_address(url: str) -> bool:
    """Whether it is safe to make a link of: `javascript:` and its like are not."""
    return url.lower().startswith(("http://", "https://", "ftp://"))


def strip_emphasis(text: str) -> str:
    return _EMPHASIS.sub(lambda found: found["kept"] or found["inner"], text)


def unescape(text: str) -> str:
    return _ESCAPES.sub(r"\g<escaped>", text)


def split_citations(text: str, sources: Mapping[str, Citation]) -> tuple[str, list[Citation]]:
    """The plain wording, and what it cites. A marker that `sources` lacks is part of the wording."""
    citations: list[Citation] = []

    def plain(found: re.Match[str]) -> str:
        if found["escaped"]:
            return found["escaped"]
        if found["marker"]:
            if found["marker"] not in sources:
                return found[0]
            citations.append(sources[found["marker"]])
            return ""
        label = unescape(found["label"])
        citations.append(Citation(url=unescape(found["url"]).strip(), label=label.strip()))
        return label

    wording = _INLINE.sub(plain, text).strip()
    return wording or (citations[0].url if citations else ""), citations
