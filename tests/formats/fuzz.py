"""Fuzzes one of our parsers with atheris. It must answer any bytes with a result or with BadInput.

pip install atheris
python tests/formats/fuzz.py kialo SCRATCH_FOLDER -max_total_time=300 -rss_limit_mb=1024 -timeout=30
"""

import gzip
import io
import sys
from contextlib import suppress
from pathlib import Path

import atheris
import zstandard

with atheris.instrument_imports(include=["argraft_formats"]):
    from argraft_core.errors import BadInput
    from argraft_formats.maps import WRITTEN_FORMATS, parse_map, write_map
    from argraft_formats.options import ReadOptions
    from argraft_formats.posts import stream_posts
    from argraft_formats.tally import Tally

SAMPLES = Path(__file__).parent / "samples"
# Each target's seeds, as formats of the sample map or as sample files of posts.
MAP_TARGETS = {
    "kialo": ["kialo", "kialo-indented"],
    "argdown": ["argdown"],
    "markdown": ["markdown"],
    "json": ["json", "aif", "xaif"],
    "csv": ["csv"],
}
POST_TARGETS = {"posts-json": "*.json*", "posts-csv": "*.csv", "decoding": "*"}
TEXT_FORMATS = [format for format in WRITTEN_FORMATS if format != "xlsx"]


def seeds(target):
    if target in MAP_TARGETS:
        sample = parse_map((SAMPLES / "library.txt").read_bytes(), "library").map
        yield from (write_map(sample, format).content for format in MAP_TARGETS[target])
        yield from (
            path.read_bytes() for path in SAMPLES.glob({"markdown": "*.md"}.get(target, f"library.{target}"))
        )
        return
    for path in SAMPLES.glob(POST_TARGETS[target]):
        data = path.read_bytes()
        if target == "decoding":
            yield from (gzip.compress(data), zstandard.compress(data), data.decode().encode("utf-16"))
        yield data


def read_as(target, data):
    if target in POST_TARGETS:
        options = ReadOptions(format=target.partition("-")[2] or None)
        for post in stream_posts(io.BytesIO(data), Tally(str), "map", options):
            post.model_dump_json()
        if target == "decoding":
            parse_map(data, "map")
    else:
        argument_map = parse_map(data, "map", options=ReadOptions(format=target)).map
        write_map(argument_map, TEXT_FORMATS[len(data) % len(TEXT_FORMATS)])


def main():
    target, corpus, *flags = sys.argv[1:]
    Path(corpus).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds(target)):
        Path(corpus, f"seed-{number}").write_bytes(seed)

    def one_input(data):
        with suppress(BadInput):
            read_as(target, data)

    atheris.Setup([sys.argv[0], corpus, f"-artifact_prefix={corpus}-", *flags], one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
