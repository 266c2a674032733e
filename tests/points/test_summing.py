import numpy as np

from argraft_maps.points.one_point import PLACE_IN_POINT, summed_up
from argraft_points.grouping import Subject
from argraft_points.vectors import pack


def test_a_voice_that_its_point_would_take_back_does_not_leave_it():
    """A point's stored side is weighted, so it can differ from the plain mean of its voices."""
    alike = {"pinned": False, "likely": True, "scored": 0, "vector": pack(np.array([1.0, 0.0]))}
    alike |= dict.fromkeys(PLACE_IN_POINT)
    own = [{**alike, "suggestion_id": str(pro), "pro": pro} for pro in (0.1, 0.7, 0.8)]
    subject = Subject(np.array([0.0, 1.0]), 0)
    leaving = {
        pro: list(summed_up(own, {"size": 3, "pro": pro}, None, subject, 0, 0)[1]) for pro in (0.4, 0.6)
    }
    assert leaving == {0.4: [], 0.6: ["0.1"]}
