import pytest

from argraft_core.api.intake import PostResult
from argraft_core.arguments import Argument, Span
from argraft_core.posts import Post
from argraft_core.suggestions import Candidate, Suggestion
from argraft_trainer.forum.labelled import LabelledPost, Passage, score
from argraft_trainer.forum.leaves import read_wrapping
from argraft_trainer.forum.shares import share_of
from argraft_trainer.miner.corpora import read_chatter


def offered(start, end, parent, duplicate_of=None):
    span = Span(text="", start=start, end=end)
    return Suggestion(
        id=str(start),
        post_id="p",
        map_id="m",
        argument=Argument(**span.model_dump(), score=1, stance="pro", passage=span),
        candidates=[Candidate(node_id=parent, text="", relation="pro", score=1)],
        fit="good",
        duplicate_of=duplicate_of,
    )


def test_a_suggestion_counts_only_with_its_passage_parent_and_lane():
    kinds = ["new", "new", "new", "repeat", "repeat"]
    passages = [
        Passage(start=100 * i, end=100 * i + 50, kind=kind, parents=["a"], repeats=["r"])
        for i, kind in enumerate(kinds)
    ]
    suggestions = [
        offered(0, 30, "a"),
        offered(100, 150, "b"),
        offered(240, 290, "a"),
        offered(300, 350, "a", "r"),
    ]
    result = PostResult(post=Post(id="p", map_id="m", text=""), suggestions=suggestions)
    shares = score([LabelledPost(map_id="m", post_id="p", passages=passages)], [result])
    counts = {name: (share.count, share.of) for name, share in shares.items()}
    assert counts["new_lane_worth_keeping_with_parent"] == (1, 3)
    assert counts["new_lane_worth_keeping"] == counts["new_points_found"] == (2, 3)
    assert counts["repeats_marked"] == (1, 2)


def test_a_share_has_wilsons_interval():
    assert share_of([True] * 8 + [False] * 2).interval == pytest.approx([0.490, 0.943], abs=0.001)


def test_the_chatter_that_is_measured_was_not_trained_on():
    trained = {text.lower() for _, text in read_chatter()}
    assert not trained & {text.lower() for texts in read_wrapping().values() for text in texts}
