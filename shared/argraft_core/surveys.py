"""A survey with several open questions: one map stands for it, and each question has its own."""

import hashlib
import re

from argraft_core.maps import ArgumentMap, question_map

_LONGEST_NAME = 48
_LONGEST_SURVEY_ID = 190


def question_name(question: str) -> str:
    """From its words, so that it is the same in every export, whatever the order of the columns."""
    name = "-".join(re.findall(r"[^\W_]+", question.casefold()))
    return name if 0 < len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME].rstrip('-')}-{_digest(name)}"


def question_map_id(survey_id: str, question: str) -> str:
    start = survey_id if len(survey_id) <= _LONGEST_SURVEY_ID else _digest(survey_id)
    return f"{start}-{question_name(question)}"


def map_of_question(survey_id: str, thesis: str | None, question: str) -> ArgumentMap:
    """Answers argue for or against the survey's `thesis`. Without one, the question is open."""
    made = question_map(question_map_id(survey_id, question), thesis or question, is_open=thesis is None)
    return made.model_copy(update={"title": " ".join(question.split())})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
