"""The names that a post's fields go by, in a table's header or as dotted paths into JSON."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from argraft_formats.rows import Columns, column_key

SURE_TEXTS = (
    "text comment_body body comment_text comment_content selftext raw raw_message text_original "
    "body_text body_raw content_raw"
)
LIKELY_TEXTS = "content message comment post_text full_text txt content_rendered body_html text_display"
_POSSIBLE_TEXTS = (
    "statement argument description post comments response answer opinion feedback "
    "kommentar commentaire comentario your_comment your_comments your_response your_answer your_views "
    "your_view your_feedback response_text answer_text open_ended_response free_text"
)
RESPONSE_IDS = "response_id respondent_id participant_id submission_id response_number response_reference"
USUAL_NAMES = {
    "id": f"comment_id post_id message_id argument_id tid uuid guid {RESPONSE_IDS}",
    "map_id": "",
    "text": f"{SURE_TEXTS} {LIKELY_TEXTS} {_POSSIBLE_TEXTS}",
    "author": "author_id username author_name author_username user user_name user_id user_login "
    "comment_author screen_name participant pid display_name full_name your_name author_display_name",
    "thread_id": "topic_id discussion_id conversation_id link_id comment_post_id thread thread_ts",
    "reply_to": "parent_id reply_to_id in_reply_to in_reply_to_id parent_comment_id comment_parent parent "
    "reply_to_message_id",
    "url": "permalink link root_commentable_url",
    "created_at": "created_utc timestamp created comment_date_gmt comment_date posted_at published_at "
    "creation_date created_time date_created datetime date posted posted_date submitted_at recorded_date ts",
    "updated_at": "edited_at modified_at updated modified last_modified last_edited",
    "deleted": "",
    "restored_at": "",
    "markup": "",
    "topic": "",
    "agrees": "agree_count upvotes up_votes_count votes_up votes_for thumbs_up",
    "disagrees": "disagree_count downvotes down_votes_count votes_down votes_against thumbs_down dislikes",
    "likes": "like_count likes_count num_likes favorite_count favourites_count hearts",
    "respondent": "",
    "stance": "alignment",
    "language": "locale",
}
# With more words, as in "Do you agree that it is too dear?", a yes may be against.
_CLOSED_QUESTION = re.compile(
    r"(q\d+)?(overall)?(towhatextent|howfar|howmuch|howstrongly)?(doyou|areyou)(agree|support|infavou?r)"
    r"(or(disagree|oppose))?(with|of)?((the|this|these|our)(proposal|plan|scheme)s?)?"
)
# Decidim gives a text a column for each language, such as `body/en`.
_TRANSLATION = re.compile(r"body[/.][a-z]{2}(-\w{2,4})?", re.IGNORECASE)


def is_translation(name: str) -> bool:
    return bool(_TRANSLATION.fullmatch(name))


def is_among(name: str, usual: str) -> bool:
    """Whether a column, or the last step of a path, has one of the `usual` names."""
    keys = set(map(column_key, usual.split()))
    return bool({column_key(name), column_key(name.rpartition(".")[2])} & keys)


class PostColumns(Columns):
    def __init__(self, chosen: Mapping[str, str]) -> None:
        super().__init__(USUAL_NAMES, chosen)
        self.repeated: set[str] = set()
        """The names that a table's header has more than once."""
        self._passed_over: set[tuple[str, str]] = set()
        self.candidates = lru_cache(maxsize=64)(self._candidates)
        # A path may be given from the top of the file, and a row's paths start at the row.
        for field, path in chosen.items():
            if " " not in path:
                self._keys[field] += [column_key(path[dot.end() :]) for dot in re.finditer(r"\.", path)]

    def find(self, names: Iterable[str]) -> dict[str, str]:
        return {field: found[0] for field, found in self.candidates(tuple(names)).items() if found}

    def check_header(self, header: Sequence[str]) -> None:
        self.repeated = {name for name, count in Counter(header).items() if count > 1}
        for field in ("respondent", "stance", "language"):
            for name in self.repeated.intersection(self.candidates(tuple(header))[field]):
                if field not in self.chosen:
                    self.pass_over(field, name)
        super().check_header(header)

    def pass_over(self, field: str, name: str) -> None:
        """The column's values show that it isn't this field, whatever its name."""
        self._passed_over.add((field, name))
        self.candidates.cache_clear()

    def short_names(self, names: Iterable[str]) -> dict[str, str]:
        """Each column by its name. Where the text is at `data.body`, `data.author` is also `author`."""
        own = {name: name for name in names}
        ranks = {key: rank for rank, key in reversed(list(enumerate(self._keys["text"])))}
        texts = [name for name in own if column_key(name) in ranks or is_translation(name)]
        if texts and "text" not in self.chosen:
            return own
        texts = texts or [name for name in own if column_key(name.rpartition(".")[2]) in ranks]
        path = min(
            texts, key=lambda name: (ranks.get(column_key(name.rpartition(".")[2]), 0), len(name)), default=""
        )
        while path := path.rpartition(".")[0]:
            inside = [name for name in own.values() if name.startswith(f"{path}.")]
            own = {name[len(path) + 1 :]: name for name in inside} | own
        return own

    def _candidates(self, names: tuple[str, ...]) -> dict[str, list[str]]:
        """The columns that may hold each field, the likeliest first."""
        by_key = {column_key(short): name for short, name in reversed(self.short_names(names).items())}
        found = {field: [by_key[key] for key in keys if key in by_key] for field, keys in self._keys.items()}
        if "text" not in self.chosen:
            sure = [name for name in found["text"] if is_among(name, SURE_TEXTS)]
            found["text"] = [*sure, *filter(is_translation, names), *found["text"]]
        if "stance" not in self.chosen:
            asked = [name for name in names if _CLOSED_QUESTION.fullmatch(column_key(name))]
            found["stance"] += asked if len(asked) == 1 and asked[0] not in found["text"] else []
        shared = [name for field, name in sorted(self._passed_over) if field == "id" and name in names]
        found["thread_id"] += [name for name in shared if not is_among(name, RESPONSE_IDS)]
        return {
            field: [name for name in dict.fromkeys(columns) if (field, name) not in self._passed_over]
            for field, columns in found.items()
        }
