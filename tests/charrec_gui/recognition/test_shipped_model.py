"""Floors for the shipped model, so that a change to ink extraction or framing cannot erode it."""

import pytest

from charrec_gui.analysis.evaluation import evaluate
from training.datasets.library import open_set
from training.jobs import finish
from training.runs.recipe import load_recipe


def test_it_is_small_and_comes_from_the_documented_recipe(shipped):
    assert shipped.model.path.stat().st_size <= 3_000_000
    recipe = load_recipe("shipped")
    assert shipped.card.network() == recipe.chosen_network()
    for setting in ("epochs", "learning_rate", "generated_per_class", "scribbles"):
        assert shipped.card.recipe[setting] == getattr(recipe, setting)
    assert all(source.credit for source in shipped.card.data)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data", "alphabet", "floor"),
    [
        ("pendigits", "digits", 0.992),
        ("mnist", "digits", 0.996),
        ("ahcd", "arabic", 0.975),
        ("strangers/canvas-letters.zip", "arabic", 0.97),
        ("strangers/scanned-letters.zip", "arabic", 0.925),
        ("strangers/scanned-eastern-digits.zip", "eastern-digits", 0.96),
    ],
)
def test_it_reads_real_handwriting(shipped, full_set, mirror_folder, data, alphabet, floor):
    if not (mirror_folder / data).exists():
        pytest.skip(f"the mirror has no {data}")
    samples = finish(open_set(str(mirror_folder / data))) if "/" in data else full_set(data)
    report = finish(evaluate(shipped.with_alphabets(alphabet), samples))
    assert report.accuracy >= floor
    assert report.right[report.sure].mean() >= (0.97 if "scanned" in data else 0.985)
