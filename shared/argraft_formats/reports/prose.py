"""Every sentence of a report's own."""

from collections import Counter
from collections.abc import Iterator, Sequence

from argraft_core.api.counts import Figures, Share
from argraft_core.api.reports import Count, Quote, Report, ReportGroup, ReportPoint, Section, Votes
from argraft_formats.reports.blocks import is_right_to_left
from argraft_formats.reports.locales import Percent, ngettext
from argraft_formats.reports.locales import gettext as _

FEW_COMMENTS = 20
_MANY_POSTS, _LARGE_SHARE = 5, 0.1
_MOST_LETTERS = 3
_MOST_VALUES = 5


def labels() -> dict[str, str]:
    return {
        "language": _("en"),
        "summary": _("The editor's summary"),
        "findings": _("Main findings"),
        "glance": _("At a glance"),
        "also": _("Also said on this theme"),
        "votes": _("How people voted"),
        "agreed": _("Most agreed"),
        "divided": _("What divided people"),
        "sides": _("What supporters and opponents say"),
        "left out": _("What is left out"),
        "lacking": _("Points that the map lacks"),
        "method": _("How this was made"),
        "map": _("See the whole map of arguments"),
        "back": _("Back to the report"),
        "open": _("Show the comments"),
        "pro": _("In support"),
        "con": _("Objection"),
        "statement": _("Statement"),
        "agree share": _("Share who agree"),
        "agrees": _("Agree"),
        "disagrees": _("Disagree"),
        "group": _("Group"),
        "comments": _("Comments"),
        "question": _("Question"),
        "report": _("Report"),
        "figures": _("Figures"),
        "votes sheet": _("Votes"),
        "section": _("Section"),
        "point": _("Point"),
        "scope": _("Counted"),
        "own": _("by itself"),
        "with children": _("with what supports it"),
        "whole section": _("the whole section"),
        "without campaigns": _("without campaigns"),
        "attribute": _("Attribute"),
        "confirmed": _("Comments confirmed"),
        "matched": _("Comments matched"),
        "people": _("People"),
        "share": _("Share"),
        "low": _("95% interval from"),
        "high": _("95% interval to"),
        "said": _("Say it in the sample"),
        "base": _("Read in the sample"),
    }


def map_words() -> dict[str, str]:
    """The public map's, by their English."""
    return {
        "Question": _("Question"),
        "Open question": _("Open question"),
        "Thesis": _("Thesis"),
        "Theme": _("Theme"),
        "Proposal": _("Proposal"),
        "Pro": _("Pro"),
        "Con": _("Con"),
        "In support": _("In support"),
        "Objection": _("Objection"),
        "its own place": _("its own place"),
    }


def translation(quote: Quote) -> str:
    return quote.translation and _("Machine translation: {text}", text=quoted(quote.translation))


def marked(worded: ReportPoint | Section) -> str:
    return _("{wording} (machine-worded)", wording=worded.text) if worded.generated else worded.text


def quoted(text: str) -> str:
    return _("“{text}”", text=text)


def named(worded: ReportPoint | Section) -> str:
    """Within a sentence. A language model's words are no quotation."""
    return marked(worded) if worded.generated else quoted(_isolated(worded.text.rstrip(".。")))


def _isolated(text: str) -> str:
    """Else words that run from the right would draw the figures after them along."""
    return f"\u2068{text}\u2069" if is_right_to_left(text) else text


def share_text(share: Share) -> str:
    values = {"share": Percent(share.value), "said": share.said, "base": share.base}
    if share.base == share.of:
        return _("{share} of comments ({said} of all {base})", **values)
    return _(
        "{share} of comments (likely {low} to {high}; {said} of {base} read at random)",
        **values,
        low=Percent(share.low),
        high=Percent(share.high),
    )


def figures(count: Figures) -> list[str]:
    parts = [share_text(count.share)] if count.share else []
    if count.confirmed:
        parts.append(ngettext("{n} comment confirmed", "{n} comments confirmed", count.confirmed))
    if count.confirmed and count.matched:
        parts.append(ngettext("{n} more matched by software", "{n} more matched by software", count.matched))
    elif count.matched:
        parts.append(
            ngettext("{n} comment matched by software", "{n} comments matched by software", count.matched)
        )
    if count.people < count.comments:
        parts.append(ngettext("from {n} person", "from {n} people", count.people))
    return parts


def figures_text(count: Figures) -> str:
    """Within a sentence or a cell, where a share says it best alone."""
    return share_text(count.share) if count.share else _(", ").join(figures(count)) or _("none found")


def with_children(count: Figures) -> list[str]:
    first, *rest = figures(count)
    return [_("With the points that support it: {figures}", figures=first), *rest]


def by_itself(count: Figures) -> list[str]:
    first, *rest = figures(count) or [_("none found")]
    return [_("By itself: {figures}", figures=first), *rest]


def without_campaigns(count: Figures) -> str:
    return _("without campaign letters: {figures}", figures=figures_text(count))


def list_notes(count: Count, public: bool) -> Iterator[str]:
    if count.held:
        yield ngettext(
            "{n} comment is counted, but not shown, to protect personal details.",
            "{n} comments are counted, but not shown, to protect personal details.",
            count.held,
        )
    if rest := count.comments - count.held - len(count.listed):
        yield ngettext("{n} more is not listed here.", "{n} more are not listed here.", rest)
        if not public:
            yield _("The CSV and the Excel file have them all.")


def listed_credits(quote: Quote, copies: int) -> list[str]:
    grade = _("confirmed") if quote.confirmed else _("matched")
    parts = [_("ticked in the sample") if quote.sampled else grade, quote.author or ""]
    return [*filter(None, parts), *[ngettext("{n} comment", "{n} comments", copies)] * (copies > 1)]


def votes_text(votes: Votes) -> str:
    cast = _("{agrees} agree, {disagrees} disagree", agrees=votes.agrees, disagrees=votes.disagrees)
    likes = ngettext("{n} like", "{n} likes", votes.likes)
    parts = [cast] * bool(votes.agrees or votes.disagrees) + [likes] * bool(votes.likes)
    return _("votes on the whole comment: {votes}", votes=_(", ").join(parts)) if parts else ""


def agreement(votes: Votes) -> Percent:
    return Percent(votes.agrees / (votes.agrees + votes.disagrees))


def in_these_words() -> str:
    return _("In these words")


def read_on(site: str) -> str:
    return _("Read on {site}", site=site)


def by_attribute(attribute: str) -> str:
    return _("By {attribute}", attribute=attribute)


def group_name(group: ReportGroup) -> str:
    if len(group.values) > _MOST_VALUES:
        return ngettext("{n} small group, merged", "{n} small groups, merged", len(group.values))
    return _(" + ").join(value or _("not given") for value in group.values)


def groups_note() -> str:
    return _(
        "Each figure is of the group's own comments. Groups of fewer than ten people are merged. "
        "Where two groups' likely ranges overlap, the difference may be chance."
    )


def side_name(group: ReportGroup) -> str:
    if group.values == ["pro"]:
        return ngettext("Supporters ({n} comment)", "Supporters ({n} comments)", group.posts)
    return ngettext("Opponents ({n} comment)", "Opponents ({n} comments)", group.posts)


def said_by_side(heading: str, point: ReportPoint, count: Figures) -> str:
    return _(
        "{heading}: {wording}, {figures}.",
        heading=heading,
        wording=named(point),
        figures=figures_text(count),
    )


def survey_question(place: int, report: Report) -> str:
    return _("Question {place}: {title}", place=place, title=report.title or report.question)


def bars_key(by_share: bool) -> str:
    if by_share:
        return _("Each bar is the share of comments, and its pale end reaches the top of the likely range.")
    return _("The dark part of a bar is what a person confirmed, and the pale part what software matched.")


class Prose:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._standings = standings = Counter(report.standings)
        self._checked = standings["confirmed"] + standings["unticked"] + standings["rejected"]
        self._is_unchecked = not self._checked and not report.read
        progress = report.second_reading
        self._is_part_read = progress.read < progress.passages

    def dateline(self) -> str:
        report = self._report
        if report.title in ("", report.question, report.map_id):
            return _("What people said · {date}", date=report.made_at)
        return _("What people said · {title} · {date}", title=report.title, date=report.made_at)

    def heading(self, section: Section) -> str:
        if section.side:
            side = _("For") if section.side == "pro" else _("Against")
            return _("{side}: {thesis}", side=side, thesis=marked(section)) if section.text else side
        is_alone = len(self._report.sections) + len(self._report.omitted) == 1
        return marked(section) or (_("Proposals") if is_alone else _("Other proposals"))

    def credits(self, quote: Quote) -> list[str]:
        # Where nothing is checked, the caution at the top says so once.
        unchecked = "" if self._is_unchecked or quote.confirmed else _("not checked")
        return list(filter(None, [quote.author, votes_text(quote.votes), unchecked]))

    def survey_lead(self, questions: int) -> Iterator[str]:
        report = self._report
        yield ngettext("{n} person took part.", "{n} people took part.", report.respondents)
        yield ngettext("There was {n} open question.", "There were {n} open questions.", questions)
        yield from self._headcount()
        yield from self._silent()

    def _silent(self) -> Iterator[str]:
        if n := self._standings["no comment"]:
            yield ngettext("{n} respondent wrote no comment.", "{n} respondents wrote no comment.", n)

    def lead(self) -> Iterator[str]:
        report = self._report
        if not report.posts:
            yield _("No comments have been read yet.")
            yield from self._headcount()
            return
        comments = ngettext("{n} comment", "{n} comments", report.posts)
        if report.unsigned < report.posts:
            yield ngettext(
                "{comments} from {n} person.", "{comments} from {n} people.", report.people, comments=comments
            )
        else:
            yield _("{comments}.", comments=comments)
        if empty := self._standings["no answer"]:
            yield ngettext(
                "{n} of them gives no answer, such as “n/a”.",
                "{n} of them give no answer, such as “n/a”.",
                empty,
            )
        if report.most_by_one >= max(_MANY_POSTS, _LARGE_SHARE * report.posts):
            yield _("One author wrote {most} of them.", most=report.most_by_one)
        yield from self._silent()
        yield from self._headcount()
        for place, copies in enumerate(report.campaigns[:_MOST_LETTERS]):
            if place:
                yield ngettext("In another, {n} sent one letter.", "In another, {n} sent one letter.", copies)
            else:
                yield ngettext(
                    "In a campaign, {n} sent one letter, as it was or with small changes.",
                    "In a campaign, {n} sent one letter, as it was or with small changes.",
                    copies,
                )
        if rest := report.campaigns[_MOST_LETTERS:]:
            yield ngettext(
                "A further {copies} sent {n} other letter.",
                "A further {copies} sent {n} other letters.",
                len(rest),
                copies=sum(rest),
            )
        if report.campaigns:
            yield _("Every copy counts, and the figures are also given without them.")

    def _headcount(self) -> Iterator[str]:
        if declared := Counter(self._report.declared):
            yield _(
                "Of those who declared a side, {pro} said they are for and {con} against.",
                pro=declared["pro"],
                con=declared["con"],
            )

    def unchecked(self) -> Iterator[str]:
        if self._report.posts and self._is_unchecked and not self._report.public:
            yield _(
                "No person has checked this. Software chose the points and matched the comments to them, "
                "so some comments will be in the wrong place, and others missed."
            )

    def cautions(self) -> Iterator[str]:
        report, sample, progress = self._report, self._report.sample, self._report.second_reading
        yield from self.unchecked()
        if 0 < report.posts < FEW_COMMENTS:
            yield _("So few comments can't show what is widely held.")
        if report.incomplete:
            yield _("Some comments are still waiting, or could not be read, and are not counted.")
        if self._is_part_read:
            yield _(
                "Software has compared {read} of the {passages} waiting passages with the points, so "
                "matched counts are too low, and can't be compared with each other.",
                read=progress.read,
                passages=progress.passages,
            )
        if sample.skipped:
            yield ngettext(
                "{n} comment that was drawn for the sample was skipped, so it is less than random.",
                "{n} comments that were drawn for the sample were skipped, so it is less than random.",
                sample.skipped,
            )
        if sample.outgrown:
            yield ngettext(
                "{n} comment came after the sample was read. The shares don't speak for it.",
                "{n} comments came after the sample was read. The shares don't speak for them.",
                sample.outgrown,
            )

    def side_finding(self, section: Section) -> str:
        values = {"thesis": named(section), "figures": _both_ways(section.count)}
        if section.side == "pro" and section.text:
            return _("Comments with a point for {thesis}: {figures}.", **values)
        if section.text:
            return _("Comments with a point against {thesis}: {figures}.", **values)
        if section.side == "pro":
            return _("Comments with a point in favour: {figures}.", **values)
        return _("Comments with a point against: {figures}.", **values)

    def finding(self, worded: Section | ReportPoint, side: str | None, count: Count, leads: bool) -> str:
        """It `leads` if no other of its kind has as many, which means nothing while only a part is read."""
        values = {"wording": named(worded), "figures": _both_ways(count)}
        if isinstance(worded, ReportPoint) and worded.with_children:
            values["wording"] = _("{wording}, with the points that support it", wording=values["wording"])
        leads = leads and bool(count.share or not (self._is_part_read or self._report.public))
        if isinstance(worded, Section) and leads:
            return _("The theme found most often is {wording}: {figures}.", **values)
        if isinstance(worded, Section):
            return _("One theme is {wording}: {figures}.", **values)
        if side == "pro" and leads:
            return _("The point in favour found most often is {wording}: {figures}.", **values)
        if side == "pro":
            return _("One point in favour is {wording}: {figures}.", **values)
        if side == "con" and leads:
            return _("The point against found most often is {wording}: {figures}.", **values)
        if side == "con":
            return _("One point against is {wording}: {figures}.", **values)
        if leads:
            return _("The single point found most often is {wording}: {figures}.", **values)
        return _("One point is {wording}: {figures}.", **values)

    def vote_findings(self) -> Iterator[str]:
        def values(quote: Quote) -> dict[str, object]:
            return {
                "statement": quoted(_isolated(quote.text)),
                "share": agreement(quote.votes),
                **dict(quote.votes),
            }

        def first(quotes: Sequence[Quote]) -> Sequence[Quote]:
            # People also vote on such statements as "I am under 30".
            return [each for each in quotes if each.counted][:1] or quotes[:1]

        for quote in first(self._report.voting.agreed):
            yield _(
                "Voters widely agreed with {statement}: {share} did, {agrees} to {disagrees}.",
                **values(quote),
            )
        for quote in first(self._report.voting.divided):
            yield _(
                "Voters were divided on {statement}: {agrees} agreed and {disagrees} did not.",
                **values(quote),
            )

    def coverage(self) -> str:
        report = self._report
        if report.lacking_share:
            return _(
                "Comments that make only points which the map lacks: {share}.",
                share=share_text(report.lacking_share),
            )
        return _(
            "Comments that are counted for a point: {placed} of {posts}. No random sample has been read that "
            "would give percentages, or say how much was missed.",
            posts=report.posts,
            placed=report.placed.comments,
        )

    def nothing_counted(self) -> str:
        return _("No comment has been counted for a point of the map yet.")

    def votes_note(self) -> Iterator[str]:
        voting = self._report.voting
        yield ngettext(
            "{n} statement got {least} votes or more.",
            "{n} statements got {least} votes or more.",
            voting.statements,
            least=voting.least,
        )
        yield _(
            "Each share is of those who agreed or disagreed with that one statement. Over 60% is listed as "
            "agreed, and 40% to 60% as divided."
        )
        if self._report.public:
            yield _("Only statements that a person confirmed for a point are listed.")
        if voting.held:
            yield ngettext(
                "{n} more is not shown, to protect personal details.",
                "{n} more are not shown, to protect personal details.",
                voting.held,
            )

    def left_out(self) -> Iterator[str]:
        report, standings = self._report, self._standings
        if n := standings["unplaced"]:
            if report.public:
                yield ngettext(
                    "{n} passage that nobody has checked.", "{n} passages that nobody has checked.", n
                )
            else:
                yield ngettext("{n} passage matched to no point.", "{n} passages matched to no point.", n)
        if n := standings["unticked"]:
            yield ngettext(
                "{n} passage that a person found not to make the point offered for it.",
                "{n} passages that a person found not to make the point offered for them.",
                n,
            )
        if n := standings["rejected"]:
            yield ngettext("{n} passage that a person set aside.", "{n} passages that a person set aside.", n)
        if n := standings["no answer"]:
            yield ngettext("{n} comment that gives no answer.", "{n} comments that give no answer.", n)
        if n := standings["no argument"]:
            yield ngettext(
                "{n} comment in which no argument was found.",
                "{n} comments in which no argument was found.",
                n,
            )
        for cause, n in report.skipped.items():
            reason = _("a limit") if cause == "a limit" else cause
            yield ngettext(
                "{n} comment skipped: {reason}.", "{n} comments skipped: {reason}.", n, reason=reason
            )
        if n := report.limited_posts:
            passages = ngettext("{n} passage", "{n} passages", report.limited_passages)
            yield ngettext(
                "{passages} of {n} comment, left out by a limit on one comment or one author.",
                "{passages} of {n} comments, left out by a limit on one comment or one author.",
                n,
                passages=passages,
            )
        if n := report.withheld:
            yield ngettext(
                "{n} point that waits for a moderator.", "{n} points that wait for a moderator.", n
            )
        if n := len(report.omitted):
            yield ngettext(
                "{n} section that the editor left out.", "{n} sections that the editor left out.", n
            )
        if report.cut:
            yield _("The map has more points, which fewer comments make.")

    def checking(self) -> Iterator[str]:
        report, standings, checks = self._report, self._standings, self._report.checks
        passages = self._checked + standings["placed"] + standings["matched"] + standings["unplaced"]
        yield ngettext(
            "Software picked out {n} passage as making a point.",
            "Software picked out {n} passages as making a point.",
            passages,
        )
        if self._checked:
            yield _(
                "A person checked {checked} of them: confirmed {confirmed}, turned down {unticked} for the "
                "point offered, and set {rejected} aside.",
                checked=self._checked,
                **{name: standings[name] for name in ("confirmed", "unticked", "rejected")},
            )
        if n := standings["placed"] + standings["matched"]:
            yield ngettext(
                "Software matched {n} to the map by itself.", "Software matched {n} to the map by itself.", n
            )
        if report.read:
            yield ngettext(
                "A person read {n} whole comment, and ticked the points that it makes.",
                "A person read {n} whole comments, and ticked the points that each makes.",
                report.read,
            )
        if checks.right + checks.wrong + checks.missed:
            yield ngettext(
                "In the {n} comment that both had read, {right} of the software's {made} matches were "
                "right, and it missed {missed} of the {ticked} points that the person found.",
                "In the {n} comments that both had read, {right} of the software's {made} matches were "
                "right, and it missed {missed} of the {ticked} points that the person found.",
                checks.comments,
                right=checks.right,
                made=checks.right + checks.wrong,
                missed=checks.missed,
                ticked=checks.right + checks.missed,
            )
        elif not report.public:
            yield _("Nobody has measured how often its matches are right here.")

    def terms(self) -> Iterator[str]:
        report = self._report
        if not self._is_unchecked:
            yield _("“Confirmed” comments were found by a person to make the point, so at least so many do.")
        if not report.public:
            yield _("“Matched” comments were found by software alone, which errs both ways.")
        if report.lacking_share:
            yield _(
                "A percentage is a share of comments, not of people. It comes from a random sample that a "
                "person read, and its likely range is a 95% interval. A point that was added later rests on "
                "fewer readings."
            )
        yield _("A comment counts once in each figure, and may be in several, so figures don't add up.")
        if not report.open:
            yield _(
                "An objection counts for the other side, and one comment may make points on both, so “For” "
                "and “Against” are no headcount."
            )
        if report.open and any(each.node_id for each in report.sections):
            yield _(
                "A theme takes in the comments of its proposals. Others may touch on its subject, and not be "
                "counted."
            )
        if 0 < report.unsigned < report.posts:
            yield _("A comment whose author is unknown counts as one person.")

    def authorship(self) -> Iterator[str]:
        if any(own.generated or any(each.generated for each in own.points) for own in self._report.sections):
            yield _(
                "A language model wrote each heading that is marked (machine-worded), and a person accepted "
                "it. Those are nobody's own words."
            )
        yield _("Each quote is a commenter's own words.")
        yield _(
            "Comments that were deleted, or rejected where they were posted, are not counted. Those who "
            "chose to comment are not a sample of the public."
        )


def _both_ways(count: Count) -> str:
    others = count.without_campaigns
    return _("; ").join([figures_text(count), *([without_campaigns(others)] if others else [])])
