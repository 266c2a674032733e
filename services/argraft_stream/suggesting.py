"""Posts in, suggestions out: the step that the stream and the commands on files share."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from itertools import chain, pairwise

from argraft_core.api.intake import PostContext, PostResult
from argraft_core.api.miner import MinedDocument, Miner, MineResponse
from argraft_core.api.placer import MinedPost, Placer, SuggestRequest
from argraft_core.batching import cut_by_size
from argraft_core.posts import Post
from argraft_stream.mining import document_of, mine
from argraft_stream.settings import StreamSettings

Jobs = Sequence[tuple[Post, PostContext]]

_MOST_ARGUMENTS_A_CALL = 32
_PARTS = 4
_PARTS_PLACED_AT_ONCE = 3
_LEAST_PART_CHARACTERS = 4_000


def suggest_batches(
    batches: Iterable[Jobs],
    miner: Miner,
    placer: Placer,
    settings: StreamSettings,
    on_mined: Callable[[], None] = lambda: None,
) -> Iterator[list[PostResult]]:
    """A result for each job. The work runs up to a batch ahead, since any one step leaves a core idle."""
    mining, placing = ThreadPoolExecutor(1, "mining"), ThreadPoolExecutor(_PARTS_PLACED_AT_ONCE, "placing")

    def mine_part(part: Jobs) -> MineResponse:
        documents = [document_of(post, context) for post, context in part if _has_own_words(context)]
        most, of_an_answer = settings.max_post_suggestions, settings.max_answer_suggestions
        return mine(documents, "points", most, miner, settings.slice_sentences, of_an_answer)

    def start(jobs: Jobs) -> list[Future[list[PostResult]]]:
        parts = [(part, mining.submit(copy_context().run, mine_part, part)) for part in _parts(jobs)]
        mining.submit(lambda: None if any(mined.exception() for _, mined in parts) else on_mined())
        return [placing.submit(copy_context().run, _placed, part, mined, placer) for part, mined in parts]

    try:
        for parts, _ in pairwise(chain(map(start, batches), [[]])):
            yield [result for part in parts for result in part.result()]
    finally:
        mining.shutdown(cancel_futures=True)
        placing.shutdown(cancel_futures=True)


def _parts(jobs: Jobs) -> Iterator[Jobs]:
    share = max(sum(len(post.text) for post, _ in jobs) // _PARTS, _LEAST_PART_CHARACTERS)
    return cut_by_size(jobs, lambda job: len(job[0].text), share)


def _has_own_words(context: PostContext) -> bool:
    return not context.copies or bool(context.copies.added)


def _placed(jobs: Jobs, mining: Future[MineResponse], placer: Placer) -> list[PostResult]:
    mined, results = mining.result(), []
    by_map: defaultdict[str, dict[int, MinedPost]] = defaultdict(dict)
    documents = iter(mined.documents)
    for number, (post, context) in enumerate(jobs):
        found = next(documents) if _has_own_words(context) else MinedDocument()
        results.append(
            PostResult(post=post, neighbours=context.neighbours, copies=context.copies, **dict(found))
        )
        if found.arguments:
            by_map[post.map_id][number] = MinedPost(
                id=post.id, text=post.text, **dict(found), **dict(context)
            )
    for map_id, posts in by_map.items():
        for call in cut_by_size(posts.items(), lambda each: len(each[1].arguments), _MOST_ARGUMENTS_A_CALL):
            numbers, own = zip(*call, strict=True)
            stamp = jobs[numbers[0]][1].stamp
            placed = placer.suggest(
                SuggestRequest(map_id=map_id, posts=list(own), models=mined.models, stamp=stamp)
            )
            for number, each in zip(numbers, placed.posts, strict=True):
                results[number] = results[number].model_copy(update={**dict(each), "taught": placed.taught})
    return results
