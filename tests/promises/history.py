"""The demo's map and posts through the real models, and then a little of all that a site does to a store."""

import hmac
import json
import threading
from contextlib import suppress

from argraft_cli.demo import POSTS_FILE
from argraft_cli.demo.loading import load_demo
from argraft_core.api import (
    accounts,
    connectors,
    intake,
    learning,
    outbox,
    points,
    privacy,
    publishing,
    reports,
    sample,
    screening,
    wordings,
)
from argraft_core.errors import Unauthenticated
from argraft_core.limits import Limits
from argraft_stream.deliveries import Delivery
from argraft_stream.handler import BatchHandler, Turn
from argraft_stream.settings import StreamSettings
from argraft_stream.upkeep import tend
from promises.survey_history import draft_an_open_question, hold_a_survey
from support.automatic import Moderated
from support.erasing import erase
from support.readers import read
from support.store import at, post

# Made up, and good for nothing but the frozen stores.
PASSWORD = "a password for tests"
TOKEN = "admin-token-for-tests-only"
FORUM_SECRET = "forum-secret-for-tests-only"


def live_through(store, miner, placer, model_name):
    handler = BatchHandler(miner, placer, store.intake, StreamSettings(), Limits())

    def drain():
        for line in store.intake.list_lines(intake.LinesRequest()).lines:
            request = intake.BatchRequest(line=line, most_posts=1_000, most_characters=10**6, longest=10**6)
            handler.handle(store.intake.read_batch(request).entries, Turn(line, threading.Event()))

    load_demo(store.maps, store.intake, [POSTS_FILE])
    drain()
    _add_accounts(store)
    edited, deleted = _moderate(store, placer)
    edit = post(
        edited, "I have changed my mind. Trams would carry more people than cars.", updated_at=at(600)
    )
    store.intake.enqueue_posts(intake.Posts(posts=[edit, post(deleted, deleted=True)]))
    drain()
    server, quoted = _word_two_points(store, placer)
    _edit_the_report(store, server, quoted)
    read(store, placer, scope="points")
    store.read_sample({store.sample(1).posts[0].post_id: ["1.1"]})
    store.sampling.hold_sample(sample.HoldRequest(map_id="cars", actor="ann"))
    handler.admit([Delivery(b"{not JSON", "argraft.posts.v1/0/7")], threading.Event(), {})
    drain()
    erase(store, "somebody who never posted")
    draft_an_open_question(store, placer, drain)
    hold_a_survey(store, placer, drain)
    # After the last drain, so that its post still waits.
    _follow_a_forum(store)
    terms = publishing.PublishRequest(map_id="cars", actor="admin", sites=["https://example.org"])
    store.services[publishing.Publishing].publish(terms)
    store.learning.promote_model(learning.PromoteRequest(name=model_name, actor="admin", force=True))
    unread = store.outbox.read_outbox(outbox.OutboxRequest(reader=outbox.KAFKA_READER)).events
    delivered = [event.id for event in unread[1:-3]]
    store.outbox.advance_outbox(outbox.OutboxCursor(reader=outbox.KAFKA_READER, event_ids=delivered))


def forum_hook(store, connector_id, post_id, **fields):
    sent = {
        "id": post_id,
        "topic_id": 7,
        "post_number": post_id,
        "post_type": 1,
        "raw": "Buses are too dear.",
    }
    body = json.dumps({"post": sent | fields}).encode()
    signature = f"sha256={hmac.new(FORUM_SECRET.encode(), body, 'sha256').hexdigest()}"
    hook = connectors.DiscourseHook(
        connector_id=connector_id, event="post_created", signature=signature, body=body
    )
    return store.services[connectors.Connectors].receive_discourse_hook(hook)


def _add_accounts(store):
    store.accounts.ensure_admin_token(accounts.Secret(secret=TOKEN))
    store.accounts.add_user(accounts.NewUser(name="ann", role="moderator", password=PASSWORD))
    store.accounts.add_user(accounts.NewUser(name="bo", role="none", map_roles={"cars": "read-only"}))
    store.accounts.change_user(accounts.UserChange(name="bo", disabled=True))
    # The longest, so that no post of a frozen store ever passes it.
    longest = privacy.RetentionChange(map_id="cars", actor="ann", days=36_500)
    store.services[privacy.Privacy].set_retention(longest)
    with suppress(Unauthenticated):
        store.accounts.sign_in(accounts.SignInRequest(name="nobody", password=PASSWORD))


def _moderate(store, placer):
    """Returns two posts that nodes were made from."""
    while not tend("cars", store.upkeep, placer):
        pass
    site, accepted = Moderated(store), []
    while site.status(target=0.05, models={}).accept.state != "holds" or len(accepted) < 5:
        point = site.points(limit=1)[0]
        site.work(point)
        accepted.append(point.voices[0])
    # So low that five decisions can promise it.
    store.configure(mode="auto", target_precision=0.05, sensitivity=0.6)
    while not tend("cars", store.upkeep, placer):
        pass
    assert site.placements(), "every sure point was drawn as a spot check: run this again"
    merged, rejected, reopened = (entry.suggestion.id for entry in store.queue().entries[-3:])
    store.decide("merge", merged, into_id="1.3")
    unquoted = screening.QuotingChoice(map_id="cars", actor="ann", kind="voice", id=merged, unquoted=True)
    store.services[screening.Screening].choose_quoting(unquoted)
    store.decide("reject", rejected, reason="Said before.")
    store.undo(store.decide("reject", reopened).action)
    while not tend("cars", store.upkeep, placer):
        pass
    store.edit("move", "1.7", parent_id="1.1")
    store.edit("remove", "1.3.2")
    store.edit("reword", "1.6", text="Parking bays could become trees, cafés and markets.")
    first, second, *_ = dict.fromkeys(each.post_id for each in accepted)
    return first, second


def _word_two_points(store, placer):
    """As a language model would. A person accepts the second. Returns the server, and the accepted voice."""
    while not tend("cars", store.upkeep, placer, steered=False):
        pass
    calls = store.services[wordings.Wordings]
    server = wordings.WordingServer(
        address="http://127.0.0.1:8080/v1", model="small", daily_calls=9, points=2, reads=True, posts_a_call=4
    )
    calls.set_wording_server(server)
    calls.switch_wording(
        wordings.WordingSwitch(map_id="cars", actor="admin", on=True, address=server.address, reads=True)
    )
    for text in ("A ban would change the town.", "A ban would matter to many."):
        job = calls.get_next_wording(server).job
        calls.record_wording(
            wordings.WordingResult(job=job, text=text, verdict=wordings.Verdict(bearers=[0]))
        )
    place = {"map_id": "cars", "actor": "ann", "kind": "accept", "parent_id": "1", "relation": "pro"}
    store.points.decide_voices(
        points.VoicesDecision(**place, suggestion_ids=job.suggestion_ids[:1], text=text)
    )
    return server, job.suggestion_ids[0]


def _edit_the_report(store, server, quoted):
    """It is in German, and its chosen quote is translated."""
    edition = {"summary": "Die Meinungen sind geteilt.", "omitted": ["votes"], "quoted": [quoted]}
    store.services[publishing.Publishing].change_edition(
        publishing.EditionChange(map_id="cars", actor="ann", language="de", translated=True, **edition)
    )
    asked = wordings.TranslationsRequest(map_id="cars", suggestion_ids=[quoted], language="de")
    store.services[reports.Reports].translate_voices(asked)
    calls = store.services[wordings.Wordings]
    job = calls.get_next_wording(server).job
    assert job.kind == "translation"
    calls.record_wording(
        wordings.WordingResult(job=job, text="Ein Verbot ginge viele an.", verdict=wordings.Verdict())
    )


def _follow_a_forum(store):
    """One of its posts waits in the inbox, and one is held for its topic's category."""
    routes = [connectors.ConnectorRoute(map_id="cars", category_id=44)]
    setup = connectors.ConnectorSetup(
        kind="discourse", name="Town hall", url="https://forum.example.org", routes=routes, poll_seconds=0
    )
    new = connectors.NewConnector(
        setup=setup, actor="admin", secret=FORUM_SECRET, api_key="key-for-tests-only"
    )
    connector_id = store.services[connectors.Connectors].add_connector(new).connector.id
    forum_hook(store, connector_id, 1, category_id=44)
    forum_hook(store, connector_id, 2, topic_id=8)
