import json

import pytest

from support.formats import posts_in

DISCOURSE = {
    "id": 1,
    "topic_id": 2,
    "post_number": 1,
    "post_type": 1,
    "raw": "Ban cars.",
    "cooked": "Ban cars.",
}
REDDIT = {"id": "c1", "body": "Ban cars.", "subreddit": "towns", "likes": True}


@pytest.mark.parametrize(
    ("file", "options", "votes"),
    [
        ("comment-id,agrees,disagrees,moderated,comment-body\n1,38,18,1,Ban cars.", {}, (38, 18, None)),
        ('Comment,Upvotes,Downvotes\nBan cars.,"1,204",3.0', {}, (1204, 3, None)),
        ("text,Likes\nBan cars.,n/a", {}, (None, None, None)),
        ("text,Daumen\nBan cars.,5", {"columns": {"likes": "Daumen"}}, (None, None, 5)),
        ("text,score\nBan cars.,5", {}, (None, None, None)),
        (json.dumps(REDDIT | {"score": 12}), {}, (None, None, 12)),
        (
            json.dumps(DISCOURSE | {"actions_summary": [{"id": 3}, {"id": 2, "count": 6}]}),
            {},
            (None, None, 6),
        ),
        (json.dumps(DISCOURSE | {"actions_summary": []}), {}, (None, None, 0)),
        (json.dumps({"id": "1", "map_id": "m", "text": "Ban cars.", "likes": 2}), {}, (None, None, 2)),
    ],
)
def test_votes_are_read_under_their_usual_names(file, options, votes):
    (post,), _, _ = posts_in(file, **options)
    assert (post.text, post.agrees, post.disagrees, post.likes) == ("Ban cars.", *votes)
