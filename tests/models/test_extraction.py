import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from argraft_miner.extraction import Document, Extractor
from argraft_models.careful import load_careful_reader
from argraft_models.pairs import load_pair_model
from argraft_models.settings import ModelSettings

ARTICLE = Document(
    "Should cars be banned from city centres",
    [
        "History",
        "The first motor car was patented in 1886.",
        "Cars make city centres dangerous and unhealthy places to live.",
        "A 2019 study found that traffic fumes caused 4,000 early deaths a year in London alone.",
        "The council meets on Tuesdays.",
        "However, banning cars would ruin local shops and strand disabled people.",
    ],
)
POST = Document(
    "School uniforms should be abolished",
    ["Hi everyone!", "Uniforms crush a child's individuality, and they should go.", "Thanks for reading."],
)
CROWD = [Document("Is tea better than coffee?", ["word " * length for length in (1, 7, 40, 300)]), ARTICLE]


@pytest.fixture(scope="module")
def extractor():
    return Extractor(load_pair_model(ModelSettings(profile="fast")))


def numbers(extractor, reading):
    [evidence] = extractor.evidence_scores([(reading, range(len(reading.sentences)))])
    own = [(s.claim, s.pro, s.argues, s.quality, *s.kinds.values()) for s in reading.sentences]
    return np.hstack([own, [list(scores.values()) for scores in evidence.values()]])


def test_an_article_gives_its_claims_their_sides_and_their_evidence(extractor):
    [reading] = extractor.read([ARTICLE])
    assert {2, 5} <= set(reading.claims()) <= {2, 3, 5}
    assert reading.sentences[2].pro > 0.5 > reading.sentences[5].pro
    [evidence] = extractor.evidence([(reading, [2])])
    assert evidence[2][0][0] == 3
    assert 2 not in dict(evidence[2])


def test_a_post_gives_its_claim_and_not_its_greeting(extractor):
    [reading] = extractor.read([POST])
    assert reading.claims() == [1]
    assert reading.sentences[1].kinds["argument"] > 0.5 > reading.sentences[0].kinds["argument"]
    assert reading.sentences[1].argues > reading.argues_threshold > reading.sentences[0].argues


@pytest.mark.parametrize(("runtime", "tolerance"), [("onnx", 0), ("torch", 1e-4)])
def test_a_post_gives_the_same_result_alone_and_in_any_batch(runtime, tolerance):
    extractor = Extractor(load_pair_model(ModelSettings(profile="fast", device="cpu", runtime=runtime)))
    [alone] = extractor.read([POST])
    batches = [[POST, *CROWD], [CROWD[0], POST, POST], [Document("", []), ARTICLE, POST]]
    with ThreadPoolExecutor(3) as callers:
        for batch, readings in zip(batches, callers.map(extractor.read, batches), strict=True):
            batched = readings[batch.index(POST)]
            assert np.abs(numbers(extractor, batched) - numbers(extractor, alone)).max() <= tolerance
            assert batched.claims() == alone.claims()


@settings(max_examples=25)
@given(st.text(max_size=20), st.lists(st.text(st.characters(), max_size=30), max_size=3))
@example("", ["", "😀😀", "e\u0301\u0301\r\n", "\ud800", "[SEP] [CLS]\0"])
@example("t" * 20_000, ["long " * 4_000, "x" * 20_000])
def test_any_text_gives_a_probability_for_each_sentence(extractor, topic, sentences):
    [reading] = extractor.read([Document(topic, sentences)])
    assert len(reading.sentences) == len(sentences)
    assert 0 < reading.claim_threshold < 1
    if sentences:
        found = numbers(extractor, reading)
        assert ((found >= 0) & (found <= 1)).all()


def test_nothing_in_gives_nothing_out(extractor):
    assert extractor.read([]) == []
    assert extractor.evidence([]) == []


def test_evidence_is_judged_by_distance_and_never_by_place_in_the_text(extractor):
    short, long = extractor.read([ARTICLE, Document(ARTICLE.topic, ["See also"] * 4 + ARTICLE.sentences)])
    near_start, later = extractor.evidence_scores([(short, [2]), (long, [6])])
    assert list(near_start[2].values()) == pytest.approx([later[6][place + 4] for place in near_start[2]])


def test_the_accurate_profile_is_the_second_reader_and_reads_what_fast_leaves_open(extractor):
    chosen, read = (
        ModelSettings(profile="accurate", device="cpu").model_copy(update={"reader_weights": None}),
        [],
    )
    model = load_pair_model(chosen)
    assert load_careful_reader(chosen).model is model

    def logits(pairs):
        read.extend(text for text, _ in pairs)
        return model.logits(pairs)

    accurate = Extractor(model, logits)
    [reading] = accurate.read([ARTICLE])
    assert {2, 5} <= set(reading.claims()) <= {2, 3, 5}
    assert reading.sentences[2].pro > 0.5 > reading.sentences[5].pro
    assert accurate.evidence([(reading, [2])])[0][2][0][0] == 3
    assert {ARTICLE.sentences[2], ARTICLE.sentences[5]} <= set(read) <= set(ARTICLE.sentences[2:])
    assert len(read) == len(set(read))
    assert accurate.version.endswith(f"+{extractor.model.version}")


def test_a_folder_that_weighs_the_fast_models_claim_score_still_does(extractor, tmp_path):
    """As `argraft train miner --profile accurate` wrote it in 0.1.0. The fast adapter stands in."""
    folder = shutil.copytree(extractor.model.folder, tmp_path / "miner")
    calibration = json.loads((folder / "calibration.json").read_text())
    calibration["article_claim"] = {"weights": {"fast_claim": 0.43}, "bias": -1.68, "threshold": 0.28}
    (folder / "calibration.json").write_text(json.dumps(calibration))
    [reading] = Extractor(load_pair_model(ModelSettings(miner_weights=folder))).read([ARTICLE])
    assert {2, 5} <= set(reading.claims()) <= {2, 3, 5}


def test_the_queue_finds_evidence_without_reading_it_against_the_claim(extractor):
    [reading], asked = extractor.read([ARTICLE]), []
    watched = Extractor(extractor.model, lambda pairs: asked.extend(pairs) or extractor.model.logits(pairs))
    assert watched.evidence([(reading, [2])], quick=True)[0][2][0][0] == 3
    assert not asked
    watched.evidence([(reading, [2])])
    assert (ARTICLE.sentences[3], ARTICLE.sentences[2]) in asked
