import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from training.datasets.samples import INDEX, UNKNOWN_WRITER
from training.models.calibration import calibrate, softmax
from training.runs.holdout import held_out
from training.runs.recipe import Recipe


def index_of(labels, writers):
    index = np.zeros(len(labels), INDEX)
    index["label"], index["writer"] = labels, writers
    return index


@given(st.integers(5, 40), st.floats(0.01, 0.5), st.integers(0, 99))
def test_no_writer_is_on_both_sides(writers, share, seed):
    index = index_of(np.arange(writers * 20) % 10, np.arange(writers * 20) // 20)
    held = held_out(index, Recipe(validation_share=share, seed=seed))
    assert held.any()
    assert not set(index["writer"][held]) & set(index["writer"][~held])


@given(st.lists(st.integers(0, 5), min_size=1, max_size=200), st.floats(0, 0.5))
def test_every_class_keeps_samples_to_learn_from(labels, share):
    held = held_out(index_of(labels, UNKNOWN_WRITER), Recipe(validation_share=share))
    assert set(np.array(labels)[~held]) == set(labels)


def test_calibration_finds_how_overconfident_a_model_is():
    rng = np.random.default_rng(0)
    honest = rng.normal(0, 3, (4000, 10))
    truth = (softmax(honest).cumsum(axis=1) < rng.random((4000, 1))).sum(axis=1)
    calibration = calibrate(honest * 2, truth, np.ones(4000), np.arange(10), honest[:0])
    assert 1.85 < calibration.temperature < 2.15


def test_the_threshold_rises_until_scribbles_are_not_sure():
    truth = np.arange(200) % 2
    logits, scribbles = np.eye(2)[truth] * 9, np.array([[0.7, 0]])
    without, raised = (
        calibrate(logits, truth, np.ones(200), np.arange(2), each).sure_above
        for each in (scribbles[:0], scribbles)
    )
    assert without < 0.85 < raised
