"""The main job on a file, for `suggest`, `enrich` and `points`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from argraft_api.discussion import open_discussion_of, suggest_jobs
from argraft_cli.post_input import InputFile
from argraft_core.api.changes import Changes
from argraft_core.api.intake import PostResult
from argraft_core.api.maps import ImportRequest, Maps, QuestionsRequest
from argraft_core.maps import ArgumentMap
from argraft_core.progress import progress
from argraft_miner.details import DetailFinder
from argraft_miner.service import open_miner
from argraft_models.settings import ModelSettings
from argraft_placer.fixed_maps import FixedMaps
from argraft_placer.service import open_scratch_placer
from argraft_stream.settings import StreamSettings

if TYPE_CHECKING:
    from argraft_api.scratch_site import ScratchSite


@contextmanager
def suggesting(
    source: InputFile, maps: Sequence[ArgumentMap], sensitivity: float
) -> Iterator[Iterator[PostResult]]:
    """Yield each post's result. A file with no post loads no model."""
    with open_discussion_of(source.posts(maps, deletions=True), maps) as discussion:
        if not discussion:
            yield iter(())
            return
        with (
            open_miner() as miner,
            open_scratch_placer(FixedMaps(maps)) as placer,
            progress("Posts", len(discussion)) as advance,
        ):

            def results() -> Iterator[PostResult]:
                for result in suggest_jobs(discussion.jobs(sensitivity), miner, placer, StreamSettings()):
                    source.report_outcome(result.post, result)
                    yield result
                    advance(1)

            yield results()


@contextmanager
def scratch_site_of(
    source: InputFile,
    maps: Sequence[ArgumentMap],
    sensitivity: float,
    model_folder: Path | None = None,
    by_question: bool = False,
) -> Iterator["ScratchSite | None"]:
    """Yield once the file's posts are gathered into points. A file with no post loads no model."""
    from argraft_api.scratch_site import ACTOR, ScratchSite
    from argraft_maps.service import open_scratch_maps

    surveys = list(maps) if by_question and source.options.questions else []
    maps = [*maps, *(each for survey in surveys for each in source.question_maps(survey))]
    with open_discussion_of(source.posts(maps, deletions=True), maps) as discussion:
        if not discussion:
            yield None
            return
        with (
            open_miner() as miner,
            open_scratch_maps(DetailFinder(ModelSettings())) as store,
            open_scratch_placer(store[Changes], model_folder) as placer,
        ):
            for survey in (each for each in surveys if len(each.nodes) == 1):
                store[Maps].import_map(ImportRequest(map=survey, actor=ACTOR))
                asked = QuestionsRequest(map_id=survey.id, actor=ACTOR, questions=source.options.questions)
                store[Maps].add_questions(asked)
            scratch = ScratchSite(store, placer, maps, StreamSettings())
            with progress("Posts", len(discussion)) as advance:
                for result in scratch.take(discussion.jobs(sensitivity), miner):
                    source.report_outcome(result.post, result)
                    advance(1)
            scratch.settle()
            yield scratch
