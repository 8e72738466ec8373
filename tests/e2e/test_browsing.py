from tests.drawings import BEH, SEVEN, stroke_file
from training.datasets.library import needs_download


def test_filters_by_class_and_split(user):
    browser = user.go("data").browser
    user.wait(browser.isVisible)
    assert len(browser.grid.cells.rows) == 8000
    browser.classes.table.select_records([4])
    browser.classes.split.setCurrentText("Test")
    assert browser.count.text() == "150 of 8,000 samples"
    assert {browser.samples.label(row) for row in browser.grid.cells.rows} == {"3"}
    assert browser.card.label.text() == "3"
    assert not browser.card.seen.image.isNull()
    assert browser.grid.horizontalHeader().length() <= browser.grid.viewport().width()


def test_one_click_gets_a_set_and_the_grid_reaches_its_last_sample(user, mirror):
    page = user.go("data")
    page.choose("pendigits")
    user.click(page.get)
    user.wait(page.browser.isVisible)
    grid = page.browser.grid
    grid.setCurrentIndex(grid.cells.index(*divmod(10_991, grid.cells.columns)))
    assert "No. 10,992, test" in page.browser.card.facts.text()
    assert grid.viewport().rect().contains(grid.visualRect(grid.currentIndex()).center())


def test_getting_can_be_cancelled(user, mirror):
    page = user.go("data")
    page.choose("hijja")
    user.click(page.get)
    user.wait(page.job_bar.isVisible)
    user.click(page.job_bar.cancel)
    page.getter.shut_down()
    assert page.get.isEnabled()
    assert needs_download("hijja")


def test_a_failed_download_names_the_cause_and_the_window_carries_on(user):
    page = user.go("data")
    page.choose("mnist")
    user.click(page.get)
    user.wait(page.banner.isVisible)
    assert "No such file" in page.banner.message.text()
    page.choose("starter-arabic")
    user.wait(page.browser.isVisible)


def test_an_import_is_previewed_then_browsed_trained_on_and_deleted(user, tmp_path, home):
    path = stroke_file(tmp_path / "mine.jsonl", {"a": SEVEN, "b": BEH})
    page = user.go("data")
    dialog = page.import_path(path)
    user.wait(dialog.keep.isEnabled)
    assert dialog.summary.text().startswith("2 samples in 2 classes")
    assert not (home / "sets").exists()
    dialog.labels.setText("<b>, ب")
    user.click(dialog.keep)
    user.wait(lambda: page.title.text() == "mine" and page.browser.isVisible())
    assert page.browser.card.label.text() == "<b>"

    setup = user.go("train").setup
    setup.choose_data(["mine"])
    assert setup.new_run().request.data == ("mine",)
    user.go("data")
    user.answers("Delete")
    user.click(page.delete)
    assert setup.chosen_data() == []
    assert path.exists()
