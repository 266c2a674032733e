from support.store import post
from support.town import AIR, CHILDREN, DISABLED, TREES

LETTER = f"Dear Councillor,\n\n{DISABLED[1]}\n\n{TREES}\n\nYours sincerely,\n"


def test_a_letter_is_mined_once_and_its_points_count_every_signer(town):
    signed = [post(f"c{n}", f"{LETTER}Signer {n}", respondent=f"r{n}") for n in range(6)]
    adding = post("own", LETTER.replace("\n\nYours", f" {AIR}\n\nYours"), respondent="r9")
    town.say(*CHILDREN)
    assert len(town.send(*signed[:4])) == 2
    assert len(town.send(*signed[4:], adding)) == 1
    assert [(each.authors, each.voice_count) for each in town.page().points[:2]] == [(7, 1), (7, 1)]

    town.store.send(post("c0", deleted=True))
    town.settle()
    assert {(each.wording, each.authors) for each in town.page().points[:2]} == {(DISABLED[1], 6), (TREES, 6)}
