"""Has documents mined a slice at a time, so that no call outlasts its deadline, and caps what they give."""

from collections.abc import Sequence

from argraft_core.api.intake import PostContext
from argraft_core.api.miner import Document, MinedDocument, Miner, MineRequest, MineResponse, Scope
from argraft_core.posts import Post


def document_of(post: Post, context: PostContext) -> Document:
    return Document(
        text=post.text,
        topic=context.topic,
        open=context.open,
        answer=post.respondent is not None,
        added=context.copies.added if context.copies else [],
        markup=post.markup,
        language=post.language,
        earlier_texts=context.earlier_texts,
        reply_text=context.reply_text,
        sensitivity=context.sensitivity,
    )


def mine(
    documents: Sequence[Document],
    scope: Scope,
    most_arguments: int | None,
    miner: Miner,
    most_sentences: int,
    most_of_an_answer: int | None = None,
) -> MineResponse:
    request = MineRequest(
        documents=[],
        scope=scope,
        most_sentences=most_sentences,
        most_arguments=most_arguments,
        most_of_an_answer=most_of_an_answer,
    )
    slices: list[list[MinedDocument]] = [[] for _ in documents]
    waiting = dict(enumerate(documents))
    models: dict[str, str] = {}
    while waiting:
        response = miner.mine(request.model_copy(update={"documents": list(waiting.values())}))
        models = response.models
        for index, mined in zip(list(waiting), response.documents, strict=True):
            slices[index].append(mined)
            document = waiting.pop(index)
            if mined.next_sentence is not None:
                waiting[index] = document.model_copy(update={"first_sentence": mined.next_sentence})
    joined = map(_joined, slices, map(request.cap_on, documents))
    return MineResponse(documents=list(joined), models=models)


def _joined(slices: list[MinedDocument], most: int | None) -> MinedDocument:
    # Another replica may have had a later slice.
    if len(slices) == 1 or slices[-1].waits:
        return slices[-1]
    arguments = [argument for one in slices for argument in one.arguments]
    contexts = [context for one in slices for context in one.contexts]
    ranked = sorted(range(len(arguments)), key=lambda i: -arguments[i].score * arguments[i].quality)
    kept = sorted(ranked[:most])
    return MinedDocument(
        arguments=[arguments[i] for i in kept],
        contexts=[contexts[i] for i in kept] if contexts else [],
        left_out=sum(one.left_out for one in slices) + len(arguments) - len(kept),
        language=slices[0].language,
    )
