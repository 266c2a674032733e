"""Automatic mode, as a moderator meets it."""

import pytest
from playwright.sync_api import expect

from support.automatic import CLAIMS, work_from_the_top
from support.embedded import eventually

pytestmark = pytest.mark.browser


def test_the_page_says_what_auto_needs_what_it_did_and_undoes_that(site, town, visit):
    def configure(**settings):
        site.api.patch(f"{town.route}/settings", json=settings).raise_for_status()

    configure(target_precision=0.6)
    page = visit("/automatic", town)
    new_nodes = page.locator("section", has_text="New nodes")
    expect(new_nodes).to_contain_text("it needs 18 more decisions")
    work_from_the_top(town, CLAIMS[:16], decisions=6, voices=3)
    expect(new_nodes).to_contain_text("it needs 12 more decisions")

    configure(mode="auto", target_precision=0.1)
    expect(new_nodes).to_contain_text("10% holds")
    eventually(lambda: not town.read() and town.get("/auto/placements")["actions"])
    configure(mode="review")
    page.reload()
    expect(page.locator("tbody tr").first.get_by_role("cell", name="3", exact=True)).to_be_visible()
    page.get_by_role("button", name="Undo since…").click()
    page.get_by_role("button", name="Undo them").click()
    expect(page.get_by_text("Nothing was placed automatically")).to_be_visible()
