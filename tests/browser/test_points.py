import pytest
from playwright.sync_api import expect

from argraft_core.api.reading_turns import LeaseAnswers
from argraft_core.arguments import Span
from argraft_core.posts import Post
from support.browsing import (
    button,
    go_deaf,
    listed,
    marked,
    on,
    on_a_phone,
    on_both_screens,
    open_on,
    press,
    shown_voices,
    ticked_voices,
    toast,
)
from support.embedded import eventually
from support.seeded_points import STONE, VOTE, make_point, points_of, read_point, statuses
from support.site import mined

pytestmark = pytest.mark.browser


def test_one_key_accepts_the_ticked_voices_and_one_undo_takes_it_back(visit, town):
    point, _ = make_point(town, *STONE)
    page = open_on(visit, town, point)
    expect(page.locator(".tally")).to_contain_text("3 people say this")
    first, second, third = shown_voices(page)
    press(page, "2", "ArrowRight", "f", "e", "Control+a")
    page.keyboard.type("Traffic damages old buildings.")
    press(page, "Enter")
    parent = marked(page, "parents")
    side = page.locator(".parents [aria-pressed=true] .side").inner_text()
    assert statuses(town, [first, second, third]) == ["pending"] * 3

    press(page, "a")
    toast(page, "with 2 voices")
    assert statuses(town, [first, second, third]) == ["accepted", "pending", "merged"]
    assert town.node_of(third) == ("Traffic damages old buildings.", parent, side)
    assert "1 voice will not be offered for “Traffic damages old buildings.” again." in [
        event["summary"] for event in town.get("/audit")["events"]
    ]

    page.reload()
    expect(button(page, "Undo u")).to_be_enabled()
    press(page, "u")
    toast(page, "Undone")
    assert statuses(town, [first, second, third]) == ["pending"] * 3
    expect(page.get_by_label("The wording")).to_have_value("Traffic damages old buildings.")
    expect(page.locator(f".voice[data-id='{second}'] input")).not_to_be_checked()


@on_both_screens
def test_only_matched_voices_come_ticked_and_the_weak_are_folded_away(visit, town):
    town.kinds[odd := "Lorries shake the bus shelter, but that is no matter."] = "another thing"
    point, voices = make_point(town, *STONE, odd)
    page = open_on(visit, town, point)
    expect(page.locator(".tally")).to_contain_text("3 people say this")
    assert ticked_voices(page) == shown_voices(page)
    assert set(shown_voices(page)) == {voices[each] for each in STONE}
    expect(page.locator(".voice .side")).to_have_text(["pro"] * 3)
    page.get_by_role("button", name="Show those that are only near (1)").click()
    near = page.locator(f".voice[data-id='{voices[odd]}']")
    expect(near.locator(".near")).to_be_visible()
    expect(near.locator("input")).not_to_be_checked()
    on(page, point)
    page.locator(".actions [data-key=a]").click()
    toast(page, "with 3 voices")
    # Nobody has judged it, so it teaches nothing.
    assert not [each for each in town.get("/audit")["events"] if each["kind"] == "voices_unticked"]


def test_a_voice_shows_its_claim_marked_among_the_nearest_words(site, visit, town):
    before, claim = "I have lived by the church for thirty years now, and so I know.", STONE[0]
    result = mined(Post(id="long", map_id=town.id, text=f"{before} {claim}"), claim)
    (own,) = result.suggestions
    passage = Span(text=result.post.text, start=0, end=len(result.post.text))
    own = own.model_copy(update={"argument": own.argument.model_copy(update={"passage": passage})})
    site.record(results=[result.model_copy(update={"suggestions": [own]})])
    (point,) = eventually(lambda: points_of(town))
    page = open_on(visit, town, point)
    expect(page.locator(".voice b.claim")).to_have_text(claim)
    expect(page.locator(".voice .passage")).to_contain_text(f"… years now, and so I know. {claim}")


def test_with_no_reader_the_queue_works_and_says_why_and_a_later_reading_is_offered(site, visit, town):
    point, voices = make_point(town, *STONE, read=False)
    site.turns.record_answers(LeaseAnswers(map_id=town.id, trouble="the reader's model is missing."))
    page = open_on(visit, town, point)
    expect(page.locator(".unread")).to_contain_text(
        "No second reading for now: the reader's model is missing. "
    )
    expect(page.locator(".reading")).to_have_text("Second reading: 0 of 3 passages")
    expect(page.locator(".tally")).to_contain_text("Not read yet")
    own = voices[page.get_by_label("The wording").input_value()]
    assert (ticked_voices(page), len(shown_voices(page))) == ([own], 3)
    press(page, "2", "a")
    toast(page, "with 2 voices")
    press(page, "u")
    on(page, point)

    read_point(town, point)
    expect(page.locator(".unread")).to_be_hidden()
    assert len(ticked_voices(page)) == 2
    page.get_by_role("button", name="It has now been read").click()
    expect(page.locator(".voice :checked")).to_have_count(3)


def test_one_key_merges_or_rejects_and_typing_is_no_command(visit, town):
    (stone, stones), (vote, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    page = open_on(visit, town, stone)
    page.keyboard.type("bad argument")
    press(page, "Escape")
    assert statuses(town, stones.values()) == ["pending"] * 3

    press(page, "]")
    into = marked(page, "repeats")
    press(page, "m")
    on(page, vote)
    assert {town.entry(each)["node_id"] for each in stones.values()} == {into}
    press(page, "d")
    expect(page.get_by_text("No points are waiting")).to_be_visible()
    assert statuses(town, votes.values()) == ["rejected"] * 2

    press(page, "u")
    on(page, vote)
    press(page, "r")
    page.keyboard.type("a matter of procedure\n")
    toast(page, "Rejected 2 voices")
    assert {town.entry(each)["reason"] for each in votes.values()} == {"a matter of procedure"}


def test_a_decision_names_only_the_voices_that_were_shown(visit, town):
    places = "church", "abbey", "guildhall", "castle", "bridge", "school", "inn", "mill", "gatehouse"
    point, voices = make_point(town, *(f"Vibration from lorries cracks the {place}." for place in places))
    page = open_on(visit, town, point)
    nearest = shown_voices(page)
    assert len(nearest) == 5
    press(page, "d")
    toast(page, "Rejected 5 voices")
    assert {each for each in voices.values() if town.status(each) == "rejected"} == set(nearest)

    press(page, "u")
    expect(page.locator(".voice")).to_have_count(5)
    on(page, point)
    before = shown_voices(page)
    press(page, "+")
    expect(page.locator(".voice")).to_have_count(9)
    assert shown_voices(page)[:5] == before


def test_the_wording_is_chosen_and_follows_the_ticks_and_a_post_is_a_key_away(visit, town):
    point, voices = make_point(town, *STONE)
    page = open_on(visit, town, point)
    wording = page.get_by_label("The wording")
    offered = []
    for _ in STONE:
        offered.append(wording.input_value())
        press(page, "w")
    assert sorted(offered) == sorted(STONE)

    page.locator(f".voice[data-id='{voices[offered[0]]}'] input").uncheck()
    expect(wording).to_have_value(offered[1])
    press(page, "o")
    expect(page.locator(".voice .post-text mark")).to_have_count(3)
    page.reload()
    on(page, point)
    expect(wording).to_have_value(offered[1])


def test_a_point_is_split_and_joined_and_both_are_undone(visit, town):
    (stone, stones), (vote, votes) = make_point(town, *STONE), make_point(town, *VOTE)
    before = points_of(town)
    page = open_on(visit, town, stone)
    odd = shown_voices(page)[2]
    press(page, "3", "S")
    expect(listed(page)).to_have_count(3)
    expect(page.locator(".voice")).to_have_count(2)
    assert {odd} in points_of(town).values()

    on(page, stone)
    press(page, "J")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("radio")).to_have_count(2)
    press(page, "Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("Choose a point first")
    page.keyboard.type("referendum")
    press(page, "ArrowDown")
    expect(dialog.get_by_role("radio", checked=True)).to_have_value(vote)
    press(page, "Enter")
    expect(page.locator(".voice")).to_have_count(4)
    assert points_of(town)[stone] == {*stones.values(), *votes.values()} - {odd}

    for voices in (2, 3):
        on(page, stone)
        press(page, "u")
        expect(page.locator(".voice")).to_have_count(voices)
    assert points_of(town) == before
    page.goto(f"/audit?map={town.id}")
    expect(page.locator("main")).to_contain_text("Two points became one, of 4 voices.")
    expect(page.locator("main")).to_contain_text("A new point was made of 1 voice from another.")


def test_the_list_keeps_still_and_the_screen_says_what_changed(visit, town):
    vote, votes = make_point(town, *VOTE)
    page = open_on(visit, town, vote)
    stone, _ = make_point(town, *STONE)
    expect(page.locator(".fresh")).to_contain_text("Show 1 new")
    expect(listed(page)).to_have_count(1)
    on(page, vote)
    press(page, ".")
    expect(listed(page)).to_have_count(2)

    on(page, vote)
    town.decide(votes[VOTE[0]], "reject")
    expect(page.locator(".item .notice[role=alert]")).to_contain_text("1 voice left this point.")
    expect(page.locator(".item .notice[role=alert]")).to_contain_text("Rejected by admin.")
    assert shown_voices(page) == [votes[VOTE[1]]]
    town.post("/voice-decisions", kind="reject", suggestion_ids=list(points_of(town)[stone]))
    expect(page.locator(f".list li.settled[data-id='{stone}']")).to_be_visible()


def test_a_parent_reworded_unheard_refuses_the_decision(visit, town):
    point, voices = make_point(town, *VOTE)
    page = open_on(visit, town, point)
    press(page, "p")
    page.keyboard.type("evening buses\n")
    on(page, point)
    go_deaf(page)
    assert marked(page, "parents") == "buses"
    town.post("/nodes/buses/reword", text="Buses are dear.")
    press(page, "a")
    expect(page.locator(".item .notice[role=alert]")).to_contain_text("The villages have no evening buses.")
    expect(page.locator(".parents [aria-pressed=true]")).to_contain_text("Buses are dear.")
    assert statuses(town, voices.values()) == ["pending"] * 2


def test_a_decision_whose_answer_is_lost_takes_effect_once(visit, town):
    point, _ = make_point(town, *VOTE)
    page, nodes = open_on(visit, town, point), len(town.nodes())
    page.route("**/voice-decisions", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "a")
    toast(page, "with 2 voices")
    assert len(town.nodes()) == nodes + 1


def test_it_says_when_no_parent_is_good_and_a_reader_cannot_decide(visit, town):
    town.suggest("Jazz is better than opera.", fit="unsure")
    (point,) = eventually(lambda: points_of(town))
    page = open_on(visit, town, point, role="read-only")
    expect(page.locator(".parents")).to_contain_text("No parent fits it well. The thesis is offered first.")
    expect(page.locator(".actions button")).to_have_text(["Skips"])
    expect(page.get_by_role("checkbox")).to_have_count(0)
    press(page, "d", "Escape", "n")
    expect(page.locator("dialog")).to_have_count(0)
    assert list(points_of(town)) == [point]


@on_a_phone
def test_on_a_phone_a_point_opens_at_its_top_and_the_buttons_stay(visit, town):
    (stone, _), (vote, _) = make_point(town, *STONE), make_point(town, *VOTE)
    page = open_on(visit, town, stone)
    accept = page.locator(".actions [data-key=a]")
    place = accept.bounding_box()
    first, *others = shown_voices(page)
    page.locator(".voice input").first.tap()
    page.locator(".parents .option").last.tap()
    chosen = page.locator(".parents [aria-pressed=true] .clamp")
    assert chosen.evaluate("text => text.scrollHeight <= text.clientHeight")
    expect(page.locator(".plan")).to_contain_text(chosen.inner_text())
    parent = marked(page, "parents")
    accept.tap()
    on(page, vote)
    assert (town.status(first), town.node_of(others[0])[1]) == ("pending", parent)
    expect(page.get_by_label("The wording")).to_be_in_viewport(ratio=1)
    assert accept.bounding_box() == place


def test_likely_voices_are_confirmed_in_the_panel_and_counted_in_the_overview(visit, town):
    node = town.nodes()["buses"]
    voices = [town.suggest(node["text"], {"author": author}) for author in ("ann", "bo", "cy")]
    eventually(lambda: town.get("/nodes/buses/likely-voices")["total"] == 3)
    page = visit("/map", town, query={"node": "buses"})
    expect(page.locator(".support")).to_have_text("No comment is known to say it.")
    expect(page.locator(".likely .near")).to_have_count(3)
    expect(page.locator(".likely :checked")).to_have_count(0)
    for voice, ticked in zip(voices, (True, True, False), strict=True):
        page.locator(f".voice[data-id='{voice}'] input").set_checked(ticked)
    button(page, "Confirm 2 voices").click()
    expect(page.locator(".support")).to_have_text("2 comments confirmed, by 2 people.")
    expect(page.locator(".likely")).to_be_hidden()
    assert statuses(town, voices) == ["merged", "merged", "pending"]

    page.goto(f"/overview?map={town.id}")
    expect(page.locator(".coverage")).to_contain_text("2 confirmed")
    expect(page.locator(".most-said tbody tr").first.locator("td")).to_have_text(["2", "0", "2"])
    expect(page.get_by_role("img", name="The repeat: 100% at 2 decided")).to_be_visible()

    page.goto(f"/map?map={town.id}&node=buses")
    button(page, "Undo").click()
    expect(page.locator(f".voice[data-id='{voices[0]}']")).to_be_visible()
    assert statuses(town, voices) == ["pending"] * 3


def test_a_nodes_matched_voices_come_ticked(visit, town):
    voice = town.suggest(town.nodes()["air"]["text"])
    eventually(lambda: not town.read("all") and town.get("/points")["reading"]["state"] == "done")
    page = visit("/map", town, query={"node": "air"})
    expect(page.locator(f".likely .voice[data-id='{voice}'] input")).to_be_checked()


def test_settings_switch_off_the_use_of_authors_other_posts(visit, town):
    page = visit("/settings", town)
    page.get_by_label("Telling a side").select_option(label="By the passage alone")
    button(page, "Save").click()
    toast(page, "Saved")
    assert town.get("/settings")["settings"]["author_sides"] is False
