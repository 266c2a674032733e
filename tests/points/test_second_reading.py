"""What the second reading is asked, and what its answers change. The reader's answers are set."""

import threading
from datetime import UTC, datetime

import pytest
from sqlalchemy import select, update

from argraft_core.api.changes import VoiceLessonsRequest
from argraft_core.api.intake import Posts
from argraft_core.api.maps import ImportRequest, MapRequest
from argraft_core.api.reading_turns import ReadingTurns, TurnRequest
from argraft_core.errors import BadInput, Outage
from argraft_core.maps import question_map
from argraft_core.record import Empty
from argraft_maps.readings import readers
from argraft_maps.schema import readings
from argraft_stream.reading import Pace, read_turn, run_reading
from support.embedded import eventually
from support.readers import SetReader, read
from support.store import at, post
from support.town import AIR, CHILDREN, DISABLED, TREES

# Near the disabled in its words, and about something else.
STRAY = "A ban would be unfair to residents who cannot walk far and depend on their cars."
HURT = [
    "The ban will hurt local shops.",
    "Closing the centre will hurt the shops.",
    "Local shops will be hurt by the closure.",
    "The closure will damage local shops.",
]
UNHURT = [
    "The ban will not hurt local shops.",
    "Closing the centre won't hurt the shops.",
    "Local shops will not be hurt by the closure.",
    "The closure will not damage local shops.",
]


def read_all(town, reader=None, scope="all"):
    return read(town.store, town.placer, reader, scope)


def turns(town):
    return town.store.services[ReadingTurns]


def matched(point):
    return {voice.suggestion_id for voice in point.voices if voice.matched}


def stored(town):
    with turns(town)._database.reading() as connection:
        return connection.execute(select(readings)).all()


def start_from(town, question, is_open):
    town.store.maps.delete_map(MapRequest(map_id="cars"))
    town.store.maps.import_map(ImportRequest(map=question_map("cars", question, is_open), actor="ann"))


def test_only_those_who_say_a_wording_are_counted_and_the_others_go_back(town):
    disabled, (stray,), children = town.say(*DISABLED), town.say(STRAY), town.say(*CHILDREN)
    before = town.point_of(stray)
    assert (before.authors, before.voice_count, before.read) == (1, 6, False)
    assert [voice.says for voice in before.voices] == [None] * 6
    assert town.page().reading.state == "off"

    reader = read_all(town)
    first, second, alone = town.page().points
    assert [matched(each) for each in (first, second, alone)] == [set(disabled), set(children), {stray}]
    assert (first.authors, first.voice_count, first.read, first.stance) == (5, 5, True, "con")
    assert [voice.says for voice in first.voices] == [1, *[0.95] * 4]
    progress = town.page().reading
    assert (progress.state, progress.read, progress.passages) == ("done", 9, 9)
    assert len(reader.pairs) == len(set(reader.pairs))
    assert all(bool(each.post) == bool(each.topic) for each in reader.questions)
    assert not read_all(town).pairs


def test_a_wording_is_one_that_others_say(town):
    town.say(*DISABLED)
    offered = town.page().points[0]
    (worded,) = matched(offered)
    its_own = {town.suggestion(worded).argument.text[5:40]: "con", "disab|wheelchair": "con"}
    read_all(town, SetReader(subjects=its_own), "points")
    point = town.page().points[0]
    assert (point.authors, worded in matched(point)) == (4, False)
    assert point.wording in offered.other_wordings


@pytest.mark.parametrize("is_open", [False, True])
def test_opposites_share_no_point(town, is_open):
    start_from(town, "What should change?" if is_open else "The centre should be closed to cars.", is_open)
    ids = town.say(*HURT, *UNHURT, *CHILDREN)
    assert any(group & set(ids[:4]) and group & set(ids[4:8]) for group in town.groups())
    reader = read_all(town, scope="points")
    for own in (ids[:4], ids[4:8]):
        point = town.point_of(own[0])
        assert (matched(point), point.voice_count) == (set(own), 4)
    if is_open:
        assert not any(each.topic for each in reader.questions)
    else:
        assert [town.point_of(each).stance for each in (ids[0], ids[4])] == ["con", "pro"]


def test_a_side_that_is_read_replaces_the_first_and_teaches_until_it_is_erased(town, monkeypatch):
    monkeypatch.setattr(readers, "_FEWEST_TO_TEACH", 1)
    ids = town.say(*CHILDREN)
    read_all(town, SetReader(subjects={"children": "con"}))
    assert [town.suggestion(each).argument.stance for each in ids] == ["con"] * 3
    point = town.point_of(ids[0])
    assert (point.stance, {voice.stance for voice in point.voices}, point.authors) == ("con", {"con"}, 3)

    def lessons(**known):
        return town.store.changes.get_voice_lessons(VoiceLessonsRequest(map_id="cars", **known))

    taught = lessons()
    assert [round(each.pro, 2) for each in taught.read] == [0.03] * 3
    town.delete(ids[0])
    assert len(lessons(taught=taught.taught, incarnation=taught.incarnation).read) == 2


def test_a_voice_is_matched_to_a_node_as_that_is_worded(town):
    (air,) = town.say(AIR)
    assert [(each.says, each.matched) for each in town.likely("1.1").voices] == [(None, False)]
    reader = read_all(town)
    assert [(each.says, each.matched) for each in town.likely("1.1").voices] == [(0.95, True)]
    town.store.edit("reword", "1.1", text="The centre would be much cleaner without cars.")
    assert not any(each.matched for each in town.likely("1.1").voices)
    read_all(town, reader)
    assert (air, "The centre would be much cleaner without cars.") in reader.pairs
    assert town.groups() == [{air}]


def test_a_points_other_voices_are_matched_to_its_node_without_being_read_again(town):
    town.say(*DISABLED)
    reader = read_all(town)
    point = town.page().points[0]
    (node_id,) = town.decide("accept", [point.voices[0].suggestion_id]).node_ids.values()
    town.settle()
    assert [each.matched for each in town.likely(node_id).voices] == [True] * 4
    read_all(town, reader)
    assert len(reader.pairs) == len(set(reader.pairs))


def test_replicas_share_the_work_and_a_lapsed_lease_is_taken_over(town):
    town.say(*DISABLED)
    request = TurnRequest(map_id="cars", reader="set-1", pairs=3)
    first, second = (
        {(q.id, each) for q in turns(town).lease_questions(request).questions for each in q.statements}
        for _ in range(2)
    )
    assert (len(first), len(second), first & second) == (3, 3, set())
    assert not first & set(read_all(town).pairs)
    assert not town.page().points[0].read
    with turns(town)._database.writing() as connection:
        connection.execute(update(readings).values(leased_until=datetime.now(UTC)))
    assert first & set(read_all(town).pairs)
    assert town.page().points[0].authors == 5


def test_another_reader_or_thesis_reads_again_and_a_rollback_does_not(town):
    ids = town.say(*CHILDREN)
    read_all(town)
    read_all(town, SetReader("set-2", {"nothing": "pro"}))
    assert [point.authors for point in town.page().points] == [1, 1, 1]
    assert not any(each.topic for each in read_all(town).questions)
    assert town.page().points[0].authors == 3
    town.store.configure(topic="Cars should stay.")
    assert set(read_all(town).pairs) == {(each, "Cars should stay.") for each in ids}


def test_answers_go_with_the_words_that_they_are_about(town):
    town.say(*DISABLED)
    reader = read_all(town)
    worded, edited, *_ = (voice.suggestion_id for voice in town.page().points[0].voices)
    town.delete(worded)
    assert not any(worded in (row.suggestion_id, row.source) for row in stored(town))
    assert town.page().points[0].authors == 1

    own = town.suggestion(edited)
    town.send(post(own.post_id, f"{own.argument.text}\n\n> Quoted words.\n\nThanks!", updated_at=at(5)))
    asked = len(reader.questions)
    read_all(town, reader)
    (side,) = (each for each in reader.questions[asked:] if each.topic)
    assert (side.id, side.post) == (edited, f"{own.argument.text} Thanks!")

    (trees,) = town.say(TREES)
    reader.meanwhile = lambda: town.delete(trees)
    assert read_turn("cars", turns(town), reader, Pace())
    assert trees not in {row.suggestion_id for row in stored(town)}


def test_a_reader_that_is_down_says_why_and_a_passage_that_it_refuses_holds_up_no_other(town):
    ids = town.say(*DISABLED)
    reader, stop = SetReader(), threading.Event()

    def fail():
        stop.set()
        raise Outage("the model is still downloading")

    reader.meanwhile = fail
    run_reading(turns(town), lambda _: reader, stop)
    page = town.page()
    assert (page.reading.state, page.reading.reason) == ("stopped", "the model is still downloading")
    assert (page.points[0].authors, stored(town)) == (1, [])

    class Refusing(SetReader):
        def read(self, questions):
            if any(each.id == refused for each in questions):
                raise BadInput("too long")
            return super().read(questions)

    refused = page.points[0].voices[-1].suggestion_id
    read_all(town, Refusing())
    assert (matched(town.page().points[0]), town.page().reading.state) == (set(ids) - {refused}, "done")


def test_it_reads_only_while_no_post_waits(town):
    town.say(*CHILDREN)
    town.store.intake.enqueue_posts(Posts(posts=[post("late", "Thanks!")]))
    assert turns(town).list_unread_maps(Empty()).posts_wait
    reader, stop = SetReader(), threading.Event()
    thread = threading.Thread(target=run_reading, args=(turns(town), lambda _: reader, stop))
    thread.start()
    try:
        assert not stop.wait(0.2)
        assert not reader.pairs
        town.store.drain()
        eventually(lambda: town.page().points[0].authors == 3, what="the point to be read")
    finally:
        stop.set()
        thread.join()


def test_a_persons_flip_turns_the_nearest_of_those_that_the_reader_misread(town):
    town.say(*DISABLED)
    reader = read_all(town, SetReader(subjects={"disab|wheelchair": "pro"}))
    point = town.page().points[0]
    first, *others = (voice.suggestion_id for voice in point.voices)
    assert point.stance == "pro"
    (node_id,) = town.decide("accept", [first], relation="con").node_ids.values()
    read_all(town, reader)
    turned = {each for each in others if town.suggestion(each).argument.stance == "con"}
    assert len(turned) >= 3
    assert {each.suggestion_id for each in town.likely(node_id).voices if each.matched} == turned
