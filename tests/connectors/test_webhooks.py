import json

from standardwebhooks import Webhook

from argraft_connectors.service import running_connectors
from argraft_connectors.settings import ConnectorSettings
from support.connected import QUICK
from support.embedded import eventually
from support.store import post
from support.web import web_server


def events(server):
    return [json.loads(asked.body) for asked in server.asked]


def test_events_from_now_on_are_sent_in_order_and_the_standards_library_verifies_them(either_site, server):
    site = either_site
    site.store.send(post("p0", "Too early."))
    connector = site.add("webhook", f"{server.url}/hook", routes=[])
    site.store.accept(*site.store.send(post("p1", "Cafés gain.")))
    state = site.run(connector)
    verified = [
        Webhook(site.secret(connector)).verify(each.body, dict(each.headers)) for each in server.asked
    ]
    assert {"suggestion_added", "suggestion_accepted", "node_added"} <= {each["event"] for each in verified}
    assert [each["version"] for each in verified] == sorted({each["version"] for each in verified})
    assert verified[0]["argument"]["text"] == "Cafés gain."
    assert (state["state"], state["handled"], state["backlog"]) == ("ok", len(verified), 0)
    assert site.replica().claim() is None


def test_a_webhook_gets_only_its_maps_and_channels(site, server):
    site.add_map("buses")
    connector = site.add("webhook", server.url, channels=["map-changes"])
    site.store.send(post("p1", "Mine."), post("p2", "Not mine.", map_id="buses"))
    site.add_map("trams")
    site.store.add_node("1", "Quiet streets.")
    assert site.run(connector)["backlog"] == 0
    assert [(each["map_id"], each["event"]) for each in events(server)] == [("cars", "node_added")]


def test_a_failed_delivery_is_repeated_with_its_id_and_none_overtakes_it(site, server, caplog):
    connector = site.add("webhook", f"{server.url}/hooks/private-path")
    site.store.send(post("p1", "One. Two. Three."))
    statuses = iter([200, 500, 400])
    server.answer = lambda asked: (next(statuses, 200), "")
    failed = site.run(connector)
    assert (failed["state"], failed["backlog"]) == ("failing", 2)
    assert failed["last_error"] == "127.0.0.1 answered 500 Internal Server Error"
    assert site.replica().claim() is None
    assert [site.run(connector)["state"] for _ in range(2)] == ["failing", "ok"]
    ids = [asked.headers["webhook-id"] for asked in server.asked]
    assert [ids.index(each) for each in ids] == [0, 1, 1, 1, 4]
    assert "answered 500" in caplog.text
    assert "private-path" not in caplog.text


def test_a_post_that_is_deleted_while_its_event_waits_is_not_sent(site, server):
    connector = site.add("webhook", server.url)
    site.store.send(post("p1", "Regretted words."))
    site.store.send(post("p1", deleted=True))
    site.run(connector)
    assert server.asked
    assert not any(b"Regretted" in asked.body for asked in server.asked)


def test_a_redirect_is_a_failure(site, server):
    with web_server() as other:
        server.answer = lambda asked: (307, "", {"Location": other.url})
        connector = site.add("webhook", server.url)
        site.store.send(post("p1", "One."))
        assert "redirect" in site.run(connector)["last_error"]
    assert other.asked == []


def test_a_private_address_is_refused_by_default_before_any_event(site, server):
    connector = site.add("webhook", server.url)
    assert "not a public address" in site.run(connector, allowed_networks="")["last_error"]
    site.store.send(post("p1", "One."))
    assert (site.run(connector, allowed_networks="")["backlog"], server.asked) == (1, [])


def test_replicas_that_run_together_deliver_each_event_once(either_site, server):
    site, settings = either_site, ConnectorSettings(**QUICK, connector_tick_seconds=0.05)
    connector = site.add("webhook", server.url)
    with running_connectors(site.connection, settings), running_connectors(site.connection, settings):
        for number in range(10):
            site.store.send(post(f"p{number}", "One. Two. Three."))
        eventually(lambda: site.state(connector)["handled"] >= 30)
    versions = [each["version"] for each in events(server)]
    assert versions == list(range(versions[0], versions[0] + 30))
