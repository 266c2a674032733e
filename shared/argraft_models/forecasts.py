"""A short passage that says what a proposal would bring about is mostly for it if that is good.

Beside a thesis such as "Close the road", the pair model takes any harm for a reason to close it. Beside one
that names nothing, it tells good from bad.
"""

from argraft_core.phrasebook import ENGLISH
from argraft_core.record import Record
from argraft_models.multilingual import has_foreign

ANY_PLAN = "The plan is a good idea."
# A longer post shows its side in other ways, and forecasts of all kinds of things.
_MOST_WORDS = 60


class ForecastWeights(Record):
    """Of a forecast's log odds against its thesis, and against `ANY_PLAN`, in those of its side."""

    thesis: float
    any_plan: float
    bias: float


def is_forecast(passage: str, post: str, thesis: str) -> bool:
    return bool(
        ENGLISH.forecast.search(passage)
        and not ENGLISH.other_course.search(passage)
        and len((post or passage).split()) <= _MOST_WORDS
        and (ENGLISH.proposal.search(thesis) or ENGLISH.order.match(thesis))
        and not ENGLISH.refused_proposal.search(thesis)
        and not any(has_foreign([(passage, thesis)]))
    )
