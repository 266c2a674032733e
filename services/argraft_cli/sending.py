"""Sends a file's posts in batches, to the REST API or to Kafka."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from argraft_cli.post_input import InputFile
from argraft_cli.remote import RemoteSettings, Server, route
from argraft_cli.replacing import Intent, settle
from argraft_core.errors import BadInput, Conflict, Forbidden, Outage
from argraft_core.limits import Limits
from argraft_core.post_queue import PostQueue
from argraft_core.posts import Post
from argraft_core.progress import progress, warn
from argraft_core.surveys import question_map_id
from argraft_core.troubles import TroubleSettings
from argraft_formats.posts.batches import in_requests
from argraft_formats.posts.staging import Staged
from argraft_formats.tally import Tally
from argraft_stream.kafka.settings import KafkaSettings

Send = Callable[[Sequence[Post]], dict[int, str]]
"""Gives the cause for each post that was refused, by its position."""

_patiently = Retrying(
    retry=retry_if_exception_type(Outage),
    wait=wait_exponential(),
    stop=stop_after_attempt(6),
    before_sleep=lambda state: warn(f"{state.outcome and state.outcome.exception()}; trying again"),
    reraise=True,
)
_BATCHES_A_SECOND = 5
_UNCHECKED = (
    "the file's ids may be those of other posts, and can't be checked without ARGRAFT_URL and ARGRAFT_TOKEN, "
    "or with a token that can only send posts: keep the file apart with --source NAME, or pass --replace"
)
_NO_MAPS = (
    "each question gets a map, which needs ARGRAFT_URL and ARGRAFT_TOKEN, with a token that can do more "
    "than send posts"
)


def send_file(file: InputFile, rate: float | None, intent: Intent) -> None:
    settings, limits = KafkaSettings(), Limits()
    with ExitStack() as stack:
        server: Server | None = None
        maps: list[dict[str, Any]] = []
        if settings.kafka_brokers:
            from argraft_stream.kafka.queue import KafkaQueue

            send: Send = partial(
                _to_queue, stack.enter_context(closing(KafkaQueue(settings, limits, TroubleSettings())))
            )
            if intent.complete or all(RemoteSettings().model_dump(include={"url", "token"}).values()):
                server = stack.enter_context(Server.find())
        else:
            server = stack.enter_context(Server.find())
            send = partial(_to_server, server)
            try:
                if not (maps := server.request("GET", "/maps")["maps"]):
                    raise BadInput("the server has no map yet: add one with `argraft map import FILE`")
            except Forbidden:
                if intent.complete:
                    raise
                server = None
        most = max(1, int(min(limits.max_request_posts, rate / _BATCHES_A_SECOND))) if rate else None
        if file.options.questions and not server:
            raise Forbidden(_NO_MAPS)
        map_ids = [each["id"] for each in maps if not (file.options.questions and each.get("survey"))]
        posts = file.posts_to_send(map_ids, {each["id"] for each in maps if each["open"]})

        def batches() -> Iterator[list[Post]]:
            # A pipe may never end, so it is checked a batch at a time.
            is_whole = intent.complete or Path(file.path).is_file()
            for part in [posts] if is_whole else in_requests(posts, limits, most):
                with closing(Staged(part, file.tally, intent.source)) as staged:
                    if server:
                        _patiently(_add_questions, server, file)
                        _patiently(settle, staged, file, intent, server, limits)
                    elif not (intent.source or intent.replace) and _may_clash(file.tally):
                        raise Conflict(_UNCHECKED)
                    yield from in_requests(staged.posts(), limits, most)

        _send_all(file, batches(), send, rate)


def _add_questions(server: Server, file: InputFile) -> None:
    """Only an admin may add a map, so a later export asks for none that is there."""
    for survey_id in sorted(file.surveys):
        known = {
            each["id"] for each in server.request("GET", "/maps")["maps"] if each.get("survey") == survey_id
        }
        if new := [each for each in file.options.questions if question_map_id(survey_id, each) not in known]:
            server.request("POST", route("maps", survey_id, "questions"), json={"questions": new})
            for question in new:
                file.tally.report(
                    f"the answers to {question!r} go to map {question_map_id(survey_id, question)!r}"
                )


def _may_clash(tally: Tally) -> bool:
    """Ids that we made can't, and a program that writes our own JSON answers for its ids."""
    return "id" in tally.seen.fields and not tally.is_ours


def _send_all(file: InputFile, batches: Iterable[list[Post]], send: Send, rate: float | None) -> None:
    sent, due = 0, time.monotonic()
    with ExitStack() as stack:
        advance = None
        for batch in batches:
            # The bar waits for the first batch, as a question may come before it.
            advance = advance or stack.enter_context(progress("Sending posts"))
            time.sleep(max(0.0, due - time.monotonic()))
            due = time.monotonic() + (len(batch) / rate if rate else 0)
            try:
                refused = _patiently(send, batch)
            except Outage as error:
                raise Outage(
                    f"{error}. {sent:,} posts were sent; send the file again, which doubles none"
                ) from None
            for position, cause in refused.items():
                file.refuse(batch[position], cause)
            sent += len(batch) - len(refused)
            advance(len(batch))


def _to_server(server: Server, batch: Sequence[Post]) -> dict[int, str]:
    # Unknown maps were left out as the file was read, so a batch that is refused whole is a fault of the run.
    receipt = server.request("POST", "/posts", json=[post.model_dump(mode="json") for post in batch])
    return {each["index"]: each["reason"] for each in receipt["refused"]}


def _to_queue(queue: PostQueue, batch: Sequence[Post]) -> dict[int, str]:
    try:
        queue.send(batch)
    except BadInput as error:
        if len(batch) == 1:
            return {0: str(error)}
        # A repeated post adds nothing, so each is sent again alone to find the one at fault.
        return {
            position: cause
            for position, post in enumerate(batch)
            for cause in _to_queue(queue, [post]).values()
        }
    return {}
