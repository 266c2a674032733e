"""The queue decides what the moderator saw and meant, and loses none of their work."""

import pytest
from playwright.sync_api import expect

from argraft_core.api.intake import PostResult
from argraft_core.arguments import Span
from argraft_core.posts import Post
from argraft_core.suggestions import Candidate
from support.browsing import button, go_deaf, listed, on, on_a_phone, press
from support.embedded import eventually
from support.long_map import LONG_NODES
from support.site import CANDIDATES, mined

pytestmark = [pytest.mark.browser, on_a_phone]


def alert(page):
    return page.locator(".item .notice[role=alert]")


def suggest_many(town, how_many):
    posts = [Post(id=f"many-{n}", map_id=town.id, text=f"Claim {n}.") for n in range(how_many)]
    town.site.record(results=[mined(post, post.text, priority=1) for post in posts])


def test_typing_never_runs_as_keys(visit, town):
    first, second, third = (town.suggest(f"Claim {n}.") for n in range(3))
    page = visit("/queue", town)
    for suggestion, reason, following in ((first, "bad faith", second), (second, "2 say as much", third)):
        press(page, "r")
        page.keyboard.type(f"{reason}\n")
        on(page, following)
        assert town.entry(suggestion)["reason"] == reason
    page.keyboard.type("what a mess\n")
    expect(page.locator("#toast")).to_contain_text("looked like typing")
    assert town.status(third) == "pending"


def test_what_was_edited_while_it_was_rejected_is_shown_after_an_undo(site, visit, town):
    post = Post(id="edited", map_id=town.id, text="Soot is bad. It stains.")
    (found,) = mined(post, "Soot is bad.", priority=1.5).suggestions
    argument = found.argument.model_copy(
        update={"passage": Span(text=post.text, start=0, end=len(post.text))}
    )
    site.record(
        results=[PostResult(post=post, suggestions=[found.model_copy(update={"argument": argument})])]
    )
    town.suggest("Second.")
    page = visit("/queue", town)
    press(page, "x", "j")
    expect(page.locator(".item[aria-busy=false]")).to_contain_text("Second.")
    press(page, "x", "r")
    page.get_by_role("button", name="Off topic").click()
    on(page, "")
    site.record(results=[PostResult(post=post.model_copy(update={"text": "Soot is bad. Or is it?"}))])
    press(page, "u")
    on(page, found.id)
    expect(alert(page)).to_contain_text("Its post was edited: the passage was “Soot is bad. It stains.”")
    expect(listed(page).filter(has_text="Soot")).to_have_text("Soot is bad.")
    press(page, "a")
    expect(page.locator("#toast")).to_contain_text("Accepted")
    assert town.node_of(found.id)[0] == "Soot is bad."


def test_a_parent_that_was_searched_for_and_then_reworded_is_shown_anew(visit, town):
    suggestion = town.suggest("First.")
    page = visit("/queue", town)
    go_deaf(page)
    press(page, "p")
    page.keyboard.type("evening buses\n")
    on(page, suggestion)
    town.post("/nodes/buses/reword", text="The villages have plenty of buses.")
    press(page, "a")
    expect(alert(page)).to_contain_text("reworded: it said “The villages have no evening buses.”")
    expect(page.locator(".candidates [aria-pressed=true]")).to_contain_text("plenty of buses")
    assert town.status(suggestion) == "pending"
    on(page, suggestion)
    press(page, "a")
    on(page, "")
    assert town.node_of(suggestion)[1] == "buses"


def test_a_flip_leaves_with_its_parent(visit, town):
    suggestion = town.suggest("First.", candidates=[CANDIDATES[2], CANDIDATES[3]])
    page = visit("/queue", town)
    press(page, "f")
    town.post("/nodes/asthma/remove")
    expect(alert(page)).to_contain_text("“Fumes cause asthma in children.”, has left the map")
    on(page, suggestion)
    press(page, "a")
    on(page, "")
    assert town.node_of(suggestion) == ("First.", "walkers", "pro")


def test_a_repeat_in_a_selection_is_merged(visit, town):
    new, repeat = town.suggest("First."), town.suggest("Cleaner air.", duplicate_of="air")
    page = visit("/queue", town)
    press(page, "X")
    expect(page.locator(".actions")).to_contain_text("2 selected")
    on(page, new)
    press(page, "Enter")
    on(page, "")
    assert (town.status(new), town.status(repeat)) == ("accepted", "merged")


def test_a_new_ranking_refuses_no_rejection(visit, town):
    version = town.get("/tree")["version"]
    texts = ("Bikes are cheap.", "Late trams cost people their jobs.", "Bats would return.")
    suggestions = [town.suggest(text, map_version=version) for text in texts]
    page = visit("/queue", town)
    town.post("/nodes", parent_id="thesis", relation="con", text="The trams are often late.")
    eventually(lambda: "ranked again" in [event["reason"] for event in town.get("/audit")["events"]])
    press(page, "X")
    expect(page.locator(".actions")).to_contain_text("3 selected")
    on(page, suggestions[0])
    press(page, "r")
    page.get_by_role("button", name="Off topic").click()
    expect(page.locator("#toast")).to_have_text("Rejected 3 suggestions.")


def test_drafts_and_undo_outlast_the_map_and_a_reload(visit, town):
    first, second = town.suggest("First."), town.suggest("Second.")
    page = visit("/queue", town)
    press(page, "a")
    on(page, second)
    press(page, "2", "f", "e")
    page.keyboard.type(" And more.\n")
    on(page, second)
    press(page, "v")
    expect(page.get_by_text("Candidates are shaded")).to_be_visible()
    page.go_back()
    on(page, second)
    expect(page.locator(".wording")).to_have_text("Second. And more.")
    press(page, "r")
    page.keyboard.type("half a reas")
    page.reload()
    on(page, second)
    press(page, "r")
    expect(page.get_by_label("your own words")).to_have_value("half a reas")
    press(page, "Escape", "u")
    on(page, first)
    press(page, "j")
    on(page, second)
    press(page, "a")
    on(page, first)
    assert town.node_of(second) == ("Second. And more.", "trade", "pro")


def test_an_item_that_fails_to_load_says_so_and_the_keys_live_on(visit, town):
    first, second, third = (town.suggest(f"Claim {n}.") for n in range(3))
    page = visit("/queue", town)
    page.route(f"**/suggestions/{second}", lambda route: route.abort())
    page.reload()
    on(page, first)
    press(page, "a")
    expect(page.locator(".item")).to_contain_text("didn't load")
    expect(page.locator(".item")).not_to_contain_text("Claim 0.")
    press(page, "s")
    on(page, third)
    press(page, "k")
    expect(button(page, "Try again")).to_be_visible()
    page.unroute_all()
    button(page, "Try again").click()
    expect(page.locator("mark.claim")).to_have_text("Claim 1.")


def test_a_decision_whose_answer_is_lost_is_made_once_and_can_be_undone(visit, town):
    first, second = town.suggest("First."), town.suggest("Second.")
    page = visit("/queue", town)
    page.route("**/decisions", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "a")
    expect(page.locator("#toast")).to_contain_text("Accepted “First.”")
    on(page, second)
    press(page, "u")
    on(page, first)
    assert town.status(first) == "pending"


def test_a_phone_shows_the_parent_whole_opens_items_at_their_top_and_keeps_its_buttons_still(visit, town):
    deep = [node for node in LONG_NODES if node["id"].endswith("-3")][:5]
    candidates = [Candidate(node_id=node["id"], text="", relation="pro", score=0.2) for node in deep]
    first, second = (
        town.suggest(f"Claim {n}.", {"text": f"Claim {n}. " + "And so on. " * 80 * n}, candidates=candidates)
        for n in range(2)
    )
    page = visit("/queue", town)

    def places():
        return {each.inner_text(): each.bounding_box() for each in page.locator(".actions button").all()}

    before = places()
    page.locator(".candidates .option").last.click()
    chosen = page.locator(".candidates [aria-pressed=true] .clamp")
    expect(chosen).to_have_text(deep[-1]["text"])
    assert chosen.evaluate("text => text.scrollHeight <= text.clientHeight")
    expect(page.locator(".byline")).not_to_be_in_viewport()
    page.locator(".actions [data-key=a]").click()
    on(page, second)
    expect(page.locator(".byline")).to_be_in_viewport(ratio=1)
    assert places() == before
    assert town.node_of(first)[1] == deep[-1]["id"]


def test_select_all_and_the_count_of_new_ones_are_true(visit, town):
    suggest_many(town, 85)
    page = visit("/queue", town)
    press(page, "X")
    expect(page.locator(".actions")).to_contain_text("85 selected")

    for author in ("ann", "bob", "cy"):
        town.suggest("Soot blackens the old walls.", {"author": author}, map_version=1)
    town.suggest("A lone voice.")
    eventually(lambda: sum(town.get("/suggestions")["lane_counts"].values()) == 87)
    expect(page.locator(".fresh")).to_contain_text("Show 2 new")
    page.locator(".fresh").click()
    expect(listed(page).filter(has_not_text="Claim")).to_have_count(2)
