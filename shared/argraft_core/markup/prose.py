"""Text as a reader sees it, which remembers where in the post each character came from."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Block:
    """An unbroken stretch of the author's words, or of a quote. No sentence or passage leaves its block."""

    text: str
    starts: list[int]
    ends: list[int]
    quoted: bool

    def source(self, start: int, end: int) -> tuple[int, int]:
        """The post's offsets for text[start:end], which is not empty."""
        return self.starts[start], self.ends[end - 1]

    def part(self, start: int, end: int, quoted: bool) -> "Block":
        return Block(self.text[start:end], self.starts[start:end], self.ends[start:end], quoted)

    def with_quotes(self, quotes: list[tuple[int, int]]) -> list["Block"]:
        """Cut these ordered stretches out as quotes."""
        parts, position = [], 0
        for start, end in quotes:
            parts += [self.part(position, start, self.quoted), self.part(start, end, quoted=True)]
            position = end
        parts.append(self.part(position, len(self.text), self.quoted))
        return [part for part in parts if part.text.strip()]


@dataclass
class BlockWriter:
    _pieces: list[str] = field(default_factory=list)
    _starts: list[int] = field(default_factory=list)
    _ends: list[int] = field(default_factory=list)

    def copy(self, text: str, start: int) -> None:
        """Add the post's characters from `start`, one for one."""
        self._pieces.append(text)
        self._starts += range(start, start + len(text))
        self._ends += range(start + 1, start + len(text) + 1)

    def replace(self, text: str, start: int, end: int) -> None:
        """Add what a reader sees in place of the post's markup from `start` to `end`."""
        self._pieces.append(text)
        self._starts += [start] * len(text)
        self._ends += [end] * len(text)

    def finish(self, quoted: bool) -> Block:
        return Block("".join(self._pieces), self._starts, self._ends, quoted)


def single_spaced(text: str) -> str:
    return " ".join(text.split())
