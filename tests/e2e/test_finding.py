import pytest
from PySide6.QtCore import Qt

from tests.drawings import DIGITS, faulty_digits
from tests.e2e.drivers.data import DataDriver
from tests.e2e.drivers.draw import DrawDriver
from tests.relabelled_model import relabelled_model
from training.datasets import importing
from training.datasets.library import open_set
from training.jobs import finish
from training.models.lookup import SHIPPED_PATH, find_model
from training.runs.run import delete_run, rename_run
from training.runs.summaries import import_model


@pytest.fixture
def data(user, tmp_path):
    samples = finish(open_set(str(faulty_digits(tmp_path / "mine.jsonl"))))
    finish(importing.keep(samples, "mine"))
    driver = DataDriver(user)
    driver.choose_set("mine")
    return driver


def test_a_wrong_label_is_found_fixed_and_unfixed(user, data):
    data.choose("Show", "Likely wrong labels")
    assert (data.rows, data.chosen("Model")) == ([40], "shipped")
    assert data.caption(0).startswith("✗")
    data.type_into("New label", "7")
    data.click("Relabel")
    assert data.rows == []
    assert finish(open_set("mine")).label(40) == "7"
    user.press("Ctrl+Z")
    assert data.rows == [40]


def test_one_confusion_is_a_class_and_an_answer(data):
    data.choose("Model", "shipped")
    data.choose("Answer", "Read as 7")
    data.click_item("Classes", "2")
    assert data.rows == [40]


def test_duplicates_show_across_splits(data):
    data.choose("Split", "Test")
    data.choose("Show", "Duplicates")
    assert data.rows == [3, 41]
    assert [data.caption(0), data.caption(1)] == ["3\ntraining", "3\ntest"]


def test_a_run_of_samples_is_excluded_and_included(user, data):
    columns = data.columns
    data.click_sample(columns - 1)
    data.click_sample(2 * columns, Qt.KeyboardModifier.ShiftModifier)
    data.click("Exclude")
    data.choose("Show", "Excluded")
    assert data.rows == list(range(columns - 1, 2 * columns + 1))
    user.press("Ctrl+A")
    data.click("Include")
    assert len(finish(open_set("mine")).rows()) == 42


def test_a_selection_on_the_map_fills_the_grid(data):
    data.click("Map")
    data.select_on_map(8)
    assert 8 in data.rows
    assert {row % 10 for row in data.rows} == {8}


def test_the_map_does_not_take_a_model_that_knows_none_of_the_labels(window, data, tmp_path):
    symbols = import_model(relabelled_model(tmp_path / "symbols.onnx", lambda text: f"s{text}"))
    window.workspace.models_changed.emit()
    window.workspace.use_model(symbols.name)
    data.click("Map")
    data.user.lets_work_finish()
    assert data.chosen("Model") == "shipped"
    data.choose("Model", symbols.name)
    assert data.caption(0) == "0"
    data.choose("Show", "Mistakes")
    assert "answers with none of the labels of mine" in data.error
    data.choose("Split", "Test")
    assert (data.error, data.rows) == ("", [41])


def test_the_browser_follows_a_model_that_is_retrained_renamed_or_deleted(window, data, tmp_path):
    run = import_model(SHIPPED_PATH)
    window.workspace.models_changed.emit()
    data.choose("Model", run.name)
    data.choose("Answer", "Read as 8")
    assert data.rows == [8, 18, 28, 38]

    swapped = relabelled_model(tmp_path / "new.onnx", lambda x: {"8": "9", "9": "8"}.get(x, x))
    swapped.replace(find_model(run.name))
    window.workspace.models_changed.emit()
    assert data.rows == [9, 19, 29, 39]

    run = rename_run(run, "renamed")
    window.workspace.models_changed.emit()
    assert (data.rows, data.chosen("Model")) == ([9, 19, 29, 39], "renamed")
    delete_run(run)
    window.workspace.models_changed.emit()
    assert (len(data.rows), data.chosen("Model")) == (42, "No model")


def test_samples_go_to_the_canvas_and_drawings_find_samples(user, data):
    data.click_sample(2)
    data.click("To the canvas")
    user.sees("2")
    DrawDriver(user).click("Clear")
    user.draw(DIGITS["6"])
    user.press("Ctrl+F")
    assert sorted(data.rows[:4]) == [6, 16, 26, 36]
