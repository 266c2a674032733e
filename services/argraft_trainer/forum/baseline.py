"""What a queue would hold with no model to find arguments."""

from argraft_core.api.miner import Document, MinedDocument, MineRequest, MineResponse
from argraft_core.arguments import Argument, Span
from argraft_core.limits import Limits
from argraft_miner.documents import prepare


class FirstSentenceMiner:
    """Offers each post's first sentence outside its quotes. The placer alone decides its lane."""

    def mine(self, request: MineRequest, /) -> MineResponse:
        return MineResponse(documents=[_first_sentence(document) for document in request.documents])


def _first_sentence(document: Document) -> MinedDocument:
    prepared = prepare(document, Limits())
    if not prepared.sentences:
        return MinedDocument()
    first = prepared.sentences[0]
    span = Span(text=prepared.text[first.start : first.end], start=first.start, end=first.end)
    argument = Argument(
        **span.model_dump(), score=1, quality=1, stance="pro", passage=span, wording=first.text
    )
    return MinedDocument(arguments=[argument], contexts=[prepared.context(first, first.text)])
