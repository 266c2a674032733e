"""Automatic mode and groups of voices, as a moderator meets them."""

import pytest
from playwright.sync_api import expect

from support.embedded import eventually

pytestmark = pytest.mark.browser


def test_the_page_says_what_auto_needs_and_what_it_can_promise(site, town, visit):
    site.api.patch(
        f"{town.route}/settings", json={"mode": "auto", "target_precision": 0.6}
    ).raise_for_status()
    page = visit("/automatic", town)
    new_nodes = page.locator("section", has_text="New nodes")
    expect(new_nodes).to_contain_text("it needs at least 18 more decisions")

    models = site.api.get("/index").json()["models"]
    past = [town.suggest(f"Point {number}.", models=models) for number in range(20)]
    town.post("/decisions", decisions=[{"suggestion_id": each, "kind": "accept"} for each in past])
    page.reload()
    expect(new_nodes).to_contain_text("60% holds")

    version = town.get("/tree")["version"]
    for text in (
        "Soot blackens walls.",
        "Tyres shed dust.",
        "Lungs mend in clean air.",
        "Birds would return.",
    ):
        town.suggest(text, models=models, map_version=version)
    eventually(lambda: town.get("/auto/placements")["actions"])
    site.api.patch(f"{town.route}/settings", json={"mode": "review"}).raise_for_status()
    page.reload()
    expect(page.locator("tbody tr").first).to_contain_text(models["placer"])
    page.get_by_role("button", name="Undo since…").click()
    page.get_by_role("button", name="Undo them").click()
    expect(page.get_by_text("Nothing was placed automatically")).to_be_visible()


def test_voices_show_as_one_item_and_can_be_split(town, visit):
    for author in ("ann", "bob"):
        town.suggest("Soot blackens the old walls.", {"author": author}, map_version=1)
    eventually(lambda: len(town.get("/suggestions")["entries"]) == 1)
    page = visit("/queue", town)
    expect(page.locator(".list li")).to_contain_text(["2 voices"])
    page.get_by_text("The same point in 1 other post").click()
    page.get_by_role("button", name="Split off").click()
    expect(page.locator(".list li")).to_have_count(2)
    expect(page.get_by_text("2 voices")).to_have_count(0)
