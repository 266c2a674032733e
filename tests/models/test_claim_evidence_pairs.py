import copy
from dataclasses import replace

import pytest

from argraft_miner.extraction import Extractor
from argraft_models.pairs import load_pair_model
from argraft_models.settings import ModelSettings
from argraft_trainer.miner import eval_cepe, iam
from argraft_trainer.miner.pair_tables import gold_cells, pipeline_tables, read_blind

TOPIC = "Should cars be banned from city centres"
ROWS = [
    ("C", "O", "I think that cars make our city centre dangerous and unhealthy.", "C-1"),
    ("O", "E", "A 2019 study found that fumes caused 4,000 early deaths a year.", "E-B-1|E-B-12"),
    ("O", "O", "A survey of 300 shops shows that a ban would ruin trade.", "C-12|E-B-12"),
    ("O", "O", "Half of them have closed since.", "E-I-7"),
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "CEPE").mkdir()
    lines = [f"{c}\t{TOPIC}\t{e}\t{ROWS[0][2]}\t{text}\t1_1\t{full}\n" for c, e, text, full in ROWS]
    (tmp_path / "CEPE" / "test.txt").write_text("".join(lines))
    return tmp_path


@pytest.fixture(scope="module")
def extractor():
    return Extractor(load_pair_model(ModelSettings(profile="fast")))


@pytest.mark.parametrize(("split", "count"), [("dev", 2_478), ("test", 3_428)])
def test_the_measure_counts_the_pairs_that_iams_authors_count(data_dir, split, count):
    assert sum(gold_cells(iam.read_passages(data_dir / "iam", split))) == count


def test_a_passage_holds_the_pairs_of_all_its_claims(folder):
    [passage] = iam.read_passages(folder, "test")
    assert passage.pairs == {(0, 1), (2, 1), (2, 2)}
    assert passage.evidence == {1}


def test_recall_is_over_the_pairs_of_all_its_claims(folder, extractor):
    [row] = eval_cepe.evaluate(extractor, folder, "test", traversal=False)
    table = pipeline_tables(extractor, iam.read_passages(folder, "test")).reshape(4, 4)
    right = (table[[0, 2, 2], [1, 1, 2]] > 0).sum()
    assert right > 0
    assert row.figures["recall"].value == pytest.approx(100 * right / 3, abs=0.01)


def test_pairs_are_found_without_the_answers_or_a_rows_place(folder, extractor):
    [passage] = iam.read_passages(folder, "test")
    blank = replace(passage, claim=3, evidence=frozenset(), pairs=frozenset())
    assert (pipeline_tables(extractor, [blank]) == pipeline_tables(extractor, [passage])).all()

    [reading] = read_blind(extractor, [replace(passage, sentences=(ROWS[0][2],) * 3)])
    first, middle, last = (scores.claim for scores in reading.sentences)
    assert first == middle == last


def test_a_doubtful_claim_needs_surer_evidence_unless_the_folder_has_no_cut_on_pairs(folder, extractor):
    [reading] = read_blind(extractor, iam.read_passages(folder, "test"))
    [scores] = extractor.evidence_scores([(reading, [0])])
    just_enough = extractor.calibration.pair_threshold / scores[0][1]

    def evidence(extractor, probability, as_pairs=True):
        sentences = [replace(each, claim=probability) for each in reading.sentences]
        [found] = extractor.evidence([(replace(reading, sentences=sentences), [0])], as_pairs)
        return dict(found[0])

    assert 1 in evidence(extractor, 1.01 * just_enough)
    assert 1 not in evidence(extractor, 0.99 * just_enough)
    older = copy.copy(extractor)
    older.calibration = extractor.calibration.model_copy(update={"pair_threshold": None})
    assert evidence(older, 0.01) == evidence(extractor, 0.01, as_pairs=False) != {}
