import pytest
from playwright.sync_api import expect

from support.browsing import on_both_screens, pick, press

pytestmark = pytest.mark.browser


@on_both_screens
def test_a_node_is_reworded_moved_merged_and_removed_and_shows_its_past(visit, town):
    suggestion = town.suggest("Soot blackens the walls.", {"author": "user7"})
    node_id = town.decide(suggestion)["node_ids"][suggestion]
    page = visit("/map", town, query={"node": node_id})
    panel = page.get_by_role("complementary")
    expect(panel).to_contain_text("user7, placed by admin")

    def edit(verb, typed, done):
        panel.get_by_role("button", name=verb, exact=True).click()
        if verb == "Reword":
            page.get_by_label("Wording").fill(typed)
        elif verb == "Remove":
            page.get_by_label("Reason").fill(typed)
        else:
            pick(page, typed)
        press(page, "Enter")
        expect(page.locator("#toast")).to_contain_text(done)
        expect(page.locator("dialog")).to_have_count(0)

    edit("Reword", "Soot stains stone.", "Reworded")
    expect(panel).to_contain_text(f"to “Soot stains stone.”.{page.user}")
    edit("Move", "evening buses", "Moved")
    expect(panel).to_contain_text("Moved from pro “The air would be cleaner.”")
    assert town.node_of(suggestion) == ("Soot stains stone.", "buses", "pro")
    edit("Merge", "asthma", "Merged")
    assert town.get("/nodes/asthma")["sources"][0]["author"] == "user7"
    expect(panel.get_by_role("heading", name="asthma")).to_be_visible()
    edit("Remove", "Out of date", "Removed")
    assert "asthma" not in town.nodes()
    page.reload()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("treeitem", name="asthma")).to_be_visible()


def test_the_arrows_walk_and_fold_the_tree(visit, town):
    page = visit("/map", town)
    expect(page.get_by_role("treeitem")).to_have_count(6)
    page.get_by_role("tree").focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.get_by_role("treeitem", selected=True, expanded=False)).to_contain_text(
        "Shops would lose trade."
    )
    expect(page.get_by_role("treeitem")).to_have_count(5)


def test_a_map_of_6000_nodes_draws_only_what_is_in_sight(site, visit):
    nodes = [{"id": "0", "text": "The thesis."}] + [
        {
            "id": str(n),
            "text": f"Point #{n}.",
            "parent_id": str((n - 1) // 6),
            "relation": "pro" if n % 2 else "con",
        }
        for n in range(1, 6000)
    ]
    large = site.add_map(nodes=nodes)
    page = visit("/map", large)
    page.get_by_role("button", name="Unfold all").click()
    page.get_by_role("searchbox").fill("#5998.")
    found = page.get_by_role("treeitem", name="#5998.", selected=True)
    expect(found).to_be_in_viewport()
    width = found.bounding_box()["width"]
    page.get_by_role("button", name="Zoom out").click()
    page.evaluate("new Promise(requestAnimationFrame)")
    assert found.bounding_box()["width"] < width
    assert page.get_by_role("treeitem").count() < 100
    site.api.delete(large.route).raise_for_status()
