import numpy as np

from argraft_points.drafting import Said, draft_sides
from argraft_points.summary import VoiceScores
from argraft_points.vectors import unit


def test_a_draft_keeps_what_many_say_before_what_one_says_well():
    rng, subjects = np.random.default_rng(0), np.eye(64, dtype=np.float32)
    crowds = [subjects[number] + rng.normal(0, 0.08, (10, 64)) for number in range(2)]
    vectors = unit(np.concatenate([*crowds, subjects[2:3] * 3, -subjects[:1] - subjects[1:2]]))
    count = len(vectors)
    scores = [VoiceScores(author, 0.9, 1.0, 0.9, {}) for author in range(count)]
    said = Said(
        scores, ["A point."] * count, vectors.astype(np.float32), [0] * count, list(map(str, range(count)))
    )
    assert sorted(len(each.voices) for each in draft_sides(said, 2))[0] >= 9
