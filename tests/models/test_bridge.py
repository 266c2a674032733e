import numpy as np
import pytest

from argraft_core.errors import BadInput
from argraft_models import hub
from argraft_models.bridge import BridgedEncoder, cross
from argraft_models.placing.encoder import Encoder
from argraft_models.sentences import load_sentence_encoder
from argraft_models.settings import ModelSettings
from argraft_points.vectors import unit
from argraft_trainer.bridge.fitting import fit_bridge, write_bridge
from support.consultation import GERMAN

ENGLISH = [
    "We urgently need more affordable homes in the town centre.",
    "The buses should run later in the evening and cost less.",
    "The park lacks trees, benches and a new playground.",
]


def test_english_keeps_its_vectors_and_a_translation_lands_beside_it():
    sentences = load_sentence_encoder(hub.MINILM, ModelSettings())
    encoder = Encoder(sentences, "none", BridgedEncoder(ModelSettings()))
    vectors = encoder.as_children([text for pair in zip(ENGLISH, GERMAN, strict=True) for text in pair])
    assert np.array_equal(vectors[::2], sentences.encode(ENGLISH))
    cosines = vectors[::2] @ vectors[1::2].T
    assert cosines.diagonal().min() > 0.6 > 0.4 > cosines[~np.eye(3, dtype=bool)].max()
    assert np.allclose(encoder.as_nodes(GERMAN)[:, 0], vectors[1::2], atol=1e-5)


def test_a_fitted_bridge_finds_the_other_space_and_keeps_its_spread(tmp_path):
    chance = np.random.default_rng(0)
    theirs = unit(chance.normal(size=(600, 16)))
    ours = unit(theirs @ np.linalg.qr(chance.normal(size=(16, 16)))[0] + chance.normal(0.15, 0.15, (600, 16)))
    tensors = fit_bridge(theirs, ours, seed=0)
    crossed = cross(tensors, theirs)
    assert (crossed * ours).sum(1).mean() > 0.8
    assert (crossed @ crossed.T).mean() == pytest.approx((ours @ ours.T).mean(), abs=0.02)
    write_bridge(tensors, tmp_path)
    own, shipped = (BridgedEncoder(ModelSettings(bridge_weights=each)) for each in (tmp_path, None))
    assert own.version != shipped.version


def test_a_folder_with_no_bridge_is_refused_by_name(tmp_path):
    with pytest.raises(BadInput, match="argraft train bridge"):
        BridgedEncoder(ModelSettings(bridge_weights=tmp_path))
