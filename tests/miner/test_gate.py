import copy

import numpy as np
import pytest

from argraft_core.api.miner import Document, MineRequest
from argraft_core.limits import Limits
from argraft_miner.extraction import Extractor
from argraft_miner.service import MinerService
from argraft_models.pairs import load_pair_model
from argraft_models.settings import ModelSettings

TOPIC = "Cars should be banned from the city centre."
POINT = "A ban on cars would ruin the small shops in the centre, because their customers drive."
IDLE = ["Hi again!", "Did you see my last post?", "Thanks, lol."]
POST = "\n\n".join([IDLE[0], POINT, *IDLE[1:]])


@pytest.fixture
def read():
    return []


@pytest.fixture
def extractor(read):
    model = load_pair_model(ModelSettings(profile="fast"))

    def logits(pairs):
        read.extend(text for text, _ in pairs)
        return model.logits(pairs)

    return Extractor(model, logits)


def mine(extractor, text, scope="points", **fields):
    request = MineRequest(documents=[Document(text=text, topic=TOPIC, **fields)], scope=scope)
    return MinerService(extractor, Limits()).mine(request).documents[0].arguments


def test_idle_sentences_cost_no_reading_and_change_no_passage(extractor, read):
    [gated] = mine(extractor, POST)
    assert read == [POINT]
    ungated = copy.copy(extractor)
    ungated._gate = None
    [whole] = mine(ungated, POST)
    assert (gated.passage, gated.stance) == (whole.passage, whole.stance)
    assert gated.stance_score == pytest.approx(whole.stance_score, abs=0.02)


@pytest.mark.parametrize("fields", [{"scope": "claims"}, {"scope": "all"}, {"open": True}, {"answer": True}])
def test_only_a_posts_points_meet_the_gate(extractor, read, fields):
    mine(extractor, f"{POINT}\n\n{IDLE[1]}", **fields)
    assert IDLE[1] in read


def test_a_higher_sensitivity_reads_more(extractor, read, monkeypatch):
    monkeypatch.setattr(extractor._gate, "worths", lambda _, texts: np.full(len(texts), 0.15))
    assert (mine(extractor, POINT), read) == ([], [])
    assert [each.text for each in mine(extractor, POINT, sensitivity=1)] == [POINT]


@pytest.mark.parametrize(
    ("neighbour", "joins"), [("The centre has only forty parking spaces.", True), ("Hello everybody!", False)]
)
def test_a_sentence_that_a_passage_leans_on_is_read_before_it_joins(
    extractor, read, monkeypatch, neighbour, joins
):
    claim = "That is why a ban on cars would ruin the small shops in the centre."
    monkeypatch.setattr(extractor._gate, "worths", lambda _, texts: np.array([0.0, 1.0]))
    [argument] = mine(extractor, f"{neighbour} {claim}")
    assert read == [claim, neighbour]
    assert argument.passage.text == (f"{neighbour} {claim}" if joins else claim)


def test_an_unread_sentence_is_never_evidence(extractor, monkeypatch):
    study = "A 2019 study found that 40% of the shops in Leeds closed after such a ban."
    extractor.calibration = extractor.calibration.model_copy(update={"evidence_threshold": 0})
    for worth, expected in ((1.0, [study]), (0.0, [])):
        monkeypatch.setattr(extractor._gate, "worths", lambda *_, worth=worth: np.array([1.0, worth]))
        assert [each.text for each in mine(extractor, f"{POINT}\n\n{study}")[0].evidence] == expected
