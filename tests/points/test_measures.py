from argraft_core.points import Point, Voice
from argraft_core.readings import Question
from argraft_trainer.points.answers import CachedReader
from argraft_trainer.points.corpora import Label, LabelledPost
from argraft_trainer.points.measures import grouping_figures, matching_figures
from support.readers import SetReader
from support.town import AIR, TREES


def labelled(number, reason):
    return LabelledPost(
        id=number, map_id="m", text="", spans=[Label(start=0, end=10, side="pro", reason=reason)]
    )


def point(*numbers, start=0, unmatched=(), stance="pro"):
    voices = [
        Voice(
            suggestion_id="", post_id=str(n), start=start, end=start + 20, score=1, matched=n not in unmatched
        )
        for n in numbers
    ]
    return Point(id="", map_id="m", wording="", stance=stance, authors=1, candidates=[], voices=voices)


def test_purity_filed_and_found_follow_their_definitions():
    posts = [labelled(number, reason) for number, reason in enumerate(["a", "a", "b", "b", "c", None, "c"])]
    points = [point(0, 1, 2, 5), point(3, 0, start=5), point(4, start=6), *[point()] * 27, point(6)]
    assert grouping_figures(points, posts, 4) == {"purity": 3 / 4, "filed": 3 / 6, "reasons_found": 1 / 4}


def test_only_matched_voices_count_for_a_points_reason_and_side():
    posts = [labelled(number, reason) for number, reason in enumerate(["a", "a", "b", "b", "c", None, "c"])]
    figures = matching_figures([point(0, 1, 2, 3, 5, unmatched=[3]), point(4, 6, stance="con")], posts, 4)
    assert [figures[name] for name in ("same_reason", "on_side", "matched_filed")] == [2 / 4, 3 / 5, 4 / 6]


def test_a_cached_reader_reads_no_pair_twice_and_shares_nothing_with_another_version(tmp_path):
    asked = Question(id="1", text=AIR, topic="Ban cars.", statements=["The air is foul.", TREES])
    longer = asked.model_copy(update={"statements": [*asked.statements, "Shops close."]})
    path, expected = tmp_path / "answers", SetReader().read([longer])
    CachedReader(SetReader(), path).read([asked])
    with path.open("a") as file:
        file.write('\n["cut sh')
    for reader, unread in ((SetReader(), 1), (SetReader(), 0), (SetReader("other"), 4)):
        assert (CachedReader(reader, path).read([longer]), len(reader.pairs)) == (expected, unread)
