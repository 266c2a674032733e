"""A row of the evaluation: one method on one task, beside the paper's figures for it."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from argraft_trainer.miner.measures import Figure


@dataclass(frozen=True)
class Row:
    task: str
    method: str
    figures: dict[str, Figure]
    paper: Mapping[str, float] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        figures = {
            name: {**asdict(figure), "paper": self.paper.get(name)} for name, figure in self.figures.items()
        }
        return {"task": self.task, "method": self.method, "figures": figures}

    def cells(self) -> list[tuple[str, str, str, str, str, str]]:
        return [
            (
                self.task,
                self.method,
                name,
                f"{figure.value:.1f}",
                f"{figure.low:.1f} to {figure.high:.1f}",
                f"{self.paper[name]:.2f}" if name in self.paper else "",
            )
            for name, figure in self.figures.items()
        ]


HEADERS = ("Task", "Method", "Measure", "Ours", "95% interval", "Paper")
SERVED = "served"
