"""The words that people and their tools use for a node's side."""

import unicodedata
from collections.abc import Mapping
from typing import Literal, cast

Label = Literal["pro", "con", "thesis"]

_WORDS: dict[Label, str] = {
    "pro": "pro, pros, +, for, support, supports, supporting, agree, dafür, pour, a favor, "
    "voor, za, за, 賛成, 支持",
    "con": "con, cons, -, against, attack, attacks, oppose, opposes, objection, disagree, contra, kontra, "
    "dagegen, contre, en contra, contro, tegen, przeciw, против, 反対, 反对",
    "thesis": "thesis, question, root, these, thèse, tesis, tesi, tese, stelling, teza, тезис, frage, "
    "pregunta, domanda, pergunta, vraag, pytanie, вопрос",
}
_LABELS = {word: label for label, words in _WORDS.items() for word in words.split(", ")}


def label_of(word: str, own_words: Mapping[str, str]) -> Label | None:
    word = unicodedata.normalize("NFKC", word).strip().rstrip(".:").casefold()
    for own, label in own_words.items():
        if unicodedata.normalize("NFKC", own).casefold() == word:
            return cast(Label, label)
    return _LABELS.get(word)


def unknown_label(word: str) -> str:
    return f"{word[:40]!r} is neither pro nor con: say which with --label WORD=pro or --label WORD=con"
