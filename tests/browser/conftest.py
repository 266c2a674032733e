import shutil
from contextlib import ExitStack
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from support.long_map import LONG_NODES
from support.site import NODES, running_site

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}

# These bounds only end a test that would hang.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("browser") / "data") as site:
        site.server.start_demo()
        yield site


@pytest.fixture
def screen():
    """Tests that `support.browsing` marks also run as "phone"."""
    return "wide"


@pytest.fixture
def town(site, screen):
    return site.add_map(nodes=LONG_NODES if screen == "phone" else NODES)


@pytest.fixture(scope="session")
def launch():
    # The whole browser starts pages of its own for every user, which doubles the tests' time.
    program = shutil.which("chromium-headless-shell")
    assert program, "these tests need chromium-headless-shell on PATH, such as Debian's"
    with sync_playwright() as playwright:
        yield lambda: playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="session")
def chromium(launch):
    return launch()


@pytest.fixture(scope="module")
def other_chromium(launch):
    """For a second moderator, who shares nothing with the first."""
    with launch() as browser:
        yield browser


@pytest.fixture
def visit(site, chromium, screen):
    """Opens a page in a new browser, as a new user. A script's error or a CSP breach fails the test."""
    faults = []

    def open_page(
        path, town=None, role="moderator", origin=site.url, query=None, browser=chromium, **options
    ):
        options = (PHONE if screen == "phone" else {}) | options
        context = stack.enter_context(browser.new_context(base_url=origin, **options))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        if role:
            page.user, token = site.add_user(role)
            assert context.request.post("/api/v1/session", data={"token": token}).ok
        page.goto(f"{path}?{urlencode({'map': town.id, **(query or {})})}" if town else path)
        expect(page.locator("main[aria-busy=true]")).to_have_count(0)
        return page

    with ExitStack() as stack:
        yield open_page
    assert not faults
