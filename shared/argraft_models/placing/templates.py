"""The templates of Jundi et al. (2023), which give a text one embedding as a parent and one as a child."""

from dataclasses import dataclass
from typing import Literal

from argraft_core.arguments import Side

View = Literal["parent", "child"]


@dataclass(frozen=True)
class Template:
    parent: str = ""
    child: str = ""
    sides: tuple[str, str] | None = None
    """The words for a pro and a con child, seen in training alone."""
    joined: bool = False
    """Training also shows the child and its parent as one text."""

    @property
    def views(self) -> tuple[View, ...]:
        return ("parent", "child") if self.child else ("parent",)

    def render(self, text: str, view: View) -> str:
        return _labelled(self.parent if view == "parent" else self.child, text)

    def anchors(self, child: str, parent: str, side: Side | None) -> list[str]:
        """The texts that training draws towards the parent's view: one, two or five."""
        anchors = [self.render(child, "child")]
        if self.sides:
            word = self.child if side is None else self.sides[side == "con"]
            anchors.append(_labelled(word, child))
        if self.joined:
            anchors += [f"{first} {self.render(parent, 'parent')}" for first in (f'"{child}"', *anchors)]
        return anchors


def _labelled(word: str, text: str) -> str:
    return f'{word}: "{text}"' if word else text


TEMPLATES = {
    "none": Template(),
    "parent-child": Template("parent", "child"),
    "pro-con": Template("parent", "child", ("pro", "contra")),
    "all": Template("parent", "child", ("pro", "contra"), joined=True),
    "foo-bar": Template("foo", "bar"),
}
