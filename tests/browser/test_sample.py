"""Reading the sample, and following a count to its comments."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from argraft_core.api.intake import PostResult
from argraft_core.posts import Post
from support.browsing import button, on_a_phone, press, toast

pytestmark = pytest.mark.browser


def say(town, many):
    posts = [
        Post(
            id=f"c{n}",
            map_id=town.id,
            text=f"<b>{n}</b> says",
            markup="plain",
            attributes={"ward": "NS"[n % 2]},
        )
        for n in range(many)
    ]
    town.site.record(results=[PostResult(post=each) for each in posts])
    return [each["post_id"] for each in town.get("/sample", limit=many)["posts"]]


def on(page, post_id):
    expect(page.locator(f".comment[data-id={post_id}]")).to_be_visible()


def confirmed(town):
    return {each["node_id"]: each["confirmed"] for each in town.get("/counts")["nodes"] if each["confirmed"]}


def test_two_moderators_read_by_keys_with_undo_and_start_a_point(visit, town):
    drawn = say(town, 12)
    page, other = visit("/sample", town), visit("/sample", town)
    on(page, drawn[0])
    on(other, drawn[1])
    expect(page.locator(".comment")).to_contain_text("</b> says")
    assert not [each["id"] for each in Axe().run(page).response["violations"] if each["impact"] != "minor"]
    press(page, "1", "2", "Enter")
    on(page, drawn[2])
    assert confirmed(town) == {"air": 1, "asthma": 1}
    expect(other.locator("aside")).to_contain_text("1 of 12 comments read")
    expect(other.locator("aside")).to_contain_text("Too few are read for a percentage.")

    press(page, "u")
    toast(page, "Undone.")
    on(page, drawn[0])
    assert confirmed(town) == {}
    press(page, "2", "Enter")
    on(page, drawn[2])
    assert confirmed(town) == {"air": 1}

    press(page, "a")
    page.get_by_label("The point, in one sentence").fill("Deliveries would be harder.")
    page.get_by_label("Con", exact=True).check()
    button(page, "Add it and save").click()
    on(page, drawn[3])
    expect(page.get_by_role("checkbox", name="Deliveries would be harder.")).not_to_be_checked()
    assert sorted(confirmed(town).values()) == [1, 1]


@on_a_phone
def test_the_last_comment_is_read_by_touch_and_each_figure_opens_its_comments(visit, town):
    *first, last = say(town, 24)
    node_id = town.get("/sample")["nodes"][0]
    town.post(
        "/sample",
        readings=[{"post_id": key, "node_ids": [node_id][: at < 5]} for at, key in enumerate(first)],
    )
    page = visit("/sample", town)
    on(page, last)
    page.locator(".choice").first.tap()
    page.get_by_role("button", name="Save").tap()
    expect(page.get_by_text("Every comment is read")).to_be_visible()
    expect(page.locator("aside")).to_contain_text("The shares are exact.")

    def opens(link, many):
        link.click()
        expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(many)
        press(page, "Escape")

    opens(button(page, "25%"), 6)
    page.goto(f"/map?map={town.id}&node={node_id}")
    expect(page.locator(".support")).to_have_text(
        "6 comments confirmed, by 6 people. 25% of 24 comments, all read."
    )
    opens(button(page, "6 comments confirmed"), 6)
    page.goto(f"/overview?map={town.id}")
    opens(button(page, "75%"), 18)
    page.get_by_label("Break down").select_option("ward")
    expect(page.get_by_role("columnheader", name="12 comments, 12 read")).to_have_count(2)
    north = sum(int(key[1:]) % 2 == 0 for key in (*first[:5], last))
    opens(button(page.locator(".most-said"), f"{north or 6} confirmed").first, north or 6)


def test_most_said_visits_each_node_once_while_their_counts_change(visit, town):
    drawn = say(town, 9)
    ticks = ["air"] * 3 + ["trade"] * 2 + ["buses"]
    town.post(
        "/sample", readings=[{"post_id": a, "node_ids": [b]} for a, b in zip(drawn, ticks, strict=False)]
    )
    page = visit("/map", town)
    selected = page.locator(".node[aria-selected=true]")
    for words in ("The air", "Shops would"):
        button(page, "Most said").click()
        expect(selected).to_contain_text(words)
    town.post("/sample", readings=[{"post_id": each, "node_ids": ["trade"]} for each in drawn[6:]])
    expect(selected).to_contain_text("5 confirmed")
    button(page, "Most said").click()
    expect(selected).to_contain_text("evening buses")
