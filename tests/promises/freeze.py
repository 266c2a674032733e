"""`make frozen-store`: keeps what today's code stores, for every later release to open."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from lightgbm import Booster

from argraft_core.api.changes import Changes
from argraft_core.api.outbox import KAFKA_READER
from argraft_formats.maps import write_map
from argraft_maps.settings import MapsSettings
from argraft_maps.store.backup import write_backup
from argraft_maps.store.migrating import known_revisions
from argraft_miner.service import open_miner
from argraft_models import calibration, pairs
from argraft_models.placing.folder import SHIPPED, Scorers, read_folder, write_folder
from argraft_models.placing.scorers import Trees
from argraft_placer.service import open_placer
from promises.answers import STORED, ask
from promises.history import TOKEN, live_through
from promises.survey_history import SURVEYED
from support.store import open_store

CARS = {"map_id": "cars"}


def freeze(folder, data_dir):
    _freeze_models(folder)
    shutil.copytree(folder / "placer", data_dir / "models" / "town")
    with (
        open_store(data_dir) as store,
        open_miner() as miner,
        open_placer(store.services[Changes], data_dir) as placer,
    ):
        live_through(store, miner, placer, "town")
        lines = [json.dumps(line, separators=(",", ":")) + "\n" for line in _answers(store)]
        (folder / "answers.jsonl").write_text("".join(lines), encoding="utf-8")
        (folder / "map.json").write_bytes(write_map(store.map().map, "json").content)
    shutil.copyfile(data_dir / "secrets.key", folder / "secrets.key")
    counts = write_backup(data_dir, folder / "argraft.backup", MapsSettings())
    if empty := [table for table, rows in counts.items() if not rows]:
        sys.exit(f"history.py must put a row in every table, and left out {', '.join(empty)}")
    with closing(sqlite3.connect(data_dir / "argraft.db")) as database:
        (folder / "store.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")


def _answers(store):
    """All that a store shows of what it holds, but for what depends on the time or on the shipped models."""

    def line(call, request, keep=lambda answer: answer):
        return {"call": call, "request": request, "answer": keep(ask(store, call, request))}

    for call in (
        "Maps.list_maps",
        "Accounts.list_users",
        "Connectors.list_connectors",
        "Outcomes.get_status",
    ):
        yield line(call, {})
    for call in ("Maps.get_map", "Learning.list_lessons"):
        yield line(call, CARS)
    for call in ("Outcomes.list_posts", "Events.list_events"):
        yield line(call, CARS | {"limit": 1000})
    yield line("Automatic.list_automatic", CARS | {"limit": 2})
    yield line("Review.list_queue", CARS | {"limit": 2})
    for node_id in ("1.3", "1.6", "1.7", *store.map().flags):
        yield line("Nodes.get_node", CARS | {"node_id": node_id})
    yield line("Publishing.get_edition", CARS)
    yield line("Outcomes.list_posts", {"map_id": SURVEYED})
    counted = _only("comments", "people", "read", "nodes", "sides", "attributes", "groups")
    for request in (CARS, {"map_id": SURVEYED, "by": "ward"}):
        yield line("Counting.get_counts", request, counted)
    yield line(
        "Sampling.get_sample",
        CARS,
        lambda answer: _only("nodes", "left")(answer) | {"posts": [*map(_only("post_id"), answer["posts"])]},
    )
    yield line("Drafts.get_draft", {"map_id": "town"})
    yield line("Drafts.get_draft", {"map_id": SURVEYED}, _only("taken_in"))
    yield line("Drafts.get_codebook", {"map_id": "town"}, _only("themes"))
    yield line("DeadLetters.list_dead_letters", {})
    yield line("Accounts.list_tokens", {"name": ""})
    yield line("Accounts.authenticate", {"kind": "token", "secret": TOKEN})
    yield line("Intake.read_inbox", {"wait_seconds": 0})
    yield line("Learning.list_models", {}, _only("switches"))
    yield line(
        "Outbox.read_outbox",
        {"reader": KAFKA_READER},
        lambda answer: {"events": [*map(_only("id"), answer["events"])]},
    )


def _only(*names):
    return lambda answer: {name: answer[name] for name in names}


def _freeze_models(folder):
    """A site's own model folders, as small as they come: the first tree of each set, and no adapter."""
    manifest, scorers = read_folder(SHIPPED)
    cut = {name: Trees(_first_tree(trees.text)) for name, trees in vars(scorers).items()}
    write_folder(folder / "placer", manifest, Scorers(**cut))
    shipped, miner = pairs.WEIGHTS / "miner-fast", folder / "miner"
    miner.mkdir()
    for name in (pairs.MANIFEST, calibration.CALIBRATION):
        shutil.copyfile(shipped / name, miner / name)
    trees = (shipped / calibration.EVIDENCE_TREES).read_text(encoding="utf-8")
    (miner / calibration.EVIDENCE_TREES).write_text(_first_tree(trees), encoding="utf-8")


def _first_tree(text):
    return Booster(model_str=text).model_to_string(num_iteration=1)


if __name__ == "__main__":
    target = STORED / known_revisions()[-1]
    if target.exists():
        sys.exit(f"{target} exists, and a frozen store is never made again: add a migration first")
    if MapsSettings().database_url:
        sys.exit("unset ARGRAFT_DATABASE_URL: the frozen store is SQLite")
    with TemporaryDirectory() as scratch:
        freeze(Path(scratch, "frozen"), Path(scratch, "data"))
        shutil.copytree(Path(scratch, "frozen"), target)
