"""Puts a map's report together."""

from collections import Counter
from datetime import UTC, datetime

from sqlalchemy import select

from argraft_core.api.reading_turns import ReadingProgress
from argraft_core.api.reports import Report, ReportRequest, Voting
from argraft_maps.counts.tally import Tally
from argraft_maps.readings.progress import load_progress
from argraft_maps.reports.editions import edition_of
from argraft_maps.reports.figures import figures_of
from argraft_maps.reports.groups import Groups
from argraft_maps.reports.languages import main_language, report_language
from argraft_maps.reports.sections import Sections
from argraft_maps.reports.voices import Discussion
from argraft_maps.reports.voting import voting_of
from argraft_maps.schema import dead_letters, inbox, posts
from argraft_maps.screening.screen import Screen
from argraft_maps.store.maps import survey_maps
from argraft_maps.suggestions.stored import nameless


def report_of(screen: Screen, request: ReportRequest) -> Report:
    connection, known, public = screen.connection, screen.map, request.public
    tally, edition = Tally(connection, known, request.unchecked), edition_of(known)
    discussion = Discussion(tally, request.unchecked)
    progress = ReadingProgress() if public else load_progress(connection, known.id)
    by_matches = request.unchecked or progress.read == progress.passages
    sections = Sections(screen, discussion, request, edition, by_matches)
    groups = Groups(discussion, sections.outline, sections.shown, public)
    own = discussion.posts.values()
    standings = Counter[str](
        voice.standing
        for voices in discussion.by_post.values()
        # A passage has a row for each theme of a codebook, and counts once.
        for voice in {each.suggestion_id or each.node_id: each for each in reversed(voices)}.values()
        if not voice.copied and (voice.suggestion_id or not voice.node_id)
    )
    standings["no comment"] = len(discussion.silent)
    if public:
        standings["unplaced"] += standings.pop("placed", 0) + standings.pop("matched", 0)
    sides = _sides(screen, discussion, public)
    main = main_language(connection, known)
    return Report(
        map_id=known.id,
        title=known.title,
        question=screen.read("node", [known.root_id])[known.root_id].shown,
        open=known.open,
        made_at=datetime.now(UTC),
        public=public,
        language=report_language(known, request, main),
        main_language=main,
        summary=edition.summary,
        respondents=len({who for who, _ in sides}),
        posts=tally.comments,
        people=tally.people,
        most_by_one=max(Counter(tally.all.persons.tolist()).values(), default=0),
        unsigned=sum(not post.signed for post in own),
        standings=+standings,
        skipped=Counter(v.post.cause for v, *_ in discussion.by_post.values() if v.standing == "skipped"),
        limited_posts=sum(post.left_out > 0 for post in own),
        limited_passages=sum(post.left_out for post in own),
        declared=Counter(side for _, side in sides if side),
        campaigns=sorted(Counter(discussion.campaigns.values()).values(), reverse=True),
        placed=figures_of(tally, tally.said_nodes, public).model_copy(update={"share": None}),
        read=tally.read,
        sample=tally.sample,
        checks=tally.checks,
        second_reading=progress,
        sections=sections.shown,
        omitted=sections.omitted,
        sides=[] if "breakdowns" in edition.omitted else groups.sides(),
        breakdowns=[] if "breakdowns" in edition.omitted else groups.breakdowns(),
        voting=Voting() if "votes" in edition.omitted else voting_of(discussion, sections.quoter, public),
        lacking_share=tally.lacking,
        lacking=[] if public or "lacking" in edition.omitted else sections.lacking(),
        cut=sections.cut,
        withheld=sections.withheld,
        incomplete=any(
            connection.scalar(select(table.c.id).where(table.c.map_id == known.id).limit(1))
            for table in (inbox, dead_letters)
        ),
    )


def _sides(screen: Screen, discussion: Discussion, public: bool) -> set[tuple[str | int, str | None]]:
    """Who took part, with the side that they declared. A survey's map speaks for all its questions."""
    person_of = discussion.tally.person_of
    sides: set[tuple[str | int, str | None]] = {
        (post.respondent or post.id, post.stance) for post in discussion.silent
    }
    sides |= {(post.respondent or person_of(post.id), post.stance) for post in discussion.posts.values()}
    if questions := [] if public else [each.id for each in survey_maps(screen.connection, screen.map)[1:]]:
        query = select(posts.c.respondent, posts.c.stance).distinct()
        query = query.where(posts.c.map_id.in_(questions), ~posts.c.deleted, posts.c.respondent.is_not(None))
        sides.update((who, side) for who, side in screen.connection.execute(query).all())
    # Past the retention, only the pseudonym is left.
    return {(nameless(who) if isinstance(who, str) else who, side) for who, side in sides}
