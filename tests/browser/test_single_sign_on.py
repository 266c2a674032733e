"""Signing in through npm's certified `oidc-provider`."""

import json
import re
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlencode

import pytest
from authlib.integrations.starlette_client import StarletteOAuth2App
from playwright.sync_api import expect

from argraft_core.api.accounts import NewUser
from deploy.local.processes import free_port
from support.connected import connected
from support.npm import npm_package
from support.store import CARS

pytestmark = pytest.mark.browser

ROLES = {
    "staff": "read-only",
    "team": {"cars": "moderator", "gone": "admin"},
    "guests": {"cars": "contributor"},
}


@pytest.fixture
def signing(tmp_path, chromium, monkeypatch):
    port, entry = free_port(), npm_package("oidc-provider", "9.16.1") / "lib/index.js"
    settings = {"ISSUER": f"http://127.0.0.1:{port}", "CLIENT_ID": "argraft", "ROLES": json.dumps(ROLES)}
    for name, value in (settings | {"CLIENT_SECRET": "secret-for-tests"}).items():
        monkeypatch.setenv(f"ARGRAFT_OIDC_{name}", value)
    with connected(tmp_path) as site, chromium.new_context(base_url=site.url) as browser:
        site.store.import_map()
        site.store.import_map(CARS.model_copy(update={"id": "other"}))
        script = Path(__file__).with_name("openid_provider.mjs")
        command = ["node", script, entry, str(port), f"{site.url}/sign-in/callback"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as provider:
            try:
                assert b"ready\n" in provider.stdout
                yield SimpleNamespace(site=site, provider=provider, page=browser.new_page())
            finally:
                provider.kill()


def set_out(page):
    page.goto("/account")
    page.get_by_role("link", name="Sign in with your organisation").click()


def sign_in(page, login, meanwhile=lambda: None):
    page.context.clear_cookies()
    set_out(page)
    page.locator("[name=login]").fill(login)
    page.locator("[name=password]").fill("any")
    page.get_by_role("button", name="Sign-in").click()
    meanwhile()
    page.get_by_role("button", name="Continue").click()


def assert_refused(page, cause):
    expect(page.get_by_role("alert").first).to_contain_text(cause)
    assert page.request.get("/api/v1/me").status == 401


def test_a_person_signs_in_with_their_groups_roles_and_nobody_elses_account(signing):
    page = signing.page
    signing.site.store.accounts.add_user(NewUser(name="ann", role="admin"))
    sign_in(page, "ann+team+guests")
    expect(page).to_have_url(re.compile("/account$"))
    expect(page.locator("main")).to_contain_text("You are ann (2)")
    me = page.request.get("/api/v1/me").json()
    assert (me["role"], me["map_roles"]) == ("none", {"cars": "moderator"})
    assert [each["id"] for each in page.request.get("/api/v1/maps").json()["maps"]] == ["cars"]

    sign_in(page, "bo+strangers")
    assert_refused(page, "None of your groups has a role here")


def test_a_wrong_state_or_nonce_is_refused(signing):
    page = signing.page
    for name, cause in [("state", "not begun in this browser"), ("nonce", "not for this site")]:

        def change_the_attempt(name=name):
            cookie = next(each for each in page.context.cookies() if each["name"] == "argraft_sign_in")
            changed = dict(parse_qsl(cookie["value"].strip('"'))) | {name: "another"}
            page.context.add_cookies([cookie | {"value": urlencode(changed)}])

        sign_in(page, "ann+staff", change_the_attempt)
        assert_refused(page, cause)


@pytest.mark.parametrize("fault", ["expired", "foreign"])
def test_a_token_that_has_expired_or_is_another_clients_is_refused(signing, monkeypatch, caplog, fault):
    parse, now = StarletteOAuth2App.parse_id_token, time.time

    async def parse_later_or_as_another(client, *given, **named):
        with monkeypatch.context() as patch:
            if fault == "expired":
                patch.setattr(time, "time", lambda: now() + 86_400)
            else:
                patch.setattr(client, "client_id", "another")
            return await parse(client, *given, **named)

    monkeypatch.setattr(StarletteOAuth2App, "parse_id_token", parse_later_or_as_another)
    sign_in(signing.page, "ann+staff")
    assert_refused(signing.page, "has expired, or is not for this site")
    assert ("expired" if fault == "expired" else "aud") in caplog.text


def test_while_the_provider_is_down_an_admin_gets_in_by_a_link(signing):
    page = signing.page
    signing.provider.kill()
    signing.provider.wait()
    set_out(page)
    assert_refused(page, "can't be reached")
    page.goto(f"/sign-in#token={signing.site.api.post('/users/admin/sign-in-link').json()['secret']}")
    expect(page.locator(".account")).to_contain_text("admin")
