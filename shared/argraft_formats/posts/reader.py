"""Streams a file's rows as posts, and accounts for every row that isn't one."""

from collections import ChainMap
from collections.abc import Container, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain
from typing import IO, NamedTuple

from argraft_core.declared_sides import opening_side
from argraft_core.errors import Advice, BadInput
from argraft_core.posts import Post, is_placeholder, parse_post
from argraft_core.surveys import question_map_id, question_name
from argraft_formats.decoding import TextFile, Workbook, open_content
from argraft_formats.json_rows import is_json, json_rows
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.posts.discourse_files import DiscourseRows, is_discourse
from argraft_formats.posts.fields import LABELS, TIMES, FieldReader, Fields, NoText, RoundedId
from argraft_formats.posts.first_rows import TextInDoubt, further_headers, settle_text
from argraft_formats.posts.identity import SeenIds, made_id
from argraft_formats.posts.nesting import posts_within
from argraft_formats.posts.survey import Survey, UnclearSide
from argraft_formats.posts.visibility import Skip, Unclear
from argraft_formats.rows import Row, as_text, listed
from argraft_formats.survey_columns import NOT_GIVEN
from argraft_formats.tables import table_rows
from argraft_formats.tally import Tally

POST_FORMATS = ("json", "csv")
_FIRST_ROWS = 2_000
_FIRST_ROWS_CHARACTERS = 2**22
_KEPT_BY_A_DELETION = ("id", "map_id", "thread_id", "created_at", "updated_at")


class PostRow(NamedTuple):
    place: str
    post: Post
    topic: str = ""
    gone: str | None = None
    """Why the post is a deletion: deleted, hidden or rejected."""
    question: str = ""
    """The one that it answers, if the file has several. The post's map is still the survey's."""

    def in_own_map(self) -> Post:
        if not self.question:
            return self.post
        return self.post.model_copy(update={"map_id": question_map_id(self.post.map_id, self.question)})

    def in_one_map(self) -> Post:
        """With an id that the row's other answers don't have."""
        if not self.question:
            return self.post
        return self.post.model_copy(update={"id": f"{self.post.id[:195]}/{question_name(self.question)}"})


class PostReader:
    """For one file. It counts what it skips and what fails; its caller counts what it takes."""

    def __init__(
        self,
        tally: Tally,
        options: ReadOptions,
        map_id: str | None = None,
        default_map_id: str | None = None,
        open_map_ids: Container[str] = (),
    ) -> None:
        """`map_id` is for every row, and `default_map_id` for those that name no map."""
        self._tally = tally
        self._map_id = map_id
        self._default_map_id = default_map_id
        self._open_map_ids = open_map_ids
        self._options = options
        self._limits = FileLimits()
        self._fields = FieldReader(options)
        self._survey = Survey(options, self._fields.columns, tally)
        self._discourse = DiscourseRows(tally.report)

    def rows(self, stream: IO[bytes]) -> Iterator[PostRow]:
        tally = self._tally
        with (
            open_content(stream, self._options, self._limits, tally.report) as content,
            closing(SeenIds()) as seen,
        ):
            first, rest = _first_rows(self._raw_rows(content), content, stream.seekable())
            for row in chain.from_iterable(map(self._discourse.expand, chain(self._study(first), rest))):
                try:
                    yield from self._post_rows(row, seen)
                except Skip as skip:
                    tally.skipped[str(skip)] += 1
                except UnclearSide:
                    tally.failed += 1
                except Unclear as unclear:
                    tally.hold_back(row.place, unclear.column, unclear.value, unclear)
                except BadInput as error:
                    tally.fail(row.place, error)

    def _raw_rows(self, content: TextFile | Workbook) -> Iterator[Row]:
        wanted, columns, tally = self._options.format, self._fields.columns, self._tally
        if wanted not in (None, *POST_FORMATS):
            raise BadInput(f"--format {wanted} is no format of posts: they are {', '.join(POST_FORMATS)}")
        if isinstance(content, TextFile) and not content.head:
            tally.report("the file is empty")
        if isinstance(content, TextFile) and (
            wanted == "json" or not content.head.strip() or (not wanted and is_json(content.head))
        ):

            def left_out(name: str) -> None:
                tally.note_once(name, f"the texts in `{name}` are taken for no public posts, and aren't read")

            rows = json_rows(content, self._limits)
            return (each for row in rows for each in posts_within(row, columns, left_out))
        self._fields.from_table = True
        return table_rows(content, columns, self._options, self._limits, tally.report, needs_text=False)

    def _study(self, first: list[Row]) -> list[Row]:
        """Settle the columns and the order of dates by the first rows. Gives those that are no header."""
        reader, tally = self._fields, self._tally
        if reader.from_table and first:
            text = reader.columns.find(first[0].fields).get("text", "")
            headers = [row for row in first[: further_headers(first, text)] if row.fields.get(text, True)]
            for row in headers:
                tally.report(f"{row.place} is taken for a further header, and is no post")
            first = [row for row in first if row not in headers]
        rows = [row for row in first if row.fields and (reader.from_table or not is_discourse(row.fields))]
        if not rows:
            return first
        tally.seen.take(rows)
        try:
            self._survey.study(rows, reader.from_table)
            reader.layout_of.cache_clear()
            self._settle_columns(rows, tally.seen.columns)
        except BadInput as error:
            # The user is asked, and so is shown no guess.
            tally.seen.fields = self._found(rows)
            if isinstance(error, TextInDoubt):
                tally.seen.fields.pop("text", None)
            raise
        tally.seen.fields = self._found(rows)
        self._survey.settle(tally.seen.fields, reader.from_table)
        if reader.from_table and not (self._map_id or self._default_map_id or "map_id" in tally.seen.fields):
            raise BadInput("the table has no `map_id` column: name the map with --map-id")
        return first

    def _found(self, rows: Sequence[Row]) -> dict[str, str]:
        return dict(ChainMap(*(self._fields.layout_of(tuple(row.fields)).found for row in rows)))

    def _settle_columns(self, rows: Sequence[Row], names: Sequence[str]) -> None:
        reader, columns = self._fields, self._fields.columns
        layouts = [reader.layout_of(tuple(row.fields)) for row in rows]
        for field, name in columns.chosen.items():
            if name and not any(field in layout.found for layout in layouts):
                raise BadInput(f"--column {field}={name}: no such column among {listed(names)}")
        self._tally.is_ours = not reader.from_table and all(layout.is_ours for layout in layouts)
        # A row of our own that lacks its text is one bad row, and a list of deletions needs none.
        if reader.from_table or not (any(each.is_ours for each in layouts) or all(map(self._is_gone, rows))):
            settle_text(rows, names, columns)
        while True:
            reader.layout_of.cache_clear()
            reader.makes_ids = not any("id" in reader.layout_of(tuple(row.fields)).found for row in rows)
            if not (shared := self._shared_id_column(rows)):
                return
            self._tally.report(f"different posts have the same `{shared}`, so it isn't taken for their id")
            columns.pass_over("id", shared)

    def _is_gone(self, row: Row) -> bool:
        with suppress(BadInput, Skip):
            return bool(self._fields.read(row).gone)
        return False

    def _shared_id_column(self, rows: Sequence[Row]) -> str | None:
        clashes = 0
        with closing(SeenIds()) as seen:
            for row in rows:
                layout = self._fields.layout_of(tuple(row.fields))
                try:
                    fields = self._fields.read(row)
                    post = self._post(fields, "any")[0]
                except RoundedId:
                    raise
                except (BadInput, Skip):
                    continue
                if self._may_clash(row) and seen.clashes(post, fields.author, layout.is_surely_id):
                    clashes += 1
                    is_common = clashes > max(1, len(rows) // 5)
                    if "id" not in self._options.columns and (is_common or not layout.is_surely_id):
                        return layout.found["id"]
        return None

    def _may_clash(self, row: Row) -> bool:
        """Made ids can't, and the order of our own rows says which version of a post is the later."""
        layout = self._fields.layout_of(tuple(row.fields))
        return "id" in layout.found and (self._fields.from_table or not layout.is_ours)

    def _post_rows(self, row: Row, seen: SeenIds) -> list[PostRow]:
        """A post for each of the row's answers, or one without text if it only ticks."""
        if row.fault:
            raise BadInput(row.fault)
        if not self._fields.from_table and is_discourse(row.fields):
            return [self._post_row(row, Fields(*self._discourse.read(row.fields)), seen, from_discourse=True)]
        answers, asked = self._answers(row, seen), self._fields.layout_of(tuple(row.fields)).found
        first = answers[0][2]
        told: dict[str, object] = {
            "attributes": self._survey.attributes(row, asked.get("text", "")),
            "stance": None,
        }
        if "stance" in asked and not first.gone:
            told["stance"] = self._survey.side(asked["stance"], first.values.get("stance"), row.place)
        if self._survey.has_answers and not as_text(first.values.get("respondent")).strip():
            told["respondent"] = first.values.get("id")
            if answers[0][0]:
                told["respondent"] = self._respondent([fields for _, _, fields in answers], seen)
        return [
            self._post_row(own, fields._replace(values=fields.values | told), seen, question)
            for question, own, fields in answers
        ]

    def _answers(self, row: Row, seen: SeenIds) -> list[tuple[str, Row, Fields]]:
        reader, answers = self._fields, []
        for question, own in self._survey.answers(row):
            with suppress(NoText):
                fields = reader.read(own)
                if not question or fields.values["text"].strip() or (fields.gone and "id" in fields.values):
                    answers.append((question, own, fields))
        ticked = as_text(row.fields.get(reader.layout_of(tuple(own.fields)).found.get("stance", "\0")))
        # With several questions, a deletion must also reach the post of somebody who only ticked.
        is_gone = bool(question and answers) and all(fields.gone for _, _, fields in answers)
        if self._survey.has_answers and ticked.strip() not in NOT_GIVEN and (is_gone or not answers):
            fields = reader.read(own, needs_text=False)
            if "id" not in fields.values:
                fields.values.update(id=made_id(fields.author or "", ""), has_made_id=True)
            answers += [("", own, fields)] * (not (is_gone and "has_made_id" in fields.values))
        if not answers:
            raise NoText
        for question, _, fields in answers:
            if fields.values.get("has_made_id") and not fields.author:
                kind = f"{as_text(fields.values.get('map_id'))} {question}"
                fields.values["id"] = seen.numbered(kind, fields.values["id"])
        return answers

    def _respondent(self, answers: Sequence[Fields], seen: SeenIds) -> object:
        first = answers[0]
        if not first.values.get("has_made_id"):
            return first.values.get("id")
        made = made_id(first.author or "", "\0".join(each.values["text"] for each in answers))
        return made if first.author else seen.numbered("", made)

    def _post_row(
        self, row: Row, fields: Fields, seen: SeenIds, question: str = "", from_discourse: bool = False
    ) -> PostRow:
        if not from_discourse and "reply_to_post_number" in row.fields:
            fields.values["reply_to"] = self._discourse.parent_of(row.fields, fields.values.get("id"))
        post, unread = self._post(fields, self._map_of(fields.values.get("map_id")))
        if (name := as_text(fields.values.get("author"))) and is_placeholder(name):
            self._tally.note_placeholder(name)
        if post.deleted and self._fields.layout_of(tuple(row.fields)).has_response_ids:
            self._tally.made_ids[post.id] = made_id(name, as_text(fields.values.get("text")))
        if post.respondent and self._survey.reads_openings and post.map_id not in self._open_map_ids:
            post = post.model_copy(update={"stance": opening_side(post.text)})
        for column, cause in unread.items():
            advice = Advice.of(cause)
            left_out = Advice(f"{advice.cause}; such values are left out", advice.remedy, advice.code)
            self._tally.note_once(column, left_out.at(f"{row.place}: `{column}`"))
        if not from_discourse and self._may_clash(row):
            is_surely_id = self._fields.layout_of(tuple(row.fields)).is_surely_id
            if seen.clashes(PostRow("", post, question=question).in_own_map(), fields.author, is_surely_id):
                if fields.gone:
                    raise Skip(fields.gone)
                own_id = f"{post.id[:200]}~{made_id(post.author or '', post.text)}"
                self._tally.report(f"{row.place}: another post has the id {post.id!r}, so this is {own_id!r}")
                respondent = own_id if post.respondent == post.id and not question else post.respondent
                post = post.model_copy(update={"id": own_id, "respondent": respondent})
            # Many databases write 0 for no parent.
            if post.reply_to == "0" and "0" not in seen:
                post = post.model_copy(update={"reply_to": None})
        return PostRow(row.place, post, as_text(fields.values.get("topic")).strip(), fields.gone, question)

    def _post(self, fields: Fields, map_id: object) -> tuple[Post, dict[str, str]]:
        """The post, and the cause for each optional field that it is without."""
        values, unread = fields.values, dict(fields.unread)
        if fields.gone:
            if values.get("id") in (None, ""):
                raise Skip(fields.gone)
            values = {field: values.get(field) for field in _KEPT_BY_A_DELETION}
        values = values | {
            "map_id": map_id,
            "deleted": bool(fields.gone),
            "rejected": fields.gone == "rejected",
        }
        with suppress(BadInput):
            return parse_post(values, self._limits), unread
        for field in (*LABELS, *TIMES):
            try:
                parse_post({"id": "any", "map_id": "any", "text": "", field: values.get(field)}, self._limits)
            except BadInput as error:
                unread[field], values[field] = str(error).removeprefix(f"`{field}`: "), None
        return parse_post(values, self._limits), unread

    def _map_of(self, own: object) -> object:
        if self._map_id and as_text(own) not in ("", self._map_id):
            note = f"rows name the map {as_text(own)[:40]!r}, but all go to {self._map_id!r}"
            self._tally.note_once("map_id", note)
        if not (self._map_id or as_text(own) or self._default_map_id):
            raise BadInput("the row has no `map_id`: name the map with --map-id")
        return self._map_id or (own if as_text(own) else self._default_map_id)


def _first_rows(
    rows: Iterator[Row], content: TextFile | Workbook, is_file: bool
) -> tuple[list[Row], Iterator[Row]]:
    """The rows to study, and the rest. Of a pipe of JSON Lines, only those that have come are studied."""
    head = content.head if isinstance(content, TextFile) and not is_file else ""
    last_line = head.rstrip().count("\n") + 1 if head.startswith('{"') else 0
    first: list[Row] = []
    size = 0
    try:
        for row in rows:
            first.append(row)
            size += sum(len(value) + 50 if isinstance(value, str) else 50 for value in row.fields.values())
            if len(first) == _FIRST_ROWS or size > _FIRST_ROWS_CHARACTERS or 0 < last_line <= row.line:
                break
    except BadInput as error:
        if not first:
            raise
        return first, _raising(error)
    return first, rows


def _raising(error: BadInput) -> Iterator[Row]:
    """A file that breaks off does so after the rows before the break."""
    yield from ()
    raise error
