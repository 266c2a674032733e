import pytest
from playwright.sync_api import expect

from support.browsing import listed, on, on_both_screens, press
from support.relay import relay

pytestmark = [pytest.mark.browser, on_both_screens]


def test_a_whole_review_needs_only_the_keyboard(visit, town):
    plain, second, reworded, searched, orphan = (town.suggest(f"Claim {n}.") for n in range(5))
    repeat = town.suggest("The air would be better.", duplicate_of="air")
    skipped, rejected = (town.suggest(f"Claim {n}.") for n in range(5, 7))
    twin = town.suggest("The shops' trade would suffer.")
    page = visit("/queue", town)

    press(page, "?")
    expect(page.get_by_role("dialog")).to_contain_text("Create a missing parent")
    press(page, "Escape")
    on(page, plain)
    press(page, "Enter")
    on(page, second)
    press(page, "2", "f", "a")
    on(page, reworded)
    press(page, "e", "Control+a")
    page.keyboard.type("Better words.\n")
    on(page, reworded)
    press(page, "a")
    on(page, searched)
    press(page, "p")
    page.keyboard.type("evening buses\n")
    on(page, searched)
    press(page, "a")
    on(page, orphan)
    press(page, "n")
    page.keyboard.type("A missing step.")
    press(page, "Tab", "ArrowDown", "Enter")
    on(page, orphan)
    press(page, "a")
    on(page, repeat)
    press(page, "Enter")
    on(page, skipped)
    press(page, "s")
    on(page, rejected)
    press(page, "r", "2", "Enter")
    on(page, twin)
    press(page, "m", "ArrowDown")
    expect(page.locator("dialog [aria-selected=true]")).to_be_visible()
    press(page, "Enter")
    on(page, skipped)

    assert town.node_of(plain) == ("Claim 0.", "air", "pro")
    assert town.node_of(second) == ("Claim 1.", "trade", "pro")
    assert town.node_of(reworded) == ("Better words.", "air", "pro")
    assert town.node_of(searched) == ("Claim 3.", "buses", "pro")
    made = town.nodes()[town.node_of(orphan)[1]]
    assert (made["text"], made["parent_id"]) == ("A missing step.", "trade")
    assert (town.status(repeat), town.entry(repeat)["node_id"]) == ("merged", "air")
    assert (town.status(twin), town.entry(twin)["node_id"]) == ("merged", "trade")
    assert (town.status(rejected), town.entry(rejected)["reason"]) == ("rejected", "Off topic")
    assert town.status(skipped) == "pending"


def test_an_item_shows_its_passage_evidence_source_and_candidates(visit, town):
    text = "😀😀 Well. Soot blackens the walls. The church was washed twice. Bye."
    post = {"text": text, "url": "https://forum.example/t/1"}
    town.suggest("Soot blackens the walls.", post, evidence="The church was washed twice.", flags=["sarcasm"])
    page = visit("/queue", town)
    expect(page.locator("mark.claim")).to_have_text("Soot blackens the walls.")
    expect(page.locator("mark.evidence")).to_have_text("The church was washed twice.")
    expect(page.get_by_role("link", name="Source")).to_have_attribute("href", "https://forum.example/t/1")
    expect(page.locator(".candidates .side")).to_have_text(["pro?", "con?", "pro?", "pro?", "pro?"])
    expect(page.locator(".candidates .score")).to_have_text(["60%", "20%", "10%", "5%", "3%"])
    expect(page.locator(".candidates .trail").nth(2)).to_have_text("ThesisThe air would be cleaner.")
    press(page, "v")
    page.get_by_role("button", name="Fit").click()
    expect(page.locator(".node.candidate .share")).to_have_text(["3%", "60%", "10%", "20%", "5%"])


def test_undo_takes_back_one_decision_after_another(visit, town):
    first, second = town.suggest("First."), town.suggest("Second.")
    before = town.nodes()
    page = visit("/queue", town)
    press(page, "a")
    on(page, second)
    press(page, "r", "1", "Enter")
    expect(page.get_by_text("The queue is clear")).to_be_visible()
    on(page, "")
    press(page, "u")
    on(page, second)
    press(page, "u")
    on(page, first)
    expect(listed(page)).to_have_text(["First.", "Second."])
    assert town.nodes() == before
    press(page, "a")
    on(page, second)
    assert town.status(first) == "accepted"


def test_a_bulk_decision_has_one_undo(visit, town):
    first, second, third = (town.suggest(text) for text in ("First.", "Second.", "Third."))
    page = visit("/queue", town)
    press(page, "x", "j", "j")
    on(page, third)
    press(page, "x")
    expect(page.locator(".actions")).to_contain_text("2 selected")
    press(page, "a")
    on(page, second)
    assert [town.status(one) for one in (first, second, third)] == ["accepted", "pending", "accepted"]
    press(page, "u")
    on(page, first)
    assert [town.status(one) for one in (first, second, third)] == ["pending"] * 3


def test_of_two_moderators_one_wins_and_the_other_is_told_who(visit, town):
    contested, following = town.suggest("Contested."), town.suggest("Following.")
    winner, watcher, latecomer = (visit("/queue", town) for _ in range(3))
    # The latecomer hears nothing, as when both press in the same instant.
    latecomer.route("**/events*", lambda route: route.abort())
    latecomer.reload()
    on(latecomer, contested)

    press(winner, "a")
    on(winner, following)
    expect(watcher.locator(".item [role=alert]")).to_have_text(f"Accepted by {winner.user}.")
    expect(listed(watcher)).to_have_text(["Contested.", "Following."])
    press(latecomer, "2", "a")
    expect(latecomer.locator("#toast")).to_contain_text(winner.user)
    expect(latecomer.locator(".item [role=alert]")).to_have_text(f"Accepted by {winner.user}.")
    assert town.node_of(contested) == ("Contested.", "air", "pro")


@pytest.mark.parametrize("changed", ["post", "parent"])
def test_an_item_that_changed_meanwhile_is_shown_again(visit, town, changed):
    suggestion = town.suggest("Soot blackens the walls.", {"id": "edited"})
    page = visit("/queue", town)
    if changed == "post":
        town.suggest("Soot blackens the walls.", {"id": "edited", "text": "Not so: Soot blackens the walls."})
    else:
        town.post("/nodes/air/reword", text="Not so: the air would be worse.")
    press(page, "a")
    expect(page.locator(".item [role=alert]")).to_contain_text("Look again")
    expect(page.locator(".item")).to_contain_text("Not so:")
    assert town.status(suggestion) == "pending"
    on(page, suggestion)
    press(page, "a")
    on(page, "")
    assert town.status(suggestion) == "accepted"


def test_a_dropped_connection_resumes_without_a_gap_and_the_list_never_jumps(site, visit, town):
    first, second = town.suggest("First."), town.suggest("Second.")
    with relay(site.url) as network:
        page = visit("/queue", town, origin=network.url)
        town.suggest("Before the cut.")
        expect(page.locator(".fresh")).to_contain_text("Show 1 new")
        network.cut = True
        expect(page.locator(".live")).to_have_text("Reconnecting…")
        town.suggest("During the cut.")
        town.decide(second, "reject")
        network.cut = False
        expect(page.locator(".fresh")).to_contain_text("Show 2 new")
        expect(page.locator(".list .settled")).to_contain_text("Rejected by admin")
        expect(listed(page)).to_have_text(["First.", "Second."])
        press(page, ".")
        expect(listed(page)).to_have_text(["First.", "Before the cut.", "During the cut."])
        on(page, first)


def test_a_failed_decision_says_so_and_keeps_what_was_typed(site, visit, town):
    suggestion = town.suggest("First.")
    with relay(site.url) as network:
        page = visit("/queue", town, origin=network.url)
        network.cut = True
        press(page, "r")
        page.get_by_label("your own words").fill("My long reason")
        press(page, "Enter")
        expect(page.locator("dialog [role=alert]")).to_contain_text("No answer came")
        expect(page.get_by_label("your own words")).to_have_value("My long reason")
        press(page, "Escape", "e")
        page.keyboard.type(" And more.\n")
        on(page, suggestion)
        press(page, "a")
        expect(page.locator("#toast")).to_contain_text("No answer came")
        network.cut = False
        press(page, "a")
        on(page, "")
    assert town.node_of(suggestion)[0] == "First. And more."


def test_lanes_and_search_narrow_the_list(visit, town):
    town.suggest("About soot.")
    town.suggest("About trams.", {"author": "user2"}, fit="unsure")
    town.suggest("About cats.", fit="nowhere")
    page = visit("/queue", town)
    expect(page.locator(".lanes .count")).to_have_text(["3", "1", "0", "1", "1"])
    press(page, "[")
    expect(listed(page)).to_have_text(["About cats."])
    press(page, "]", "/")
    page.keyboard.type("TRAMS\n")
    expect(listed(page)).to_have_text(["About trams."])
    page.reload()
    expect(listed(page)).to_have_text(["About trams."])


def test_a_read_only_user_can_look_but_not_decide(visit, town):
    first, second = town.suggest("First."), town.suggest("Second.")
    page = visit("/queue", town, role="read-only")
    expect(page.locator(".actions button")).to_have_text(["Skips"])
    press(page, "a", "j")
    on(page, second)
    assert town.status(first) == "pending"
