"""Finding points in the queue, deciding many at once, and the ways in from other pages."""

import re

import pytest
from playwright.sync_api import expect

from support.automatic import CLAIMS
from support.browsing import (
    button,
    listed,
    marked,
    on,
    on_a_phone,
    open_on,
    press,
    shown_voices,
    ticked_voices,
    toast,
)
from support.embedded import eventually
from support.relay import relay
from support.seeded_points import CRACKS, STONE, VOTE, make_point, points_of, statuses

pytestmark = pytest.mark.browser

BATS = ("Bats would return to the dark lanes.", "Owls and bats would thrive at night.")


def read_selection(page, points):
    """Wait until the dialog has that many points, and turn its pages to the last."""
    expect(page.locator(".selection > li[data-id]")).to_have_count(points)
    while True:
        expect(page.locator(".item[aria-busy=false]")).to_be_attached()
        if "Read on" not in page.locator("dialog .primary").inner_text():
            return
        press(page, "Enter")


def test_search_and_filters_narrow_the_list_and_stay_in_the_address(visit, town):
    (cracks, voices), (vote, _) = make_point(town, *CRACKS), make_point(town, *VOTE)
    page = open_on(visit, town, cracks)
    unseen = next(text for text in CRACKS if voices[text] not in shown_voices(page))
    word = unseen.split()[-1].strip(".").upper()
    press(page, "/")
    page.keyboard.type(f"{word}\n")
    expect(listed(page)).to_have_count(1)
    on(page, cracks)
    assert shown_voices(page)[0] == voices[unseen]

    page.get_by_label("Which points").select_option("shared")
    expect(page.get_by_text("No point matches")).to_be_visible()
    page.reload()
    expect(page.get_by_label("Search")).to_have_value(word)
    expect(page.get_by_label("Which points")).to_have_value("shared")
    page.get_by_role("link", name="no filter").click()
    expect(listed(page)).to_have_count(2)

    side = town.get(f"/points/{vote}")["point"]["stance"]
    page.get_by_label("Side to the thesis").select_option({"pro": "con", "con": "pro"}[side])
    expect(page.locator(f".list li[data-id='{vote}']")).to_have_count(0)
    expect(page).to_have_url(re.compile("stance="))


def test_a_search_by_author_ticks_only_that_authors_voices(visit, town):
    (stone, stones), _ = make_point(town, *STONE), make_point(town, *VOTE)
    own = stones[STONE[1]]
    page = visit("/queue", town, query={"author": town.entry(own)["author"].upper(), "lane": "new"})
    on(page, stone)
    expect(listed(page)).to_have_count(1)
    assert (ticked_voices(page), len(shown_voices(page))) == ([own], 3)
    press(page, "0")
    assert len(ticked_voices(page)) == 3


def test_many_points_are_decided_as_their_dialog_showed_them_and_undone_at_once(visit, town):
    (cracks, many), (vote, votes), (bats, _) = (make_point(town, *each) for each in (CRACKS, VOTE, BATS))
    before = town.nodes()
    page = open_on(visit, town, vote)
    press(page, "]")
    into = marked(page, "repeats")
    press(page, "x")
    page.locator(f".list li[data-id='{cracks}'] input").check()
    press(page, "a")
    expect(page.locator("dialog .primary")).to_contain_text("Read on")
    read_selection(page, 2)
    assert statuses(town, votes.values()) == ["pending"] * 2
    expect(page.locator(".selection .voice").last).to_be_in_viewport()
    entry = page.locator(f".selection > li[data-id='{cracks}']")
    expect(entry).to_contain_text("9 more voices will stay pending")
    odd, *ticked = entry.locator(".voice").evaluate_all("all => all.map((voice) => voice.dataset.id)")
    entry.locator(f"[data-id='{odd}'] input").uncheck()
    parent = entry.locator(".option .clamp").inner_text()
    press(page, "Enter")
    toast(page, "6 voices in all")
    on(page, bats)
    assert {each for each in many.values() if town.status(each) != "pending"} == set(ticked)
    assert before[town.node_of(ticked[0])[1]]["text"] == parent
    assert {town.entry(each)["node_id"] for each in votes.values()} == {into}

    press(page, "u")
    expect(listed(page)).to_have_count(3)
    assert set(statuses(town, [*ticked, *votes.values()])) == {"pending"}
    assert town.nodes().keys() == before.keys()


def test_many_points_are_refused_as_a_whole_and_the_reason_is_kept(visit, town, other_chromium):
    (stone, _), (vote, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    winner, loser = open_on(visit, town, stone), open_on(visit, town, vote, browser=other_chromium)
    press(loser, "X")
    toast(loser, "Selected all 2")
    press(loser, "r")
    loser.keyboard.type("not for this map")
    read_selection(loser, 2)
    press(winner, "1", "d")
    toast(winner, "Rejected 2 voices")
    press(loser, "Enter")
    toast(loser, winner.user)
    assert statuses(town, votes.values()) == ["pending"] * 2

    on(loser, vote)
    press(loser, "r")
    read_selection(loser, 2)
    expect(loser.locator(".selection .voice")).to_have_count(3)
    press(loser, "Enter")
    toast(loser, "Rejected 2 points. 3 voices in all.")
    assert {town.entry(each)["reason"] for each in votes.values()} == {"not for this map"}


def test_select_all_takes_in_the_pages_that_were_not_read_yet(visit, town):
    for claims in (STONE, VOTE, BATS):
        make_point(town, *claims)
    page = visit("/points", town)
    page.route("**/points?*", lambda route: route.continue_(url=route.request.url.replace("=30", "=1")))
    page.reload()
    expect(page.locator(".item[aria-busy=false]")).to_be_visible()
    press(page, "X")
    toast(page, "Selected all 3")
    press(page, "m")
    read_selection(page, 3)
    press(page, "Enter")
    toast(page, "Merged 3 points. 7 voices in all.")


@on_a_phone
def test_on_a_phone_points_are_found_selected_and_rejected_by_touch(visit, town):
    (_, stones), (_, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    page = visit("/points", town)
    page.get_by_label("Search").fill("referendum")
    expect(listed(page)).to_have_count(1)
    button(page, "Select all").tap()
    expect(page.locator(".item[aria-busy=false]")).to_be_visible()
    page.get_by_role("button", name="Reject 1").tap()
    expect(page.locator(".selection .voice")).to_have_count(2)
    page.locator("dialog").evaluate("dialog => dialog.scrollBy(0, 1000)")
    read_selection(page, 1)
    page.get_by_role("button", name="Off topic").tap()
    toast(page, "Rejected 1 point")
    assert statuses(town, [*votes.values(), *stones.values()]) == ["rejected"] * 2 + ["pending"] * 3


def test_a_contributors_argument_comes_first_and_has_its_filter(site, visit, town):
    make_point(town, *STONE)
    with site.client(site.add_user("contributor")[1]) as contributor:
        contributor.post(f"/api/v1{town.route}/contributions", json={"text": BATS[0]}).raise_for_status()
    eventually(lambda: town.get("/points")["contributed"])
    page = visit("/points", town)
    expect(page.locator(".totals")).to_contain_text("1 contributed")
    expect(page.locator(".tally")).to_contain_text("contributed")
    page.get_by_label("Which points").select_option("contributed")
    expect(listed(page)).to_have_text([BATS[0]])


def test_spot_checks_are_marked_and_the_automatic_page_leads_to_them(site, visit, town):
    for claim in CLAIMS[:8]:
        town.suggest(claim, {"author": claim})
    eventually(lambda: not town.get("/points")["waiting"])
    settings = {"mode": "auto", "target_precision": 0.6}
    site.api.patch(f"{town.route}/settings", json=settings).raise_for_status()
    eventually(lambda: town.get("/points")["checks"], seconds=90)
    page = visit("/automatic", town)
    page.locator("main a[href*='only=checks']").first.click()
    expect(page.get_by_label("Which points")).to_have_value("checks")
    expect(page.locator(".tally")).to_contain_text("spot check")
    expect(page.locator(".list li").filter(has_not_text="spot check")).to_have_count(0)
    press(page, "Enter")
    toast(page, "voice")
    assert town.get("/suggestions", status="accepted")["entries"]


def test_a_voice_is_shown_in_its_post_and_its_points_parents_on_the_map(visit, town):
    text = "😀😀 Well. Soot blackens the walls. The church was washed twice. Bye."
    post = {"text": text, "url": "https://forum.example/t/1"}
    town.suggest("Soot blackens the walls.", post, evidence="The church was washed twice.", flags=["sarcasm"])
    (point,) = eventually(lambda: points_of(town))
    page = open_on(visit, town, point)
    expect(page.locator(".voice")).to_contain_text("may be sarcasm")
    expect(page.get_by_role("link", name="Source")).to_have_attribute("href", "https://forum.example/t/1")
    press(page, "o")
    expect(page.locator("mark.claim")).to_have_text("Soot blackens the walls.")
    expect(page.locator("mark.evidence")).to_have_text("The church was washed twice.")
    press(page, "v")
    button(page, "Fit").click()
    expect(page.locator(".node.candidate")).to_have_count(5)
    page.get_by_role("link", name="Back to the point").click()
    on(page, point)


def test_a_link_to_a_suggestion_leads_to_its_point_its_node_or_its_fate(visit, town):
    (cracks, voices), _ = make_point(town, *CRACKS), make_point(town, *VOTE)
    farthest = town.get(f"/points/{cracks}", voices=20)["voices"][-1]
    page = visit("/posts", town, query={"post": farthest["post_id"]})
    page.get_by_role("link", name="In the queue").click()
    on(page, cracks)
    assert farthest["suggestion_id"] in shown_voices(page)

    town.decide(voices[CRACKS[0]], "reject")
    page.goto(f"/queue?map={town.id}&suggestion={voices[CRACKS[0]]}")
    toast(page, "Rejected by admin.")

    likely = town.suggest(town.nodes()["buses"]["text"])
    eventually(lambda: town.get("/nodes/buses/likely-voices")["total"])
    page.goto(f"/points?map={town.id}&suggestion={likely}")
    expect(page.locator(f".likely .voice[data-id='{likely}']")).to_be_visible()


def test_a_dropped_connection_loses_no_event_and_no_typing(site, visit, town):
    (stone, stones), (vote, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    with relay(site.url) as network:
        page = open_on(visit, town, stone, origin=network.url)
        expect(page.locator(".live")).to_have_text("Live")
        network.cut = True
        expect(page.locator(".live")).to_have_text("Reconnecting…")
        town.post("/voice-decisions", kind="reject", suggestion_ids=list(votes.values()))
        press(page, "r")
        page.keyboard.type("My long reason\n")
        expect(page.locator("dialog [role=alert]")).to_contain_text("No answer came")
        network.cut = False
        expect(page.locator(f".list li.settled[data-id='{vote}']")).to_be_visible()
        press(page, "Enter")
        toast(page, "Rejected 3 voices")
    assert {town.entry(each)["reason"] for each in stones.values()} == {"My long reason"}


def test_a_point_that_fails_to_load_says_so_and_the_keys_live_on(visit, town):
    (stone, _), (vote, _) = make_point(town, *STONE), make_point(town, *VOTE)
    page = open_on(visit, town, stone)
    page.route(f"**/points/{vote}?*", lambda route: route.abort())
    press(page, "a")
    expect(page.locator(".item")).to_contain_text("didn't load")
    expect(page.locator(".point")).to_be_hidden()
    page.unroute_all()
    button(page, "Try again").click()
    on(page, vote)
    press(page, "u")
    on(page, stone)
