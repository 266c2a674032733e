"""The miner: a post's text in, its arguments out. It holds no state."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from argraft_core.api.miner import Document, MinedDocument, Miner, MineRequest, MineResponse, Scope
from argraft_core.arguments import Argument, Evidence, Span
from argraft_core.batching import Batcher
from argraft_core.errors import Outage, PastLimit
from argraft_core.language import is_foreign, language_of, load_identifier
from argraft_core.limits import Limits
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.text import storable
from argraft_miner import extraction, metrics, voice
from argraft_miner.answers import choose_answers, is_no_answer, is_only_signed, without_formulas
from argraft_miner.documents import Prepared, prepare
from argraft_miner.pooling import PostSides
from argraft_miner.selection import Choice, choose, shifted
from argraft_miner.sentences import Sentence
from argraft_miner.settings import MinerSettings
from argraft_miner.wishes import as_wishes, for_wishes
from argraft_models import heads
from argraft_models.calibration import Pooling, Selection
from argraft_models.cascade import ScorePairs
from argraft_models.checkpoint import Floats
from argraft_models.multilingual import load_multilingual, multilingual_version
from argraft_models.on_demand import OnDemand
from argraft_models.pairs import load_pair_model
from argraft_points.sides import with_stance
from argraft_points.vectors import unthreaded

_CHARACTERS_A_TOKEN = 4
_LONG_DOCUMENTS_REMEMBERED = 16


@contextmanager
def open_miner(settings: MinerSettings | None = None) -> Iterator[Miner]:
    """Callers take turns pair by pair, so a long post never holds up another caller's short one."""
    settings = settings or MinerSettings()
    model = load_pair_model(settings)
    load_identifier()
    with (
        _taking_turns("miner", model.logits, settings) as in_english,
        _taking_turns("multilingual", lambda pairs: other.get().model.logits(pairs), settings) as in_others,
        unthreaded(),
    ):
        other: OnDemand[extraction.Extractor] = OnDemand(
            lambda: extraction.Extractor(load_multilingual(settings), in_others)
        )
        yield MinerService(extraction.Extractor(model, in_english), Limits(), other)


@contextmanager
def _taking_turns(name: str, score: ScorePairs, settings: MinerSettings) -> Iterator[ScorePairs]:
    batcher: Batcher[tuple[str, str], Floats] = Batcher(
        name,
        run=lambda pairs: list(score(pairs)),
        cost=lambda pair: 1 + sum(map(len, pair)) // _CHARACTERS_A_TOKEN,
        budget=settings.miner_batch_tokens,
        most_waiting=settings.miner_waiting_tokens,
    )

    def logits(pairs: Sequence[tuple[str, str]]) -> Floats:
        distinct = list(dict.fromkeys(pairs))
        read = dict(zip(distinct, batcher.submit(distinct), strict=True))
        return np.array([read[pair] for pair in pairs], np.float32).reshape(len(pairs), heads.WIDTH)

    with closing(batcher):
        yield logits


class _Whole(Document):
    """A document, whichever slice of it is read, as a key."""

    def __hash__(self) -> int:
        return hash(self.text)


@dataclass(frozen=True)
class _Slice:
    document: Document
    prepared: Prepared
    sentences: list[Sentence]
    next_sentence: int | None
    extractor: extraction.Extractor


class MinerService:
    def __init__(
        self,
        extractor: extraction.Extractor,
        limits: Limits,
        multilingual: OnDemand[extraction.Extractor] | None = None,
    ) -> None:
        """Without `multilingual`, the one extractor reads every language."""
        self._extractor, self._multilingual = extractor, multilingual
        self._version = f"{extractor.version}+{multilingual_version(extractor.model.settings)}"
        self._limits = limits
        # Else a long document would be parsed anew for each of its slices.
        self._prepare_again = lru_cache(_LONG_DOCUMENTS_REMEMBERED)(prepare)

    def mine(self, request: MineRequest, /) -> MineResponse:
        with STAGE_SECONDS.labels("split").time():
            opened = [self._open(document, request) for document in request.documents]
        slices = [one for one in opened if isinstance(one, _Slice)]
        with STAGE_SECONDS.labels("mine").time():
            mined = {
                extractor: iter(self._mine([one for one in slices if one.extractor is extractor], request))
                for extractor in {one.extractor for one in slices}
            }
        documents = [next(mined[one.extractor]) if isinstance(one, _Slice) else one for one in opened]
        for document in documents:
            if document.next_sentence is None and not document.waits:
                outcome = "refused" if document.refused else "skipped" if document.skipped else "mined"
                metrics.DOCUMENTS.labels(outcome).inc()
        return MineResponse(documents=documents, models={"miner": self._version})

    def _open(self, document: Document, request: MineRequest) -> _Slice | MinedDocument:
        """The sentences to read, or the answer where there are none."""
        first = max(0, document.first_sentence)
        try:
            whole = _Whole(**document.model_dump(exclude={"first_sentence"}))
            prepared = (self._prepare_again if first else prepare)(whole, self._limits)
        except PastLimit as error:
            return MinedDocument(refused=str(error))
        sentences = prepared.sentences
        if request.scope == "points" and is_no_answer(document, prepared):
            return MinedDocument(no_answer=True, language=prepared.language)
        if request.scope == "points" and document.answer:
            sentences = without_formulas(sentences, document.open)
        if not (rest := sentences[first:]) or (document.added and is_only_signed(sentences)):
            return MinedDocument(language=prepared.language)
        extractor = self._extractor
        if self._multilingual and (not prepared.is_english or is_foreign(document.topic)):
            try:
                extractor = self._multilingual.get()
            except Outage as error:
                return MinedDocument(skipped=str(error), waits=True, language=prepared.language)
        count = _slice_length(rest, request.most_sentences or len(rest))
        next_sentence = len(sentences) - len(rest) + count if count < len(rest) else None
        return _Slice(document, prepared, rest[:count], next_sentence, extractor)

    def _readable(self, context: str) -> str:
        """An English post doesn't wait for the sake of what it answers."""
        if self._multilingual and is_foreign(context):
            try:
                self._multilingual.get()
            except Outage:
                return ""
        return context

    def _mine(self, slices: list[_Slice], request: MineRequest) -> list[MinedDocument]:
        metrics.SENTENCES.inc(sum(len(one.sentences) for one in slices))
        extractor = slices[0].extractor
        readings, found = _read_and_choose(extractor, slices, request.scope)
        caps = [request.cap_on(one.document) for one in slices]
        kept = list(map(_best, found, readings, caps))
        evidence = extractor.evidence(
            [
                (reading, [choice.claim for choice in choices])
                for reading, choices in zip(readings, kept, strict=True)
            ],
            as_pairs=request.scope == "claims",
            quick=request.scope != "claims",
        )
        arguments = [
            [_argument(one, readings[i], choice, evidence[i]) for choice in kept[i]]
            for i, one in enumerate(slices)
        ]
        if request.scope == "points":
            arguments = list(
                map(partial(_pooled, extractor.calibration.pooling), slices, readings, kept, arguments)
            )
        return [
            MinedDocument(
                arguments=arguments[i],
                contexts=[
                    self._readable(_context(one, choice)) for choice in kept[i] if request.scope == "points"
                ],
                left_out=len(found[i]) - len(kept[i]),
                next_sentence=one.next_sentence,
                language=one.prepared.language,
            )
            for i, one in enumerate(slices)
        ]


def _read_and_choose(
    extractor: extraction.Extractor, slices: Sequence[_Slice], scope: Scope
) -> tuple[list[extraction.Reading], list[list[Choice]]]:
    """A sentence that the gate passed over is read after all if a passage would take it in."""
    tuning = extractor.calibration.selection
    readings = extractor.read([_to_read(one, scope, tuning) for one in slices])
    while True:
        seen = [
            as_wishes(own, one.sentences) if one.document.open else own
            for one, own in zip(slices, readings, strict=True)
        ]
        found = [_choose(one, own, scope, tuning) for one, own in zip(slices, seen, strict=True)]
        needed = [
            [place for choice in choices for place in choice.passage if place in own.document.unread]
            for own, choices in zip(readings, found, strict=True)
        ]
        if not any(needed):
            return seen, found
        readings = extractor.read_further(readings, needed)


def _to_read(one: _Slice, scope: Scope, tuning: Selection) -> extraction.Document:
    """An answer or a wish counts however little it argues, so only a post's sentences meet the gate."""
    given = one.document
    whole = extraction.Document(storable(given.topic), [sentence.text for sentence in one.sentences])
    if scope != "points" or given.answer or given.open:
        return whole
    return one.extractor.gated(whole, lambda least: shifted(least, given.sensitivity, tuning))


def _choose(one: _Slice, reading: extraction.Reading, scope: Scope, tuning: Selection) -> list[Choice]:
    document = one.document
    if document.answer and scope == "points":
        return choose_answers(document, one.sentences, reading, tuning)
    tuning = for_wishes(tuning) if document.open else tuning
    return choose(scope, one.sentences, reading, document.sensitivity, tuning)


def _slice_length(sentences: Sequence[Sentence], most: int) -> int:
    """End with a paragraph where one is near, so that a claim keeps its neighbours."""
    if len(sentences) <= most:
        return len(sentences)
    ends = (
        end for end in range(most, most // 2, -1) if sentences[end].paragraph != sentences[end - 1].paragraph
    )
    return next(ends, max(1, most))


def _best(choices: list[Choice], reading: extraction.Reading, most: int | None) -> list[Choice]:
    ranked = sorted(choices, key=lambda choice: -choice.score * reading.sentences[choice.claim].quality)
    return sorted(ranked[:most], key=lambda choice: choice.claim)


def _pooled(
    pooling: Pooling, one: _Slice, reading: extraction.Reading, kept: list[Choice], arguments: list[Argument]
) -> list[Argument]:
    sides = PostSides(one.sentences, reading.sentences)
    pros = (sides.pro(choice.passage, pooling, one.document.answer) for choice in kept)
    # Where the post says nothing more, a flagged claim keeps its own uncertain side.
    return [each if pro == 0.5 else with_stance(each, pro) for each, pro in zip(arguments, pros, strict=True)]


def _wording(one: _Slice, choice: Choice) -> str:
    return " ".join(one.sentences[member].text for member in choice.passage)


def _context(one: _Slice, choice: Choice) -> str:
    return one.prepared.context(one.sentences[choice.passage[0]], _wording(one, choice))


def _argument(
    one: _Slice,
    reading: extraction.Reading,
    choice: Choice,
    evidence: Mapping[int, Sequence[tuple[int, float]]],
) -> Argument:
    text, sentences = one.prepared.text, one.sentences
    claim, scores = sentences[choice.claim], reading.sentences[choice.claim]
    start, end = sentences[choice.passage[0]].start, sentences[choice.passage[-1]].end
    wording, flags = _wording(one, choice), voice.flags(claim, scores)
    supports = [(sentences[index], score) for index, score in evidence.get(choice.claim, [])]
    return Argument(
        text=text[claim.start : claim.end],
        start=claim.start,
        end=claim.end,
        score=choice.score,
        stance="pro" if scores.pro >= 0.5 else "con",
        stance_score=0.5 if flags else max(scores.pro, 1 - scores.pro),
        passage=Span(text=text[start:end], start=start, end=end),
        wording="" if wording == text[start:end] else wording,
        evidence=[
            Evidence(
                text=text[support.start : support.end], start=support.start, end=support.end, score=score
            )
            for support, score in supports
        ],
        quality=scores.quality,
        flags=flags,
        language=language_of(wording, one.document.language, usual=one.prepared.language),
    )
