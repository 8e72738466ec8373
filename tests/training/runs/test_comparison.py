from training.models.lookup import SHIPPED_PATH, shipped_card
from training.runs.comparison import differences
from training.runs.plan import make_plan
from training.runs.recipe import load_recipe, with_changes
from training.runs.run import create_run
from training.runs.setting_texts import TITLES, setting_texts
from training.runs.statistics import DataStatistics
from training.runs.summaries import import_model, summaries


def planned(data, **changes):
    recipe = with_changes(load_recipe("quick"), **changes)
    statistics = DataStatistics(("a", "b"), {"a": 500, "b": 500})
    plan = make_plan(recipe, statistics, None, shipped_card())
    create_run([data], recipe).save_plan(plan)
    return plan


def differing():
    return dict(differences(summaries()[:0:-1]))


def test_only_what_differs_is_listed():
    planned("starter-digits", learning_rate=0.01)
    planned("starter-arabic", learning_rate=0.02)
    assert differing() == {
        "Data": ["starter-digits", "starter-arabic"],
        "Learning rate": ["0.01", "0.02"],
    }


def test_a_change_inside_a_network_of_the_users_own_is_shown():
    for units in (8, 16):
        planned("starter-digits", layers=[{"type": "flatten"}, {"type": "dense", "units": units}])
    assert differing() == {"Layers": ["flatten\ndense units=8", "flatten\ndense units=16"]}


def test_copies_of_a_model_do_not_differ():
    import_model(SHIPPED_PATH)
    assert differences(summaries()) == []


def test_every_setting_has_a_title():
    assert set(setting_texts(planned("starter-digits").settings())) <= set(TITLES.values())


def test_sets_of_one_name_in_different_folders_differ(tmp_path):
    paths = [tmp_path / folder / "train.csv" for folder in "ab"]
    for path in paths:
        path.parent.mkdir()
        path.touch()
        planned(str(path))
    assert differing() == {"Data": [str(path.resolve()) for path in paths]}
