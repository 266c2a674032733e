"""A report's figures are the queue's, with points as the real upkeep makes them."""

from support.readers import SetReader, read
from support.reports import points_of, recounted, report_of, rows_of, written
from support.town import AIR, DISABLED

STRAY = "A ban would be unfair to residents who cannot walk far and depend on their cars."


def test_a_point_that_the_map_lacks_has_the_queues_people_and_a_node_its_matches(town):
    town.say(*DISABLED, STRAY, AIR)
    town.say("Disabled drivers would be cut off from the centre by a ban on cars.", author="user1")
    read(town.store, town.placer)
    report, point = report_of(town.store), town.page().points[0]
    (lacking,) = report.lacking
    assert (lacking.id, lacking.count.people, lacking.count.matched) == (point.id, point.authors, 6)
    assert points_of(report)["1.1"].count.matched == town.store.count("1.1").matched == 1
    assert recounted(report.model_dump(), rows_of(written(town.store, "csv"))) == report.model_dump()


def test_a_reading_for_a_report_leaves_no_passage_of_a_small_map_unread(town, monkeypatch):
    town.say(*DISABLED, AIR)
    monkeypatch.setattr("argraft_maps.readings.calls._MOST_READ_FOR_A_REPORT", 5)
    read(town.store, town.placer, scope="report")
    assert "can't be compared" in written(town.store, "markdown")
    monkeypatch.undo()
    read(town.store, town.placer, scope="report")
    assert "can't be compared" not in written(town.store, "markdown")


def test_a_doubtful_match_is_counted_and_not_quoted(town):
    class Doubter(SetReader):
        def _answer(self, question):
            reading = super()._answer(question)
            return reading.model_copy(update={"says": [min(each, 0.7) for each in reading.says]})

    town.say(AIR)
    read(town.store, town.placer, Doubter())
    point = points_of(report_of(town.store, comments=True))["1.1"]
    assert (point.count.matched, len(point.count.listed), point.quotes) == (1, 1, [])
