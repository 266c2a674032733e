"""What a language model would take to read a map, from the very calls that a sample of it would make."""

import json
import math

from sqlalchemy import Connection, func, select

from argraft_core.api.wordings import ReadingCost
from argraft_core.readings import Question
from argraft_maps.points.voice_rows import waiting_in
from argraft_maps.schema import posts, suggestions, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.tree.nodes import load_lineages
from argraft_models.chat.answer_sheet import AnswerSheet

_SAMPLE = 200
_CHARACTERS_A_TOKEN = 4
_NODES_A_PASSAGE, _VOICES_A_POINT = 3, 4


def reading_cost(connection: Connection, known: MapRow, posts_a_call: int) -> ReadingCost:
    """Each passage is read twice: for its side and its nearest nodes, and against its point's wording."""
    passages = connection.scalar(select(func.count()).select_from(voices).where(*waiting_in(known.id)))
    own = suggestions.c
    its_post = (posts.c.map_id == own.map_id) & (posts.c.id == own.post_id)
    pending = select(own.passage, posts.c.text).join_from(suggestions, posts, its_post)
    # Ids are hashes, so the first are a fair sample.
    query = pending.where(own.map_id == known.id, own.status == "pending").order_by(own.id).limit(_SAMPLE)
    if not (passages and (sample := connection.execute(query).all())):
        return ReadingCost()
    thesis = "" if known.open else load_lineages(connection, known, [])[known.root_id].text
    texts = [text for text, _ in sample]
    # Other passages stand in for the statements, which are much like them.
    nodes = texts[:_NODES_A_PASSAGE]
    first = [Question(id="", text=text, post=post, topic=thesis, statements=nodes) for text, post in sample]
    second = [
        Question(id="", text=text, statements=[texts[place // _VOICES_A_POINT]])
        for place, text in enumerate(texts)
    ]
    calls = [call for asked in (first, second) for call in AnswerSheet(posts_a_call).calls_for(asked)]
    characters = sum(len(json.dumps(call.request(), ensure_ascii=False)) for call in calls)
    scale = passages / len(sample)
    return ReadingCost(
        passages=passages,
        calls=math.ceil(scale * len(calls)),
        prompt_tokens=round(scale * characters / _CHARACTERS_A_TOKEN),
        answer_tokens=round(scale * sum(call.answer_tokens for call in calls)),
    )
