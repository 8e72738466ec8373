import pytest

from training.errors import CharrecError, UsageError
from training.runs.recipe import adjusted, load_recipe, plan, recipe_names, save_recipe


@pytest.mark.parametrize("name", recipe_names())
def test_recipes_save_and_load_unchanged(name, tmp_path):
    recipe = load_recipe(name)
    save_recipe(recipe, tmp_path / "copy.toml")
    assert recipe.name == name
    assert load_recipe(tmp_path / "copy.toml") == recipe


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
        adjusted(load_recipe("quick"), learning_rate=-1)


def test_quick_scales_itself():
    large, small, varied = (
        plan(load_recipe("quick"), *size) for size in ((600_000, 10), (50, 10), (50, 28))
    )
    assert large.steps > small.steps < varied.steps
    assert small.augmentation > large.augmentation


def test_a_handful_of_drawings_is_varied_most():
    few, some = (plan(load_recipe("quick"), count * 26, 26) for count in (5, 40))
    assert few.augmentation > some.augmentation
