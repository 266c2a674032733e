"""A survey with several open questions: one map stands for it, and each question has its own."""

import hashlib
import re
from collections.abc import Sequence

from argraft_core.maps import ArgumentMap, Node, question_map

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


def joined(survey: ArgumentMap, questions: Sequence[ArgumentMap]) -> ArgumentMap:
    """For a file, which holds one map. A theme can't be under another, so it is named after its question."""
    nodes, root_id = list(survey.nodes), survey.root.id
    for place, question in enumerate(questions, 1):
        for node in question.nodes:
            own_id = f"q{place}.{node.id}"
            if node.parent_id is None:
                if any(each.relation and each.parent_id == node.id for each in question.nodes):
                    nodes.append(Node(id=own_id, text=question.title, parent_id=root_id))
            elif node.relation is None:
                theme = {"id": own_id, "parent_id": root_id, "text": f"{question.title} — {node.text}"}
                nodes.append(node.model_copy(update=theme))
            else:
                nodes.append(
                    node.model_copy(update={"id": own_id, "parent_id": f"q{place}.{node.parent_id}"})
                )
    return survey.model_copy(update={"nodes": nodes})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:6]
