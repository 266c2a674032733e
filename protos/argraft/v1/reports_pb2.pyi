import datetime

from argraft.v1 import counts_pb2 as _counts_pb2
from argraft.v1 import reading_turns_pb2 as _reading_turns_pb2
from argraft.v1 import screening_pb2 as _screening_pb2
from argraft.v1 import types_pb2 as _types_pb2
from argraft.v1 import wordings_pb2 as _wordings_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Breakdown(_message.Message):
    __slots__ = ("attribute", "groups")
    ATTRIBUTE_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    attribute: str
    groups: _containers.RepeatedCompositeFieldContainer[ReportGroup]
    def __init__(self, attribute: _Optional[str] = ..., groups: _Optional[_Iterable[_Union[ReportGroup, _Mapping]]] = ...) -> None: ...

class Count(_message.Message):
    __slots__ = ("confirmed", "matched", "confirmed_people", "matched_people", "share", "without_campaigns", "listed", "held")
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    MATCHED_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    WITHOUT_CAMPAIGNS_FIELD_NUMBER: _ClassVar[int]
    LISTED_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    confirmed: int
    matched: int
    confirmed_people: int
    matched_people: int
    share: _counts_pb2.Share
    without_campaigns: _counts_pb2.Figures
    listed: _containers.RepeatedCompositeFieldContainer[Quote]
    held: int
    def __init__(self, confirmed: _Optional[int] = ..., matched: _Optional[int] = ..., confirmed_people: _Optional[int] = ..., matched_people: _Optional[int] = ..., share: _Optional[_Union[_counts_pb2.Share, _Mapping]] = ..., without_campaigns: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ..., listed: _Optional[_Iterable[_Union[Quote, _Mapping]]] = ..., held: _Optional[int] = ...) -> None: ...

class OutgoingMap(_message.Message):
    __slots__ = ("map", "losses", "counts", "language")
    class CountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _counts_pb2.Figures
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ...) -> None: ...
    MAP_FIELD_NUMBER: _ClassVar[int]
    LOSSES_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    map: _types_pb2.ArgumentMap
    losses: _containers.RepeatedScalarFieldContainer[str]
    counts: _containers.MessageMap[str, _counts_pb2.Figures]
    language: str
    def __init__(self, map: _Optional[_Union[_types_pb2.ArgumentMap, _Mapping]] = ..., losses: _Optional[_Iterable[str]] = ..., counts: _Optional[_Mapping[str, _counts_pb2.Figures]] = ..., language: _Optional[str] = ...) -> None: ...

class Quote(_message.Message):
    __slots__ = ("id", "text", "confirmed", "url", "author", "votes", "sampled", "counted", "language", "translation")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    VOTES_FIELD_NUMBER: _ClassVar[int]
    SAMPLED_FIELD_NUMBER: _ClassVar[int]
    COUNTED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    TRANSLATION_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    confirmed: bool
    url: str
    author: str
    votes: Votes
    sampled: bool
    counted: bool
    language: str
    translation: str
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., confirmed: _Optional[bool] = ..., url: _Optional[str] = ..., author: _Optional[str] = ..., votes: _Optional[_Union[Votes, _Mapping]] = ..., sampled: _Optional[bool] = ..., counted: _Optional[bool] = ..., language: _Optional[str] = ..., translation: _Optional[str] = ...) -> None: ...

class Report(_message.Message):
    __slots__ = ("map_id", "title", "question", "open", "made_at", "public", "language", "main_language", "summary", "respondents", "posts", "people", "unsigned", "most_by_one", "standings", "skipped", "limited_posts", "limited_passages", "declared", "campaigns", "placed", "read", "sample", "checks", "second_reading", "sections", "omitted", "sides", "breakdowns", "voting", "lacking_share", "lacking", "cut", "incomplete", "withheld")
    class StandingsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class SkippedEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class DeclaredEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    MADE_AT_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    MAIN_LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    RESPONDENTS_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    UNSIGNED_FIELD_NUMBER: _ClassVar[int]
    MOST_BY_ONE_FIELD_NUMBER: _ClassVar[int]
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    LIMITED_POSTS_FIELD_NUMBER: _ClassVar[int]
    LIMITED_PASSAGES_FIELD_NUMBER: _ClassVar[int]
    DECLARED_FIELD_NUMBER: _ClassVar[int]
    CAMPAIGNS_FIELD_NUMBER: _ClassVar[int]
    PLACED_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    SECOND_READING_FIELD_NUMBER: _ClassVar[int]
    SECTIONS_FIELD_NUMBER: _ClassVar[int]
    OMITTED_FIELD_NUMBER: _ClassVar[int]
    SIDES_FIELD_NUMBER: _ClassVar[int]
    BREAKDOWNS_FIELD_NUMBER: _ClassVar[int]
    VOTING_FIELD_NUMBER: _ClassVar[int]
    LACKING_SHARE_FIELD_NUMBER: _ClassVar[int]
    LACKING_FIELD_NUMBER: _ClassVar[int]
    CUT_FIELD_NUMBER: _ClassVar[int]
    INCOMPLETE_FIELD_NUMBER: _ClassVar[int]
    WITHHELD_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    title: str
    question: str
    open: bool
    made_at: _timestamp_pb2.Timestamp
    public: bool
    language: str
    main_language: str
    summary: str
    respondents: int
    posts: int
    people: int
    unsigned: int
    most_by_one: int
    standings: _containers.ScalarMap[str, int]
    skipped: _containers.ScalarMap[str, int]
    limited_posts: int
    limited_passages: int
    declared: _containers.ScalarMap[str, int]
    campaigns: _containers.RepeatedScalarFieldContainer[int]
    placed: _counts_pb2.Figures
    read: int
    sample: _counts_pb2.SampleState
    checks: _counts_pb2.MatchChecks
    second_reading: _reading_turns_pb2.ReadingProgress
    sections: _containers.RepeatedCompositeFieldContainer[Section]
    omitted: _containers.RepeatedCompositeFieldContainer[Section]
    sides: _containers.RepeatedCompositeFieldContainer[ReportGroup]
    breakdowns: _containers.RepeatedCompositeFieldContainer[Breakdown]
    voting: Voting
    lacking_share: _counts_pb2.Share
    lacking: _containers.RepeatedCompositeFieldContainer[ReportPoint]
    cut: bool
    incomplete: bool
    withheld: int
    def __init__(self, map_id: _Optional[str] = ..., title: _Optional[str] = ..., question: _Optional[str] = ..., open: _Optional[bool] = ..., made_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., public: _Optional[bool] = ..., language: _Optional[str] = ..., main_language: _Optional[str] = ..., summary: _Optional[str] = ..., respondents: _Optional[int] = ..., posts: _Optional[int] = ..., people: _Optional[int] = ..., unsigned: _Optional[int] = ..., most_by_one: _Optional[int] = ..., standings: _Optional[_Mapping[str, int]] = ..., skipped: _Optional[_Mapping[str, int]] = ..., limited_posts: _Optional[int] = ..., limited_passages: _Optional[int] = ..., declared: _Optional[_Mapping[str, int]] = ..., campaigns: _Optional[_Iterable[int]] = ..., placed: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ..., read: _Optional[int] = ..., sample: _Optional[_Union[_counts_pb2.SampleState, _Mapping]] = ..., checks: _Optional[_Union[_counts_pb2.MatchChecks, _Mapping]] = ..., second_reading: _Optional[_Union[_reading_turns_pb2.ReadingProgress, _Mapping]] = ..., sections: _Optional[_Iterable[_Union[Section, _Mapping]]] = ..., omitted: _Optional[_Iterable[_Union[Section, _Mapping]]] = ..., sides: _Optional[_Iterable[_Union[ReportGroup, _Mapping]]] = ..., breakdowns: _Optional[_Iterable[_Union[Breakdown, _Mapping]]] = ..., voting: _Optional[_Union[Voting, _Mapping]] = ..., lacking_share: _Optional[_Union[_counts_pb2.Share, _Mapping]] = ..., lacking: _Optional[_Iterable[_Union[ReportPoint, _Mapping]]] = ..., cut: _Optional[bool] = ..., incomplete: _Optional[bool] = ..., withheld: _Optional[int] = ...) -> None: ...

class ReportGroup(_message.Message):
    __slots__ = ("values", "posts", "sections", "points")
    class SectionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _counts_pb2.Figures
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ...) -> None: ...
    class PointsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: _counts_pb2.Figures
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ...) -> None: ...
    VALUES_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    SECTIONS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    values: _containers.RepeatedScalarFieldContainer[str]
    posts: int
    sections: _containers.MessageMap[str, _counts_pb2.Figures]
    points: _containers.MessageMap[str, _counts_pb2.Figures]
    def __init__(self, values: _Optional[_Iterable[str]] = ..., posts: _Optional[int] = ..., sections: _Optional[_Mapping[str, _counts_pb2.Figures]] = ..., points: _Optional[_Mapping[str, _counts_pb2.Figures]] = ...) -> None: ...

class ReportPoint(_message.Message):
    __slots__ = ("id", "text", "depth", "relation", "count", "with_children", "quotes", "generated")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DEPTH_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    WITH_CHILDREN_FIELD_NUMBER: _ClassVar[int]
    QUOTES_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    depth: int
    relation: str
    count: Count
    with_children: Count
    quotes: _containers.RepeatedCompositeFieldContainer[Quote]
    generated: bool
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., depth: _Optional[int] = ..., relation: _Optional[str] = ..., count: _Optional[_Union[Count, _Mapping]] = ..., with_children: _Optional[_Union[Count, _Mapping]] = ..., quotes: _Optional[_Iterable[_Union[Quote, _Mapping]]] = ..., generated: _Optional[bool] = ...) -> None: ...

class ReportRequest(_message.Message):
    __slots__ = ("map_id", "authors", "public", "unchecked", "comments", "language")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    AUTHORS_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_FIELD_NUMBER: _ClassVar[int]
    UNCHECKED_FIELD_NUMBER: _ClassVar[int]
    COMMENTS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    authors: bool
    public: bool
    unchecked: bool
    comments: bool
    language: str
    def __init__(self, map_id: _Optional[str] = ..., authors: _Optional[bool] = ..., public: _Optional[bool] = ..., unchecked: _Optional[bool] = ..., comments: _Optional[bool] = ..., language: _Optional[str] = ...) -> None: ...

class Section(_message.Message):
    __slots__ = ("key", "side", "node_id", "text", "count", "points", "quotes", "generated")
    KEY_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    QUOTES_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    key: str
    side: str
    node_id: str
    text: str
    count: Count
    points: _containers.RepeatedCompositeFieldContainer[ReportPoint]
    quotes: _containers.RepeatedCompositeFieldContainer[Quote]
    generated: bool
    def __init__(self, key: _Optional[str] = ..., side: _Optional[str] = ..., node_id: _Optional[str] = ..., text: _Optional[str] = ..., count: _Optional[_Union[Count, _Mapping]] = ..., points: _Optional[_Iterable[_Union[ReportPoint, _Mapping]]] = ..., quotes: _Optional[_Iterable[_Union[Quote, _Mapping]]] = ..., generated: _Optional[bool] = ...) -> None: ...

class SurveyMaps(_message.Message):
    __slots__ = ("map_ids",)
    MAP_IDS_FIELD_NUMBER: _ClassVar[int]
    map_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class VoiceRow(_message.Message):
    __slots__ = ("standing", "point", "text", "person", "author", "votes", "url", "post_id", "suggestion_id", "signed", "group", "reason", "node_id", "counts_for", "section", "point_generated", "map_id", "respondent", "stance", "campaign", "copied", "compared", "left_out", "read", "ticked", "sampled_for", "checks", "attributes")
    class AttributesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    STANDING_FIELD_NUMBER: _ClassVar[int]
    POINT_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PERSON_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    VOTES_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    SIGNED_FIELD_NUMBER: _ClassVar[int]
    GROUP_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FOR_FIELD_NUMBER: _ClassVar[int]
    SECTION_FIELD_NUMBER: _ClassVar[int]
    POINT_GENERATED_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    RESPONDENT_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    CAMPAIGN_FIELD_NUMBER: _ClassVar[int]
    COPIED_FIELD_NUMBER: _ClassVar[int]
    COMPARED_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    TICKED_FIELD_NUMBER: _ClassVar[int]
    SAMPLED_FOR_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    standing: str
    point: str
    text: str
    person: int
    author: str
    votes: Votes
    url: str
    post_id: str
    suggestion_id: str
    signed: bool
    group: str
    reason: str
    node_id: str
    counts_for: _containers.RepeatedScalarFieldContainer[str]
    section: str
    point_generated: bool
    map_id: str
    respondent: str
    stance: str
    campaign: int
    copied: bool
    compared: bool
    left_out: int
    read: str
    ticked: bool
    sampled_for: _containers.RepeatedScalarFieldContainer[str]
    checks: _counts_pb2.MatchChecks
    attributes: _containers.ScalarMap[str, str]
    def __init__(self, standing: _Optional[str] = ..., point: _Optional[str] = ..., text: _Optional[str] = ..., person: _Optional[int] = ..., author: _Optional[str] = ..., votes: _Optional[_Union[Votes, _Mapping]] = ..., url: _Optional[str] = ..., post_id: _Optional[str] = ..., suggestion_id: _Optional[str] = ..., signed: _Optional[bool] = ..., group: _Optional[str] = ..., reason: _Optional[str] = ..., node_id: _Optional[str] = ..., counts_for: _Optional[_Iterable[str]] = ..., section: _Optional[str] = ..., point_generated: _Optional[bool] = ..., map_id: _Optional[str] = ..., respondent: _Optional[str] = ..., stance: _Optional[str] = ..., campaign: _Optional[int] = ..., copied: _Optional[bool] = ..., compared: _Optional[bool] = ..., left_out: _Optional[int] = ..., read: _Optional[str] = ..., ticked: _Optional[bool] = ..., sampled_for: _Optional[_Iterable[str]] = ..., checks: _Optional[_Union[_counts_pb2.MatchChecks, _Mapping]] = ..., attributes: _Optional[_Mapping[str, str]] = ...) -> None: ...

class VoiceRows(_message.Message):
    __slots__ = ("rows",)
    ROWS_FIELD_NUMBER: _ClassVar[int]
    rows: _containers.RepeatedCompositeFieldContainer[VoiceRow]
    def __init__(self, rows: _Optional[_Iterable[_Union[VoiceRow, _Mapping]]] = ...) -> None: ...

class Votes(_message.Message):
    __slots__ = ("agrees", "disagrees", "likes")
    AGREES_FIELD_NUMBER: _ClassVar[int]
    DISAGREES_FIELD_NUMBER: _ClassVar[int]
    LIKES_FIELD_NUMBER: _ClassVar[int]
    agrees: int
    disagrees: int
    likes: int
    def __init__(self, agrees: _Optional[int] = ..., disagrees: _Optional[int] = ..., likes: _Optional[int] = ...) -> None: ...

class Voting(_message.Message):
    __slots__ = ("least", "statements", "agreed", "divided", "held")
    LEAST_FIELD_NUMBER: _ClassVar[int]
    STATEMENTS_FIELD_NUMBER: _ClassVar[int]
    AGREED_FIELD_NUMBER: _ClassVar[int]
    DIVIDED_FIELD_NUMBER: _ClassVar[int]
    HELD_FIELD_NUMBER: _ClassVar[int]
    least: int
    statements: int
    agreed: _containers.RepeatedCompositeFieldContainer[Quote]
    divided: _containers.RepeatedCompositeFieldContainer[Quote]
    held: int
    def __init__(self, least: _Optional[int] = ..., statements: _Optional[int] = ..., agreed: _Optional[_Iterable[_Union[Quote, _Mapping]]] = ..., divided: _Optional[_Iterable[_Union[Quote, _Mapping]]] = ..., held: _Optional[int] = ...) -> None: ...
