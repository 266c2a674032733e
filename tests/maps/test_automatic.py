"""Automatic mode in the store."""

from datetime import UTC, datetime

import pytest
from prometheus_client import REGISTRY

from argraft_core.api.accounts import NewUser
from argraft_core.api.automatic import UndoAutomaticRequest
from argraft_core.api.intake import BatchResults
from argraft_core.api.learning import LessonsRequest
from argraft_core.errors import BadInput, Conflict
from argraft_stream.upkeep import tend
from support.automatic import Moderated, under
from support.store import mined, open_store, post


@pytest.fixture
def site(store):
    return Moderated(store)


def undo_since(store, since):
    return store.automatic.undo_automatic(UndoAutomaticRequest(map_id="cars", actor="ann", since=since))


def test_with_too_few_decisions_it_places_nothing_and_says_how_many_it_needs(site, store):
    store.configure(mode="auto", target_precision=0.6)
    store.decide("accept", *site.arrive(5))
    site.arrive(40)
    site.tend()
    promise = site.status().accept
    assert (promise.state, site.placements()) == ("too_few", [])
    assert f"{promise.needed} more decisions" in promise.message

    for _ in range(promise.needed):
        assert site.status().accept.state == "too_few"
        oldest = min(site.checks())
        store.accept(oldest)
        site.tend()
    assert site.status().accept.state == "holds"
    assert site.placements()


def test_it_places_the_sure_ones_marks_them_and_keeps_a_sample_for_review(site, store):
    site.earn_trust()
    arrived = site.arrive(60)
    (low,) = site.arrive(score=0.05)
    site.tend()
    placed, checks = site.placements(), site.checks()
    assert checks and placed
    assert low not in checks and store.item(low).entry.suggestion.status == "pending"
    assert {*checks, *(each.entry.suggestion.id for each in placed)} <= set(arrived)
    assert store.queue().entries[0].check
    assert store.map().automatic == {each.entry.node_id: "placer-one" for each in placed}
    node = store.node(placed[0].entry.node_id)
    assert (node.automatic, node.node.parent_id, node.history[0].actor) == (
        "placer-one",
        "1.1",
        "auto:placer-one",
    )
    assert site.status().accept.decisions == 25
    with pytest.raises(BadInput, match="system's own"):
        store.accounts.add_user(NewUser(name="Auto:placer-one", role="moderator"))


def test_flagged_and_unsure_suggestions_are_never_placed(site, store):
    site.earn_trust()
    site.arrive(8, fit="unsure")
    site.arrive(8, fit="nowhere")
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
    assert (site.status().accept.state, site.placements()) == ("holds", [])


def test_another_parent_another_side_and_a_later_move_all_count_as_wrong(site, store):
    kept, elsewhere, flipped, moved, rejected = site.arrive(5)
    store.accept(kept, text="In a moderator's own words.")
    store.accept(elsewhere, parent_id="1.2", relation="pro")
    store.accept(flipped, relation="con")
    store.edit("move", store.accept(moved), parent_id="1.2")
    store.decide("reject", rejected)
    assert (site.status().accept.right, site.status().accept.decisions) == (1, 5)


def test_it_stops_itself_and_raises_an_alert_when_the_sample_goes_wrong(site, store):
    site.earn_trust()
    for _ in range(30):
        site.arrive(15)
        site.tend()
        if site.status().accept.state != "holds":
            break
        if checks := site.checks():
            store.decide("reject", *checks)
    assert site.status().accept.state == "stopped"
    assert REGISTRY.get_sample_value("argraft_auto_stopped") == 1
    assert len(store.trail(kinds=["auto_stopped"])) == 1
    before = len(site.placements())
    site.arrive(10)
    site.tend()
    assert len(site.placements()) == before


def test_it_keeps_to_its_hourly_limit_and_waits_for_its_checks(tmp_path):
    for name, limits, held_up in (
        ("hourly", {"auto_hourly_limit": 3}, "limit of 3"),
        ("checks", {"auto_open_checks": 1, "auto_sample_share": 0.5}, "spot checks"),
    ):
        with open_store(tmp_path / name, **limits) as store:
            store.import_map()
            site = Moderated(store)
            site.earn_trust()
            arrived = sorted(site.arrive(40))
            site.tend()
            placed = sorted(each.entry.suggestion.id for each in site.placements())
            assert held_up in site.status().held_up
            if name == "hourly":
                assert len(placed) == 3
            else:
                assert placed == arrived[: arrived.index(min(site.checks()))]


def test_a_target_out_of_reach_is_answered_with_the_best_that_is_not(site, store):
    for _ in range(4):
        right = site.arrive(20)
        store.decide("accept", *right[:15])
        store.decide("reject", *right[15:])
    promise = site.status(target=0.95).accept
    assert promise.state == "out_of_reach"
    assert (
        f"60 of 80 decisions were right. The best that can be promised now is {promise.best_target:.0%}"
        in promise.message
    )
    assert site.status(target=promise.best_target).accept.state == "holds"
    with pytest.raises(BadInput, match="between 0 and 1"):
        site.status(target=1)


def test_a_placement_commits_only_against_the_tree_that_it_saw(site, store):
    site.earn_trust()
    site.arrive(10)
    site.placer.meanwhile = lambda: store.add_node("1.2", "Written while the placer ranks.")
    tend("cars", store.upkeep, site.placer)
    assert site.placements() == []
    site.placer.meanwhile = lambda: site.arrive(fit="unsure")
    site.tend()
    assert site.placements()


def test_after_a_change_of_models_it_pauses_until_the_bound_holds_again(site, store):
    site.earn_trust()
    site.arrive(10)
    for name in ("placer-two", "placer-one"):
        site.placer.models = {"placer": name}
        site.tend()
        assert (site.status().accept.state, site.placements()) == ("new_model", [])
    store.decide("accept", *(entry.suggestion.id for entry in store.queue().entries), *site.arrive(15))
    site.tend()
    assert site.status().accept.state == "holds"


def test_repeats_become_sources_under_a_promise_of_their_own(site, store):
    site.earn_trust()
    early = site.arrive(25, duplicate_of="1.2")
    site.tend()
    assert site.placements() == []
    store.decide("merge", *early)
    merged = site.place_one(duplicate_of="1.2")
    assert merged.kind == "merge"
    assert store.node("1.2").sources[-1].decided_by == "auto:placer-one"
    assert store.map().automatic == {}


def test_an_automatic_node_that_gained_children_is_undone_only_after_them(site, store):
    site.earn_trust()
    placed = site.place_one()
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
    (erased,) = site.arrive(text="A secret that was deleted.")
    store.accept(erased)
    store.send(post(store.item(erased).post.id, deleted=True))
    (moved,) = site.arrive(text="Moved afterwards.")
    store.edit("move", store.accept(moved), parent_id="1.2")

    page = store.learning.list_lessons(LessonsRequest(map_id="cars"))
    assert len(page.lessons) == 26
    assert automatic.entry.node_id not in {lesson.node_id for lesson in page.lessons}
    assert "secret" not in page.model_dump_json()
    assert (page.lessons[-1].text, page.lessons[-1].parent_id) == ("Moved afterwards.", "1.2")
    assert [each.node.id for each in page.nodes if each.automatic] == [automatic.entry.node_id]
