import numpy as np
import pytest
import torch

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.recognition import Recognizer
from tests.drawings import BEH, DIGITS, SEVEN, TEH, stroke_file
from training.datasets.library import open_set
from training.engine import runner
from training.engine.runner import carry_out
from training.jobs import finish
from training.models.lookup import SHIPPED_PATH
from training.runs.control import Control
from training.runs.events import Failed, Finished, Stopped
from training.runs.recipe import recipe_names


def answers(run):
    frames = np.random.default_rng(0).integers(0, 256, (4, 28, 28), np.uint8)
    return Recognizer(run.model_path).model.logits(frames)


def test_quick_learns_and_its_score_is_the_exported_models(train):
    run, end = train("starter-digits")
    report = finish(evaluate(Recognizer(run.name), finish(open_set("starter-digits"))))
    assert end.test_accuracy > 0.975
    assert report.accuracy == pytest.approx(end.test_accuracy, abs=0.001)
    assert sum(Recognizer(run.name).predict(DIGITS[digit]).label == digit for digit in DIGITS) >= 9
    assert b"site-packages" not in run.model_path.read_bytes()
    assert not run.checkpoint_path.exists()


@pytest.mark.parametrize("recipe", recipe_names())
def test_every_recipe_trains_on_65_samples_at_batch_64(train, tmp_path, recipe):
    data = stroke_file(tmp_path / "few.jsonl", {digit: DIGITS[digit] for digit in "01234"}, 13)
    changes = {"generated_per_class": 0, "scribbles": 0, "validation_share": 0}
    run, end = train(data, recipe, epochs=2, batch_size=64, **changes)
    assert (type(end), end.test_accuracy) == (Finished, None)
    labels = Recognizer().card.labels if recipe == "adapt" else tuple("01234")
    assert Recognizer(run.model_path).card.labels == labels


@pytest.mark.parametrize("optimiser", ["muon", "sgd"])
def test_a_resumed_run_ends_exactly_where_an_unbroken_one_does(train, optimiser):
    settings = {"epochs": 2, "seed": 3, "optimiser": optimiser}
    unbroken, _ = train("starter-digits", **settings)
    run, end = train("starter-digits", stop_at=20, **settings)
    assert (type(end), run.state()) == (Stopped, "stopped")
    assert end.test_accuracy > 0.5
    assert not np.array_equal(answers(run), answers(unbroken))

    assert type(carry_out(run, Control(), lambda _: None)) is Finished
    assert np.array_equal(answers(run), answers(unbroken))
    steps = [point.step for point in run.history().steps]
    assert steps == sorted(set(steps))


def test_fine_tuning_starts_from_the_models_weights(train, tmp_path):
    data = stroke_file(tmp_path / "mine.jsonl", {"7": SEVEN, "ب": BEH, "new": TEH}, 4)
    run, _ = train(data, start_from=SHIPPED_PATH, epochs=1, learning_rate=1e-9)
    tuned = Recognizer(run.model_path)
    assert tuned.card.labels == ("7", "ب", "new")
    assert [tuned.predict(strokes).label for strokes in (SEVEN, BEH)] == ["7", "ب"]
    assert tuned.predict(SEVEN).confidence > 0.8


def test_a_diverging_loss_stops_the_run_with_advice(train):
    run, end = train("starter-digits", "classic-mlp-128", learning_rate=1000)
    assert "lower the learning rate" in end.error
    assert (run.state(), run.model_path.exists()) == ("failed", False)


def test_one_class_is_not_enough(train, tmp_path):
    _, end = train(stroke_file(tmp_path / "one.jsonl", {"7": SEVEN}, 5))
    assert end == Failed("training needs at least two classes")


def test_running_out_of_memory_is_explained(train, monkeypatch):
    monkeypatch.setattr(runner, "train", lambda *_: torch.empty(2**50))
    assert "lower the batch size" in train("starter-digits")[1].error


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without a CUDA card")
def test_an_unusable_card_gives_the_cpu_and_the_reason(train):
    run, _ = train("starter-digits", device="cuda", epochs=1)
    started = run.history().started
    assert started.device == "cpu"
    assert "CUDA" in started.device_note or "NVIDIA" in started.device_note
