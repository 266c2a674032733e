"""Every route and page, for each role and for no credential."""

import re

import pytest

from argraft_console.pages import PAGES
from support.site import NODES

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
    "GET /maps/{map_id}/post-links": (MEMBERS, 200),
    "GET /maps/{map_id}/health": (INSPECTORS, 200),
    "GET /maps/{map_id}/suggestions": (INSPECTORS, 200),
    "GET /maps/{map_id}/suggestions/{suggestion_id}": (INSPECTORS, 200),
    "POST /maps/{map_id}/decisions": (
        MODERATORS,
        200,
        {"decisions": [{"suggestion_id": "{suggestion_id}", "kind": "accept"}]},
    ),
    "POST /maps/{map_id}/undo": (MODERATORS, 404, {"action_id": 10**9}),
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
    "POST /maps/{map_id}/suggestions/{suggestion_id}/split": (MODERATORS, 409, {}),
    "GET /maps/{map_id}/lessons": (ADMINS, 200),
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
    "/queue": INSPECTORS,
    "/posts": INSPECTORS,
    "/map": MEMBERS,
    "/contribute": MEMBERS,
    "/overview": INSPECTORS,
    "/automatic": INSPECTORS,
    "/models": ADMINS,
    "/audit": INSPECTORS,
    "/settings": MODERATORS,
    "/maps": MEMBERS,
    "/files": MEMBERS,
    "/connectors": ADMINS,
    "/dead-letters": ADMINS,
    "/users": ADMINS,
    "/account": MEMBERS,
    "/api/v1/docs": MEMBERS,
}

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


@each_role
def test_each_route_answers_only_its_roles(site, town, role):
    name, token = site.add_user(role or "read-only")
    ids = {"map_id": town.id, "suggestion_id": town.suggest("Soot blackens the old walls."), "post_id": "p1"}
    ids |= {"node_id": "buses", "name": name, "token": token, "token_id": "none", "letter_id": 10**9}
    ids["connector_id"] = "none"
    answered, expected = {}, {}
    with site.client(role and token) as client:
        for route, (roles, status, *body) in ROUTES.items():
            method, path = route.format(**ids).split()
            path = path if path == "/health" else f"/api/v1{path}"
            fields = filled(body[0], ids) if body else None
            with client.stream(method, path, json=fields, params={"keywords": "air"}) as answer:
                answered[route] = answer.status_code
            client.cookies.clear()
            expected[route] = status if role in roles else 403 if role else 401
    assert answered == expected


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
