"""Keeps a second reader's answers in a file, so that a rerun or a changed rule reads nothing twice."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from argraft_core.readings import Question, Reading, SecondReader
from argraft_points.sides import side_of


class CachedReader:
    """A line for each pair: a digest of the reader's version and the texts, and then the answer."""

    def __init__(self, reader: SecondReader, path: Path) -> None:
        self._reader, self._path, self.version = reader, path, reader.version
        self._answers: dict[str, list[float]] = {}
        for line in path.read_bytes().splitlines() if path.exists() else ():
            # A run that was cut short may have left half a line.
            with suppress(ValueError, TypeError):
                key, *answer = json.loads(line)
                self._answers[key] = answer

    def read(self, questions: Sequence[Question]) -> list[Reading]:
        unread = [each for each in map(self._unread, questions) if each.topic or each.statements]
        new = {}
        for question, reading in zip(unread, self._reader.read(unread) if unread else [], strict=True):
            if question.topic:
                sure = reading.score if reading.stance and reading.score is not None else 0.5
                new[self._side_key(question)] = [sure if reading.stance == "pro" else round(1 - sure, 4)]
            denies = iter(reading.denies)
            for statement, says in zip(question.statements, reading.says, strict=True):
                new[self._key(question.text, statement)] = [says, next(denies, 0.0)]
        if new:
            with self._path.open("a") as file:
                file.write("".join(f"\n{json.dumps([key, *answer])}" for key, answer in new.items()))
        self._answers |= new
        return list(map(self._reading, questions))

    def _key(self, *texts: str) -> str:
        return hashlib.sha256(json.dumps([self.version, *texts]).encode()).hexdigest()[:20]

    def _side_key(self, question: Question) -> str:
        return self._key(question.text, question.topic, question.post)

    def _unread(self, question: Question) -> Question:
        statements = [
            each for each in question.statements if self._key(question.text, each) not in self._answers
        ]
        side = {"topic": "", "post": ""} if self._side_key(question) in self._answers else {}
        return question.model_copy(update={"statements": statements, **side})

    def _reading(self, question: Question) -> Reading:
        said = [self._answers[self._key(question.text, each)] for each in question.statements]
        stance, score = (
            side_of(self._answers[self._side_key(question)][0]) if question.topic else (None, None)
        )
        says, denies = ([each[place] for each in said] for place in (0, 1))
        return Reading(id=question.id, stance=stance, score=score, says=says, denies=denies)
