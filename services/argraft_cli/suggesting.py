"""The main job on a file, for `suggest` and `enrich`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from argraft_cli.post_input import InputFile
from argraft_core.api.intake import PostResult
from argraft_core.api.placer import Placer
from argraft_core.maps import ArgumentMap
from argraft_core.progress import progress
from argraft_miner.service import open_miner
from argraft_placer.service import open_file_placer
from argraft_stream.discussion import open_discussion, suggest_jobs, with_theses


@contextmanager
def suggesting(
    source: InputFile, maps: Sequence[ArgumentMap], sensitivity: float, model_folder: Path | None = None
) -> Iterator[tuple[Iterator[PostResult], Placer | None]]:
    """Yield each post's result, and the placer. A file with no post loads no model, and gives no placer."""
    with open_discussion(with_theses(source.posts(maps, deletions=True), maps)) as discussion:
        if not discussion:
            yield iter(()), None
            return
        with (
            open_miner() as miner,
            open_file_placer(maps, model_folder) as placer,
            progress("Posts", len(discussion)) as advance,
        ):

            def results() -> Iterator[PostResult]:
                for result in suggest_jobs(discussion.jobs(sensitivity), miner, placer):
                    source.report_outcome(result.post, result)
                    yield result
                    advance(1)

            yield results(), placer
