import bz2
import csv
import gzip
import io
import lzma
import subprocess
import sys
import zipfile
from datetime import datetime

import openpyxl
import pytest
import zstandard

from argraft_core.errors import BadInput, PastLimit
from argraft_formats.maps import parse_map
from argraft_formats.options import ReadOptions
from support.formats import SAMPLES, posts_in


def zipped(*contents):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(contents):
            archive.writestr(f"export/{number}", content)
    return file.getvalue()


AS_SAVED = {
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "empty lines around": lambda text: f"\n\n{text}\n \n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "code fence": lambda text: f"```text\n{text}```\n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
    "zstd in two frames": lambda text: (
        zstandard.compress(text[:50].encode()) + zstandard.compress(text[50:].encode())
    ),
    "zip": lambda text: zipped(text),
}
TABLE = list(csv.reader(io.StringIO((SAMPLES / "posts.csv").read_text("utf-8"))))
CLEAN = posts_in((SAMPLES / "posts.csv").read_bytes())[0]


def result_of(name, data):
    if name.startswith("library"):
        return parse_map(data, name).map
    posts, tally, _ = posts_in(data)
    # A log of webhooks takes the time of a deletion from the clock.
    return [
        post.model_dump(exclude={"updated_at"} if "webhooks" in name else None) for post in posts
    ], tally.summary()


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(way):
    for sample in SAMPLES.iterdir():
        saved = AS_SAVED[way](sample.read_text("utf-8"))
        assert result_of(sample.name, saved) == result_of(sample.name, sample.read_bytes()), sample.name


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "It’s £5 – “cheap”"),
        ("cp1250", "Zamknąć ulicę dla samochodów bo powietrze będzie czystsze"),
        ("cp1251", "Закрыть улицу для машин"),
        ("cp932", "車を通行止めにすべきです"),
        ("cp950", "應該禁止汽車通行"),
        ("gbk", "应该禁止汽车通行"),
        ("cp949", "자동차를 금지해야 한다"),
        ("mac-roman", "Die Straße gehört den Fußgängern"),
    ],
)
def test_a_legacy_encoding_is_found_and_the_guess_is_told(encoding, text):
    posts, _, messages = posts_in(f"id,text\n1,{text}\n".encode(encoding))
    assert posts[0].text == text and "--encoding" in messages[0]


def test_the_encoding_waits_for_the_first_letter_beyond_ascii():
    posts, tally, _ = posts_in(("id,text\n" + f"1,{'a' * 1000}\n" * 300 + "2,Café\n").encode("cp1252"))
    assert (posts[-1].text, tally.failed) == ("Café", 0)


def test_the_flag_settles_the_encoding():
    assert posts_in("id,text\n1,è\n".encode("cp850"), encoding="cp850")[0][0].text == "è"
    with pytest.raises(BadInput, match="is unknown"):
        posts_in("id,text\n", encoding="rot13")


@pytest.mark.parametrize("delimiter", ";\t|")
@pytest.mark.parametrize("above", ["", "Comments\nExported, in full\n\n", "sep={}\n"])
def test_a_table_is_found_under_a_title_with_any_delimiter(delimiter, above):
    header = [f" {name.upper().replace('_', ' ')}" for name in TABLE[0]]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(
        [header, TABLE[1], [""] * 5, header, *TABLE[2:]]
    )
    posts, tally, _ = posts_in(above.format(delimiter) + text.getvalue())
    assert (posts, tally.failed) == (CLEAN, 0)


def test_a_workbook_is_read_from_the_sheet_that_holds_the_posts():
    workbook = openpyxl.Workbook()
    workbook.active.append(["About this export"])
    sheet = workbook.create_sheet("Posts")
    for row in [["Comments"], [], TABLE[0]]:
        sheet.append([None, *row])
    for row in TABLE[1:]:
        sheet.append([None, *row[:2], datetime.fromisoformat(row[2][:-1]), *row[3:]])
    workbook.save(file := io.BytesIO())
    posts, _, messages = posts_in(file.getvalue())
    assert posts == CLEAN and "--sheet" in messages[0]
    with pytest.raises(BadInput, match="the workbook has 'Sheet', 'Posts'"):
        posts_in(file.getvalue(), sheet="Other")


@pytest.mark.parametrize("pack", [gzip.compress, zstandard.compress, zipped])
def test_a_bomb_is_refused_by_the_name_of_its_limit(pack):
    bomb = pack(b"a" * 2**26)
    with pytest.raises(PastLimit, match="ARGRAFT_MAX_EXPANSION"):
        posts_in(bomb, format="json")
    with pytest.raises(PastLimit, match="ARGRAFT_MAX_EXPANSION"):
        parse_map(bomb, "bomb", options=ReadOptions(format="kialo"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (gzip.compress(gzip.compress(b"id,text\n")), "packed twice"),
        (zipped(zipped("id,text\n")), "packed twice"),
        (zipped("a", "b"), "holds 2 files"),
        (gzip.compress(b"id,text\n1,A\n")[:-9], "cut short"),
        (zstandard.compress(b"id,text\n1,A\n")[:-2], "cut short"),
        (zipped("id,text\n")[:-30], "cut short"),
        (b"\xd0\xcf\x11\xe0", "save it as plain .xlsx"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_says_why(data, message):
    with pytest.raises(BadInput, match=message):
        posts_in(data)


@pytest.mark.parametrize("row", ['{{"id": 1, "text": "{}"}}\n', "id,text\n1,{}\n"])
def test_a_row_past_the_limit_fails_alone(monkeypatch, row):
    monkeypatch.setenv("ARGRAFT_MAX_ROW_CHARACTERS", "1000")
    posts, _, messages = posts_in(row.format("a" * 300_000) + row.format("Short"))
    assert [post.text for post in posts] == ["Short"] and "ARGRAFT_MAX_ROW_CHARACTERS" in messages[0]


PEAKS = """
import resource, sys
from argraft_formats.posts import stream_posts
from argraft_formats.tally import Tally

with open(sys.argv[1], "rb") as file:
    for count, _ in enumerate(stream_posts(file, Tally(sys.exit), "m"), 1):
        if count in (1_000, 30_000):
            print(int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize())
"""


@pytest.mark.parametrize(
    ("opening", "row"),
    [("id,text\n", "{},{}\n"), ("", '{{"id": {}, "text": "{}"}}\n'), ("[", '{{"id": {}, "text": "{}"}},')],
    ids=["CSV", "JSON Lines", "JSON list"],
)
def test_memory_does_not_grow_with_the_file(tmp_path, opening, row):
    with (path := tmp_path / "posts").open("w") as file:
        file.write(opening)
        file.writelines(row.format(number, "word " * 200) for number in range(30_000))
        file.write("]" * (opening == "["))
    early, late = map(int, subprocess.check_output([sys.executable, "-c", PEAKS, path]).split())
    assert late - early < path.stat().st_size / 10
