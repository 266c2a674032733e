"""Mail history, signatures and stored forum markup are never somebody's argument."""

import pytest

from argraft_core.api.miner import Document
from argraft_core.limits import Limits
from argraft_miner.documents import prepare

HEADERS = "From: Ann <ann@example.org>\nSent: 2 March 2026 10:15\nTo: town@example.org\nSubject: Trams\n"


def read(text):
    return [sentence.text for sentence in prepare(Document(text=text, topic=""), Limits()).sentences]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [
        f"Mine.\n\n-----Original Message-----\n{HEADERS}\nTheirs.\n\n# More\nTheirs too.",
        f"Mine.\n\n________________________________\n{HEADERS}\nTheirs.",
        "Mine.\n\n---------- Forwarded message ---------\nTheirs.",
        "Mine.\n\nVon: Ann\nGesendet: Montag\nAn: Bob\n\nTheirs.",
        "Mine.\n\nOn Mon, 2 Mar 2026 at 10:15, Ann\n<ann@example.org> wrote:\n\nTheirs.",
        "On Mon, 2 Mar 2026 at 10:15, Ann <ann@example.org> wrote:\n> Theirs.\n\nMine.",
        f"{HEADERS}\nMine.",
        "Mine.\n-- \nBob\nCars ruin every town that they enter.",
        "Mine.\n_________________\nCars ruin every town that they enter.",
        f"Mine.\n\nKind regards,\nBob Ray\nWe build better towns.\n\n{HEADERS}\nTheirs.",
        "Mine.\n\nSent from my iPhone",
        "Mine.\n\nThis email and its attachments are confidential. You must not copy them.",
        '<div>Mine.</div><div class="gmail_signature">Cars ruin towns.</div>',
        "<p>Mine.<o:p></o:p></p><div><b>From:</b> Ann<br>Sent: Monday<br>To: Bob</div><p>Theirs.</p>",
        "<r><QUOTE><s>[quote]</s>Theirs.<e>[/quote]</e></QUOTE>\n<B><s>**</s>Mine.<e>**</e></B></r>",
        "<t>Mine.<br/>\n</t>",
    ],
)
def test_only_the_authors_own_words_are_read(text, line_end):
    assert read(text.replace("\n", line_end)) == ["Mine."]


@pytest.mark.parametrize(
    "text",
    [
        "Trams are quiet.\n\nBest,\nBob\n\nPS: Mine.",
        "Thanks,\nBob\nMine.",
        "Trams are quiet.\nThanks\nBut they cost too much.\nMine.",
        "Trams are quiet.\n--\n" + "They are clean. " * 30 + "Mine.",
        "On 4 July 1776, Jefferson wrote:\nAll are equal.\nMine.",
        "From: the north come buses.\nTo: the south go trams.\nMine.",
    ],
)
def test_what_only_looks_like_mail_is_read(text):
    assert read(text)[-1].endswith("Mine.")
