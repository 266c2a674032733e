"""The map's address, its sources through edits and removals, and what an undo says first."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from argraft_core.api.intake import PostResult
from argraft_core.posts import Post
from support.browsing import button, on_a_phone, on_both_screens, toast
from support.site import mined

pytestmark = pytest.mark.browser


def accepted(town, text):
    suggestion = town.suggest(text, {"id": "p"})
    return suggestion, town.decide(suggestion)["node_ids"][suggestion]


def test_back_returns_to_the_node_and_the_search(visit, town):
    accepted(town, "Soot is bad.")
    page = visit("/map", town)
    page.get_by_role("searchbox").fill("soot")
    page.get_by_role("link", name="Post", exact=True).click()
    expect(page.locator("article")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Soot is bad.")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_have_value("soot")

    page.goto(f"/contribute?map={town.id}")
    page.get_by_label("A few keywords").fill("clean air")
    button(page, "Find nodes").click()
    page.locator("a.option").first.click()
    expect(page.get_by_role("tree")).to_be_visible()
    page.go_back()
    expect(page.locator("a.option").first).to_be_visible()


def test_the_panel_lets_go_of_a_node_before_the_next_has_loaded(visit, town):
    page = visit("/map", town, query={"node": "asthma"})
    expect(button(page, "Remove")).to_be_visible()
    held = []
    page.route("**/nodes/buses", lambda route: held.append(route))
    page.get_by_role("treeitem", name="evening buses").click()
    expect(button(page, "Remove")).to_have_count(0)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_role("heading", name="evening buses")).to_be_visible()


@on_a_phone
def test_an_edited_source_is_shown_so_and_counts_again_once_confirmed(site, visit, town):
    _, node_id = accepted(town, "Soot is bad for lnugs.")
    edited = Post(id="p", map_id=town.id, text="Hello all. Soot is bad for lungs.", author="user1")
    site.record(results=[mined(edited, "Soot is bad for lungs.")])
    page = visit("/posts", town, query={"post": "p"})
    expect(page.locator("article li").first).to_contain_text("edited since")
    expect(page.locator("article mark")).to_have_text(["Soot is bad for lungs."])
    page.goto(f"/map?map={town.id}&node={node_id}")
    button(page, "Confirm, and count the new words").click()
    expect(page.locator(".support")).to_contain_text("1 person")
    expect(page.get_by_role("listitem").filter(has_text="edited since")).to_contain_text("lnugs")

    site.record(results=[PostResult(post=Post(id="p", map_id=town.id, deleted=True))])
    page.goto(f"/posts?map={town.id}")
    expect(page.locator("article strong")).to_have_text("Post p")


@on_both_screens
def test_a_removal_offers_its_sources_to_the_queue_and_its_undo_says_all_first(visit, town):
    suggestion, node_id = accepted(town, "Soot is bad.")
    page = visit("/map", town, query={"node": node_id})
    dialog = page.get_by_role("dialog")
    button(page, "Remove").click()
    expect(dialog).to_contain_text("Its 1 source")
    dialog.get_by_label("Go back to the queue").check()
    button(dialog, "Remove").click()
    toast(page, "Removed")
    assert town.status(suggestion) == "pending"

    page.goto(f"/audit?map={town.id}")
    button(page, "Undo").first.click()
    expect(dialog).to_contain_text("the whole action, which changed 1 node and 1 suggestion.")
    assert node_id not in town.nodes()
    button(dialog, "Undo").click()
    toast(page, "Undone")
    assert town.status(suggestion) == "accepted"


def test_an_open_question_counts_its_themes_and_a_taken_id_is_said_plainly(site, visit):
    page = visit("/new-map", role="admin")
    asked = {"id": "our-town", "question": "What should change?", "open": True}
    site.api.post("/maps", json=asked).raise_for_status()
    theme = {"parent_id": site.api.get("/maps/our-town").json()["nodes"][0]["id"], "relation": "pro"}
    site.api.post("/maps/our-town/nodes", json=theme | {"text": "Parks", "theme": True}).raise_for_status()
    page.locator("[name=question]").fill("Our town")
    page.get_by_label("With their own ideas").check()
    button(page, "Create the map").click()
    expect(page.locator("form [role=alert]")).to_have_text("A map has this id already: choose another.")
    page.goto("/map?map=our-town")
    expect(page.get_by_role("complementary")).to_contain_text("Under it: 1 theme.")
    site.api.delete("/maps/our-town").raise_for_status()


def test_a_files_deletions_are_not_counted_as_posts(visit, town):
    page = visit("/files", town, role="admin")
    card = page.get_by_role("region", name="Send posts")
    card.locator("[type=file]").set_input_files(Path(__file__).parents[1] / "formats/samples/polis.csv")
    table = card.get_by_role("region", name="The first posts")
    expect(table).to_contain_text("Open on Sundays.")
    assert table.evaluate("table => table.scrollWidth <= table.clientWidth"), "its text is cut off"
    button(card, "Send").click()
    toast(page, "Sent 2 posts and 1 deletion.")


def test_a_nodes_first_sources_are_in_sight_and_the_rest_one_click_away(visit, town):
    for number in range(5):
        town.decide(town.suggest(f"Soot is bad, reason {number}."), "merge", into_id="air")
    page = visit("/map", town, query={"node": "air"})
    sources = page.get_by_role("link", name="Post", exact=True)
    expect(sources).to_have_count(3)
    expect(sources.first).to_be_in_viewport()
    page.get_by_text("2 more").click()
    expect(sources).to_have_count(5)
