import json
import re

import pytest
from click.testing import CliRunner

from argraft_cli.commands.user import command
from support.embedded import ADMIN_TOKEN
from support.site import PASSWORD


def sign_in(browser, **credential):
    return browser.post("/api/v1/session", json=credential)


def csrf_of(browser):
    return {"X-CSRF-Token": re.search(r'data-csrf="(\w+)"', browser.get("/account").text)[1]}


@pytest.fixture
def browser(site):
    with site.client() as browser:
        yield browser


def test_a_session_writes_only_with_its_pages_csrf_token(site, browser):
    name, _ = site.add_user("moderator", PASSWORD)
    cookie = sign_in(browser, name=name, password=PASSWORD).headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert browser.post("/api/v1/tokens", json={}).status_code == 403
    assert browser.post("/api/v1/tokens", json={}, headers={"X-CSRF-Token": "0" * 64}).status_code == 403
    assert browser.post("/api/v1/tokens", json={}, headers=csrf_of(browser)).status_code == 201


def test_signing_out_ends_the_session_on_the_server(site, browser):
    sign_in(browser, token=site.add_user("moderator")[1])
    kept = dict(browser.cookies)
    assert browser.delete("/api/v1/session").status_code == 403
    assert browser.delete("/api/v1/session", headers=csrf_of(browser)).status_code == 204
    browser.cookies = kept
    assert browser.get("/api/v1/me").status_code == 401


def test_another_site_cant_sign_a_browser_in(site, browser):
    body = json.dumps({"token": site.add_user("moderator")[1]})
    for headers in (
        {"Content-Type": "text/plain"},
        {"Content-Type": "application/json", "Sec-Fetch-Site": "cross-site"},
    ):
        assert browser.post("/api/v1/session", content=body, headers=headers).is_client_error
    assert not browser.cookies


def test_a_sign_in_link_works_once(site, browser):
    name, _ = site.add_user("contributor")
    secret = site.api.post(f"/users/{name}/sign-in-link").json()["secret"]
    assert sign_in(browser, token=secret).json()["name"] == name
    assert sign_in(browser, token=secret).status_code == 401


def test_a_password_change_needs_the_old_one_and_ends_other_sessions(site, browser):
    name, _ = site.add_user("moderator", PASSWORD)
    with site.client() as elsewhere:
        for client in (browser, elsewhere):
            sign_in(client, name=name, password=PASSWORD).raise_for_status()
        for current, status in (("not the password", 403), (PASSWORD, 204)):
            fields = {"current_password": current, "password": "quite another password"}
            assert (
                browser.put("/api/v1/me/password", json=fields, headers=csrf_of(browser)).status_code
                == status
            )
        assert browser.get("/api/v1/me").status_code == 200
        assert elsewhere.get("/api/v1/me").status_code == 401


def test_guessing_a_password_is_cut_short(site, browser):
    name, _ = site.add_user("moderator", PASSWORD)
    statuses = [sign_in(browser, name=name, password=f"guess number {n}").status_code for n in range(12)]
    assert (statuses[0], statuses[-1]) == (401, 429)
    assert sign_in(browser, name=name, password=PASSWORD).status_code == 429


def test_only_an_admin_handles_the_tokens_of_others(site):
    (owner, owners_token), (_, token) = site.add_user("moderator"), site.add_user("moderator")
    (token_id,) = [
        known["id"] for known in site.api.get("/tokens").json()["tokens"] if known["name"] == owner
    ]
    with site.client(token) as other, site.client(owners_token) as owners:
        assert other.post("/api/v1/tokens", json={"name": "admin"}).status_code == 403
        assert owner not in other.get("/api/v1/tokens").text
        assert other.delete(f"/api/v1/tokens/{token_id}").status_code == 404
        assert owners.get("/api/v1/me").status_code == 200
        site.api.delete(f"/tokens/{token_id}").raise_for_status()
        assert owners.get("/api/v1/me").status_code == 401


def test_the_user_command_takes_an_account_through_its_life(site, browser):
    def user(*words, given=None):
        env = {"ARGRAFT_URL": site.url, "ARGRAFT_TOKEN": ADMIN_TOKEN}
        return CliRunner(env=env).invoke(command, words, input=given, catch_exceptions=False).stdout.strip()

    name = "Zoë of north/east"
    assert json.loads(user("add", name, "--role", "contributor", "--password", given=f"{PASSWORD}\n"))[
        "has_password"
    ]
    assert sign_in(browser, name=name, password=PASSWORD).status_code == 200
    assert json.loads(user("change", name, "--role", "moderator"))["role"] == "moderator"
    assert name in [json.loads(line)["name"] for line in user("list").splitlines()]
    assert sign_in(browser, token=user("link", name).removeprefix(f"{site.url}/sign-in#token=")).is_success
    with site.client(user("token", name, "--label", "bridge")) as program:
        assert program.get("/api/v1/me").json()["role"] == "moderator"
        (token,) = [token for token in map(json.loads, user("tokens").splitlines()) if token["name"] == name]
        user("revoke", token["id"])
        assert program.get("/api/v1/me").status_code == 401
    user("change", name, "--disable")
    assert browser.get("/api/v1/me").status_code == 401
