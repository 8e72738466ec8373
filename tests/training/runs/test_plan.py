import pytest

from tests.drawings import BEH, SEVEN, stroke_file
from training.datasets.library import open_set
from training.errors import CharrecError
from training.jobs import finish
from training.models.lookup import SHIPPED_PATH
from training.runs.plan import fitted_to_base, settled
from training.runs.recipe import adjusted, load_recipe


def start(tmp_path, labels, copies, base=None, recipe="quick", **changes):
    path = stroke_file(tmp_path / "set.jsonl", dict(zip(labels, (SEVEN, BEH), strict=True)), copies)
    recipe = adjusted(fitted_to_base(load_recipe(recipe), base), **changes)
    recipe, base = settled(recipe, base, [finish(open_set(str(path)))])
    return recipe.network, base, recipe.keep_labels


def test_only_a_few_samples_borrow_the_shipped_models_weights(tmp_path):
    assert start(tmp_path, "7ب", 5) == ("deep", SHIPPED_PATH, False)
    assert start(tmp_path, "7ب", 41) == ("swift", None, False)
    assert start(tmp_path, "7ب", 5, network="swift") == ("swift", None, False)


def test_fine_tuning_on_a_few_known_labels_adapts(tmp_path):
    assert start(tmp_path, "7ب", 5, SHIPPED_PATH)[2]
    assert not start(tmp_path, "7x", 5, SHIPPED_PATH)[2]
    assert not start(tmp_path, "7ب", 41, SHIPPED_PATH)[2]
    assert start(tmp_path, "7x", 41, recipe="adapt") == ("deep", SHIPPED_PATH, True)
    with pytest.raises(CharrecError, match="none of the labels"):
        start(tmp_path, "xy", 5, recipe="adapt")
