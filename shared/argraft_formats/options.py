"""What a person can tell a reader about a file, where its content leaves doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Self, get_args

from argraft_core.declared_sides import Ticked
from argraft_core.errors import BadInput
from argraft_core.surveys import question_name

_DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


@dataclass(frozen=True)
class ReadOptions:
    """Each field is one command-line flag. Left alone, it is found from the content."""

    format: str | None = None
    encoding: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    """Our field's name to the file's column."""
    questions: Sequence[str] = ()
    """The columns of text, where there are several. `columns` has the first."""
    attributes: Sequence[str] = ()
    sides: Mapping[str, Ticked] = field(default_factory=dict)
    """The side of a closed answer, by its words in lower case."""
    date_order: Literal["dmy", "mdy"] | None = None
    labels: Mapping[str, str] = field(default_factory=dict)
    """A map's own word to "pro", "con" or "thesis"."""
    public: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """For a column of states, the values that are public, in lower case. "*" is every unknown one."""

    @classmethod
    def from_flags(
        cls,
        columns: Sequence[str] = (),
        labels: Sequence[str] = (),
        delimiter: str | None = None,
        public: Sequence[str] = (),
        attributes: Sequence[str] = (),
        sides: Sequence[str] = (),
        **others: Any,
    ) -> Self:
        """From the words that a person types, in a terminal or in the console."""
        relations = {word: side.lower() for word, side in _one_each(_pairs(labels, "--label WORD=SIDE"))}
        if not set(relations.values()) <= {"pro", "con", "thesis"}:
            raise BadInput("--label: a word stands for pro, con or thesis")
        values: dict[str, frozenset[str]] = {}
        for column, value in _pairs(public, "--public COLUMN=VALUE"):
            values[column] = values.get(column, frozenset()) | {value.casefold()}
        named = _pairs(columns, "--column FIELD=NAME")
        texts = _questions([name for each, name in named if each == "text"])
        chosen = dict(_one_each([pair for pair in named if pair[0] != "text"]))
        return cls(
            public=values,
            columns=chosen | ({"text": texts[0]} if texts else {}),
            questions=texts if len(texts) > 1 else (),
            attributes=tuple(dict.fromkeys(name.strip() for name in attributes)),
            sides=_sides(sides),
            labels=relations,
            delimiter=_DELIMITER_NAMES.get(delimiter or "", delimiter),
            **others,
        )


def _pairs(given: Sequence[str], form: str) -> list[tuple[str, str]]:
    if any("=" not in pair for pair in given):
        raise BadInput(f"write it as {form}")
    return [(left.strip(), right.strip()) for left, _, right in (pair.partition("=") for pair in given)]


def _one_each(pairs: Sequence[tuple[str, str]]) -> Sequence[tuple[str, str]]:
    first: dict[str, str] = {}
    for name, value in pairs:
        if first.setdefault(name, value) != value:
            raise BadInput(f"{name!r} is given twice, as {first[name]!r} and as {value!r}: keep one")
    return pairs


def _questions(columns: Sequence[str]) -> tuple[str, ...]:
    questions = tuple(dict.fromkeys(columns))
    if len(questions) > 1 and len(set(map(question_name, filter(None, questions)))) < len(questions):
        raise BadInput("each of several columns of text needs a name, with other words than the others'")
    return questions


def _sides(given: Sequence[str]) -> dict[str, Ticked]:
    known: dict[str, Ticked] = {side: side for side in get_args(Ticked)}
    # An answer may itself be "1=Agree".
    pairs = [(answer, side.strip().lower()) for answer, _, side in (each.rpartition("=") for each in given)]
    if not all(answer and side in known for answer, side in pairs):
        raise BadInput("write it as --side ANSWER=SIDE, where the side is pro, con or neither")
    pairs = [(" ".join(answer.casefold().split()), side) for answer, side in pairs]
    return {answer: known[side] for answer, side in _one_each(pairs)}


DETECT = ReadOptions()
