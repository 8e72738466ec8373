import pytest
from hypothesis import given
from hypothesis import strategies as st

from training.errors import CharrecError
from training.models.lookup import shipped_card
from training.runs.plan import make_plan, plan_notes
from training.runs.recipe import load_recipe, recipe_names, save_recipe, with_changes
from training.runs.statistics import DataStatistics


def planned(labels, each, recipe="quick", base=None, **changes):
    data = DataStatistics(tuple(labels), dict.fromkeys(labels, each))
    return make_plan(with_changes(load_recipe(recipe), **changes), data, base, shipped_card())


def test_only_a_few_samples_start_from_the_shipped_model():
    assert planned("7ب", 5).start == "shipped model"
    assert planned("7ب", 41).start == "scratch"
    assert (planned("7ب", 5, network="swift").start, planned("7ب", 5).keep_labels) == (
        "scratch",
        False,
    )


def test_fine_tuning_on_a_few_known_labels_adapts():
    base = shipped_card()
    assert planned("7ب", 5, base=base).labels == base.labels
    assert not planned("7x", 5, base=base).keep_labels
    assert not planned("7ب", 41, base=base).keep_labels
    assert planned("7x", 41, "adapt").keep_labels
    with pytest.raises(CharrecError, match="none of the labels"):
        planned("xy", 5, "adapt")


@given(
    st.sampled_from(recipe_names()),
    st.sampled_from([3, 41, 5000]),
    st.booleans(),
    st.fixed_dictionaries(
        {},
        optional={
            "learning_rate": st.sampled_from([0.03, 0.06]),
            "validation_share": st.sampled_from([0, 0.015, 0.3]),
            "augmentation": st.sampled_from([0, 1.2]),
            "epochs": st.integers(1, 9),
            "batch_size": st.integers(2, 500),
            "supplement": st.booleans(),
        },
    ),
)
def test_what_the_user_set_is_what_is_trained(recipe, each, fine_tunes, changes):
    plan = planned("0123", each, recipe, shipped_card() if fine_tunes else None, **changes)
    assert {name: getattr(plan, name) for name in changes} == changes


def test_a_saved_recipe_gives_the_same_plan_however_often_it_is_saved_again(tmp_path):
    first = planned("ab", 99, base=shipped_card())
    recipe = load_recipe("quick")
    for _ in range(2):
        save_recipe(recipe, tmp_path / "mine.toml")
        recipe = load_recipe(tmp_path / "mine.toml")
        assert planned("ab", 99, tmp_path / "mine.toml", shipped_card()) == first
    assert "0.02, not the recipe's 0.06" in plan_notes(recipe, first)[-1]


def test_there_are_enough_validation_samples_to_calibrate():
    assert planned("0123456789", 650).validation_share * 6500 >= 500
    assert planned("0123456789", 6000).validation_share == load_recipe("quick").validation_share


def test_quick_scales_itself():
    large, small, varied = (
        planned("abcde", 99_000),
        planned("abcde", 50),
        planned([f"c{n}" for n in range(28)], 50),
    )
    assert large.steps > small.steps < varied.steps
    assert small.augmentation > large.augmentation


def test_a_limit_on_samples_switches_off_what_would_hide_over_fitting():
    plan = planned("0123", 1000, max_samples=40)
    assert (plan.start, plan.augmentation, plan.supplement) == ("scratch", 0, False)


def test_a_few_new_classes_get_a_distance_head_unless_a_network_is_chosen():
    plan = planned("xy", 5, batch_size=256, learning_rate=0.03)
    assert (plan.head, plan.network, plan.supplement) == ("distance", "deep-skip", False)
    assert (plan.batch_size, plan.learning_rate) == (256, 0.03)
    assert planned("xy", 5, base=shipped_card()).head == "distance"
    assert planned("xy", 5, base=shipped_card(), network="deep").head == "dense"
