"""Every route and page, for each role and for no credential."""

import json
import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from argraft_console.pages import PAGES
from support.site import NODES, PASSWORD

ADMINS = {"admin"}
MODERATORS = ADMINS | {"moderator"}
INSPECTORS = MODERATORS | {"read-only"}
WRITERS = MODERATORS | {"contributor"}
MEMBERS = INSPECTORS | WRITERS
ANYONE = MEMBERS | {None}

# Written out, not read from the code. A new route fails the walk until it is listed here.
# Each has who may call it, the status that they get, and the body.
ROUTES = {
    "GET /health": (ANYONE, 200),
    "POST /session": (ANYONE, 200, {"token": "{token}"}),
    "DELETE /session": (ANYONE, 204),
    "GET /me": (MEMBERS, 200),
    "PUT /me/password": (MEMBERS, 422, {"password": "short"}),
    "GET /tokens": (MEMBERS, 200),
    "POST /tokens": (MEMBERS, 201, {"label": "a walk"}),
    "DELETE /tokens/{token_id}": (MEMBERS, 404),
    "GET /users": (ADMINS, 200),
    "POST /users": (ADMINS, 201, {"name": "newcomer", "role": "contributor"}),
    "PATCH /users/{name}": (ADMINS, 200, {"disabled": False}),
    "POST /users/{name}/sign-in-link": (ADMINS, 201),
    "POST /posts": (MODERATORS, 202, []),
    "GET /status": (INSPECTORS, 200),
    "GET /maps": (MEMBERS, 200),
    "GET /maps/{map_id}": (MEMBERS, 200),
    "PUT /maps/{map_id}": (ADMINS, 200, {"nodes": NODES}),
    "GET /maps/{map_id}/tree": (MEMBERS, 200),
    "GET /maps/{map_id}/settings": (MEMBERS, 200),
    "PATCH /maps/{map_id}/settings": (MODERATORS, 200, {"sensitivity": 0.6}),
    "GET /maps/{map_id}/posts": (INSPECTORS, 200),
    "GET /maps/{map_id}/posts/{post_id}": (INSPECTORS, 200),
    "GET /maps/{map_id}/overview": (INSPECTORS, 200),
    "POST /maps/{map_id}/post-changes": (MODERATORS, 200, {"posts": []}),
    "GET /maps/{map_id}/post-ids": (MODERATORS, 200),
    "GET /maps/{map_id}/post-links": (INSPECTORS, 200),
    "GET /maps/{map_id}/report": (INSPECTORS, 200),
    "GET /maps/{map_id}/public-map": (INSPECTORS, 200),
    "GET /maps/{map_id}/texts": (INSPECTORS, 200),
    "GET /maps/{map_id}/quoting": (INSPECTORS, 422),
    "PATCH /maps/{map_id}/quoting": (MODERATORS, 200, {"kind": "node", "id": "air"}),
    "GET /maps/{map_id}/edition": (INSPECTORS, 200),
    "PUT /maps/{map_id}/edition": (MODERATORS, 200, {}),
    "GET /maps/{map_id}/publication": (INSPECTORS, 200),
    "PUT /maps/{map_id}/publication": (ADMINS, 200, {}),
    "DELETE /maps/{map_id}/publication": (ADMINS, 204),
    "GET /maps/{map_id}/health": (INSPECTORS, 200),
    "GET /maps/{map_id}/suggestions": (INSPECTORS, 200),
    "GET /maps/{map_id}/suggestions/{suggestion_id}": (INSPECTORS, 200),
    "POST /maps/{map_id}/decisions": (
        MODERATORS,
        200,
        {"decisions": [{"suggestion_id": "{suggestion_id}", "kind": "accept"}]},
    ),
    "POST /maps/{map_id}/undo": (MODERATORS, 404, {"action_id": 10**9}),
    "GET /maps/{map_id}/points": (INSPECTORS, 200),
    "GET /maps/{map_id}/points/{point_id}": (INSPECTORS, 404),
    "POST /maps/{map_id}/points/{point_id}/split": (MODERATORS, 422, {}),
    "POST /maps/{map_id}/points/{point_id}/join": (MODERATORS, 422, {}),
    "POST /maps/{map_id}/voice-decisions": (MODERATORS, 422, {}),
    "POST /maps/{map_id}/point-decisions": (MODERATORS, 422, {}),
    "GET /maps/{map_id}/nodes/{node_id}/likely-voices": (INSPECTORS, 200),
    "GET /maps/{map_id}/first-offers": (INSPECTORS, 200),
    "GET /maps/{map_id}/counts": (INSPECTORS, 200),
    "GET /maps/{map_id}/counts/comments": (INSPECTORS, 200),
    "GET /maps/{map_id}/sample": (INSPECTORS, 200),
    "POST /maps/{map_id}/sample": (MODERATORS, 422, {"readings": []}),
    "POST /maps/{map_id}/sample/hold": (MODERATORS, 200, {}),
    "POST /maps": (ADMINS, 422, {"id": "unasked", "question": " "}),
    "GET /maps/{map_id}/status": (INSPECTORS, 200),
    "POST /maps/{map_id}/questions": (ADMINS, 422, {"questions": 1}),
    "GET /maps/{map_id}/draft": (INSPECTORS, 200),
    "PUT /maps/{map_id}/draft": (MODERATORS, 422, {"nodes": 1}),
    "PATCH /maps/{map_id}/draft": (MODERATORS, 409, {"node_id": "none"}),
    "POST /maps/{map_id}/draft": (MODERATORS, 409, {"suggestion_ids": [], "version": 1}),
    "POST /maps/{map_id}/draft/themes": (MODERATORS, 409, {"text": "Buses"}),
    "GET /maps/{map_id}/codebook": (INSPECTORS, 200),
    "POST /maps/{map_id}/codebook": (MODERATORS, 422, {"themes": []}),
    "POST /maps/{map_id}/codebook/preview": (MODERATORS, 200, "Buses"),
    "GET /maps/{map_id}/wording": (INSPECTORS, 200),
    "GET /maps/{map_id}/reading-cost": (INSPECTORS, 200),
    "PUT /maps/{map_id}/wording": (ADMINS, 200, {"on": False}),
    "POST /maps/{map_id}/theme-names": (MODERATORS, 200, {"themes": []}),
    "POST /maps/{map_id}/translations": (MODERATORS, 200, {"suggestion_ids": [], "language": "en"}),
    "GET /maps/{map_id}/explore": (MEMBERS, 200),
    "POST /maps/{map_id}/place": (MEMBERS, 200, {"text": "Bicycles make no fumes."}),
    "GET /maps/{map_id}/contributions": (WRITERS, 200),
    "POST /maps/{map_id}/contributions": (WRITERS, 201, {"text": "Bicycles make no fumes."}),
    "POST /maps/{map_id}/posts/{post_id}/selections": (MODERATORS, 201, {"start": 0, "end": 10}),
    "GET /maps/{map_id}/nodes": (MEMBERS, 200),
    "GET /maps/{map_id}/nodes/{node_id}": (MEMBERS, 200),
    "POST /maps/{map_id}/nodes": (MODERATORS, 201, {"parent_id": "air", "relation": "pro", "text": "Soot."}),
    "POST /maps/{map_id}/nodes/{node_id}/reword": (MODERATORS, 200, {"text": "No buses run late."}),
    "POST /maps/{map_id}/nodes/{node_id}/move": (MODERATORS, 200, {"parent_id": "trade"}),
    "POST /maps/{map_id}/nodes/{node_id}/merge": (MODERATORS, 200, {"into_id": "walkers"}),
    "POST /maps/{map_id}/nodes/{node_id}/remove": (MODERATORS, 409, {}),
    "GET /maps/{map_id}/events": (INSPECTORS, 200),
    "GET /maps/{map_id}/audit": (INSPECTORS, 200),
    "GET /maps/{map_id}/audit.csv": (INSPECTORS, 200),
    "POST /maps/{map_id}/reprocess": (MODERATORS, 202, {}),
    "GET /maps/{map_id}/auto": (INSPECTORS, 200),
    "GET /maps/{map_id}/auto/placements": (INSPECTORS, 200),
    "POST /maps/{map_id}/auto/undo": (MODERATORS, 200, {"since": "2026-01-05T10:00:00Z"}),
    "GET /maps/{map_id}/lessons": (ADMINS, 200),
    "GET /maps/{map_id}/author": (ADMINS, 422),
    "POST /maps/{map_id}/author/erase": (ADMINS, 200, {"author": "nobody"}),
    "POST /erasures": (ADMINS, 202, {"author": "nobody"}),
    "GET /erasures": (ADMINS, 200),
    "GET /maps/{map_id}/retention": (MEMBERS, 200),
    "PUT /maps/{map_id}/retention": (ADMINS, 200, {"days": 0}),
    "GET /models": (ADMINS, 200),
    "POST /models/promote": (ADMINS, 404, {"name": "none"}),
    "POST /models/rollback": (ADMINS, 409),
    "GET /dead-letters": (ADMINS, 200),
    "GET /dead-letters/{letter_id}": (ADMINS, 404),
    "POST /dead-letters/replay": (ADMINS, 404, {"ids": [10**9]}),
    "POST /dead-letters/discard": (ADMINS, 404, {"ids": [10**9]}),
    "GET /index": (ADMINS, 200),
    "POST /index/rebuild": (ADMINS, 202),
    "GET /maps/{map_id}/export": (MEMBERS, 200),
    "PUT /maps/{map_id}/file": (ADMINS, 422),
    "POST /maps/{map_id}/uploads": (MODERATORS, 422),
    "GET /connectors": (ADMINS, 200),
    "POST /connectors": (ADMINS, 422, {}),
    "PATCH /connectors/{connector_id}": (ADMINS, 404, {}),
    "DELETE /connectors/{connector_id}": (ADMINS, 404),
    "POST /connectors/{connector_id}/run": (ADMINS, 404),
    "POST /connectors/{connector_id}/secret": (ADMINS, 404),
    "POST /hooks/discourse/{connector_id}": (ANYONE, 401),
    "DELETE /maps/{map_id}": (ADMINS, 204),
}
PAGE_ROLES = {
    "/points": INSPECTORS,
    "/posts": INSPECTORS,
    "/map": MEMBERS,
    "/sample": MODERATORS,
    "/report": INSPECTORS,
    "/contribute": MEMBERS,
    "/your-arguments": WRITERS,
    "/overview": INSPECTORS,
    "/automatic": INSPECTORS,
    "/models": ADMINS,
    "/audit": INSPECTORS,
    "/settings": MODERATORS,
    "/maps": MEMBERS,
    "/new-map": ADMINS,
    "/draft": MODERATORS,
    "/files": MEMBERS,
    "/connectors": ADMINS,
    "/dead-letters": ADMINS,
    "/users": ADMINS,
    "/account": MEMBERS,
    "/api/v1/docs": MEMBERS,
}
OF_A_MAP = [route for route in ROUTES if "{map_id}" in route]

each_role = pytest.mark.parametrize("role", sorted(ANYONE, key=str))


def filled(value, ids):
    if isinstance(value, dict):
        return {name: filled(part, ids) for name, part in value.items()}
    if isinstance(value, list):
        return [filled(part, ids) for part in value]
    return value.format(**ids) if isinstance(value, str) else value


def test_the_walk_knows_every_route_and_page(site):
    paths = site.api.get("/openapi.json").json()["paths"]
    documented = {
        f"{method.upper()} {path.removeprefix('/api/v1')}" for path in paths for method in paths[path]
    }
    assert documented == set(ROUTES)
    assert {page.path for page in PAGES} == set(PAGE_ROLES)


def walk(site, town, name, token, routes=ROUTES):
    """Each route's status, and its body unless that is a stream. Without a name, it shows no credential."""
    ids = {"map_id": town.id, "suggestion_id": town.suggest("Soot blackens the old walls."), "post_id": "p1"}
    ids |= {"node_id": "buses", "name": name, "token": token, "token_id": "none", "letter_id": 10**9}
    ids["connector_id"] = ids["point_id"] = "none"
    answered = {}
    with site.client(name and token) as client:
        for route in routes:
            method, path = route.format(**ids).split()
            path = path if path == "/health" else f"/api/v1{path}"
            fields = filled(ROUTES[route][2], ids) if ROUTES[route][2:] else None
            with client.stream(method, path, json=fields, params={"keywords": "air"}) as answer:
                is_stream = "event-stream" in answer.headers.get("content-type", "")
                answered[route] = answer.status_code, "" if is_stream else answer.read().decode()
            client.cookies.clear()
    return answered


def statuses(answered):
    return {route: status for route, (status, _) in answered.items()}


def expected_for(role, routes=ROUTES):
    return {route: ROUTES[route][1] if role in ROUTES[route][0] else 403 if role else 401 for route in routes}


def user_of(site, town, role):
    name, token = site.add_user("none")
    site.api.patch(f"/users/{name}", json={"map_roles": {town.id: role}}).raise_for_status()
    return name, token


@each_role
def test_each_route_answers_only_its_roles(site, town, role):
    name, token = site.add_user(role or "read-only")
    assert statuses(walk(site, town, role and name, token)) == expected_for(role)


@pytest.mark.parametrize("role", sorted(MEMBERS))
def test_a_role_on_one_map_opens_its_routes_as_the_sites_role_does(site, town, role):
    assert statuses(walk(site, town, *user_of(site, town, role), OF_A_MAP)) == expected_for(role, OF_A_MAP)


def test_an_admin_of_one_map_learns_nothing_of_another(site, town):
    name, token = user_of(site, town, "admin")
    other = site.add_map("hidden-plan", title="A hidden title")
    answered = walk(site, other, name, token)
    cause = "there is no map 'hidden-plan'"
    body = {"detail": cause, "cause": cause, "remedy": "", "code": "no_map"}
    missing = (404, json.dumps(body, separators=(",", ":")))
    for route, (status, body) in answered.items():
        if route in OF_A_MAP:
            assert (status, body) == missing, route
        else:
            assert "hidden" not in body, route
            is_the_sites = ROUTES[route][0] == ADMINS and not route.endswith("/erasures")
            assert status == (403 if is_the_sites else ROUTES[route][1]), route
    assert json.loads(answered["GET /status"][1])["suggestions"] == 0

    def the_rest():
        post = {"id": "p", "map_id": other.id, "text": "Soot."}
        with site.client(token) as client:
            answers = [client.get(path, params={"map": other.id}) for path in PAGE_ROLES]
            answers += [client.post("/api/v1/posts", json=post)]
            answers += [client.post("/api/v1/tokens", json={"sends_to": [other.id]})]
            assert not any(answer.is_success for answer in answers)
            answers += [client.get(path) for path in ("/", *PAGE_ROLES)]
        return [(answer.status_code, answer.text) for answer in answers]

    while_it_exists = the_rest()
    site.api.delete(other.route).raise_for_status()
    assert while_it_exists == the_rest()


def test_a_user_has_each_maps_own_role(site, town):
    name, token = user_of(site, town, "moderator")
    second = site.add_map()
    site.api.patch(f"/users/{name}", json={"map_roles": {second.id: "contributor"}}).raise_for_status()
    town.suggest("Soot blackens the old walls.")
    second.suggest("Soot blackens the old walls.")
    with site.client(token) as client:
        assert client.get("/api/v1/status").json()["suggestions_by_status"] == {"pending": 1}
        homes = [client.get("/", params={"map": each.id}).headers["location"] for each in (town, second)]
        assert homes == [f"/points?map={town.id}", f"/contribute?map={second.id}"]
        assert client.get("/points", params={"map": second.id}).status_code == 403
        sent = client.post("/api/v1/posts", json={"id": "p", "map_id": second.id, "text": "Soot."})
        assert "needs the role moderator" in sent.json()["detail"]
        site.api.delete(town.route).raise_for_status()
        site.add_map(town.id)
        assert [each["id"] for each in client.get("/api/v1/maps").json()["maps"]] == [second.id]


def test_a_token_that_sends_posts_does_nothing_else(site, town):
    name, _ = site.add_user("admin")
    token = site.api.post("/tokens", json={"name": name, "sends_to": [town.id]}).json()["secret"]
    let_in = {route for route, status in statuses(walk(site, town, name, token)).items() if status != 403}
    assert let_in == {"POST /posts"} | {route for route in ROUTES if None in ROUTES[route][0]} - {
        "POST /session"
    }
    posts = [{"id": "p", "map_id": each.id, "deleted": True} for each in (town, site.add_map())]
    with site.client(token) as client:
        receipt = client.post("/api/v1/posts", json=posts).json()
    assert (receipt["accepted"], [each["index"] for each in receipt["refused"]]) == (1, [1])


def test_a_token_that_expires_leaves_nothing_that_outlasts_it(site):
    name, _ = site.add_user("moderator")
    ends = datetime.now(UTC) + timedelta(seconds=4)
    token = site.api.post("/tokens", json={"name": name, "expires_at": ends.isoformat()}).json()["secret"]
    with site.client(token) as client, site.client() as browser:
        browser.post("/api/v1/session", json={"token": token}).raise_for_status()
        assert datetime.fromisoformat(client.post("/api/v1/tokens", json={}).json()["expires_at"]) == ends
        assert client.put("/api/v1/me/password", json={"password": PASSWORD}).status_code == 403
        time.sleep(max(0, (ends - datetime.now(UTC)).total_seconds()))
        assert "expired" in client.get("/api/v1/me").json()["detail"]
        assert browser.get("/api/v1/me").status_code == 401


def test_an_open_stream_sends_nothing_once_its_user_is_disabled(site, town):
    name, token = site.add_user("read-only")
    with site.client(token) as client, client.stream("GET", f"/api/v1{town.route}/events") as stream:
        site.api.patch(f"/users/{name}", json={"disabled": True}).raise_for_status()
        town.suggest("Soot blackens the old walls.")
        assert b"data:" not in stream.read()


@each_role
def test_each_page_opens_only_for_its_roles(site, town, role):
    with site.client() as browser:
        if role:
            browser.post("/api/v1/session", json={"token": site.add_user(role)[1]}).raise_for_status()
        for path, roles in PAGE_ROLES.items():
            page = browser.get(path, params={"map": town.id}, headers={"Accept": "text/html"})
            assert page.status_code == (200 if role in roles else 403 if role else 303), path
            assert "default-src 'none'" in page.headers["content-security-policy"]
            assert "unsafe" not in page.headers["content-security-policy"]
            if page.status_code == 200:
                offered = set(re.findall(r'<a href="([^"?]+)', page.text))
                assert offered == {other for other, roles in PAGE_ROLES.items() if role in roles}
            if role is None:
                assert page.headers["location"].startswith("/sign-in?next=")


@pytest.mark.parametrize(
    "path", ["/", "/api/v1/openapi.json", "/static/shell.js", "/static/open/%2e%2e/shell.js", "/nothing"]
)
def test_nothing_else_is_served_without_a_credential(site, path):
    with site.client() as stranger:
        assert stranger.get(path).status_code in (401, 404)
        assert stranger.get("/sign-in").status_code == 200


def test_a_contributor_sees_a_node_but_not_the_posts_behind_it(site, town):
    suggestion = town.suggest("Soot blackens the old walls.")
    node_id = town.decide(suggestion)["node_ids"][suggestion]
    assert town.get(f"/nodes/{node_id}")["sources"]
    with site.client(site.add_user("contributor")[1]) as contributor:
        details = contributor.get(f"/api/v1{town.route}/nodes/{node_id}").json()
    assert (details["node"]["text"], details["sources"]) == ("Soot blackens the old walls.", [])
