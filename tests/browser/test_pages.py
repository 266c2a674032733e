import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from argraft_console.pages import PAGES
from argraft_core.api.intake import Failure, PostResult
from argraft_core.posts import Post
from support.seeded_points import make_point
from support.site import NODES, PASSWORD

pytestmark = pytest.mark.browser

HOSTILE = "\"'><img id=injected src=x onerror=alert(1)><script>alert(2)</script>{{7*7}}"
PHONE = {"viewport": {"width": 375, "height": 720}}


def open_each_page(page, town):
    for known in PAGES:
        page.goto(f"{known.path}?map={town.route.removeprefix('/maps/')}")
        expect(page.locator("main[aria-busy=false] h1")).to_be_attached()
        yield known.path


def serious_faults(page):
    violations = Axe().run(page).response["violations"]
    serious = [found for found in violations if found["impact"] in ("serious", "critical")]
    return [(found["id"], [node["target"] for node in found["nodes"][:3]]) for found in serious]


def test_hostile_text_stays_text_on_every_page(site, visit):
    citations = [{"url": "javascript:alert(3)", "label": HOSTILE}]
    nodes = [{**node, "text": f"{node['text']} {HOSTILE}", "citations": citations} for node in NODES]
    town = site.add_map(f"a/{HOSTILE}", nodes, title=HOSTILE)
    post = {"author": HOSTILE, "url": " JavaScript:alert(4)"}
    town.suggest(HOSTILE, post)
    # The hostile part is in every node too, so only plenty of other words keep this from restating one.
    music = (
        "Jazz is better than opera, as any musician who has played both will tell you, because a saxophone "
        "solo is made up on the night, while the soprano sings the same aria with one orchestra for years."
    )
    make_point(town, f"{music} {HOSTILE}")
    town.decide(town.suggest(f"Again {HOSTILE}", post), "merge", into_id="thesis", reason=HOSTILE)
    site.record(failures=[Failure(value=HOSTILE.encode(), reason=HOSTILE, origin=HOSTILE)])
    site.api.post("/tokens", json={"label": HOSTILE}).raise_for_status()
    page = visit("/maps", role="admin")
    showing = set()
    for path in open_each_page(page, town):
        expect(page.locator("#injected, body script, [href*='javascript:' i]")).to_have_count(0)
        if HOSTILE in page.locator("main").inner_text():
            showing.add(path)
    assert showing == {
        "/points",
        "/sample",
        "/overview",
        "/posts",
        "/map",
        "/contribute",
        "/audit",
        "/maps",
        "/draft",
        "/dead-letters",
        "/account",
    }
    site.api.delete(town.route).raise_for_status()


@pytest.mark.parametrize(
    "look", [{"color_scheme": "light"}, {"color_scheme": "dark", **PHONE}], ids=["light", "dark phone"]
)
def test_axe_finds_nothing_serious_and_no_page_is_wider_than_the_screen(visit, town, look):
    town.suggest(
        "Soot is bad.", {"text": "Hello. Soot is bad. It stains."}, evidence="It stains.", duplicate_of="air"
    )
    town.suggest("Trams are quiet.", fit="unsure", flags=["reported"])
    town.decide(town.suggest("Fumes smell."))
    make_point(town, "A referendum should decide.", "The council needs a public vote first.")
    page = visit("/sign-in", role="admin", **look)
    faults = {"/sign-in": serious_faults(page)}
    for path in open_each_page(page, town):
        faults[path] = serious_faults(page)
        for frame in ("html", "main"):
            assert page.locator(frame).evaluate("frame => frame.scrollWidth <= frame.clientWidth"), path
        for key in {"/points": "?Jnr"}.get(path, ""):
            page.keyboard.press(key)
            expect(page.get_by_role("dialog")).to_be_visible()
            faults[f"{path} {key}"] = serious_faults(page)
            page.keyboard.press("Escape")
    assert {place: found for place, found in faults.items() if found} == {}


def test_the_demos_link_leads_to_its_points(site, visit):
    site.server.wait_until_idle()
    link = re.search(r"/sign-in#token=\S+", site.server.log.read_text())[0]
    page = visit(link, role=None)
    expect(page.locator(".account")).to_contain_text("admin")
    page.goto("/?map=cars")
    expect(page.locator(".item[aria-busy=false] .parents .option")).to_have_count(5)
    page.keyboard.press("a")
    expect(page.locator("#toast")).to_contain_text("Accepted")


def test_signing_in_returns_to_the_page_that_was_asked_for(site, visit, town):
    name, _ = site.add_user("moderator", PASSWORD)
    page = visit("/audit", town, role=None)
    page.get_by_label("Name").fill(name)
    for password, shown in (("not the password", "[role=alert]"), (PASSWORD, "h1:text('Audit trail')")):
        page.get_by_label("Password").fill(password)
        page.keyboard.press("Enter")
        expect(page.locator(shown)).to_be_visible()
    page.locator(".account").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page).to_have_url(re.compile("/sign-in$"))


@pytest.mark.parametrize("by", ["pointer", "keyboard"])
def test_a_moderator_places_text_that_the_miner_missed(site, visit, town, by):
    missed = "Exhaust makes\r\nchildren ill 😷."
    post = Post(id="a/1", map_id=town.id, text=f"😀 Hello.\r\n{missed} Bye.")
    site.record(
        results=[
            PostResult(post=post),
            PostResult(post=Post(id="b", map_id=town.id, text="Hallo."), skipped="not English"),
        ]
    )
    page = visit("/posts", town)
    expect(page.locator("article", has_text="Hallo.")).to_contain_text("not English")
    card = page.locator("article", has_text="No argument")
    if by == "pointer":
        select = "({firstChild: text}) => getSelection().setBaseAndExtent(text, 9, text, text.length - 4)"
        card.locator(".post-text").evaluate(select)
    card.get_by_role("button", name="Place a passage").click()
    if by == "keyboard":
        page.get_by_role("dialog").get_by_role("textbox").fill(missed)
        page.keyboard.press("Enter")
    expect(page.locator(".item .tally")).to_contain_text("contributed")
    (entry,) = town.get("/suggestions")["entries"]
    assert entry["suggestion"]["argument"]["passage"]["text"] == missed


def test_a_contributor_explores_writes_and_sends(visit, town):
    page = visit("/contribute", town, role="contributor")
    page.get_by_label("A few keywords").fill("late buses")
    page.keyboard.press("Enter")
    expect(page.locator("section", has_text="Explore").get_by_role("link").first).to_contain_text(
        "evening buses"
    )
    for text, verdict in (
        ("Shops would lose trade.", "say this already"),
        ("Bats would return.", "No repeat of it"),
    ):
        page.get_by_label("One point").fill(text)
        page.keyboard.press("Enter")
        expect(page.get_by_text(verdict)).to_be_visible()
    page.get_by_role("button", name="Send it").click()
    expect(page.get_by_text("Sent.")).to_be_visible()
    (entry,) = town.get("/suggestions")["entries"]
    assert (entry["author"], entry["suggestion"]["argument"]["text"]) == (page.user, "Bats would return.")


def test_settings_are_saved_and_the_audit_trail_undoes_a_decision(visit, town):
    suggestion = town.suggest("Fumes smell.")
    town.decide(suggestion, "reject", reason="Too short")
    page = visit("/settings", town)
    page.get_by_label("Topic").fill("Cars")
    page.get_by_label("Sensitivity").fill("0.8")
    page.get_by_role("combobox", name="Mode").select_option("off")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#toast")).to_contain_text("Saved")
    assert (
        town.get("/settings")["settings"].items()
        >= {"topic": "Cars", "sensitivity": 0.8, "mode": "off"}.items()
    )
    page.get_by_role("link", name="Audit trail").click()
    page.get_by_role("row", name="Too short").get_by_role("button", name="Undo").click()
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert town.status(suggestion) == "pending"


def test_an_admin_adds_a_user_who_signs_in_by_link_and_makes_a_token(site, visit):
    admin = visit("/users", role="admin")
    admin.get_by_role("button", name="Add a user").click()
    admin.get_by_label("Name").fill("newcomer")
    admin.get_by_label("Role on every map").select_option("moderator")
    admin.get_by_label("Name").focus()
    admin.keyboard.press("Enter")
    newcomer = visit(admin.locator(".secret").inner_text(), role=None)
    newcomer.locator(".account").click()
    newcomer.get_by_role("link", name="Your account").click()
    newcomer.get_by_role("button", name="New token").click()
    newcomer.keyboard.type("bridge\n")
    with site.client(newcomer.locator(".secret").inner_text()) as program:
        assert program.get("/api/v1/me").json()["role"] == "moderator"
        newcomer.keyboard.press("Escape")
        newcomer.get_by_role("button", name="Revoke").click()
        newcomer.get_by_role("dialog").get_by_role("button", name="Revoke").click()
        expect(newcomer.get_by_text("None yet. A token")).to_be_visible()
        assert program.get("/api/v1/me").status_code == 401
