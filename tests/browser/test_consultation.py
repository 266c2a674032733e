"""From an empty server to a public report, with the real models."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from openpyxl import Workbook
from playwright.sync_api import expect

from support.browsing import button, press
from support.consultation import QUESTION, WISHES
from support.embedded import eventually
from support.site import running_site

pytestmark = pytest.mark.browser

LATER = "Open a swimming pool for the schools."
REWORDED = "Cheaper <b>fares</b> for all."
ON_FARES = [each for each in WISHES if "Cheaper buses" in each or "fares" in each]
COMMENTS = len([*WISHES, LATER])


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("consultation") / "data") as site:
        yield site


def sheet(path, texts):
    book = Workbook()
    book.active.append(["Name", "Comment"])
    for number, text in enumerate(texts):
        book.active.append([f"Resident {path.stem} {number}", text])
    book.save(path)
    return path


def drafted(page, words):
    return page.locator(".drafted").filter(has=page.get_by_label(f"Take: {words}"))


def test_a_question_goes_through_a_draft_and_a_sample_to_a_public_report(site, visit, tmp_path):
    page = visit("/", role="admin")
    page.get_by_role("textbox", name="The question").fill(QUESTION)
    page.get_by_label("their own ideas").check()
    page.get_by_label("Map id").fill("town")
    button(page, "Create the map").click()

    file = page.get_by_label("A file of comments")
    file.set_input_files(sheet(tmp_path / "first.xlsx", WISHES))
    expect(page.get_by_role("region", name="The first posts")).to_contain_text(WISHES[0])
    button(page, "Send").click()

    expect(page.get_by_label("Theme's name")).to_have_count(4)
    assert not [each["id"] for each in Axe().run(page).response["violations"] if each["impact"] != "minor"]
    fares = page.locator(".drafted").filter(has=page.get_by_label("Cheaper buses please"))
    fares.get_by_label("Wording").fill(REWORDED)
    drafted(page, "Fine drivers").get_by_role("checkbox").first.uncheck()
    drafted(page, "A direct bus").get_by_label("Place").select_option("")
    # It moves once every correction is saved.
    expect(page.locator(".outline > ol > li > .drafted").get_by_label("Take: A direct bus")).to_be_visible()
    page.reload()

    def take():
        page.get_by_role("button", name="into the map").click()
        expect(page.get_by_text("The map has")).to_be_visible()
        return {node["text"]: node for node in site.api.get("/maps/town").json()["nodes"]}

    take()
    button(page, "Undo the draft").click()
    expect(page.locator(".outline")).to_be_visible()
    assert len(site.api.get("/maps/town").json()["nodes"]) == 1
    nodes = take()
    assert REWORDED in nodes
    assert not any(text.startswith("Fine drivers") for text in nodes)
    assert nodes["A direct bus to the hospital."]["parent_id"] == "1"

    site.api.post("/posts", json={"id": "later", "map_id": "town", "text": LATER}).raise_for_status()
    eventually(lambda: LATER in site.api.get("/maps/town/points").text)
    page.goto("/points?map=town")
    page.locator(".list li", has_text=LATER).locator("button").click()
    expect(page.locator(".item[aria-busy=false]")).to_contain_text(LATER)
    press(page, "a")
    expect(page.locator("#toast")).to_contain_text("Accepted")

    page.goto("/sample?map=town")
    for _ in range(COMMENTS):
        comment = page.locator(".comment")
        text, post_id = comment.inner_text(), comment.get_attribute("data-id")
        if text in ON_FARES:
            page.get_by_role("checkbox", name=REWORDED).check()
        press(page, "Enter" if page.locator(".choice :checked").count() else "x")
        expect(page.locator(f'.comment[data-id="{post_id}"]')).to_have_count(0)
    expect(page.locator("aside")).to_contain_text("The shares are exact.")

    page.goto("/report?map=town")
    button(page, "Publish…").click()
    button(page, "Publish").click()
    reader = visit(page.locator(".publication a").inner_text(), role=None, java_script_enabled=False)
    assert not reader.context.cookies()
    for words in (QUESTION, REWORDED, LATER):
        expect(reader.locator("body")).to_contain_text(words)
    expect(reader.locator("body")).not_to_contain_text("Resident first")
    point = reader.locator(".point", has=reader.get_by_role("heading", name=REWORDED))
    count = point.locator("details").first
    expect(count.locator("summary")).to_contain_text(f"of comments ({len(ON_FARES)} of all {COMMENTS})")
    expect(count.locator("li").first).to_be_hidden()
    count.locator("summary").click()
    assert sorted(count.locator("li p:first-child").all_inner_texts()) == sorted(ON_FARES)
