import pytest
from PySide6.QtCore import QPoint, Qt

from tests.commands import charrec
from tests.drawings import DIGITS, faulty_digits
from training.datasets.library import open_set
from training.jobs import finish

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def browser(user, tmp_path):
    charrec("data", "import", faulty_digits(tmp_path / "mine.jsonl"))
    page = user.go("data")
    page.choose("mine")
    user.lets_work_finish()
    return page.browser


def shown(user, browser):
    user.lets_work_finish()
    return browser.grid.cells.rows.tolist()


def click_sample(user, grid, place, keys=Qt.KeyboardModifier.NoModifier):
    cell = grid.visualRect(grid.cells.index(*divmod(place, grid.cells.columns)))
    user.qtbot.mouseClick(grid.viewport(), LEFT, keys, cell.center())


def test_a_wrong_label_is_found_fixed_and_unfixed(user, browser):
    browser.bar.kind.setCurrentText("Likely wrong labels")
    assert shown(user, browser) == [40]
    assert browser.bar.model_name == "shipped"
    assert browser.grid.cells.caption(0).text.startswith("✗")
    browser.card.new_label.setCurrentText("7")
    user.click(browser.card.relabel)
    assert shown(user, browser) == []
    assert finish(open_set("mine")).label(40) == "7"
    user.press("Ctrl+Z")
    assert shown(user, browser) == [40]


def test_one_confusion_is_a_class_and_an_answer(user, browser):
    browser.bar.model.setCurrentText("shipped")
    user.lets_work_finish()
    browser.bar.answer.setCurrentText("Read as 7")
    browser.classes.table.select_records([3])
    assert shown(user, browser) == [40]


def test_duplicates_show_across_splits(user, browser):
    browser.classes.split.setCurrentText("Test")
    browser.bar.kind.setCurrentText("Duplicates")
    assert shown(user, browser) == [3, 41]


def test_a_run_of_samples_is_excluded_and_included(user, browser):
    columns = browser.grid.cells.columns
    click_sample(user, browser.grid, columns - 1)
    click_sample(user, browser.grid, 2 * columns, Qt.KeyboardModifier.ShiftModifier)
    user.click(browser.card.exclude)
    browser.bar.kind.setCurrentText("Excluded")
    assert shown(user, browser) == list(range(columns - 1, 2 * columns + 1))
    browser.grid.selectAll()
    user.click(browser.card.exclude)
    assert len(finish(open_set("mine")).rows()) == 42


def test_a_selection_on_the_map_fills_the_grid(user, browser):
    user.click(browser.bar.map)
    user.lets_work_finish()
    middle = browser.map.position(browser.map.points[8]).toPoint()
    user.qtbot.mousePress(browser.map, LEFT, pos=middle - QPoint(4, 4))
    user.qtbot.mouseRelease(browser.map, LEFT, pos=middle + QPoint(4, 4))
    rows = shown(user, browser)
    assert 8 in rows
    assert {browser.samples.label(row) for row in rows} == {"8"}


def test_samples_go_to_the_canvas_and_drawings_find_samples(user, window, browser):
    click_sample(user, browser.grid, 2)
    user.click(browser.card.to_canvas)
    user.sees("2")
    user.press("Delete")
    user.draw(DIGITS["6"])
    user.press("Ctrl+F")
    assert [browser.samples.label(row) for row in shown(user, browser)[:4]] == ["6"] * 4
