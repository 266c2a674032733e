"""A second reader whose answers are set by words, for tests of what is done with answers."""

import re

from argraft_api.scratch_site import read_through
from argraft_core.readings import Reading

# Each subject's words, and the side of a text that has them.
SUBJECTS = {
    r"disab|wheelchair": "con",
    r"children": "pro",
    r"\bair\b|pollution|fumes": "pro",
    r"shops": "con",
    r"trees": "pro",
}
_NEGATED = re.compile(r"(?:\bnot|n't)(?: be)? (?:hurt|damage|lose)")


class SetReader:
    """A text says a statement on its own subject, and denies it if only one of the two is negated."""

    def __init__(self, version="set-1", subjects=SUBJECTS):
        self.version, self.subjects = version, subjects
        self.pairs, self.questions = [], []
        self.meanwhile = lambda: None

    def read(self, questions):
        self.meanwhile()
        self.questions += questions
        self.pairs += [(q.id, each) for q in questions for each in filter(None, (*q.statements, q.topic))]
        return [self._answer(each) for each in questions]

    def _gist(self, text):
        subject = next((each for each in self.subjects if re.search(each, text, re.I)), None)
        return subject, bool(_NEGATED.search(text))

    def _answer(self, question):
        subject, negated = self._gist(question.text)
        gists = [self._gist(each) for each in question.statements]
        stance = "pro" if negated else self.subjects.get(subject)
        return Reading(
            id=question.id,
            **{"stance": stance, "score": 0.97} if question.topic and stance else {},
            says=[0.95 if subject and each == (subject, negated) else 0.02 for each in gists],
            denies=[0.95 if subject and each == (subject, not negated) else 0.02 for each in gists],
        )


class KindReader:
    """A text says a statement if `kind_of` gives both one kind. All are for the thesis."""

    def __init__(self, kind_of, version="kinds-1"):
        self.kind_of, self.version = kind_of, version

    def read(self, questions):
        return [
            Reading(
                id=each.id,
                **{"stance": "pro", "score": 0.97} if each.topic else {},
                says=[
                    0.95 if self.kind_of(one) == self.kind_of(each.text) else 0.02 for one in each.statements
                ],
            )
            for each in questions
        ]


def read(store, placer, reader=None, scope="all", map_id="cars"):
    """Until nothing in the scope is unread. Returns the reader."""
    reader = reader or SetReader()
    for turn, _ in enumerate(read_through(map_id, store.services, placer, reader, scope)):
        assert turn < 200, "it never ends"
    return reader
