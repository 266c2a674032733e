"""What the other pages say is true, current, and written for the person at them."""

import pytest
from playwright.sync_api import expect

from argraft_core.api.intake import Failure, PostResult
from argraft_core.posts import Post
from support.browsing import button, go_deaf, listed, on, on_a_phone, press
from support.embedded import eventually
from support.seeded_points import VOTE, make_point

pytestmark = [pytest.mark.browser, on_a_phone]


def test_a_passage_of_html_is_placed_without_its_markup_and_its_undo_is_told_truly(site, visit, town):
    text = '<p>Soot <a href="https://x.example">blackens</a> walls &amp; lungs.</p>'
    site.record(results=[PostResult(post=Post(id="p", map_id=town.id, text=text))])
    page = visit("/posts", town)
    button(page, "Place a passage").click()
    press(page, "Enter")
    expect(listed(page)).to_have_text(["Soot blackens walls & lungs."])
    page.goto(f"/audit?map={town.id}")
    button(page, "Undo").first.click()
    button(page.get_by_role("dialog"), "Undo").click()
    expect(page.locator("#toast")).to_contain_text("Undone")
    page.goto(f"/posts?map={town.id}")
    expect(page.locator("article")).to_contain_text("Withdrawn: placing it by hand was undone")


def test_a_contributor_keeps_a_draft_and_learns_each_arguments_fate(site, visit, town):
    page = visit("/contribute", town, role="contributor")
    page.get_by_label("One point").fill("Bats would return.")
    page.get_by_role("link", name="Map", exact=True).click()
    page.go_back()
    page.reload()
    expect(page.get_by_label("One point")).to_have_value("Bats would return.")

    def send(text):
        headers = {"X-CSRF-Token": page.locator("body").get_attribute("data-csrf")}
        sent = page.request.post(f"/api/v1{town.route}/contributions", data={"text": text}, headers=headers)
        return sent.json()["entry"]["suggestion"]["id"]

    town.decide(send("Bats would return."), "reject", reason="Off topic")
    town.decide(send("Fumes smell."), "merge", into_id="air")
    town.decide(send("Trams are quiet."))
    send("Bikes are cheap.")
    town.suggest("A namesake on the forum.", {"author": page.user})
    page.get_by_role("button", name="See where it fits").click()
    page.get_by_role("button", name="Send it").click()
    expect(
        page.get_by_text("Not sent again. You sent this before, and it was rejected: Off topic")
    ).to_be_visible()
    page.locator("main").get_by_role("link", name="Your arguments").click()
    expect(page.locator("article .tag")).to_have_text(["Waiting", "Accepted", "Merged", "Rejected"])
    expect(page.locator("article").last).to_contain_text("Reason: Off topic")
    page.get_by_role("link", name="See it on the map").first.click()
    expect(page.get_by_role("heading", name="Trams are quiet.")).to_be_visible()


def test_settings_that_were_left_open_follow_others_and_save_only_what_was_edited(site, visit, town):
    def set_mode(mode):
        site.api.patch(f"{town.route}/settings", json={"mode": mode}).raise_for_status()

    page = visit("/settings", town)
    page.get_by_label("Topic").fill("Cars")
    set_mode("auto")
    expect(page.get_by_text("Just changed by admin: Mode.")).to_be_visible()
    expect(page.get_by_label("Topic")).to_have_value("Cars")
    go_deaf(page)
    set_mode("review")
    page.get_by_label("Topic").fill("Cars")
    button(page, "Save").click()
    expect(page.locator("#toast")).to_contain_text("Saved")
    assert town.get("/settings")["settings"].items() >= {"topic": "Cars", "mode": "review"}.items()


def test_a_replayed_letter_that_fails_again_is_said_to(site, visit, town):
    post = Post(id="deep", map_id=town.id, text="<blockquote>" * 60 + "Soot is bad.")
    value = post.model_dump_json().encode()
    site.record(failures=[Failure(value=value, reason="x", origin="inbox", map_id=town.id, post_id=post.id)])
    page = visit("/dead-letters", role="admin")
    button(page.get_by_role("row", name=town.id).first, "Replay").click()
    expect(page.locator("#toast")).to_contain_text("Any that fails comes back here")
    expect(page.locator("main [role=alert]")).to_contain_text("1 post failed again")
    expect(page.locator("main [role=alert]")).to_contain_text("ARGRAFT_MAX_MARKUP_DEPTH sets it.")


def test_a_file_that_is_no_text_is_refused_in_whole_sentences_with_the_pages_own_remedy(visit, town):
    page = visit("/files", town, role="admin")
    file = {"name": "posts.csv", "mimeType": "text/csv", "buffer": bytes(range(256)) * 9}
    page.locator("input[type=file]").last.set_input_files(file)
    expect(page.locator(".notice.failure:visible")).to_have_text(
        "This is not a text file. If it is one, choose its encoding below."
    )
    expect(page.get_by_label("Encoding")).to_be_visible()


def test_filters_ignore_letter_case_and_the_kind_of_quote_and_nonsense_finds_nothing(visit, town):
    town.suggest("We don't need cars.", {"author": "Ann"})
    town.suggest("Buses are late.")
    eventually(lambda: town.get("/points", author="Ann")["total"])
    page = visit("/points", town, query={"author": "ann", "words": "don’t"})
    expect(page.locator(".voice:has(:checked) .passage")).to_contain_text(["We don't need cars."])
    page.goto(f"/posts?map={town.id}&author=ann&words=don’t")
    expect(page.locator("article")).to_have_count(1)
    page.goto(f"/contribute?map={town.id}")
    page.get_by_label("A few keywords").fill("xqzv blorp")
    press(page, "Enter")
    expect(page.get_by_text("Nothing in the map is about that.")).to_be_visible()


def test_errors_name_no_id_or_variable_and_lead_to_signing_in(visit, town):
    point, _ = make_point(town, *VOTE)
    page = visit("/points", town, query={"suggestion": "0123abcd"})
    expect(page.locator("#toast span")).to_have_text("That suggestion is no longer in the map.")
    press(page, "e")
    page.get_by_label("The wording").fill("Long. " * 1000)
    press(page, "Enter")
    on(page, point)
    press(page, "a")
    expect(page.locator("#toast span")).to_have_text(
        "The node's length in characters is 5,999, past the limit of 5,000."
    )
    page.context.clear_cookies()
    press(page, "a")
    expect(page.locator("#toast span")).to_have_text("You are signed out. Sign in")
    page.locator("#toast").get_by_role("link", name="Sign in").click()
    expect(page.get_by_role("heading", name="Sign in to Argraft")).to_be_visible()
