"""From a question and its comments to a first map, with the real store and models."""

import csv
import json
import re

import pytest
from click.testing import CliRunner

from argraft_cli.demo import LATER_POSTS_FILE
from argraft_cli.main import argraft
from argraft_core.api.counts import Counting, CountsRequest
from argraft_core.api.drafts import CodebookRequest
from argraft_core.api.maps import ImportRequest, MapRequest, Maps
from argraft_core.api.nodes import AddNodeRequest, MoveRequest, Nodes
from argraft_core.errors import BadInput, Conflict
from argraft_core.maps import ArgumentMap, question_map
from argraft_core.posts import Post
from argraft_core.readings import Reading
from argraft_core.tree import roles
from support.consultation import CHATTER, QUESTION, WISHES
from support.drafting import Consultation
from support.readers import SetReader, read


def texts(nodes):
    return [node.text for node in nodes]


def test_a_draft_and_its_corrections_outlast_taking_and_undoing(site):
    asked = Consultation(site, WISHES)
    asked.draft()
    asked.correct("A direct bus", text="A bus to the hospital.", parent_id=asked.add_theme("Health"))
    draft = asked.correct("Fine drivers", ticked=False)
    assert len(asked.map.nodes) == 1
    action = asked.take(draft, request_id="once")
    assert asked.take(draft, request_id="once") == action
    assert texts(asked.map.nodes[1:]) == texts(node for node in draft.nodes if node.ticked)
    assert texts(asked.map.nodes[1:3]) == ["Health", "A bus to the hospital."]
    assert set(roles(asked.map).values()) == {"question", "theme", "proposal", "con"}
    assert (asked.stored().nodes, asked.stored().taken_in) == ([], action.action_id)
    with pytest.raises(Conflict, match="has been taken"):
        asked.take(draft)

    undo = asked.undo(action.action_id)
    asked.scratch.settle()
    assert len(asked.map.nodes) == 1
    assert asked.stored().nodes == draft.nodes
    redo = asked.undo(undo.action_id)
    assert asked.stored().taken_in == redo.action_id


def test_drafting_again_keeps_the_corrections_and_starting_afresh_drops_them(site):
    asked = Consultation(site, WISHES)
    first = asked.draft()
    asked.correct("Fine drivers", text="Keep pavements clear.")
    asked.add_theme("Swimming")
    asked.say(["Open a swimming pool.", "Swimming lessons for every child"])
    assert asked.stored().newer == 2
    again = asked.draft()
    assert again.newer == 0
    assert asked.node("Keep pavements clear.").parent_id == asked.node("Parking").id
    assert asked.node("wimming ").parent_id == next(n.id for n in again.nodes if n.text == "Swimming")
    said = [voice.suggestion_id for node in again.nodes for voice in node.voices]
    assert len(said) == len(set(said))
    afresh = texts(asked.draft(afresh=True).nodes)
    assert not {"Keep pavements clear.", "Swimming"} & set(afresh)
    with pytest.raises(Conflict, match="has changed since you saw it"):
        asked.take(first)


def test_drafting_more_uses_the_themes_that_the_map_has(site):
    asked = Consultation(site, WISHES)
    asked.draft()
    asked.correct("Buses", text="Getting around")
    asked.take()
    theme = next(node.id for node in asked.map.nodes if node.text == "Getting around")
    asked.say(["Electric buses would be quieter.", "A night bus from the station"])
    more = asked.draft()
    assert all(node.in_map for node in more.nodes if node.relation is None)
    assert asked.node("Electric buses").parent_id == theme
    asked.take()
    assert {node.parent_id for node in asked.map.nodes if node.text.startswith("Electric")} == {theme}
    assert texts(asked.map.nodes).count("Getting around") == 1


def test_only_what_is_matched_or_ticked_is_counted_and_the_map_shows_the_same(site):
    asked = Consultation(site, WISHES)
    assert {node.figures.comments for node in asked.draft().nodes if node.relation} == {1}
    assert asked.node("affordable housing").voice_count > 1
    read(asked.store, asked.placer, SetReader(subjects={"cheaper": None}), "nodes", asked.id)
    assert (asked.node("heaper").figures.matched, asked.stored().unread) == (2, 0)
    near = asked.node("affordable housing").voices[1]
    assert (near.matched, near.ticked) == (False, False)
    draft = asked.correct("affordable housing", ticked_ids=[near.suggestion_id])
    figures = asked.node("affordable housing").figures
    assert (figures.confirmed, figures.matched) == (1, 1)

    asked.take()
    counts = asked.services[Counting].get_counts(CountsRequest(map_id=asked.id)).nodes
    names = {node.id: node for node in asked.map.nodes}
    assert {
        names[own.node_id].text: (own if names[own.node_id].relation else own.with_children).people
        for own in counts
    } == {node.text: node.figures.people for node in draft.nodes}


def test_every_answer_is_matched_to_a_codebook_with_several_themes_to_an_answer(site):
    class Coder(SetReader):
        def _answer(self, question):
            words = [each.removesuffix(".").split()[-1].lower()[:3] for each in question.statements]
            says = [0.95 if re.search(rf"\b{word}", question.text, re.I) else 0.02 for word in words]
            return Reading(id=question.id, says=says)

    asked = Consultation(site, [*WISHES[7:14], "Housing near the bus station", "Plant more trees."])

    def codebook():
        found = asked.calls.get_codebook(MapRequest(map_id=asked.id))
        return {each.text: each.figures.matched for each in found.themes}, found.unread

    def add(*themes):
        return asked.calls.add_to_codebook(CodebookRequest(map_id=asked.id, actor="ann", themes=themes))

    add("Buses", " Housing", "buses", "")
    assert codebook() == ({"Buses": 0, "Housing": 0}, 9)
    reader = read(asked.store, asked.placer, Coder(), map_id=asked.id)
    assert codebook() == ({"Buses": 8, "Housing": 1}, 0)
    assert len(reader.pairs) == len(set(reader.pairs))

    action = add("Trees", "Buses")
    counts = asked.services[Counting].get_counts(CountsRequest(map_id=asked.id))
    assert counts.second_reading.state != "done"
    assert sorted(each.matched for each in counts.nodes if each.matched) == [1, 8]
    asked.undo(action.action_id)
    asked.store.send(Post(id="p7", map_id=asked.id, deleted=True))
    assert codebook() == ({"Buses": 7, "Housing": 0}, 0)
    for bad in ([" "], map(str, range(101))):
        with pytest.raises(BadInput, match="codebook"):
            add(*bad)


def test_nothing_is_against_an_open_question_or_a_theme(site):
    asked = Consultation(site, WISHES)
    asked.scratch.take_draft(asked.id)
    sideless = {node.id for node in asked.map.nodes if node.relation is None}
    results = asked.say(["Housing is a waste of money.", "Nothing should change, and buses are useless."])
    found = [each for result in results for each in result.suggestions]
    assert {each.argument.stance for each in found} == {"pro"}
    assert {c.relation for each in found for c in each.candidates if c.node_id in sideless} == {"pro"}

    nodes, who = asked.services[Nodes], {"map_id": asked.id, "actor": "ann", "relation": "con"}
    (theme,) = nodes.add_node(AddNodeRequest(**who, parent_id="1", text="Schools", theme=True)).node_ids
    (proposal,) = nodes.add_node(AddNodeRequest(**who, parent_id=theme, text="Close the school.")).node_ids
    nodes.move_node(MoveRequest(**who, node_id=proposal, parent_id="1"))
    assert [node.relation for node in asked.map.nodes if node.id in (theme, proposal)] == [None, "pro"]
    with pytest.raises(BadInput, match="right under an open question"):
        nodes.add_node(AddNodeRequest(**who, parent_id=theme, text="Nurseries", theme=True))


def test_five_comments_give_a_small_map_and_a_note(site):
    draft = Consultation(site, WISHES[::5]).draft()
    assert [(node.parent_id, node.relation) for node in draft.nodes] == [(None, "pro")] * 5
    assert "too few" in draft.notes[0]
    assert "nothing to draft" in Consultation(site, CHATTER).draft().notes[0]


def test_a_new_map_never_replaces_another(site):
    asked = Consultation(site, [], "Cars should go.", is_open=False)
    for fields in ({"map": asked.start, "only_new": True}, {"map": question_map(asked.id, QUESTION, True)}):
        with pytest.raises(Conflict, match="another id"):
            asked.services[Maps].import_map(ImportRequest(actor="ann", **fields))


def run(*arguments):
    return CliRunner().invoke(argraft, ["draft", *map(str, arguments)], catch_exceptions=False)


def test_the_command_drafts_both_sides_and_gathers_points_under_others(tmp_path):
    report = tmp_path / "report.csv"
    result = run(
        "--question",
        "Should the town centre be closed to cars?",
        "--nodes",
        30,
        "--report",
        report,
        LATER_POSTS_FILE,
    )
    drafted = ArgumentMap.model_validate(json.loads(result.stdout))
    assert 20 < len(drafted.nodes) <= 30
    assert {node.relation for node in drafted.nodes if node.parent_id == "1"} == {"pro", "con"}
    assert any(node.parent_id not in (None, "1") for node in drafted.nodes)
    assert all(node.text in report.read_text() for node in drafted.nodes[1:])


def test_the_command_matches_a_file_to_a_codebook_unless_it_is_quick(tmp_path, monkeypatch):
    monkeypatch.setattr("argraft_reader.opening.reader_if_any", lambda: SetReader(subjects={r"\bbus": None}))
    (posts := tmp_path / "posts.csv").write_text("\n".join(["comment", *WISHES[7:11], "Plant more trees."]))
    (themes := tmp_path / "themes.txt").write_text("- Buses\n- Schools\n")
    report = tmp_path / "report.csv"

    def drafted(*flags):
        result = run(
            "--question", QUESTION, "--open", "--codebook", themes, "--report", report, *flags, posts
        )
        rows = list(csv.DictReader(report.open(encoding="utf-8-sig")))
        names = [node["text"] for node in json.loads(result.stdout)["nodes"][1:] if not node.get("relation")]
        return names, len({row["post_id"] for row in rows if row["point"] == "Buses"})

    assert drafted() == (["Buses", "Schools"], 4)
    assert drafted("--quick") == (["Buses", "Schools"], 0)


def test_the_command_drafts_a_map_for_each_question_of_a_survey_and_one_report(tmp_path):
    rows = [f'"{home}","{bus}"' for home, bus in zip(WISHES[:3], WISHES[7:], strict=False)]
    (posts := tmp_path / "posts.csv").write_text("\n".join(["Homes?,Travel?", *rows]))
    columns, report = ("--column", "text=Homes?", "--column", "text=Travel?"), tmp_path / "report.md"
    files = ("--output", tmp_path / "town.json", "--report", report)
    run("--question", QUESTION, "--open", "--quick", *columns, *files, posts)
    homes, travel = ((tmp_path / f"town-{number}.json").read_text() for number in (1, 2))
    assert "housing" in homes and "Bus" not in homes and "Bus" in travel
    assert all(each in report.read_text() for each in ("3 people took part", "Question 2: Travel?"))


def test_the_command_says_what_it_lacks(tmp_path):
    (empty := tmp_path / "empty.csv").write_text("comment\n")
    with pytest.raises(BadInput, match="no comments"):
        run("--question", QUESTION, empty)
    with pytest.raises(BadInput, match="needs a question"):
        run("--question", " ", empty)
    assert "--open" in run("--question", QUESTION, "--codebook", empty, empty).stderr
