"""An epoch's examples of the second reading's two questions, drawn afresh from every corpus."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from argraft_models import heads
from argraft_models.careful import in_its_post
from argraft_trainer.miner import corpora
from argraft_trainer.miner.examples import Example, sentence_case, some
from argraft_trainer.reader.debates import HELD_OUT, Comment, Debate, Passage, read_comments, read_debates

# The reasons corpus measures the reader on new subjects, so nothing on its two may teach it.
MEASURED_SUBJECTS = re.compile(r"marijuana|cannabis|\bgays?\b|same.sex|homosexual", re.IGNORECASE)
_LONG_WORD = re.compile(r"\w{5}")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def _confusable(text: str, others: Sequence[str], rng: random.Random) -> str:
    """The reader is only ever asked about statements that look like the passage."""
    own = set(_LONG_WORD.findall(text.lower()))
    return max(some(others, 3, rng), key=lambda other: len(own & set(_LONG_WORD.findall(other.lower()))))


def _as_mined(passage: Passage, rng: random.Random) -> tuple[str, bool]:
    """The miner's passages end elsewhere than the labelled ones. Also say whether this is all of it."""
    sentences = sentences_of(passage.text)
    if len(sentences) == 1 or rng.random() < 0.7:
        return passage.text, True
    return " ".join(rng.choice([sentences[1:], sentences[:-1]])), False


def side_example(text: str, pro: float, debate: Debate, rng: random.Random) -> Example:
    if rng.random() < 0.35:
        return Example(text, rng.choice(debate.opposites), {heads.PRO: 1 - pro})
    thesis = debate.theses[0] if rng.random() < 0.55 else rng.choice(debate.theses)
    return Example(text, thesis, {heads.PRO: pro})


def _sides(debate: Debate, rng: random.Random) -> Iterator[Example]:
    for passage in debate.passages:
        if passage.side and debate.opposites:
            pro = float(passage.side == "pro")
            if passage.post:
                yield side_example(in_its_post(_as_mined(passage, rng)[0], passage.post), pro, debate, rng)
            if not passage.post or rng.random() < 0.5:
                yield side_example(passage.text, pro, debate, rng)
    for point in debate.points:
        if point.side and debate.opposites:
            yield side_example(rng.choice(point.wordings), float(point.side == "pro"), debate, rng)


def _against_points(passage: Passage, debate: Debate, rng: random.Random) -> Iterator[Example]:
    text, is_whole = _as_mined(passage, rng)
    for place, number in enumerate(passage.points):
        point, sure = debate.points[number], (1 if is_whole else 0.8) * (0.85 if place else 1)
        yield Example(text, rng.choice(point.wordings), says=sure, denies=0)
        if rng.random() < 0.4:
            yield Example(text, point.denial, says=0, denies=sure)
    others = [point for number, point in enumerate(debate.points) if number not in passage.points]
    for same_side in (True, rng.random() < 0.5, False):
        wordings = [each for p in others if (p.side == passage.side) == same_side for each in p.wordings]
        if wordings and rng.random() < 0.8:
            # Whether it denies another point is not labelled, but it doesn't deny one of its own side.
            denies = 0 if same_side and passage.side else None
            yield Example(text, _confusable(text, wordings, rng), says=0, denies=denies)


def _against_voices(passage: Passage, debate: Debate, rng: random.Random) -> Iterator[Example]:
    """A point's wording is one of its voices. Two voices of one point never say quite the same."""
    worded = [each for each in debate.passages if each is not passage and len(each.text) < 260]
    alike = [each for each in worded if each.points and each.points[0] in passage.points]
    if alike and rng.random() < 0.8:
        other = rng.choice(alike)
        yield Example(passage.text, other.text, says=0.85 if len(other.points) == 1 else 0.65, denies=0)
    apart = [each for each in worded if not set(each.points) & set(passage.points)]
    for same_side in (True, rng.random() < 0.4):
        texts = [each.text for each in apart if (each.side == passage.side) == same_side]
        if texts and rng.random() < 0.8:
            denies = 0 if same_side and passage.side else None
            says = 0.04 * same_side
            yield Example(passage.text, _confusable(passage.text, texts, rng), says=says, denies=denies)


def _whole_posts(debate: Debate, rng: random.Random) -> Iterator[Example]:
    said: dict[str, set[int]] = defaultdict(set)
    for passage in debate.passages:
        said[passage.post].update(passage.points)
    for post, numbers in said.items():
        if post and len(post) < 1000 and rng.random() < 0.6:
            number = rng.choice(
                sorted(numbers) if numbers and rng.random() < 0.35 else range(len(debate.points))
            )
            yield Example(post, rng.choice(debate.points[number].wordings), says=float(number in numbers))


def _written_posts(debate: Debate, rng: random.Random) -> Iterator[Example]:
    """The only rows that show the miner's own heads other languages, and short answers."""
    for passage in some(debate.passages, len(debate.passages) / 3, rng):
        yield Example(passage.text, debate.theses[0], {heads.FORUM: 1, heads.ARGUES: 1}, kind=0)
    for text in debate.chatter:
        yield Example(text, debate.theses[0], {heads.FORUM: 1, heads.ARGUES: 0, heads.CLAIM: 0})


def _debate_examples(debate: Debate, rng: random.Random) -> Iterator[Example]:
    yield from _sides(debate, rng)
    for passage in debate.passages:
        yield from _against_points(passage, debate, rng)
        yield from _against_voices(passage, debate, rng)
    for point in debate.points:
        first, second = rng.sample(point.wordings, 2)
        yield rng.choice(
            [Example(first, second, says=0.9, denies=0), Example(point.denial, second, says=0, denies=1)]
        )
    yield from _whole_posts(debate, rng)


def _comment_examples(comments: Sequence[Comment], rng: random.Random) -> Iterator[Example]:
    gists: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    for row in comments:
        gists[row.thread_id] += [(row.id, row.stance, gist) for gist in row.gists]
    for row in comments:
        flipped = bool(row.opposite) and rng.random() < 0.4
        topic, pro = row.opposite if flipped else row.topic, (row.stance == "pro") != flipped
        yield Example(row.text, topic, {heads.PRO: pro})
        for gist in some(row.gists, 1, rng):
            yield Example(row.text, gist, says=0.95, denies=0)
            for _, stance, other in some(
                [each for each in gists[row.thread_id] if each[0] != row.id], 1, rng
            ):
                yield Example(row.text, other, says=0.15 * (stance == row.stance))


def _key_point_examples(data: Path, rng: random.Random) -> Iterator[Example]:
    for argument, point, says in some(corpora.read_argkp_labels(data), 5000, rng):
        yield Example(sentence_case(argument), sentence_case(point), says=says, denies=0)


def _perspective_examples(data: Path, rng: random.Random) -> Iterator[Example]:
    for clusters in corpora.read_perspectrum_clusters(data):
        for cluster in some(clusters, 2, rng):
            text, *paraphrases = some(cluster, 2, rng)
            if paraphrases and rng.random() < 0.6:
                yield Example(text.text, paraphrases[0].text, says=1, denies=0)
            if others := [each.text for other in clusters if other is not cluster for each in other]:
                yield Example(text.text, _confusable(text.text, others, rng), says=0.05)


def foreign_examples(data: Path, rng: random.Random) -> list[Example]:
    """The debates that aren't English are few, so each is drawn three times."""
    debates = [debate for debate in read_debates(data) if debate.language != "en"]
    return [
        each
        for debate in debates * 3
        for each in (*_debate_examples(debate, rng), *_written_posts(debate, rng))
    ]


def reading_examples(data: Path, rng: random.Random) -> list[Example]:
    examples: list[Example] = []
    for debate in read_debates(data):
        if debate.language == "en" and debate.corpus != HELD_OUT:
            examples += _debate_examples(debate, rng)
    for corpus in ("comments/train", "debates/posts"):
        examples += _comment_examples(read_comments(data, corpus), rng)
    if (data / "argkp").is_dir():
        examples += _key_point_examples(data, rng)
    if (data / "perspectrum").is_dir():
        examples += _perspective_examples(data, rng)
    return examples
