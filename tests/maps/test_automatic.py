"""Automatic mode in the store."""

import random
from datetime import UTC, datetime

import pytest
from prometheus_client import REGISTRY
from sqlalchemy import select

from argraft_core.api.accounts import NewUser
from argraft_core.api.automatic import PlaceFromRequest, UndoAutomaticRequest
from argraft_core.api.intake import BatchResults
from argraft_core.api.learning import LessonsRequest
from argraft_core.api.maps import MapRequest
from argraft_core.api.points import SplitPointRequest
from argraft_core.api.reading_turns import LeaseAnswers, ReadingTurns
from argraft_core.errors import BadInput, Conflict
from argraft_maps.schema import trials
from argraft_stream.upkeep import tend
from support.automatic import Moderated, under
from support.readers import KindReader
from support.store import mined, open_store, post

# Those with a second reading are slow, and tests/auto runs it on SQLite.
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
# These try the rule at length, through the same queries as the rest.
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def seeded_lots(monkeypatch):
    monkeypatch.setattr("argraft_maps.automatic.steering._LOTS", random.Random(1))


@pytest.fixture
def site(store):
    return Moderated(store)


@pytest.fixture
def read_site(store):
    return Moderated(store, reads=True)


def undo_since(store, since):
    return store.automatic.undo_automatic(UndoAutomaticRequest(map_id="cars", actor="ann", since=since))


def tally(site, **fields):
    promise = site.status(target=0.6, **fields).accept
    return promise.right, promise.decisions


def voices_of(point):
    return [voice.suggestion_id for voice in point.voices]


@on_postgresql
def test_a_decision_on_a_point_is_one_trial_whatever_its_voices(read_site):
    (site := read_site).say(25, voices=3)
    assert [point.authors for point in site.points()] == [3] * 25
    for _ in range(25):
        site.work(site.points(limit=1)[0])
    assert (*tally(site), site.status(target=0.6).accept.state) == (25, 25, "holds")


@on_sqlite
def test_each_right_spot_check_takes_one_off_and_the_upkeep_changes_nothing(site, store):
    store.configure(mode="auto", target_precision=0.6)
    site.say(3, repeats="1.2")
    for score in (0.3, 0.6, 0.9):
        site.say(8, voices=2, score=score)
    for needed in range(18, 0, -1):
        assert f"it needs {needed} more decision" in site.status().accept.message
        assert not site.placements()
        site.work(site.open(next(each for each in site.checks() if not each.repeats)))
        before = site.status().accept
        site.tend()
        assert site.status().accept.state == before.state
        assert site.status().accept.needed == before.needed == needed - 1
    assert site.status().accept.state == "holds"
    assert site.place_one()


def test_changing_the_target_keeps_the_decisions(site, store):
    site.earn_trust()
    store.configure(target_precision=0.9)
    site.tend()
    assert (site.status().accept.state, site.status().accept.needed) == ("too_few", 91 - 25)
    store.configure(target_precision=0.6)
    site.tend()
    assert (site.status().accept.state, *tally(site)) == ("holds", 25, 25)


@on_postgresql
def test_it_adds_sure_points_with_their_voices_and_keeps_a_sample_for_review(read_site, store):
    (site := read_site).earn_trust()
    (low,) = site.say(score=0.05)
    placed = site.place_one(voices=3)
    assert store.item(low).entry.suggestion.status == "pending"
    assert store.map().automatic == {placed.entry.node_id: "placer-one"}
    node = store.node(placed.entry.node_id)
    assert (node.node.parent_id, node.history[0].actor) == ("1.1", "auto:placer-one")
    assert (placed.voices, len(node.sources), site.status().placed_last_hour) == (3, 3, 1)
    assert tally(site) == (25, 25)
    while not site.checks():
        site.say()
    assert site.points()[0].check
    with pytest.raises(BadInput, match="system's own"):
        store.accounts.add_user(NewUser(name="Auto:placer-one", role="moderator"))


def test_flagged_and_unsure_points_are_never_placed(site, store):
    site.earn_trust()
    site.say(4, fit="unsure")
    site.say(4, fit="nowhere")
    for number in range(8):
        sent = post(f"s{number}", f"Oh sure, plan {number} will work.")
        result = mined(sent, candidates=under("1.1"), models=site.placer.models, map_version=1)
        (plain,) = result.suggestions
        flagged = plain.model_copy(
            update={"argument": plain.argument.model_copy(update={"flags": ["sarcasm"]})}
        )
        store.intake.record_results(
            BatchResults(results=[result.model_copy(update={"suggestions": [flagged]})])
        )
    site.tend()
    assert (site.status().accept.state, site.placements(), site.checks()) == ("holds", [], [])


@on_postgresql
def test_what_it_would_have_done_otherwise_counts_as_wrong_and_it_says_why(read_site, store):
    (site := read_site).say(7, voices=3)
    kept, elsewhere, flipped, moved, merged, rejected, unticked = site.points()
    site.work(kept, text="In a moderator's own words.")
    site.work(elsewhere, parent_id="1.2")
    site.work(flipped, relation="con")
    store.edit("move", site.work(moved).action.node_ids[0], parent_id="1.2")
    site.work(merged, "merge", into_id="1.1.1")
    site.work(rejected, "reject")
    site.work(unticked, untick=1)
    assert tally(site) == (1, 7)
    assert (
        "1 rejected; 1 had a voice unticked that it would have taken; 4 went to"
        in site.status().accept.message
    )


def test_a_voice_that_is_only_near_is_neither_taken_nor_held_against_it(site, store):
    site.say(2, voices=3)
    site.say(repeats="1.2")
    site.work(site.points()[0], untick=2)
    assert tally(site) == (1, 1)
    while store.automatic.place_from(PlaceFromRequest(map_id="cars", accept=0.5, merge=0.5)).more:
        site.tend()
    assert {(each.kind, each.voices) for each in site.placements()} == {("accept", 1)}


@on_postgresql
def test_it_waits_for_a_reader_that_has_stopped_and_says_so(read_site, store):
    (site := read_site).earn_trust()
    reader, site.reader = site.reader, None
    site.say(8, voices=2)
    store.services[ReadingTurns].record_answers(LeaseAnswers(map_id="cars", trouble="the disk is full"))
    assert site.placements() == site.checks() == []
    assert site.status().held_up == "It waits for the second reading: the disk is full."
    site.reader = reader
    site.tend()
    assert max(each.voices for each in site.placements()) == 2


@on_sqlite
def test_what_was_earned_with_one_reader_or_none_promises_nothing_of_another(site, store):
    site.earn_trust()
    for version in ("first", "second"):
        site.reader = KindReader(str, version)
        site.say()
        assert (site.status().accept.state, site.placements()) == ("new_model", [])
        site.earn_trust()
        assert site.status().accept.state == "holds"
        store.configure(mode="review")


@on_sqlite
def test_deciding_the_easy_ones_first_proves_nothing(site, store):
    site.say(38)
    points = site.points()
    site.work_all(points[1::2])
    promise = site.status(target=0.6).accept
    assert (promise.state, promise.right, promise.decisions) == ("too_few", 19, 19)
    assert "19 passed over" in promise.message and not site.checks()
    store.configure(mode="auto", target_precision=0.6)
    site.tend()
    assert {each.id for each in site.checks()} == {each.id for each in points[::2]}
    store.configure(mode="review")
    site.tend()
    assert not site.checks()


def test_a_decision_is_held_against_what_was_shown_though_the_point_changed_since(site, store):
    site.say(2, voices=3)
    first, second = map(site.open, site.points())
    site.placer.candidates = dict.fromkeys(site.placer.candidates, under("1.2"))
    store.add_node("1", "It outdates every placement.")
    site.tend()
    assert {each.candidates[0].node_id for each in site.points()} == {"1.2"}
    site.work(second)
    assert tally(site) == (1, 1)
    # The first was passed over as it was then, and waiting for a better offer doesn't mend that.
    site.work(site.open(first))
    assert tally(site) == (1, 2)


@on_postgresql
def test_splitting_the_odd_voices_off_first_doesnt_make_a_proposal_right(read_site, store):
    (site := read_site).say(voices=4)
    (point,) = site.points()
    odd = voices_of(point)[2:]
    store.points.split_point(
        SplitPointRequest(map_id="cars", actor="ann", point_id=point.id, suggestion_ids=odd)
    )
    site.work_all([site.open(each) for each in site.points()])
    assert tally(site) == (0, 1)


def test_an_undone_decision_is_open_again_and_single_suggestions_count_too(site, store):
    (lone,) = site.say()
    store.undo(store.decide("reject", lone).action)
    assert tally(site) == (0, 0)
    store.accept(lone)
    (another,) = site.say()
    store.accept(another)
    assert tally(site) == (2, 2)


def test_it_stops_itself_and_raises_an_alert_when_the_sample_goes_wrong(tmp_path):
    with open_store(tmp_path, auto_sample_share=0.9) as store:
        store.import_map()
        site = Moderated(store)
        site.earn_trust()
        for _ in range(30):
            if site.status().accept.state == "holds":
                site.say(4)
                site.work_all(site.checks(), kind="reject")
        assert (site.status().accept.state, site.status().accept.needed) == ("stopped", 18)
        assert REGISTRY.get_sample_value("argraft_auto_stopped") == 1
        assert len(store.trail(kinds=["auto_stopped"])) == 1
        before = len(site.placements())
        site.say(10)
        assert len(site.placements()) == before


@pytest.mark.parametrize(
    ("limits", "held_up"),
    [
        ({"auto_hourly_limit": 3, "auto_sample_share": 0.02}, "limit of 3"),
        ({"auto_open_checks": 2, "auto_sample_share": 0.9}, "2 spot checks"),
    ],
)
def test_it_keeps_to_its_hourly_limit_and_waits_for_its_checks(tmp_path, limits, held_up):
    with open_store(tmp_path, **limits) as store:
        store.import_map()
        site = Moderated(store)
        site.earn_trust()
        site.say(15)
        assert held_up in site.status().held_up
        assert len(site.placements()) == 3 or len(site.checks()) == 2
        assert len(site.points()) > len(site.checks())


@on_sqlite
def test_a_target_out_of_reach_is_answered_with_the_best_that_is_not(site, store):
    for _ in range(3):
        site.say(20)
        points = site.points()
        site.work_all(points[:15])
        site.work_all(points[15:], kind="reject")
    promise = site.status(target=0.95).accept
    assert promise.state == "out_of_reach" and "45 of 60 were right" in promise.message
    assert f"The best that can be promised now is {promise.best_target:.0%}" in promise.message
    assert site.status(target=promise.best_target).accept.state == "holds"
    with pytest.raises(BadInput, match="between 0 and 1"):
        site.status(target=1)


def test_a_placement_commits_only_against_the_tree_that_it_saw(site, store):
    site.earn_trust()
    site.send([f"{word} {word}s {word}ing." for word in ("ban", "park", "walk", "rid", "tax", "pav")])
    site.placer.meanwhile = lambda: store.add_node("1.2", "Written while the placer ranks.")
    site.placer.meanwhile()
    tend("cars", store.upkeep, site.placer)
    assert site.placements() == site.checks() == []
    site.placer.meanwhile = lambda: None
    site.placer.candidates = dict.fromkeys(site.placer.candidates, under("1.2"))
    site.tend()
    assert {each.node.node.parent_id for each in site.placements()} == {"1.2"}


def test_after_a_change_of_models_it_pauses_until_the_bound_holds_again(site, store):
    site.earn_trust()
    for name in ("placer-two", "placer-one"):
        site.placer.models = {"placer": name}
        site.tend()
        assert site.status().accept.state == site.status(models={}).accept.state == "new_model"
    site.say(18)
    assert site.placements() == []
    site.work_all(site.points())
    assert site.status().accept.state == "holds"


@on_postgresql
def test_repeats_reach_the_queue_as_spot_checks_and_have_a_promise_of_their_own(read_site, store):
    (site := read_site).say(18, repeats="1.2")
    assert site.points() == []
    site.earn_trust()
    while checks := site.checks():
        assert site.placements() == [] and [each.voice_count for each in checks] == [1] * len(checks)
        site.work_all(checks)
    assert site.status().merge.decisions == 18
    merged = site.place_one(repeats="1.2")
    assert merged.kind == "merge"
    assert store.node("1.2").sources[-1].decided_by == "auto:placer-one"
    assert store.map().automatic == {}


def test_trials_hold_no_words_and_go_with_their_map(site, store):
    def rows():
        with store.automatic._database.reading() as connection:
            return connection.execute(select(trials)).all()

    site.say(2, voices=2)
    site.work(site.points()[1])
    assert len(rows()) == 2 and "x0" not in str(rows())
    store.maps.delete_map(MapRequest(map_id="cars"))
    assert rows() == []


def test_an_automatic_node_that_gained_children_is_undone_only_after_them(site, store):
    site.earn_trust()
    placed = site.place_one(voices=3)
    child = store.add_node(placed.entry.node_id, "A moderator built on it.")
    with pytest.raises(Conflict, match="gained children"):
        store.undo(placed)
    assert placed.entry.node_id in store.tree()
    store.undo(child)
    store.undo(placed)
    site.tend()
    assert placed.entry.node_id not in store.tree()
    assert store.item(placed.entry.suggestion.id).entry.suggestion.status == "pending"


def test_undoing_since_a_time_takes_automatic_children_first_and_leaves_what_people_built_on(site, store):
    site.earn_trust()
    earlier = site.place_one().entry.node_id
    since = datetime.now(UTC)
    parent = site.place_one().entry.node_id
    child = site.place_one(parent=parent).entry.node_id
    built_on = site.place_one().entry.node_id
    store.add_node(built_on, "A moderator built on it.")
    assert store.tree()[child].parent_id == parent

    answer = undo_since(store, since)
    site.tend()
    assert (answer.undone, [refusal.id for refusal in answer.refusals]) == (2, [built_on])
    assert set(store.map().automatic) == {earlier, built_on}
    assert not {parent, child} & set(store.tree())


def test_lessons_hold_no_automatic_placement_and_no_erased_text(site, store):
    site.earn_trust()
    automatic = site.place_one()
    (erased,) = site.send(["A secret that was deleted."])
    store.accept(erased)
    store.send(post(store.item(erased).post.id, deleted=True))
    (moved,) = site.send(["Moved afterwards."])
    store.edit("move", store.accept(moved), parent_id="1.2")

    page = store.learning.list_lessons(LessonsRequest(map_id="cars"))
    assert len(page.lessons) == 26
    assert automatic.entry.node_id not in {lesson.node_id for lesson in page.lessons}
    assert "secret" not in page.model_dump_json()
    assert (page.lessons[-1].text, page.lessons[-1].parent_id) == ("Moved afterwards.", "1.2")
    assert [each.node.id for each in page.nodes if each.automatic] == [automatic.entry.node_id]


def test_only_what_stood_above_it_on_the_moderators_screen_was_passed_over(site):
    site.say(10, voices=7)
    # The first six have risen since the list was read.
    on_screen = site.points()[6:]
    for needed, point in zip((17, 16), on_screen, strict=False):
        site.work(site.open(point), list_seen={"above": []})
        assert site.status(target=0.6).accept.needed == needed
    site.work(site.points()[5], list_seen={"sought": True})
    assert (tally(site), "passed over" in site.status(target=0.6).accept.message) == ((2, 2), False)
    site.work(on_screen[3], list_seen={"above": [on_screen[2].id]})
    assert "1 passed over" in site.status(target=0.6).accept.message
