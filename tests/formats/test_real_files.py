import json
import re
from datetime import UTC, datetime

import pytest

from argraft_core.versions import next_version
from argraft_formats.maps import parse_map, read_map
from support.formats import posts_in


@pytest.fixture
def formats_dir(data_dir):
    return data_dir.parent / "formats"


def test_every_older_kialo_map_is_read_whole(data_dir):
    files = sorted(data_dir.glob("kialo/*/*.txt"))
    assert len(files) == 692
    for file in files:
        reading = parse_map(file.read_bytes(), file.name)
        labelled = re.findall(rb"^[0-9.]+ (?:Pro|Con): ", file.read_bytes(), re.MULTILINE)
        assert len(reading.map.nodes) + len(reading.map.links) == 1 + len(labelled), file
        assert reading.notes == [], file


def test_the_newer_kialo_maps_have_their_counts(formats_dir):
    counts = {file.stem: len(read_map(file).nodes) for file in (formats_dir / "kialo").iterdir()}
    assert counts == {"33565": 279, "14768": 232, "14121": 138, "63741": 31, "40079": 18}


def test_every_aif_claim_is_kept(formats_dir):
    for file in (formats_dir / "aif").iterdir():
        claims = {node["nodeID"] for node in json.loads(file.read_bytes())["nodes"] if node["type"] == "I"}
        assert {node.id for node in read_map(file).nodes} - {"0"} == claims


@pytest.mark.parametrize(("name", "nodes"), [("argdown-primer", 22), ("legalisation-softdrugs", 18)])
def test_the_argdown_examples_keep_every_title(formats_dir, name, nodes):
    file = formats_dir / "argdown" / f"{name}.argdown"
    ids = [node.id for node in read_map(file).nodes]
    assert len(ids) == nodes
    assert set(re.findall(r"[\[<]([^\[\]<>\n]+)[\]>]:", file.read_text("utf-8"))) <= set(ids)


@pytest.mark.parametrize(
    ("name", "rows", "rejected"),
    [("15-per-hour-seattle", 54, 23), ("bg2050-volunteers", 371, 55), ("vtaiwan.uberx", 197, 78)],
)
def test_polis_exports_have_their_counts_also_as_excel_saves_them(formats_dir, name, rows, rejected):
    data = (formats_dir / "polis" / f"{name}.comments.csv").read_bytes()
    posts, tally, messages = posts_in(data)
    assert (len(posts), tally.deletions, messages) == (rows, {"rejected": rejected}, [])
    assert posts_in(f"Comments\n\n{data.decode()}".replace("\n", "\r\n").encode("utf-16"))[0] == posts


@pytest.mark.parametrize(
    ("name", "deleted"),
    [
        ("topic.json", [False, False]),
        ("webhooks-edit.jsonl", [False, False]),
        ("webhooks-delete.jsonl", [False, True]),
        ("webhooks-delete-then-recover.jsonl", [False, False]),
        ("webhooks-delete-topic.jsonl", [True]),
        ("webhooks-whisper.jsonl", [False]),
    ],
)
def test_discourse_captures_end_in_the_right_state(formats_dir, name, deleted):
    for times in (1, 2):
        data = (formats_dir / "discourse" / name).read_bytes()
        posts, tally, _ = posts_in(b"\n".join([data] * times))
        versions = {}
        for post in posts:
            versions[post.id] = (
                next_version(versions.get(post.id), post, datetime.now(UTC)) or versions[post.id]
            )
        assert [version.deleted for version in versions.values()] == deleted
        assert tally.failed == 0


def test_every_forum_post_keeps_its_text(data_dir):
    for file in data_dir.glob("forum/*.jsonl"):
        posts, _, messages = posts_in(file.read_bytes(), map_id=None)
        assert [post.text for post in posts] == [
            json.loads(line)["text"] for line in file.read_bytes().splitlines()
        ]
        assert messages == []
