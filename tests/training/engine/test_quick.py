import pytest
import torch

from charrec_gui.analysis.evaluation import evaluate
from charrec_gui.recognition import Recognizer
from tests.benchmarks.canvas_scores import non_characters
from tests.drawings import BEH, TEH, THEH
from training.engine.augmentation import Augmenter
from training.engine.optimisers import _orthogonalised
from training.jobs import finish


@pytest.mark.slow
def test_a_model_of_scanned_digits_reads_pen_digits_and_doubts_other_things(train, full_set):
    run, end = train("starter-digits")
    recognizer, pendigits = Recognizer(run.model_path), full_set("pendigits")
    figures = finish(evaluate(recognizer, pendigits, "train")).figures()
    assert end.test_accuracy > 0.98
    assert figures["accuracy"] > 0.98
    assert min(figures["per_class"].values()) > 0.93
    assert figures["sure_accuracy"] > 0.99
    for glyphs in non_characters(pendigits, 200).values():
        assert sum(answer.sure for answer in recognizer.read(glyphs)) < 0.06 * len(glyphs)


@pytest.mark.slow
def test_a_model_of_scanned_letters_counts_drawn_dots(train, mirror):
    run, end = train("ahcd", effort=0.5)
    recognizer = Recognizer(run.model_path)
    assert end.test_accuracy > 0.955
    assert [recognizer.predict(strokes).label for strokes in (BEH, TEH, THEH)] == list("بتث")


def test_mild_augmentation_leaves_half_of_a_batch_sharp():
    frames = torch.rand(8, 1, 28, 28)
    is_same = (Augmenter(0.5, 28, "cpu")(frames.clone()) == frames).flatten(1).all(dim=1)
    assert is_same.sum() == 4


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize("rank", [1, 3, 32])
def test_muon_gives_each_direction_about_the_same_weight_and_never_much_more(dtype, rank):
    torch.manual_seed(0)
    gradient = torch.randn(32, rank) @ torch.randn(rank, 200)
    weights = torch.linalg.svdvals(_orthogonalised(gradient.to(dtype)).float())
    assert 0.6 < weights[: (rank + 1) // 2].min() <= weights.max() < 1.4
