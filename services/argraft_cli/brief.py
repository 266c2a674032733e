"""The brief that `argraft mine` writes for a person."""

from collections.abc import Iterator, Sequence

from argraft_core.arguments import Argument
from argraft_core.markup.reading import visible_text
from argraft_core.posts import Markup
from argraft_core.text import printable


class Brief:
    """The claims for and against each topic, the surest first."""

    def __init__(self) -> None:
        self._claims: dict[str, list[tuple[Argument, list[str]]]] = {}

    def add(self, topic: str, source: str, text: str, markup: Markup, arguments: Sequence[Argument]) -> None:
        claims = self._claims.setdefault(topic, [])
        # Neighbours may back each other. The surer is then the claim, and the other only its evidence.
        listed: list[Argument] = []
        for argument in sorted(arguments, key=lambda one: -one.score):
            if any(_backs(argument, other) and _backs(other, argument) for other in listed):
                continue
            listed.append(argument)
            line = text.count("\n", 0, argument.start) + 1
            lines = [f"- {visible_text(argument.text, markup)}"]
            lines += [f"  - Evidence: {visible_text(one.text, markup)}" for one in argument.evidence]
            doubt = f"; side uncertain: {', '.join(argument.flags)}" if argument.flags else ""
            lines.append(f"  - Source: {source}, line {line} (score {argument.score:.2f}{doubt})")
            claims.append((argument, lines))

    def lines(self) -> Iterator[str]:
        for topic, claims in self._claims.items():
            yield printable(f"# {' '.join(topic.split())}")
            for side, heading in (("pro", "For"), ("con", "Against")):
                own = sorted((one for one in claims if one[0].stance == side), key=lambda one: -one[0].score)
                yield f"\n## {heading} ({len(own):,})\n"
                yield from (printable(line) for _, lines in own for line in lines)
            yield ""


def _backs(argument: Argument, claim: Argument) -> bool:
    return any(one.start == argument.start for one in claim.evidence)
