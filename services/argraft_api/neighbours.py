"""On files, what the store knows in a running system: each author's other posts, and whom they answer."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence

from argraft_core.api.intake import PostResult
from argraft_core.api.placer import Neighbours, Placer, ScoreRequest, VoiceQuery
from argraft_core.posts import Post
from argraft_points.sides import MOST_AUTHOR_VOICES, as_scored, neighbours_of

_POSTS_REMEMBERED = 50_000


class RecentPosts:
    """A file is read once, so a post knows those before it and those of its own batch."""

    def __init__(self, placer: Placer) -> None:
        self._placer = placer
        self._by_author: defaultdict[tuple[str, str], deque[tuple[str, float]]]
        self._by_author = defaultdict(lambda: deque(maxlen=2 * MOST_AUTHOR_VOICES))
        self._by_post: dict[tuple[str, str], tuple[str | None, list[float]]] = {}

    def scored(self, batch: Sequence[PostResult]) -> Iterator[PostResult]:
        """With suggestions as a moderator would see them. Only a post with neighbours is scored again."""
        for result in batch:
            self._remember(result)
        for result in batch:
            voices, neighbours = result.voices, self._neighbours(result.post)
            if voices and neighbours != result.neighbours:
                queries = [VoiceQuery(**dict(voice), neighbours=neighbours) for voice in voices]
                voices = self._placer.score_voices(
                    ScoreRequest(map_id=result.post.map_id, voices=queries)
                ).voices
            pairs = zip(result.suggestions, voices, strict=True)
            suggestions = [as_scored(each, voice.pro, voice.repeats) for each, voice in pairs]
            yield result.model_copy(update={"suggestions": suggestions})

    def _remember(self, result: PostResult) -> None:
        post, leans = result.post, [voice.lean for voice in result.voices]
        if post.author:
            self._by_author[post.map_id, post.author].extendleft((post.id, lean) for lean in leans)
        self._by_post[post.map_id, post.id] = post.author, leans
        for remembered in (self._by_post, self._by_author):
            if len(remembered) > _POSTS_REMEMBERED:
                del remembered[next(iter(remembered))]

    def _neighbours(self, post: Post) -> Neighbours:
        answered_author, answered = self._by_post.get((post.map_id, post.reply_to or ""), (None, []))
        is_own = post.reply_to == post.id or (post.author and post.author == answered_author)
        own = self._by_author.get((post.map_id, post.author or ""), ())
        return neighbours_of(post.id, own, [] if is_own else answered, post.stance)
