from dataclasses import replace

import pytest

from argraft_core.errors import BadInput
from argraft_models import heads
from argraft_trainer.miner import corpora, iam, own_rows
from argraft_trainer.miner.examples import corpus_examples
from argraft_trainer.miner.recipe import RECIPES


def test_no_held_out_text_or_topic_is_trained_on(data_dir):
    examples = corpus_examples(data_dir, RECIPES["fast"], epoch=1)
    iam_rows = [
        row for split in ("dev", "test") for row in iam.read_sentences(data_dir / f"iam/claims/{split}.txt")
    ]
    from_iam = {row.text for row in examples if row.cesc is not None or heads.EVIDENCE in row.labels}
    assert len(from_iam) > 9_000
    assert not from_iam & {row.text for row in iam_rows}
    passages = [row for split in ("dev", "test") for row in iam.read_passages(data_dir / "iam", split)]
    assert not from_iam & {text for row in passages for text in row.sentences}
    barred = corpora.barred_topics(data_dir)
    assert len(barred) == 18
    assert not barred & {row.target for row in corpora.read_argq(data_dir, "train")}
    held_out = {row.text for row in corpora.read_argq(data_dir, "test")}
    assert not held_out & {argument for argument, _, _ in corpora.read_argkp(data_dir)}
    threads = [
        {post.thread for post in corpora.read_cmv(data_dir, split)} for split in ("train", "dev", "test")
    ]
    assert len(set().union(*threads)) == sum(map(len, threads))


def test_the_test_split_is_read_whole(data_dir):
    sentences = [row for article in iam.read_articles(data_dir / "iam", "test") for row in article]
    passages = iam.read_passages(data_dir / "iam", "test")
    assert (len(sentences), sum(row.stance != 0 for row in sentences)) == (7_065, 527)
    assert (sum(len(row.sentences) for row in passages), sum(len(row.evidence) for row in passages)) == (
        8_172,
        1_108,
    )


def test_the_negative_sampling_ratio_is_kept(data_dir):
    recipe = replace(RECIPES["fast"], claim_negatives=0.5)
    labels = [row.cesc for row in corpus_examples(data_dir, recipe, epoch=0) if row.cesc is not None]
    assert labels.count(0) / (labels.count(1) + labels.count(2)) == pytest.approx(0.5, abs=0.001)


@pytest.mark.parametrize(
    "content",
    [
        'topic,text,label\nCars,"Café, ""yes""",pro\n'.encode(),
        '\ufeff\r\nLabel;Topic ; Text\r\n PRO ;Cars;"Café, ""yes"""\r\n;;\r\n'.encode(),
        'topic\ttext\tlabel\nCars\tCafé, "yes"\tpro'.encode("utf-16"),
        'topic,text,label\rCars,"Café, ""yes""",pro\r'.encode("cp1252"),
        b'\n{"topic": "Cars", "text": "Caf\\u00e9, \\"yes\\"", "label": "pro", "by": 7}\r\n\r\n',
    ],
)
def test_labelled_rows_read_the_same_however_they_were_saved(tmp_path, content):
    (tmp_path / "rows").write_bytes(content)
    [row] = own_rows.read_rows(tmp_path / "rows")
    assert (row.topic, row.text, row.stance) == ("Cars", 'Café, "yes"', 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("topic,text,label\na,b,pro\na,c,maybe", "line 3: `label` must be pro, con or none, not 'maybe'"),
        ("topic,text\na,b", "line 2: `label` is missing"),
        ('{"topic": "a", "text": null, "label": "pro"}', "line 1: `text` is missing"),
        ('{"topic": ', "line 1: .*JSON"),
        ("topic,text,label\na,b,pro\na,b,pro", "needs 10 different rows labelled pro; found 1"),
    ],
)
def test_a_bad_row_is_named(tmp_path, content, cause):
    (tmp_path / "rows").write_text(content)
    with pytest.raises(BadInput, match=cause):
        own_rows.hold_out(own_rows.read_rows(tmp_path / "rows"), seed=1)


def test_a_bad_line_of_iam_is_named(tmp_path):
    (tmp_path / "dev.txt").write_text("O\ttopic\ttext\t1_1\t0\nO\ttopic\n")
    with pytest.raises(BadInput, match="line 2: expected 5 tab-separated fields, found 2"):
        iam.read_sentences(tmp_path / "dev.txt")
