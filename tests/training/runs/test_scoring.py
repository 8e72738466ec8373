"""A run's scores are those that its model gets afterwards, and say what they cover."""

import numpy as np
import pytest

from charrec_gui.analysis.evaluation import evaluate, recognizer_for
from charrec_gui.recognition import Recognizer
from training.datasets.library import open_set
from training.engine.runner import carry_out
from training.folders import RESOURCES
from training.jobs import finish
from training.models.card import card_of
from training.runs.control import Control
from training.runs.recipe import load_recipe, with_changes
from training.runs.run import create_run

with np.load(RESOURCES / "starter-digits.npz") as starter:
    X, Y, X_TEST, Y_TEST = (starter[name] for name in ("x_train", "y_train", "x_test", "y_test"))


def saved(path, **arrays):
    np.savez(path, **arrays)
    return str(path)


def trained(*data):
    run = create_run(data, with_changes(load_recipe("classic-mlp-128"), epochs=3), device="cpu")
    return run, carry_out(run, Control(), lambda _: None)


def report_on(run, data, split=None):
    samples = finish(open_set(data))
    return finish(evaluate(recognizer_for(Recognizer(run.model_path), samples), samples, split))


def test_two_sets_are_scored_with_all_labels_answering(tmp_path):
    """They hold the same kind of digits under other names, so the model must mix them up."""
    sets = [
        saved(
            tmp_path / f"{name}.npz",
            x_train=X[half::2],
            y_train=Y[half::2] + 10 * half,
            x_test=X_TEST,
            y_test=Y_TEST + 10 * half,
        )
        for half, name in enumerate("ab")
    ]
    run, end = trained(*sets)
    afterwards = [report_on(run, data).accuracy for data in sets]
    assert [source.test_accuracy for source in card_of(run.model_path).data] == afterwards
    assert end.test_accuracy == pytest.approx(np.mean(afterwards))
    assert end.test_accuracy < 0.6


def test_learned_samples_are_known_under_any_name_order_or_polarity(tmp_path):
    run, _ = trained(saved(tmp_path / "mine.npz", x_train=X[:900], y_train=Y[:900]))
    card = card_of(run.model_path)
    again = saved(tmp_path / "other.npz", x_train=255 - X[1999::-1], y_train=Y[1999::-1])
    figures = report_on(run, again).figures()
    assert figures["learned_samples"] == card.data[0].samples
    assert any("learned from" in caveat for caveat in figures["caveats"])
    unseen = saved(tmp_path / "mine.npz", x_train=X_TEST, y_train=Y_TEST)
    assert report_on(run, unseen).learned_samples == 0


def test_a_score_says_which_classes_it_misses_and_what_was_left_out(tmp_path):
    rows = np.concatenate(
        [np.flatnonzero(digit == Y)[: 150 if digit < 5 else 3] for digit in range(10)]
    )
    pictures = X[rows].copy()
    pictures[:2] = 0
    _, end = trained(saved(tmp_path / "unbalanced.npz", x_train=pictures, y_train=Y[rows]))
    notes = " ".join(end.notes)
    assert "covers only 5 of the 10 classes" in notes
    assert "2 samples of unbalanced.npz are left out" in notes
    assert "too few validation samples" in notes


def test_test_samples_that_were_trained_on_are_named(tmp_path):
    data = saved(
        tmp_path / "leaky.npz", x_train=X[:900], y_train=Y[:900], x_test=X[:99], y_test=Y[:99]
    )
    assert any("learned from" in note for note in trained(data)[1].notes)
