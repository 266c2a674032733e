import numpy as np
import pytest
from sklearn.metrics import accuracy_score, f1_score

from argraft_trainer.miner import measures


def test_the_measures_agree_with_scikit_learn():
    predicted, gold = np.random.default_rng(0).integers(-1, 2, (2, 300))
    sums = measures.tally_classes(predicted, gold, (1, -1, 0)).sum(0)
    assert measures.f1(sums) == pytest.approx(f1_score(gold == 1, predicted == 1))
    assert measures.macro_f1(sums) == pytest.approx(f1_score(gold, predicted, average="macro"))
    assert measures.accuracy(sums) == pytest.approx(accuracy_score(gold, predicted))


def test_errors_that_cluster_in_articles_widen_the_interval():
    counts = measures.tally(np.ones(400), np.arange(400) < 200)
    by_sentence = measures.bootstrap(counts, range(400), measures.precision)
    by_article = measures.bootstrap(counts, np.arange(400) // 40, measures.precision)
    assert by_article.low < by_sentence.low < by_sentence.value == 50 < by_sentence.high < by_article.high


def test_a_threshold_never_falls_between_equal_scores():
    assert measures.best_threshold([0.9, 0.5, 0.5, 0.1], [1, 1, 0, 0]) == pytest.approx((0.3, 0.8))
