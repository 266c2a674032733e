"""Sends a map's events to a webhook: in order, at least once, and signed as Standard Webhooks says."""

import base64
import hmac
import time

from argraft_connectors.metrics import DELIVERIES
from argraft_connectors.run import Run
from argraft_core.api.connectors import ConnectorSetup
from argraft_core.api.outbox import OutboxCursor, OutboxEvent, OutboxRequest
from argraft_core.errors import ArgraftError

# A message's text is joined as it is read, so one that waits here misses an erasure.
_EVENTS_AT_ONCE = 20


def deliver_events(run: Run) -> None:
    setup, reader = run.claimed.setup, run.claimed.outbox_reader
    request = OutboxRequest(reader=reader, most_events=_EVENTS_AT_ONCE, wait_seconds=0)
    # An admin learns of a refused address at once, and not with the first event.
    run.web.addresses_of(setup.url)
    while events := run.outbox.read_outbox(request).events:
        run.pause(0)
        run.record()
        passed = []
        for event in events:
            passed.append(event.id)
            if _is_wanted(event, setup):
                run.pause(0)
                _deliver(run, event)
                run.outbox.advance_outbox(OutboxCursor(reader=reader, event_ids=passed))
                run.record(delivered=1)
                passed = []
        if passed:
            run.outbox.advance_outbox(OutboxCursor(reader=reader, event_ids=passed))


def _is_wanted(event: OutboxEvent, setup: ConnectorSetup) -> bool:
    of_its_maps = not setup.routes or any(route.map_id == event.map_id for route in setup.routes)
    return of_its_maps and event.channel in (setup.channels or ("suggestions", "map-changes"))


def _deliver(run: Run, event: OutboxEvent) -> None:
    body, now = event.value.encode(), str(int(time.time()))
    key = base64.b64decode(run.claimed.secret.removeprefix("whsec_"))
    signature = hmac.digest(key, f"{event.id}.{now}.".encode() + body, "sha256")
    headers = {
        "Content-Type": "application/json",
        "Webhook-Id": event.id,
        "Webhook-Timestamp": now,
        "Webhook-Signature": f"v1,{base64.b64encode(signature).decode()}",
    }
    try:
        run.web.post(run.claimed.setup.url, headers, body).check()
    except ArgraftError:
        DELIVERIES.labels("failed").inc()
        raise
    DELIVERIES.labels("ok").inc()
