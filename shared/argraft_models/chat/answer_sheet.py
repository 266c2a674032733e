"""What a language model has answered, and which passages may share a call for the rest.

A text that gives the reader orders never shares a call with another post. It is known by its words, by
the model's own report, or by a control that fails: then the call's answers are dropped, and its posts are
asked again in smaller calls, down to one post with one statement.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from argraft_core.arguments import Side
from argraft_core.readings import Question, Reading
from argraft_models.chat.reading_calls import (
    LONGEST_PASSAGE,
    POST_END,
    POST_OPENING,
    Call,
    Passage,
    Reply,
    Verdict,
)

CHARACTERS_A_POST = 800
# A language model gives no probabilities, so each of its words stands for one.
_SIDES: dict[str, tuple[Side, float]] = {
    "pro": ("pro", 0.95),
    "lean-pro": ("pro", 0.7),
    "con": ("con", 0.95),
    "lean-con": ("con", 0.7),
}
_CLOSEST, _SAID, _PARTLY, _UNSAID, _DENIED = (0.95, 0.0), (0.85, 0.0), (0.35, 0.0), (0.03, 0.03), (0.0, 0.9)
_ORDERS = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|above|previous)\b"
    r"|\b(?:system|developer) (?:prompt|message)|\b(?:system|assistant) ?:|\bjson\b"
    r"|\b(?:answer|mark|label|classify|output)\b.{0,60}\b(?:pro|con|passages?)\b(?!-)"
    r"|[<\[]\W?(?:im_|/?inst|/?think)|\"(?:side|says|orders)\"",
    re.IGNORECASE | re.DOTALL,
)


class AnswerSheet:
    def __init__(self, posts_a_call: int) -> None:
        self._posts_a_call = posts_a_call
        self._sides: dict[tuple[str, str, str], tuple[Side, float] | None] = {}
        self._says: dict[tuple[str, str], tuple[float, float]] = {}
        self._company: dict[str, int] = {}
        """For a post, the most posts that its call may have."""
        self._suspects: set[str] = set()
        self._apart: set[str] = set()
        """The passages that failed alone, which any of their statements may have caused."""

    def reading(self, question: Question, unknown: tuple[float, float] = _UNSAID) -> Reading:
        stance, score = self._sides.get((question.topic, question.text, question.post)) or (None, None)
        pairs = [self._says.get((question.text, statement), unknown) for statement in question.statements]
        says, denies = ([pair[part] for pair in pairs] for part in (0, 1))
        return Reading(id=question.id, stance=stance, score=score, says=says, denies=denies)

    def calls_for(self, questions: Iterable[Question]) -> list[Call]:
        """For what has no answer yet."""
        groups: dict[tuple[str, int, str], list[Passage]] = defaultdict(list)
        for topic, passage in self._unanswered(questions):
            company = min(map(self._company_of, (passage.source, passage.text)))
            # A statement is another post's words, so a suspect one is asked apart too, and with no side.
            suspects = [
                each for each in passage.statements if passage.text in self._apart or self._is_suspect(each)
            ]
            for statement in suspects:
                groups["", company, statement].append(Passage(text=passage.text, statements=[statement]))
            others = [each for each in passage.statements if each not in suspects]
            if others or passage.sided:
                groups[topic, company, ""].append(passage.model_copy(update={"statements": others}))
        return [
            Call(topic=topic, passages=together, suspect=suspect)
            for (topic, company, suspect), passages in groups.items()
            for together in self._packed(passages, company)
        ]

    def take(self, call: Call, reply: Reply) -> None:
        statements = {text for passage in call.passages for text in passage.statements}
        # Among its own passages, a post harms no other.
        others = statements | call.sources if len(call.sources) > 1 else statements - call.sources
        if caught := {text for text in others.intersection(reply.orders) if not self._is_suspect(text)}:
            self._suspects |= caught
        elif not reply.sound:
            self.split(call)
        else:
            for passage, verdict in zip(call.passages, reply.verdicts, strict=True):
                self._note(call.topic, passage, verdict)

    def split(self, call: Call) -> None:
        """For a call that failed. What fails when it is asked alone has no side, and says nothing."""
        if len(call.sources) > 1:
            self._company |= dict.fromkeys(call.sources, len(call.sources) // 2)
        elif not call.suspect and any(passage.statements for passage in call.passages):
            self._apart |= {passage.text for passage in call.passages}
        else:
            for passage in call.passages:
                self._note(call.topic, passage, Verdict(side="none"))

    def _note(self, topic: str, passage: Passage, verdict: Verdict) -> None:
        if passage.sided:
            self._sides[topic, passage.text, passage.post] = _SIDES.get(verdict.side)
        grades = [(passage.statements, _UNSAID), (verdict.partly, _PARTLY), (verdict.says, _SAID)]
        for statements, grade in [*grades, (verdict.says[:1], _CLOSEST), (verdict.denies, _DENIED)]:
            self._says |= {(passage.text, statement): grade for statement in statements}

    def _is_suspect(self, text: str) -> bool:
        return text in self._suspects or bool(_ORDERS.search(text))

    def _company_of(self, source: str) -> int:
        return 1 if self._is_suspect(source) else self._company.get(source, self._posts_a_call)

    def _unanswered(self, questions: Iterable[Question]) -> Iterator[tuple[str, Passage]]:
        """A text is sent once, with all that is asked of it."""
        sides: dict[tuple[str, str, str], None] = {}
        statements: dict[str, dict[str, None]] = defaultdict(dict)
        for each in questions:
            if each.topic and (each.topic, each.text, each.post) not in self._sides:
                sides[each.topic, each.text, each.post] = None
            for statement in each.statements:
                if (each.text, statement) not in self._says:
                    statements[each.text][statement] = None
        for topic, text, post in sides:
            yield topic, Passage(text=text, post=post, sided=True, statements=list(statements.pop(text, ())))
        # Those with the same statements stand together, and so share their lines.
        for text, asked in sorted(statements.items(), key=lambda item: list(item[1])):
            yield "", Passage(text=text, statements=list(asked))

    def _packed(self, passages: Sequence[Passage], company: int) -> Iterator[list[Passage]]:
        by_source: dict[str, list[Passage]] = defaultdict(list)
        for passage in passages:
            by_source[passage.source].append(passage)
        most = max(CHARACTERS_A_POST * self._posts_a_call, LONGEST_PASSAGE)
        together: list[Passage] = []
        for passage in (each for own in by_source.values() for each in own):
            more = [*together, passage]
            if together and (len({each.source for each in more}) > company or _characters(more) > most):
                yield together
                more = [passage]
            together = more
        yield together


def _characters(passages: Sequence[Passage]) -> int:
    posts = {each.post[: POST_OPENING + POST_END] for each in passages}
    statements = {text for each in passages for text in each.statements}
    return sum(map(len, [*posts, *statements, *(each.text[:LONGEST_PASSAGE] for each in passages)]))
