"""From a discussion's voices to a draft of its map."""

from collections.abc import Iterator, Sequence

import numpy as np

from argraft_core.arguments import Side
from argraft_core.drafts import DraftMaterial, Outline, OutlineNode
from argraft_models.placing.encoder import Encoder
from argraft_points.drafting import FEW_VOICES, Branch, Said, draft_sides
from argraft_points.summary import VoiceScores
from argraft_points.themes import Given, draft_themes
from argraft_points.vectors import unpack


def draft_map(material: DraftMaterial, encoder: Encoder) -> Outline:
    nodes: list[OutlineNode] = []
    if voices := material.voices:
        said = Said(
            [VoiceScores(each.speaker, each.pro, each.merit, each.worth, {}) for each in voices],
            [each.wording for each in voices],
            unpack([each.vector for each in voices]),
            [each.agreement for each in voices],
            [each.post_id for each in voices],
        )
        # The question is a node too.
        room = material.most_nodes - 1
        if material.open:
            none = np.zeros((0, encoder.width), np.float32)
            given = [Given(own.name, unpack(own.vectors) if own.vectors else none) for own in material.themes]
            branches = draft_themes(said, material.question, room, encoder.as_children, given)
        else:
            branches = draft_sides(said, room, [each.matched_in for each in voices])
        for theme, branch in zip(material.themes, branches, strict=False):
            nodes += _nodes(branch.children, theme.id, "pro", material)
        nodes += _nodes(branches[len(material.themes) :], None, "pro", material)
    return Outline(nodes=nodes, notes=list(_notes(material, nodes)), basis=material.basis)


def _nodes(
    branches: Sequence[Branch], parent_id: str | None, parents_stance: Side, material: DraftMaterial
) -> Iterator[OutlineNode]:
    for number, branch in enumerate(branches, 1):
        wording_ids = [material.voices[each].suggestion_id for each in branch.wordings]
        stance: Side = "pro" if (branch.relation or "pro") == parents_stance else "con"
        node = OutlineNode(
            id=wording_ids[0] if branch.relation else f"theme-{material.basis.version}-{number}",
            parent_id=parent_id,
            stance=stance if branch.relation else None,
            name=branch.name,
            wording_ids=wording_ids,
            suggestion_ids=[material.voices[each].suggestion_id for each in branch.voices],
        )
        yield node
        yield from _nodes(branch.children, node.id, stance, material)


def _notes(material: DraftMaterial, nodes: Sequence[OutlineNode]) -> Iterator[str]:
    sampled = len(material.voices)
    if not nodes and not material.basis.kept_ids:
        yield "No comment that is waiting makes a point, so there is nothing to draft."
    elif material.open and not material.themes and all(node.stance for node in nodes):
        yield "There are too few comments alike to find themes, so the proposals stand by themselves."
    elif sampled < FEW_VOICES and not material.open:
        yield "There are too few comments to show what many people think, so each point stands by itself."
    if material.pending > sampled:
        yield f"The draft and its counts come from a sample: {sampled:,} of {material.pending:,} passages."
