from argraft_core.points import Point, Voice
from argraft_trainer.points.corpora import Label, LabelledPost
from argraft_trainer.points.measures import grouping_figures


def labelled(number, reason):
    return LabelledPost(
        id=number, map_id="m", text="", spans=[Label(start=0, end=10, side="pro", reason=reason)]
    )


def point(*numbers, start=0):
    voices = [Voice(suggestion_id="", post_id=str(n), start=start, end=start + 20, score=1) for n in numbers]
    return Point(id="", map_id="m", wording="", stance="pro", authors=1, candidates=[], voices=voices)


def test_purity_filed_and_found_follow_their_definitions():
    posts = [labelled(number, reason) for number, reason in enumerate(["a", "a", "b", "b", "c", None, "c"])]
    points = [point(0, 1, 2, 5), point(3, 0, start=5), point(4, start=6), *[point()] * 27, point(6)]
    assert grouping_figures(points, posts, 4) == {"purity": 3 / 4, "filed": 3 / 6, "reasons_found": 1 / 4}
