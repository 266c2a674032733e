"""The statements that voters most agreed on, and those that divided them. Votes are never added up."""

from argraft_core.api.reports import Voting
from argraft_maps.reports.quoting import Quoter
from argraft_maps.reports.voices import CountedPost, CountedVoice, Discussion

_LEAST_VOTES = 20
# Or a late statement that few saw would outrank those that everybody voted on.
_PART_OF_MOST = 10
_MOST_AGREED, _MOST_DIVIDED = 30, 10
_DIVIDED_WITHIN = 0.1


def voting_of(discussion: Discussion, quoter: Quoter, public: bool) -> Voting:
    cast = {
        post: post.agrees + post.disagrees
        for post in discussion.posts.values()
        if post.agrees or post.disagrees
    }
    # Where nobody can vote against, every share is 100%.
    if not any(post.disagrees for post in cast):
        return Voting()
    least = max(_LEAST_VOTES, max(cast.values()) // _PART_OF_MOST)
    shares = {post: post.agrees / votes for post, votes in cast.items() if votes >= least}

    def may_go_out(post: CountedPost) -> bool:
        standings = {voice.standing for voice in discussion.by_post[post.id]}
        return (
            "confirmed" in standings and "rejected" not in standings if public else standings != {"rejected"}
        )

    def lead(post: CountedPost) -> float:
        return (post.agrees - post.disagrees) / cast[post] / 2

    ranked = sorted(filter(may_go_out, shares), key=lambda post: (-shares[post], -cast[post]))
    agreed = [post for post in ranked if lead(post) > _DIVIDED_WITHIN][:_MOST_AGREED]
    close = (post for post in ranked if abs(lead(post)) <= _DIVIDED_WITHIN)
    divided = sorted(close, key=lambda post: (abs(lead(post)), -cast[post]))[:_MOST_DIVIDED]
    lists = [quoter.read([CountedVoice("unplaced", post) for post in own]) for own in (agreed, divided)]
    return Voting(
        least=least,
        statements=len(shares),
        agreed=[quote for quote, held in lists[0] if not held],
        divided=[quote for quote, held in lists[1] if not held],
        held=sum(held for own in lists for _, held in own),
    )
