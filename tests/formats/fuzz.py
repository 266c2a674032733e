"""Fuzzes posts, maps, decoding or markup with atheris. Each answers any bytes with a result or BadInput.

pip install atheris
python tests/formats/fuzz.py posts SCRATCH_FOLDER -max_total_time=300 -rss_limit_mb=1024 -timeout=30
"""

import gzip
import io
import lzma
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import atheris
import zstandard

with atheris.instrument_imports(include=["argraft_formats", "argraft_core"]):
    from argraft_core.errors import BadInput
    from argraft_core.limits import Limits
    from argraft_core.markup.reading import read_blocks
    from argraft_formats.maps import READ_FORMATS, WRITTEN_FORMATS, parse_map, write_map
    from argraft_formats.options import ReadOptions
    from argraft_formats.posts import stream_posts
    from argraft_formats.tally import Tally

SAMPLES = Path(__file__).parent / "samples"
TEXT_FORMATS = [format for format in WRITTEN_FORMATS if format != "xlsx"]
LIMITS = Limits()
POSTS = [
    b'{"data": [{"id": 1, "user": {"name": "a"}, "body": "A",'
    b' "replies": [{"text": "B", "hidden": 1}]},\n{"id": 1}]}',
    b"post_id,comment,status,deleted_at,date\nNr,Why?,,,\n"
    b"1,A,odd,NaT,01/02/2026 10:00 PST\n1,B,spam,,46047.4\n",
]
MARKUP = [
    b"A.\n\nRegards,\nBob\nPS: B\n-- \nC\nSent from my phone\n"
    b"On 1 May 10:15, D wrote:\n> E\nFrom: a\nTo: b\nDate: c\nF",
    b"<r><QUOTE><s>[quote]</s>A<e>[/quote]</e></QUOTE> &gt; B<br/>\n-----Original Message-----\nC</r>",
]


def seeds(target):
    files = [path.read_bytes() for path in SAMPLES.glob("library.*" if target == "maps" else "[!l]*")]
    if target == "maps":
        sample = parse_map((SAMPLES / "library.txt").read_bytes(), "library").map
        outline = b"# A\n## Arguments for\n- B\n\nCons:\n- C\n"
        return [outline, *files, *(write_map(sample, format).content for format in TEXT_FORMATS[:8])]
    if target == "decoding":
        packers = (
            gzip.compress,
            lzma.compress,
            zstandard.compress,
            zipped,
            lambda data: data.decode().encode("utf-16"),
        )
        return [pack(data) for data in files for pack in packers]
    return MARKUP if target == "markup" else [*files, *POSTS]


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("posts", data)
    return file.getvalue()


def read_as(target, data):
    if target == "markup":
        text = data.decode(errors="replace")
        for block in read_blocks(text, "auto", LIMITS):
            assert len(block.text) == len(block.starts) and max(block.ends, default=0) <= len(text)
    elif target == "maps":
        # Half of the inputs have their format found, and the others named.
        format = (*READ_FORMATS, *[None] * len(READ_FORMATS))[len(data) % (2 * len(READ_FORMATS))]
        argument_map = parse_map(data, "map", options=ReadOptions(format=format)).map
        write_map(argument_map, TEXT_FORMATS[sum(data) % len(TEXT_FORMATS)])
    else:
        for post in stream_posts(io.BytesIO(data), Tally(str), "map"):
            post.model_dump_json()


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
