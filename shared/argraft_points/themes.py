"""A first map for an open question: themes, the proposals under them, and objections to those."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from argraft_core.phrasebook import Phrasebook
from argraft_points.drafting import Branch, Said, branch_of, by_label, stands
from argraft_points.theme_names import Phrase, phrases_in, stem_of, stop_words, words_of
from argraft_points.vectors import Positions, Vectors, unit

FEWEST_FOR_THEMES = 20

# Chosen by reading drafts of public consultations.
_THEMES_A_ROOT_VOICE = 1.1
_NODES_A_THEME = 4
_FEWEST_IN_A_THEME = 3
_LEAST_NEARNESS = 0.27
_USERS_IN_A_NAME = 1.5
_USING_A_NAME = 0.12
_SAME_SUBJECT = 0.6
_LEAST_GAIN = 0.45
_SHARE_OF_A_RARE_NAME = 0.004
_ONE_WORD, _PROPER_NAME = 0.7, 0.5
_LEAST_NEARNESS_IN_A_PROPOSAL = 0.42
_SHARE_BY_VOTES, _LEAST_AGREEMENT = 0.38, 0.5
_SHARE_THAT_NAMES_THE_SUBJECT = 0.08
_FEWEST_TO_ALLOW_FOR = 5
_ASKING = 0.3


class Given(NamedTuple):
    """A theme that is settled already, with the vectors of any voices under it."""

    name: str
    vectors: Vectors


def draft_themes(
    said: Said,
    question: str,
    most_nodes: int,
    encode: Callable[[Sequence[str]], Vectors],
    given: Sequence[Given] = (),
) -> list[Branch]:
    """The given themes, new ones from the largest down, and proposals that have none."""
    everyone = np.arange(len(said.scores))
    themes: list[tuple[Phrase | None, Positions]] = []
    if given or len(everyone) >= FEWEST_FOR_THEMES:
        subject_words = _subject_words(said.main_texts, question, said.book)
        said = replace(said, vectors=_without_words(said, subject_words | said.book.framing_words))
        authors = [each.author for each in said.scores]
        is_few = len(everyone) < FEWEST_FOR_THEMES
        phrases = [] if is_few else phrases_in(said.main_texts, authors, subject_words, said.book)
        count = min(1 + round(_THEMES_A_ROOT_VOICE * math.sqrt(len(everyone))), most_nodes // _NODES_A_THEME)
        themes = _themes(said, phrases, given, count, encode)
    loose = np.setdiff1d(everyone, [each for _, members in themes for each in members])
    parts = _lesser_parts(said)
    agreed = _most_agreed(said, parts, round(_SHARE_BY_VOTES * most_nodes))
    proposals = [_proposals(said, members, agreed) for members in (*(own for _, own in themes), loose)]
    proposals = [[p for p in own if not parts.issuperset(p.voices)] for own in proposals]
    if themes and len(everyone) > most_nodes:
        proposals[-1] = [p for p in proposals[-1] if said.authors(p.voices) > 1 or p.voices[0] in agreed]
    *chosen, unthemed = _in_turn(proposals, most_nodes - len(themes) + len(given), agreed)
    branches = []
    for (phrase, members), own in zip(themes, chosen, strict=True):
        name, users = (phrase.name, phrase.voices) if phrase else ("", [])
        branches.append(Branch(users, None, [], said.authors(members.tolist()), own, name))
    new = sorted((each for each in branches[len(given) :] if each.children), key=lambda each: -each.rank)
    return [*branches[: len(given)], *new, *unthemed]


def _subject_words(texts: Sequence[str], question: str, book: Phrasebook) -> set[str]:
    """The question's own words, and names that many use, as for their town."""
    names = Counter(word for text in texts for word in set(words_of(text)[1:]) if word[0].isupper())
    names |= _with_initials(texts)
    usual = (
        word
        for word, count in names.items()
        if count >= max(_FEWEST_TO_ALLOW_FOR, _SHARE_THAT_NAMES_THE_SUBJECT * len(texts))
        and not book.common_noun.match(word)
    )
    asked = (re.sub("['’]s$", "", word) for word in words_of(question))
    return {word.casefold() for word in (*usual, *asked) if word.isalnum()} - stop_words(book)


def _with_initials(texts: Sequence[str]) -> Counter[str]:
    """A name and its initials are one, as "New Zealand" and "NZ" are: each word has the uses of both."""
    users = defaultdict[tuple[str, ...], set[int]](set)
    for place, text in enumerate(texts):
        words = re.findall(r"\w+", text)
        for name in (*zip(words), *pairwise(words)):
            if all(word[0].isupper() for word in name):
                users[name].add(place)
    counts = Counter[str]()
    for name, own in users.items():
        initials = "".join(word[0] for word in name)
        if len(name) > 1 and len(short := users.get((initials,), set())) > 1 and len(own) > 1:
            counts |= Counter(dict.fromkeys((*name, initials), len(own | short)))
    return counts


def _without_words(said: Said, words: set[str]) -> Vectors:
    """Else all who name the town, or begin "I would love", would make a theme."""
    used = [{word.casefold() for word in words_of(text)} for text in said.texts]
    uses = np.array([[word in own for word in sorted(words)] for own in used], np.float32)
    uses = uses[:, uses.sum(0) >= _FEWEST_TO_ALLOW_FOR]
    centred = uses - uses.mean(0)
    effects = np.linalg.solve(centred.T @ centred + np.eye(uses.shape[1]), centred.T @ said.vectors)
    return unit(said.vectors - uses @ effects)


def _themes(
    said: Said,
    phrases: Sequence[Phrase],
    given: Sequence[Given],
    count: int,
    encode: Callable[[Sequence[str]], Vectors],
) -> list[tuple[Phrase | None, Positions]]:
    """A name comes first, and gathers the voices that speak of it. So a theme has one subject."""
    if not phrases and not given:
        return []
    # A few voices have no subject in common to set aside.
    aside = said.subject.aside if len(said.scores) >= FEWEST_FOR_THEMES else unit
    meanings = aside(said.vectors)
    names = aside(encode([*(each.name for each in given), *(each.text for each in phrases)]))
    nearness = np.zeros((len(meanings), len(names)), np.float32)
    for column, theme in enumerate(given):
        under = unit(aside(theme.vectors).sum(0)) if len(theme.vectors) else 0
        nearness[:, column] = meanings @ unit(names[column] + under)
        stems = _stems(theme.name, said.book)
        nearness[:, column] += [_USING_A_NAME * (stems <= _stems(t, said.book)) for t in said.texts]
    for column, phrase in enumerate(phrases, len(given)):
        own = meanings[phrase.voices]
        nearness[:, column] = meanings @ unit(names[column] + _USERS_IN_A_NAME * own.mean(0))
        # Each user is held against the others, or a rare phrase would seem to fit.
        others = unit(names[column] + _USERS_IN_A_NAME * (own.sum(0) - own) / (len(own) - 1))
        nearness[phrase.voices, column] = (own * others).sum(1) + _USING_A_NAME
    chosen = _covering(nearness, names, phrases, len(given), count)
    while chosen:
        best = np.where(nearness[:, chosen].max(1) >= _LEAST_NEARNESS, nearness[:, chosen].argmax(1), -1)
        members = [np.flatnonzero(best == place) for place in range(len(chosen))]
        sizes = [said.authors(own.tolist()) for own in members[len(given) :]]
        if min(sizes, default=_FEWEST_IN_A_THEME) >= _FEWEST_IN_A_THEME:
            named = (phrases[each - len(given)] if each >= len(given) else None for each in chosen)
            return list(zip(named, members, strict=True))
        del chosen[len(given) + sizes.index(min(sizes))]
    return []


def _stems(text: str, book: Phrasebook) -> set[str]:
    return {stem_of(word, book) for word in words_of(text)}


def _covering(
    nearness: Vectors, names: Vectors, phrases: Sequence[Phrase], given: int, count: int
) -> list[int]:
    """The given columns, and then each time the name that comes nearest to the voices that are left."""
    worth = np.array([0.0] * given + [_worth(each, len(nearness)) for each in phrases])
    chosen = list(range(given))
    covered = nearness[:, :given].max(1, initial=_LEAST_NEARNESS)
    worth *= (names @ names[:given].T).max(1, initial=0) < _SAME_SUBJECT
    for _ in range(count):
        gains = (nearness - covered[:, None]).clip(0).sum(0) * worth
        if gains.max() < _LEAST_GAIN:
            break
        chosen.append(best := int(gains.argmax()))
        covered = np.maximum(covered, nearness[:, best])
        worth *= names @ names[best] < _SAME_SUBJECT
        # After "Police force", "Force" is no other subject.
        worth[given:] *= [not {*each.stems} < {*phrases[best - given].stems} for each in phrases]
    return chosen


def _worth(phrase: Phrase, voices: int) -> float:
    usual = len(phrase.voices) / (len(phrase.voices) + _SHARE_OF_A_RARE_NAME * voices)
    return usual * (_ONE_WORD if len(phrase.stems) == 1 else 1) * (_PROPER_NAME if phrase.is_proper else 1)


def _lesser_parts(said: Said) -> set[int]:
    """What people voted on is one statement. Its best passage speaks for it, and no other stands alone."""

    def worth(voice: int) -> float:
        return said.scores[voice].merit + _ASKING * bool(said.book.proposes.search(said.texts[voice]))

    voted = sorted((each for each, share in enumerate(said.agreement) if share), key=worth)
    return {*voted} - {*{said.posts[each]: each for each in voted}.values()}


def _most_agreed(said: Said, parts: Collection[int], count: int) -> set[int]:
    """Their votes are on their own words, so each words a proposal, and no two share one."""
    agreed = (at for at, share in enumerate(said.agreement) if share > _LEAST_AGREEMENT and at not in parts)
    return set(sorted(agreed, key=lambda each: (-said.agreement[each], -said.scores[each].merit))[:count])


def _proposals(said: Said, members: Positions, agreed: Collection[int]) -> list[Branch]:
    """What most people ask for first."""
    groups = [members[:1]] if len(members) == 1 else []
    if len(members) > 1:
        tree = linkage(said.subject.aside(said.vectors[members]), "average", "cosine")
        labels = fcluster(tree.clip(0), 1 - _LEAST_NEARNESS_IN_A_PROPOSAL, "distance")
        groups = [members[own] for own in by_label(labels)]
    proposals = []
    for group in groups:
        if leads := [each for each in group.tolist() if each in agreed]:
            nearest = (said.vectors[group] @ said.vectors[leads].T).argmax(1)
            nearest[np.isin(group, leads)] = range(len(leads))
            proposals += [_led_by(said, lead, group[nearest == place]) for place, lead in enumerate(leads)]
        elif stands(said, proposal := _proposal(said, group)):
            proposals.append(proposal)
    return sorted(proposals, key=lambda each: (-said.authors(each.voices), -each.rank))


def _led_by(said: Said, lead: int, members: Positions) -> Branch:
    nearest = members[np.argsort(-said.vectors[members] @ said.vectors[lead], kind="stable")].tolist()
    rank = branch_of(said, members, "pro").rank
    return Branch([lead], "pro", list(dict.fromkeys([lead, *nearest])), rank)


def _proposal(said: Said, members: Positions) -> Branch:
    """A wish and its refusal read alike to the encoder, so the refusal is told by its words.

    It must refuse the very thing that the wording asks for: "too many taxes" agrees with "lower taxes".
    """
    refused = [_things(said.book.refused_word, said.texts[each]) for each in members]
    if len(asking := members[[not own for own in refused]]):
        proposal = branch_of(said, asking, "pro")
        wanted = _things(said.book.wanted_word, said.texts[proposal.wordings[0]])
        if (objects := np.array([bool(own & wanted) for own in refused])).any():
            return replace(proposal, children=[branch_of(said, members[objects], "con")])
    return branch_of(said, members, "pro")


def _things(cue: re.Pattern[str], text: str) -> set[str]:
    return {found.casefold() for found in cue.findall(text)}


def _in_turn(proposals: Sequence[Sequence[Branch]], room: int, agreed: Collection[int]) -> list[list[Branch]]:
    """As many as there is room for: each list's first, the most agreed, and then the strongest of all."""
    chosen: list[list[Branch]] = [[] for _ in proposals]
    waiting = [
        (place > 0, each.voices[0] not in agreed, -each.rank, own, place)
        for own, listed in enumerate(proposals)
        for place, each in enumerate(listed)
    ]
    taken = []
    for *_, own, place in sorted(waiting):
        if (size := 1 + len(proposals[own][place].children)) <= room:
            room -= size
            taken.append((own, place))
    for own, place in sorted(taken):
        chosen[own].append(proposals[own][place])
    return chosen
