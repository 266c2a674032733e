from contextlib import nullcontext
from itertools import count

from argraft_cli.demo import MAP_FILE, POSTS_FILE
from argraft_formats.maps import read_map
from argraft_formats.posts import read_posts
from argraft_trainer.bench import timing
from argraft_trainer.bench.comparison import PIPELINES, compare
from argraft_trainer.bench.workload import draw


def drawn(posts, seed):
    return draw(read_posts(POSTS_FILE), [read_map(MAP_FILE)], posts, seed)


def test_the_seed_chooses_the_posts_and_each_keeps_its_thread():
    assert drawn(5, 1) == drawn(5, 1) != drawn(5, 2)
    post, context = drawn(5, 1).jobs[-1]
    assert len(context.earlier_texts) == int(post.id[1:]) - 1


def test_all_three_pipelines_run_on_the_same_posts():
    report = compare(drawn(3, 0), rounds=2, turn_seconds=0)
    assert report["posts"] == 3 and report["claims"] > 0
    for name in PIPELINES:
        assert report[name]["slowest"] <= report["posts_per_second"][name] <= report[name]["fastest"]
    assert {"mine", "retrieve", "voices", "points"} <= set(report["argraft"]["stage_milliseconds_a_post"])
    assert report["sorted_baselines"] and report["argraft"]["rounds"] == 2
    assert report["inference"]["matrix_rate"] > 0 and report["inference"]["pair_model_rate"] > 0


def test_a_turn_makes_passes_until_its_time_is_up(monkeypatch):
    monkeypatch.setattr(timing, "perf_counter", count(step=3).__next__)
    turn = timing.time_turn(lambda: nullcontext(list), posts=10, least_seconds=7)
    assert (turn.posts, turn.seconds) == (30, 9)
