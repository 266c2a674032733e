"""The queue decides what the moderator saw and meant, and loses none of their work."""

import pytest
from playwright.sync_api import expect

from support.browsing import (
    button,
    go_deaf,
    marked,
    notice,
    on,
    on_a_phone,
    open_on,
    press,
    shown_voices,
    ticked_voices,
    toast,
)
from support.embedded import eventually
from support.seeded_points import CRACKS, STONE, VOTE, make_point, points_of, statuses

pytestmark = pytest.mark.browser


def edit_post(town, suggestion_id, form):
    post = town.get(f"/suggestions/{suggestion_id}")["post"]
    town.suggest(
        post["text"], {"id": post["id"], "author": post["author"], "text": form.format(post["text"])}
    )


def lose_answers(page):
    page.route("**/voice-decisions", lambda route: (route.fetch(), route.abort()))


@pytest.mark.parametrize("heard", [True, False], ids=["heard", "unheard"])
def test_an_edit_outside_the_passage_is_shown_before_the_point_is_decided(visit, town, heard):
    point, voices = make_point(town, *STONE)
    page = open_on(visit, town, point)
    if not heard:
        go_deaf(page)
    on(page, point)
    press(page, "e")
    page.keyboard.type(" Mine.\n")
    edit_post(town, voices[STONE[0]], "{} EDIT: I take this back." if heard else "EDIT: I take this back. {}")
    if not heard:
        press(page, "a")
    expect(notice(page)).to_contain_text("edited")
    expect(page.locator(".voice .post-text:visible")).to_contain_text("I take this back")
    assert page.get_by_label("The wording").input_value().endswith(" Mine.")
    assert statuses(town, voices.values()) == ["pending"] * 3
    on(page, point)
    press(page, "a")
    toast(page, "with 3 voices")


@pytest.mark.parametrize("late", ["key", "dialog"])
def test_of_two_moderators_one_wins_whole_and_the_other_is_told_who(visit, town, other_chromium, late):
    point, _ = make_point(town, *STONE)
    winner, loser = open_on(visit, town, point), open_on(visit, town, point, browser=other_chromium)
    if late == "key":
        go_deaf(loser)
        on(loser, point)
    else:
        press(loser, "r")
        loser.keyboard.type("my own reason")
    odd, nodes = shown_voices(winner)[2], len(town.nodes())
    press(winner, "3", "a")
    toast(winner, "with 2 voices")

    press(loser, "a" if late == "key" else "Enter")
    toast(loser, winner.user)
    assert (town.status(odd), len(town.nodes())) == ("pending", nodes + 1)
    expect(loser.locator(".voice")).to_have_count(1)
    if late == "dialog":
        on(loser, point)
        press(loser, "r")
        expect(loser.get_by_label("your own words")).to_have_value("my own reason")


def test_words_that_another_moderator_rejected_make_no_node(visit, town, other_chromium):
    point, voices = make_point(town, *STONE)
    winner, loser = open_on(visit, town, point), open_on(visit, town, point, browser=other_chromium)
    go_deaf(loser)
    on(loser, point)
    words, nodes = loser.get_by_label("The wording").input_value(), town.nodes()
    for text in set(STONE) - {words}:
        winner.locator(f".voice[data-id='{voices[text]}'] input").uncheck()
    press(winner, "d")
    toast(winner, "Rejected 1 voice")
    press(loser, "a")
    toast(loser, winner.user)
    assert town.nodes() == nodes
    expect(loser.get_by_label("The wording")).not_to_have_value(words)


def test_a_double_click_decides_one_point(visit, town):
    (stone, _), (vote, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    page = open_on(visit, town, stone)
    # The worst moment for the second click is the one at which the next point shows, however slow the server.
    page.locator(".actions [data-key=a]").evaluate(
        """(accept, next) => new Promise((done) => {
            accept.click();
            const watch = setInterval(() => {
                if (!document.querySelector(`.item[data-id="${next}"]`)) return;
                clearInterval(watch);
                accept.click();
                done();
            }, 5);
        })""",
        vote,
    )
    expect(page.locator(".item[aria-busy=false]")).to_be_visible()
    assert statuses(town, votes.values()) == ["pending"] * 2


def test_a_split_keeps_the_checked_voices_and_ticks_no_other(visit, town):
    point, _ = make_point(town, *CRACKS)
    page = open_on(visit, town, point)
    checked = shown_voices(page)[3:]
    press(page, "1", "2", "3", "S")
    toast(page, "Split off 3 voices")
    on(page, point)
    assert ticked_voices(page) == checked
    # The point's centre has moved, and so may its nearest voices.
    page.reload()
    on(page, point)
    assert ticked_voices(page) == checked


def test_a_join_keeps_the_checked_voices_and_ticks_no_other(visit, town):
    (vote, _), (cracks, _) = make_point(town, *VOTE), make_point(town, *CRACKS)
    page = open_on(visit, town, vote)
    checked = shown_voices(page)
    press(page, "J")
    page.locator(f"dialog [value='{cracks}']").check()
    press(page, "Enter")
    toast(page, "Joined")
    on(page, vote)
    assert ticked_voices(page) == checked
    assert len(shown_voices(page)) == 7
    press(page, "a")
    toast(page, "with 2 voices")
    assert not [each for each in town.get("/audit")["events"] if each["kind"] == "voices_unticked"]


def test_a_join_is_refused_once_another_moderator_has_split_the_point(visit, town, other_chromium):
    (stone, _), (vote, _) = make_point(town, *STONE), make_point(town, *VOTE)
    winner, loser = open_on(visit, town, stone), open_on(visit, town, vote, browser=other_chromium)
    press(loser, "J")
    loser.locator(f"dialog [value='{stone}']").check()
    press(winner, "3", "S")
    toast(winner, "Split off")
    press(loser, "Enter")
    toast(loser, winner.user)
    assert len(points_of(town)) == 3


def test_a_join_searches_the_whole_queue(visit, town):
    (stone, _), (vote, _) = make_point(town, *STONE), make_point(town, *VOTE)
    page = open_on(visit, town, stone)
    # As in a queue whose first hundred points lack it.
    page.route(
        "**/points?*limit=100*", lambda route: route.continue_(url=f"{route.request.url}&cursor=100"), times=1
    )
    press(page, "J")
    expect(page.get_by_role("dialog")).to_contain_text("No other point")
    page.keyboard.type("referendum")
    expect(page.locator(f"dialog [value='{vote}']")).to_be_visible()


@pytest.mark.parametrize("reloaded", [False, True])
def test_undo_takes_back_the_last_decision_though_its_answers_were_lost(visit, town, reloaded):
    (stone, stones), (vote, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    page = open_on(visit, town, stone)
    press(page, "a")
    on(page, vote)
    lose_answers(page)
    press(page, "a")
    toast(page, "No answer came")
    page.unroute_all()
    if reloaded:
        page.reload()
    expect(page.locator(".item[aria-busy=false]")).to_be_visible()
    press(page, "u")
    toast(page, "Undone")
    assert statuses(town, votes.values()) == ["pending"] * 2
    assert "pending" not in statuses(town, stones.values())
    on(page, vote)
    press(page, "u")
    on(page, stone)


def test_a_point_that_fits_no_parent_says_so_and_gets_a_new_one(visit, town):
    suggestion = town.suggest("Jazz is better than opera.", fit="nowhere")
    (point,) = eventually(lambda: points_of(town))
    page = open_on(visit, town, point)
    expect(page.locator(".parents .advice")).to_contain_text("Create a missing parent")
    page.get_by_role("button", name="New parent").click()
    page.get_by_label("The new parent", exact=True).fill("Music matters to the town.")
    page.get_by_label("Con:").check()
    button(page, "Choose").click()
    on(page, point)
    expect(page.locator(".parents [aria-pressed=true]")).to_contain_text("Music matters to the town.")
    press(page, "a")
    toast(page, "Accepted")
    _, parent, side = town.node_of(suggestion)
    made = town.nodes()[parent]
    assert (made["text"], made["parent_id"], made["relation"]) == (
        "Music matters to the town.",
        "thesis",
        "con",
    )
    assert side == "pro"


def test_two_contributors_of_one_sentence_both_get_the_reason(site, visit, town):
    for _ in range(2):
        with site.client(site.add_user("contributor")[1]) as contributor:
            sent = contributor.post(f"/api/v1{town.route}/contributions", json={"text": "Bats would return."})
            sent.raise_for_status()
    eventually(lambda: [len(own) for own in points_of(town).values()] == [2])
    page = visit("/points", town)
    expect(page.locator(".list li")).to_have_count(1)
    expect(page.locator(".item[aria-busy=false] .voice")).to_have_count(2)
    press(page, "0", "r")
    page.keyboard.type("No bats live here\n")
    toast(page, "Rejected")
    entries = town.get("/suggestions", status="rejected")["entries"]
    assert [entry["reason"] for entry in entries] == ["No bats live here"] * 2
    toast(page, "Rejected 2 voices")


def test_a_typed_wording_is_still_shown_once_another_has_decided_the_point(visit, town):
    point, voices = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "e", "Control+a")
    page.keyboard.type("Ask the people.\n")
    town.post("/voice-decisions", kind="reject", suggestion_ids=list(voices.values()))
    expect(page.get_by_text("Your wording was “Ask the people.”")).to_be_visible()


def test_a_decision_says_what_stood_above_it_on_the_screen(visit, town):
    make_point(town, *VOTE)
    make_point(town, *STONE)
    first, second = points_of(town)
    page = open_on(visit, town, second)
    with page.expect_request("**/voice-decisions") as sent:
        press(page, "a")
    assert sent.value.post_data_json["list_seen"] == {"sought": False, "above": [first]}


def test_a_typed_wording_stays_among_the_wordings(visit, town):
    point, _ = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "e", "Control+a")
    page.keyboard.type("Ask the people.\n")
    offered = []
    for _ in range(3):
        press(page, "w")
        offered.append(page.get_by_label("The wording").input_value())
    assert sorted(offered) == sorted([*VOTE, "Ask the people."])


def test_anothers_accept_is_told_once_and_their_undo_brings_the_point_back(visit, town, other_chromium):
    point, _ = make_point(town, *STONE)
    ann, watcher = open_on(visit, town, point), open_on(visit, town, point, browser=other_chromium)
    press(ann, "a")
    expect(watcher.locator(".totals")).to_contain_text("0 points")
    expect(watcher.locator(".item")).to_contain_text(f"Accepted by {ann.user}.")
    expect(watcher.locator(".item")).not_to_contain_text("Merged by")

    on(ann, "")
    press(ann, "u")
    expect(watcher.locator(".voice:visible")).to_have_count(3)
    expect(watcher.locator(".item")).not_to_contain_text("Accepted by")


def test_a_parent_under_the_thesis_is_not_labelled_the_thesis(visit, town):
    point, _ = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "p")
    page.keyboard.type("evening buses\n")
    on(page, point)
    expect(page.locator(".parents [aria-pressed=true] .trail")).to_have_text("Under the thesis")


@on_a_phone
def test_tab_leads_from_the_search_for_a_parent_to_its_side(visit, town):
    point, _ = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "p")
    expect(page.get_by_role("dialog").get_by_role("option").nth(5)).to_be_attached()
    press(page, "Tab")
    expect(page.locator("dialog input[type=radio]:focus")).to_have_count(1)
    press(page, "Enter")
    on(page, point)


def test_a_new_parent_of_spaces_is_refused_in_its_dialog(visit, town):
    make_point(town, *VOTE)
    page = visit("/points", town)
    press(page, "n")
    page.keyboard.type("   \n")
    expect(page.locator("dialog [role=alert]")).to_contain_text("needs a wording")


def test_a_voice_that_comes_unasked_is_neither_shown_nor_decided(visit, town):
    point, _ = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    checked = shown_voices(page)
    other, late = make_point(town, *STONE)
    town.post(f"/points/{other}/join", into_id=point)
    expect(page.get_by_role("button", name="Show more (3 left)")).to_be_visible()
    assert shown_voices(page) == checked
    page.reload()
    on(page, point)
    assert ticked_voices(page) == checked
    press(page, "d")
    toast(page, "Rejected 2 voices")
    assert statuses(town, late.values()) == ["pending"] * 3


def test_a_post_that_was_edited_while_rejected_is_shown_after_the_undo(visit, town):
    point, voices = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "d")
    on(page, "")
    edit_post(town, voices[VOTE[0]], "{} Or is it?")
    press(page, "u")
    expect(notice(page)).to_contain_text("was edited")
    expect(page.locator(".voice .post-text:visible")).to_contain_text("Or is it?")


def test_a_flip_leaves_with_its_parent(visit, town):
    point, voices = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "p")
    page.keyboard.type("cause asthma\n")
    on(page, point)
    press(page, "f")
    town.post("/nodes/asthma/remove")
    expect(notice(page)).to_contain_text("The parent that you chose has left the map.")
    on(page, point)
    place = (
        marked(page, "parents"),
        page.locator(".parents [aria-pressed=true] .side").inner_text().strip("?"),
    )
    press(page, "a")
    toast(page, "Accepted")
    assert town.node_of(voices[VOTE[0]])[1:] == place


def test_typing_never_runs_as_keys_and_a_reason_outlasts_a_reload(visit, town):
    point, voices = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    page.keyboard.type("what a mess\n")
    toast(page, "looked like typing")
    press(page, "Escape", "r")
    page.keyboard.type("2 say as")
    page.reload()
    on(page, point)
    press(page, "r", "End")
    page.keyboard.type(" much\n")
    toast(page, "Rejected")
    assert {town.entry(each)["reason"] for each in voices.values()} == {"2 say as much"}


def test_a_typed_wording_does_not_outlive_the_deletion_of_a_voices_post(site, visit, town):
    point, voices = make_point(town, *STONE)
    page = open_on(visit, town, point)
    wording = page.get_by_label("The wording")
    words = wording.input_value()
    press(page, "e")
    page.keyboard.type(" Mine.\n")
    deletion = {"id": town.entry(voices[words])["suggestion"]["post_id"], "map_id": town.id, "deleted": True}
    site.api.post("/posts", json=[deletion]).raise_for_status()
    expect(page.locator(".voice")).to_have_count(2)
    assert words not in wording.input_value()
    expect(notice(page)).to_contain_text("deleted")
    on(page, point)
    wording.fill("Typed since.")
    page.reload()
    expect(wording).to_have_value("Typed since.")
