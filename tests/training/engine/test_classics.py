import pytest
import torch

from tests.drawings import THEH
from training.engine.augmentation import Augmenter
from training.engine.networks import TorchNetwork
from training.ink.framing import Framing, frame
from training.ink.glyph import as_strokes
from training.runs.recipe import load_recipe


@pytest.mark.parametrize(
    ("name", "classes", "parameters"),
    [
        ("classic-mlp-40", 10, 31_810),
        ("classic-mlp-128", 10, 109_386),
        ("classic-tiny-cnn", 10, 2962),
        ("classic-arabic-cnn", 28, 293_116),
    ],
)
def test_the_classics_have_their_parameter_counts(name, classes, parameters):
    recipe = load_recipe(name)
    network = TorchNetwork(recipe.chosen_network(), recipe.framing.size, classes)
    assert sum(weight.numel() for weight in network.parameters()) == parameters


def test_augmentation_varies_a_glyph_but_keeps_it_in_the_frame():
    framing = Framing(40, 34, 1.75)
    frames = torch.from_numpy(frame(as_strokes(THEH), framing)).expand(500, 1, -1, -1) / 255
    torch.manual_seed(0)
    varied = Augmenter(1.0, framing.size, "cpu")(frames)
    rim = varied.sum(dim=(1, 2, 3)) - varied[..., 1:-1, 1:-1].sum(dim=(1, 2, 3))
    assert (varied - frames).abs().mean() > 0.03
    assert (rim > 2).float().mean() < 0.05
