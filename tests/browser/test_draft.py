"""Correcting, taking and undoing a draft, and an open question's map, with the real models."""

import pytest
from playwright.sync_api import expect

from support.browsing import button
from support.consultation import QUESTION, WISHES
from support.site import SeededMap

pytestmark = pytest.mark.browser

REWORDED = "A bus to the <b>hospital</b>."


@pytest.fixture
def town(site, request):
    town = SeededMap(site, request.node.name[-20:].strip("_"))
    site.api.post("/maps", json={"id": town.id, "question": QUESTION, "open": True}).raise_for_status()
    posts = [{"id": number, "map_id": town.id, "text": text} for number, text in enumerate(WISHES)]
    site.api.post("/posts", json=posts).raise_for_status()
    return town


def drafted(page, words):
    return page.locator(".drafted").filter(has=page.get_by_label(f"Take: {words}"))


def take(page):
    page.get_by_role("button", name="into the map").click()
    expect(page.get_by_text("The map has")).to_be_visible()


def test_corrections_reach_another_tab_and_outlast_a_refused_undo(site, town, visit):
    page = visit("/draft", town)
    drafted(page, "A direct bus").get_by_label("Wording").fill(REWORDED)
    fares = page.locator(".drafted").filter(has=page.get_by_label("Cheaper buses please"))
    fares.locator(".said input").first.uncheck()
    expect(fares.get_by_role("checkbox").first).not_to_be_checked()

    other = visit("/draft", town)
    expect(drafted(other, "A bus to the").get_by_label("Wording")).to_have_value(REWORDED)
    button(other, "Add a theme").click()
    other.get_by_label("Its name").fill("Health")
    button(other, "Add").click()
    drafted(other, "A bus to the").get_by_label("Place").select_option(label="Under: Health")
    take(other)
    nodes = {node["text"]: node for node in site.api.get(town.route).json()["nodes"]}
    assert nodes[REWORDED]["parent_id"] == nodes["Health"]["id"]

    child = {"parent_id": nodes[REWORDED]["id"], "relation": "con", "text": "Few would ride it."}
    later = site.api.post(f"{town.route}/nodes", json=child).json()
    page.reload()
    for _ in range(2):
        button(page, "Undo the draft").click()
        button(page.locator("#toast", has_text="can't be undone"), "Dismiss").click()
    site.api.post(f"{town.route}/undo", json={"action_id": later["action_id"]}).raise_for_status()
    button(page, "Undo the draft").click()
    expect(drafted(page, "Health")).to_be_visible()
    button(page, "Start afresh").click()
    button(page, "Drop the corrections").click()
    expect(drafted(page, "A direct bus")).to_be_visible()
    expect(drafted(page, "Health")).to_have_count(0)


def test_a_proposal_has_no_side_to_flip(site, town, visit):
    take(visit("/draft", town))
    proposal = next(node for node in site.api.get(town.route).json()["nodes"] if "hospital" in node["text"])
    page = visit("/map", town, query={"node": proposal["id"]})
    expect(button(page, "Reword")).to_be_visible()
    expect(button(page, "Flip")).to_have_count(0)
    expect(page.get_by_role("treeitem", selected=True)).to_contain_text(f"proposal {proposal['text']}")
    expect(page.get_by_text("its parent.")).to_have_count(0)


def test_a_codebook_is_pasted_or_imported(site, town, visit, tmp_path):
    (file := tmp_path / "themes.csv").write_text("Code,Theme\n1,Homes\n")
    page = visit("/draft", town)
    page.get_by_text("Codebook", exact=True).click()
    box = page.get_by_label("Themes, one on each line")
    box.fill("1. Public transport")
    page.get_by_label("Or take them from a file").set_input_files(file)
    expect(box).to_have_value("1. Public transport\nHomes")
    button(page, "Add to the codebook").click()
    expect(page.locator(".codes strong")).to_have_text(["Public transport", "Homes"])
    themes = site.api.get(f"{town.route}/codebook").json()["themes"]
    assert site.api.get(f"{town.route}/sample").json()["nodes"] == [each["node_id"] for each in themes]
