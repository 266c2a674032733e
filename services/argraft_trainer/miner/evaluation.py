"""`argraft eval miner`: every task, through the code that serves it."""

from collections.abc import Collection, Iterator
from pathlib import Path

from argraft_miner.extraction import Extractor
from argraft_trainer.miner import eval_cepe, eval_forum_prose, eval_tasks
from argraft_trainer.miner.report import Row


def evaluate(
    extractor: Extractor, data: Path, split: str, tasks: Collection[str], slow: bool
) -> Iterator[Row]:
    """`slow` adds the paper's methods that read a pair for every candidate."""
    folder = data / "iam"
    if "claims" in tasks:
        yield from eval_tasks.claims_and_stance(extractor, folder, split)
    if "evidence" in tasks:
        yield from eval_tasks.evidence(extractor, folder, split, ("topic", "claim", "both") if slow else ())
    if "cepe" in tasks:
        yield from eval_cepe.evaluate(extractor, folder, split, traversal=slow)
    if "cmv" in tasks:
        yield eval_forum_prose.cmv(extractor, data, split)
    if "argq" in tasks:
        yield eval_forum_prose.argq(extractor, data, split)
