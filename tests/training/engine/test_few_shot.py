import numpy as np
import pytest

from charrec_gui.recognition import Recognizer
from charrec_gui.recognition.explain.activations import Probe
from tests.drawings import DIGITS
from tests.shapes import SHAPES, drawn_shape, shape_file
from training.engine.runner import carry_out
from training.runs.control import Control
from training.runs.events import Finished, Stopped

# The shipped model learned the first three as scribbles, and gives them no features of its own.
TAUGHT = ["star", "spiral", "zigzag", "heart"]


def assert_reads(model, names):
    recognizer, rng = Recognizer(model), np.random.default_rng(1)
    answers = [recognizer.predict(drawn_shape(name, rng)) for name in names * 10]
    assert np.mean([each.label for each in answers] == np.array(names * 10)) >= 0.95
    assert np.mean([each.sure for each in answers]) >= 0.8
    unlike = [drawn_shape(name, rng) for name in SHAPES if name not in names]
    assert sum(recognizer.predict(each).sure for each in [*unlike, *DIGITS.values()]) <= 2


def test_any_shape_is_learned_and_others_are_not_sure_even_after_a_resume(train, tmp_path):
    run, end = train(shape_file(tmp_path / "few.jsonl", TAUGHT), steps=6, stop_at=2)
    assert isinstance(end, Stopped)
    assert isinstance(carry_out(run, Control(), lambda _: None), Finished)
    assert_reads(run.model_path, TAUGHT)
    recognizer = Recognizer(run.model_path)
    assert Probe(recognizer.model).layers(recognizer.predict(DIGITS["7"]).frame)


@pytest.mark.slow
@pytest.mark.parametrize(("then", "known"), [(["star", "house"],) * 2, (["star", "heart"], TAUGHT)])
def test_a_taught_model_learns_other_classes_or_adapts(train, tmp_path, then, known):
    first, _ = train(shape_file(tmp_path / "first.jsonl", TAUGHT), steps=4)
    data = shape_file(tmp_path / "then.jsonl", then, seed=2)
    second, _ = train(data, start_from=first.model_path, steps=4, batch_size=32)
    assert_reads(second.model_path, known)
