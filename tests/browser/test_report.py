"""The Report page, and a public report in a site that embeds it."""

import re

import pytest
from playwright.sync_api import expect

from support.browsing import on_a_phone
from support.web import web_server

pytestmark = pytest.mark.browser

SOOT = "Soot <b>blackens</b> the old walls."


@pytest.fixture
def council():
    with web_server() as server:
        yield server


def test_an_admin_reads_downloads_publishes_and_revokes_a_report(town, visit, council):
    town.decide(town.suggest(SOOT, {"author": "zed"}), "merge", into_id="air")
    page = visit("/report", town, "admin")
    quote = page.frame_locator("iframe").locator("blockquote")
    expect(quote).to_have_text(f"“{SOOT}”")
    page.get_by_label("Name the authors").check()
    expect(quote).to_contain_text("zed")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download HTML").click()
    assert download.value.suggested_filename == f"{town.id}-report.html"

    page.get_by_role("button", name="Publish…").click()
    page.get_by_label("Sites that may embed it").fill(council.url)
    page.get_by_role("button", name="Publish", exact=True).click()
    page.get_by_role("button", name="Embed…").click()
    code = page.locator("dialog pre").first.inner_text()
    page.keyboard.press("Escape")
    address = page.locator(".publication a").inner_text()

    reader = visit(address, role=None)
    expect(reader.locator("blockquote")).to_have_text(f"“{SOOT}”")
    council.answer = lambda _: (200, code, {"Content-Type": "text/html"})
    expect(visit(council.url, role=None).frame_locator("iframe").locator("blockquote")).to_be_visible()

    page.get_by_role("button", name="Revoke…").click()
    page.get_by_role("button", name="Revoke", exact=True).click()
    expect(page.get_by_role("button", name="Publish…")).to_be_visible()
    assert reader.reload().status == 404


def test_an_admin_sees_what_would_be_public_and_chooses_about_each_detail(town, visit):
    town.decide(town.suggest("Ask Graham Pike about his bad lungs."), "merge", into_id="air")
    town.decide(town.suggest(SOOT, {"author": "zed"}), "merge", into_id="air")
    page = visit("/report", town, "admin")
    page.get_by_role("button", name="Publish…").click()
    held = page.locator(".outgoing").first
    expect(held).to_contain_text("waits A name: “Graham Pike”")
    held.get_by_role("button", name="Keep masked").click()
    expect(held).to_contain_text("masked A name")
    held.locator("p").first.evaluate("p => getSelection().setBaseAndExtent(p.lastChild, 11, p.lastChild, 20)")
    held.get_by_role("button", name="Mask the selected words").click()
    expect(held).to_contain_text("“bad lungs”")
    page.locator(".outgoing").last.get_by_role("button", name="Count, don't quote").click()
    expect(page.locator(".outgoing").last).to_contain_text("counted, not quoted")
    page.get_by_role("button", name="Publish", exact=True).click()
    reader = visit(page.locator(".publication a").inner_text(), role=None)
    expect(reader.locator("blockquote")).to_have_text("“Ask [name] about his [withheld].”")


def test_a_moderator_keeps_any_source_of_a_node_from_being_quoted(town, visit):
    voice = town.suggest(SOOT)
    town.decide(voice, "merge", into_id="air")
    page = visit("/map", town)
    page.goto(f"/map?map={town.id}&node=air")
    page.get_by_role("button", name="Quoting…").click()
    page.get_by_role("button", name="Count, don't quote").click()
    expect(page.get_by_role("button", name="Quote it again")).to_be_visible()
    assert town.get("/quoting", kind="voice", id=voice)["shown"] == "[withheld]"


def test_an_editor_writes_a_summary_chooses_a_quote_opens_a_count_and_prints(town, visit):
    for author, text in (("zed", SOOT), ("yan", "My son wheezes all winter.")):
        town.decide(town.suggest(text, {"author": author}), "merge", into_id="air")
    page = visit("/report", town)
    report = page.frame_locator("iframe")
    expect(report.locator("blockquote")).to_have_count(2)
    page.get_by_role("button", name="Edit…").click()
    page.get_by_label("Your summary").fill("The air came first.")
    page.locator("dialog summary").first.click()
    page.get_by_label("My son wheezes").check()
    page.get_by_role("button", name="Save").click()
    expect(report.get_by_text("The air came first.")).to_be_visible()
    expect(report.locator("blockquote")).to_have_text("“My son wheezes all winter.”")
    report.locator(".point summary", has_text="2 comments confirmed").click()
    expect(report.locator(".point").get_by_text(SOOT)).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) > 1


@on_a_phone
def test_both_public_pages_fit_a_phone_and_lead_to_each_other(site, town, visit):
    town.decide(town.suggest(f"See {'soot' * 40} for more."), "merge", into_id="air")
    key = site.api.put(f"{town.route}/publication", json={}).raise_for_status().json()["key"]
    reader = visit(f"/public/{key}", role=None)
    for link in ("See the whole map", "Back to the report"):
        assert reader.locator("html").evaluate("page => page.scrollWidth <= page.clientWidth")
        reader.get_by_role("link", name=link).click()
    expect(reader.get_by_role("heading", name="Main findings")).to_be_visible()


def test_a_moderator_is_offered_no_publishing(town, visit):
    page = visit("/report", town)
    expect(page.frame_locator("iframe").get_by_text("No comments have been read yet.")).to_be_visible()
    expect(page.get_by_role("button", name="Publish…")).to_have_count(0)
