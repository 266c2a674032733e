"""How the stream cuts its batches, retries, and gives up."""

from pydantic import PositiveFloat, PositiveInt

from argraft_core.settings import Settings


class StreamSettings(Settings):
    batch_posts: PositiveInt = 64
    """The most posts that the stream takes from the inbox at a time."""
    batch_characters: PositiveInt = 64_000
    """The most text in a batch, about four characters a token. A post that is longer than this, or than
    16,000 characters, lets the rest go first."""
    slice_sentences: PositiveInt = 120
    """The most sentences of one post that one call to the miner reads."""
    max_post_suggestions: PositiveInt = 5
    """The most suggestions from one post. The best are kept, and the rest are counted."""
    max_answer_suggestions: PositiveInt = 200
    """The same for an answer to a question, which may be an organisation's whole response."""
    max_post_claims: PositiveInt = 30
    """The most claims that `argraft mine` gives for one post. An article has no cap."""
    maps_at_once: PositiveInt = 8
    """How many maps a stream mines for at the same time. Deletions have as many places of their own."""
    longest_retry_seconds: PositiveFloat = 5
    """The back-off between tries doubles up to this."""
    max_dead_letters: PositiveInt = 500
    """A map's posts halt before more than this are dead letters, out of twice as many records in a row."""
