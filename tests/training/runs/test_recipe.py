import pytest
from msgspec.structs import replace

from training.errors import CharrecError, UsageError
from training.runs.recipe import load_recipe, recipe_names, save_recipe, with_changes


@pytest.mark.parametrize("name", recipe_names())
def test_recipes_save_and_load_unchanged(name, tmp_path):
    recipe = load_recipe(name)
    save_recipe(recipe, tmp_path / "copy.toml")
    assert recipe.name == name
    copy = load_recipe(tmp_path / "copy.toml")
    assert copy.chosen_network() == recipe.chosen_network()
    assert replace(copy, layers=(), initialisation="default") == recipe


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("epoch = 3", "epoch"),
        ("epochs = 0", "epochs"),
        ("[framing]\nbox = 99", "box"),
        ("=", "line 1"),
    ],
)
def test_a_bad_recipe_names_the_setting(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(CharrecError, match=cause):
        load_recipe(tmp_path / "bad.toml")


def test_a_bad_change_is_wrong_usage():
    with pytest.raises(UsageError, match="learning_rate"):
        with_changes(load_recipe("quick"), learning_rate=-1)
