"""`argraft enrich` and `argraft eval auto`, with the real models."""

import json
import random
from pathlib import Path

import pytest
from click.testing import CliRunner

from argraft_api.enriching import enrich, unpromised
from argraft_api.scratch_site import ScratchSite
from argraft_cli import demo
from argraft_cli.main import argraft
from argraft_core.api.learning import Lesson, LessonNode
from argraft_core.errors import BadInput
from argraft_core.maps import Node
from argraft_core.precision import Trial
from argraft_formats.maps import read_map
from argraft_models.placing.model import PlacerModel
from argraft_models.settings import ModelSettings
from argraft_stream.settings import StreamSettings
from argraft_trainer.auto.evaluating import Leaf, measure
from argraft_trainer.auto.history import MapHistory
from argraft_trainer.auto.replay import as_decided
from support.automatic import Moderated, under, vector_of
from support.store import CARS, at, open_store, post

DEMO = Path(demo.__file__).parent


def run(*arguments):
    return CliRunner().invoke(argraft, list(map(str, arguments)), catch_exceptions=False)


def test_enrich_adds_merges_and_leaves(tmp_path):
    with open_store(tmp_path) as store:
        site = Moderated(store, reads=True)
        scratch = ScratchSite(store.services, site.placer, [CARS], StreamSettings())

        def say(name, text, score=0.9, **fields):
            site.placer.candidates[text.casefold()] = under("1.1", score)
            sent = post(name, text, author=name, url=f"https://forum.example/{name}")
            store.send(sent, candidates=under("1.1", score), **fields)

        site.placer.repeats[vector_of("Shops suffer.")] = "1.2"
        say("new", "Buses would run on time.")
        say("voice", "BUSES would run on time.")
        say("repeat", "Shops suffer.")
        say("low", "Bikes are cheap.", score=0.2)
        say("unsure", "Trams ring bells.", fit="unsure")
        scratch.settle()
        enriched, report = enrich(CARS, scratch, lambda models: unpromised(0.5), True, site.reader)
    assert len(report.added) == 1
    assert {line.post_id for line in (*report.added, *report.merged)} == {"new", "voice", "repeat"}
    assert {line.post_id: line.why for line in report.left} == {
        "low": "its point's score of 0.18 is below the threshold",
        "unsure": "its place is unsure",
    }
    cited = {node.id: {each.url.split("/")[-1] for each in node.citations} for node in enriched.nodes}
    assert {key: own for key, own in cited.items() if own} == {
        f"auto-{report.added[0].suggestion_id[:12]}": {"new", "voice"},
        "1.2": {"repeat"},
    }


def test_enrich_adds_no_personal_detail_and_links_to_no_post_unasked(tmp_path):
    texts = {"private": "Buses would take Ellie Marsh to school.", "plain": "Trams would run on time."}
    with open_store(tmp_path) as store:
        placer = Moderated(store).placer
        site = ScratchSite(store.services, placer, [CARS], StreamSettings())
        for name, text in texts.items():
            placer.candidates[text.casefold()] = under("1.1", 0.9)
            store.send(post(name, text, url=f"https://forum.example/{name}"), candidates=under("1.1", 0.9))
        site.settle()
        enriched, report = enrich(CARS, site, lambda models: unpromised(0.5))
    written = enriched.model_dump_json()
    assert texts["plain"] in written and "Ellie" not in written and "forum.example" not in written
    assert [line.why for line in report.left] == ["its wording may hold a personal detail"]


def test_enrich_writes_the_map_and_says_that_its_threshold_is_no_promise(tmp_path):
    result = run("enrich", "--map", DEMO / "cars.txt", DEMO / "posts.jsonl", "-o", tmp_path / "more.json")
    report = json.loads(result.stdout)
    before, after = read_map(DEMO / "cars.txt"), read_map(tmp_path / "more.json")
    assert report["added"] and report["left"]
    assert {node.id for node in after.nodes} - {node.id for node in before.nodes} == {
        line["node_id"] for line in report["added"]
    }
    assert "no promise" in result.stderr
    assert report["thresholds"]["promised_precision"] is None
    again = json.loads(run("enrich", "--map", tmp_path / "more.json", DEMO / "posts.jsonl").stdout)["nodes"]
    assert len({node["text"] for node in again}) == len(again)


def test_enrich_puts_a_later_point_under_a_node_that_it_has_just_added(tmp_path, monkeypatch):
    monkeypatch.setenv("ARGRAFT_READER", "built-in")
    texts = [
        "Closing the centre to cars would make cycling much safer.",
        "Cycling would be safer because most crashes with cyclists happen at the centre's busy junctions.",
        "Safer cycling would let children ride their bikes to school.",
        "Cycling would not be safer, as buses and lorries hit more cyclists than cars do.",
    ]
    posts, start = tmp_path / "posts.jsonl", tmp_path / "cars.json"
    posts.write_text("\n".join(json.dumps({"id": str(n), "text": text}) for n, text in enumerate(texts)))
    start.write_text(CARS.model_dump_json())
    nodes = json.loads(run("enrich", "--map", start, posts, "--threshold", 0.1).stdout)["nodes"]
    assert any(node["parent_id"].startswith("auto-") for node in nodes[1:])


def test_enrich_adds_nothing_by_too_few_decisions(tmp_path):
    with open_store(tmp_path / "site") as store:
        store.import_map()
    posts = tmp_path / "posts.jsonl"
    posts.write_text(json.dumps({"id": "1", "text": "Without cars, fewer children would get asthma."}))
    result = run(
        "enrich", "--map", DEMO / "cars.txt", posts, "--decisions", tmp_path / "site", "--target", 0.8
    )
    assert len(json.loads(result.stdout)["nodes"]) == len(read_map(DEMO / "cars.txt").nodes)
    assert "To promise 80% it needs 43 more" in result.stderr


def test_eval_measures_on_maps_that_it_did_not_calibrate_on():
    def leaves(right):
        return [Leaf(Trial(0.9, right), Trial(0.8, right))] * 50 + [
            Leaf(Trial(0, False), Trial(0, False))
        ] * 50

    reports = [measure([leaves(True), leaves(False)], 0.6, seed) for seed in range(8)]
    assert {(each["precision"], each["coverage"], each["with_side"]["precision"]) for each in reports} == {
        (0.0, 0.5, 0.0),
        (None, 0.0, None),
    }


def test_eval_says_plainly_when_a_target_is_out_of_reach(tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"{name}.txt").write_bytes((DEMO / "cars.txt").read_bytes())
    result = run("eval", "auto", "--maps", tmp_path, "--target", 0.99, "--json")
    report = json.loads(result.stdout)
    assert (report["precision"], report["coverage"]) == (None, 0)
    assert report["curve"] and "can't be promised" in result.stderr
    assert run("eval", "auto", "--maps", tmp_path, "--target", "nan").exit_code == 2
    with pytest.raises(BadInput, match="two maps"):
        run("eval", "auto", "--maps", DEMO / "cars.txt")


def test_a_decision_is_replayed_without_its_own_node_later_ones_or_automatic_ones():
    encoder = PlacerModel(None, ModelSettings()).encoder
    history = as_decided(CARS, random.Random(0))
    automatic = LessonNode(
        node=Node(id="a", text="Placed by a model.", parent_id="1", relation="pro"),
        since_version=1,
        automatic=True,
    )
    placeholder = LessonNode(
        node=Node(id="e", text="[Deleted.]", parent_id="1", relation="pro"), since_version=1, erased=True
    )
    orphan = Lesson(text="Under a placeholder.", version=99, decided_at=at(0), node_id="o", parent_id="e")
    history = MapHistory([*history.nodes, automatic, placeholder], [*history.lessons, orphan])
    cases = list(history.cases(set(history.teachable()), encoder))
    assert [len(case.shortlist.slots) for case in cases] == [1, 2, 3]
    assert all(case.answer is not None for case in cases)
