import json
import shutil

from click.testing import CliRunner

from argraft_cli.main import argraft
from argraft_core.maps import Node
from argraft_trainer.placer.calibrating import lowest_safe_score
from argraft_trainer.placer.evaluating import figures
from support.changing_maps import CARS, cars


def run(*arguments, rows=()):
    lines = "".join(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows)
    result = CliRunner().invoke(argraft, list(map(str, arguments)), input=lines, catch_exceptions=False)
    return result, [json.loads(line) for line in result.stdout.splitlines()]


def test_place_answers_good_rows_in_order_and_names_the_bad_ones(tmp_path):
    tea = tmp_path / "tea.txt"
    tea.write_text("Discussion Title: Tea\n\n1. Tea is better than coffee.\n")
    rows = [
        {"id": "a", "map_id": "cars", "text": "Fumes give children asthma."},
        "not json",
        {"id": "b", "map_id": "tea", "text": "Tea has less caffeine."},
        {"id": "c", "map_id": "trams", "text": "Trams are quiet."},
        {"id": "d", "map_id": "cars", "text": "Buses would be quicker."},
    ]
    result, placed = run("place", "--map", CARS, "--map", tea, "--top", 2, "-", rows=rows)

    assert [(row["id"], len(row["candidates"])) for row in placed] == [("a", 2), ("b", 1), ("d", 2)]
    assert {"candidates", "fit", "duplicate_of"} <= placed[0].keys()
    assert result.exit_code == 1 and "line 2" in result.stderr and "trams" in result.stderr


def test_explore_finds_nodes_in_a_file():
    _, matches = run("explore", "--map", CARS, "--top", 2, "electric", "cars")

    assert [match["node_id"] for match in matches][:1] == ["1.1.2"] and len(matches) == 2


def test_audit_finds_a_misplaced_node_and_a_repeated_one(tmp_path):
    planted = [
        Node(
            id="stray",
            text="Electric cars have no exhaust, but their tyres still shed dust.",
            parent_id="1.2.3",
            relation="con",
        ),
        Node(
            id="twin",
            text="Buses would run faster and on time on the empty roads.",
            parent_id="1.5",
            relation="pro",
        ),
    ]
    path = tmp_path / "cars.json"
    path.write_text(cars().model_copy(update={"nodes": [*cars().nodes, *planted]}).model_dump_json())
    _, findings = run("map", "audit", path)
    found = [(each["kind"], {each["node_id"], each["other_id"]}) for each in findings]

    assert ("misplaced", {"stray", "1.1.2"}) in found and found.count(("same", {"twin", "1.5.2"})) == 1
    assert len(found) <= 5


def test_figures_are_averaged_by_map_and_a_missing_parent_scores_nothing():
    report = figures([("a", 1), ("b", 2), ("b", 10), ("b", None)])

    assert (report["top1"], report["top5"], report["mrr"]) == (0.5, 0.6667, 0.6)


def test_a_duplicate_threshold_needs_enough_evidence():
    assert lowest_safe_score([(0.9, True)] * 5) == 1
    assert lowest_safe_score([(0.9, True)] * 50 + [(0.5, False)]) == 0.5
    assert lowest_safe_score([(0.9 - n / 1000, n < 60) for n in range(100)]) > 0.83


def test_on_real_maps_the_ranker_is_well_ahead_of_the_cosine(data_dir, tmp_path):
    small = [path for path in sorted((data_dir / "kialo" / "dev").iterdir()) if path.stat().st_size < 15_000]
    for path in small[:12]:
        shutil.copy(path, tmp_path)
    _, (report,) = run("eval", "placer", "--maps", tmp_path, "--sides", 5, "--json")

    assert report["mrr"] > report["cosine_alone"]["mrr"] + 0.08
    assert report["fit"]["auroc"] > 0.9 and report["side"]["accuracy"] > 0.6
    assert sum(band["leaves"] for band in report["by_depth"].values()) == report["leaves"]


def test_a_quarter_of_the_leaves_are_put_back():
    _, (report,) = run("eval", "placer", "--maps", CARS, "--quarter")

    assert 1 < report["leaves"] < len(cars().nodes) / 4 and report["top5"] >= 0.5
