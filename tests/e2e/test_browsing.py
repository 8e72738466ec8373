import random
import threading

import pytest
from PySide6.QtWidgets import QAbstractButton

from charrec_gui.ui.data import page as data_page
from tests.commands import charrec
from tests.drawings import BEH, DIGITS, SEVEN, on_paper, stroke_file
from tests.e2e.drivers.base import Driver
from tests.e2e.drivers.data import DataDriver
from training.datasets.library import needs_download, open_set
from training.datasets.storage import drawn, fixes
from training.ink.glyph import as_strokes
from training.jobs import Progress, finish


@pytest.fixture
def data(user):
    driver = DataDriver(user)
    user.lets_work_finish()
    return driver


@pytest.fixture
def gate(monkeypatch):
    """Downloads and exports do not start their real work until it is set."""
    gate = threading.Event()

    def held(start):
        def job(*arguments):
            while not gate.wait(0.01):
                yield Progress("")
            return (yield from start(*arguments))

        return job

    for name in ("open_set", "export_set"):
        monkeypatch.setattr(data_page, name, held(getattr(data_page, name)))
    return gate


@pytest.fixture
def mine(window, data):
    """A drawn set of two samples, chosen. Gives the drawings' ids."""
    ids = [drawn.add_drawing("mine", *each) for each in (("7", as_strokes(SEVEN)),) * 2]
    window.workspace.sets_changed.emit()
    data.choose_set("mine")
    return ids


def test_filters_by_class_and_split(data):
    assert len(data.rows) == 8000
    data.click_item("Classes", "3")
    data.choose("Split", "Test")
    assert "150 of 8,000 samples" in data.text
    assert {data.caption(position) for position in range(150)} == {"3"}
    assert "U+0033" in data.text


def test_the_browser_shows_file_names_and_the_validation_split(window, data, tmp_path):
    for split in ("train", "val"):
        for digit in "37":
            (folder := tmp_path / "scans" / split / digit).mkdir(parents=True)
            on_paper(DIGITS[digit]).save(folder / f"&lt{digit}.png")
    charrec("data", "import", tmp_path / "scans")
    window.workspace.sets_changed.emit()
    data.choose_set("scans")
    data.choose("Split", "Validation")
    assert len(data.rows) == 2
    data.click_sample(1)
    assert ", validation" in data.text
    assert "val/7/&lt7.png" in data.text


def test_one_click_gets_a_set_and_the_grid_reaches_its_last_sample(data, mirror):
    data.choose_set("pendigits")
    data.download()
    data.user.wait(lambda: "10,992 of 10,992" in data.text)
    data.click_sample(10_991)
    assert "No. 10,992, test" in data.text


def test_delete_and_undo_do_not_reach_a_set_that_is_no_longer_shown(user, data):
    data.click_sample(0)
    user.press("Delete")
    assert user.status == "Samples excluded: 1"
    data.choose_set("mnist")
    for key in ("Delete", "Ctrl+2", "Delete", "Delete", "Ctrl+Z"):
        user.press(key)
    assert finish(open_set("starter-digits")).rows(excluded=True).tolist() == [0]
    assert not user.menu_entry("Exclude").isEnabled()


def test_delete_in_the_list_of_sets_is_for_the_set(user, data, mine):
    user.press("Ctrl+2")
    data.choose_set("mine")
    user.answers("Cancel")
    user.press("Delete")
    assert user.asked.startswith("Delete mine?")
    assert data.rows == [0, 1]


def test_a_drawn_set_that_changed_but_kept_its_size_is_shown_anew(user, data, mine):
    user.go("draw")
    drawn.remove_drawing(mine[1])
    drawn.add_drawing("mine", "7", as_strokes(BEH))
    user.go("data")
    data.click_sample(1)
    data.click("To the canvas")
    user.sees("ب")


def test_fixes_made_elsewhere_show(user, data, mine):
    user.go("draw")
    fixes.exclude(samples := finish(open_set("mine")), samples.rows()[:1])
    user.go("data")
    assert data.rows == [1]


def test_a_deleted_drawn_set_can_be_restored(user, data, mine):
    assert not data.can_click("Restore")
    data.delete_set()
    assert "Restore" in user.asked
    assert "mine" not in data.sets
    (entry,) = data.find(QAbstractButton, "Restore").menu().actions()
    assert entry.text().startswith("mine · 2 samples")
    data.click("Restore", entry.text())
    assert (data.rows, user.status) == ([0, 1], "Restored as mine")
    assert not data.can_click("Restore")


def test_a_download_and_two_exports_all_finish(user, data, mine, gate, mirror, tmp_path):
    data.choose_set("pendigits")
    data.download()
    assert not data.download_button.isEnabled()
    data.choose_set("mine")
    data.export("Strokes…", tmp_path / "mine.jsonl")
    data.export("Image folders…", tmp_path / "pictures")
    data.export("Strokes…", tmp_path / "mine.jsonl")
    assert data.error == "Wait until this has finished: Exporting mine.jsonl"
    gate.set()
    user.lets_work_finish()
    assert not needs_download("pendigits")
    assert len((tmp_path / "mine.jsonl").read_text().splitlines()) == 2
    assert len(list((tmp_path / "pictures").rglob("*.png"))) == 2


def test_two_downloads_run_together_and_one_can_be_cancelled(user, window, data, gate):
    for name in ("mnist", "pendigits"):
        data.choose_set(name)
        data.download()
    whole = Driver(user, window)
    user.wait(lambda: "Getting mnist" in whole.text and "Getting pendigits" in whole.text, 5)
    whole.click("Cancel")
    gate.set()
    user.lets_work_finish()
    assert data.error.startswith("Getting pendigits failed")
    assert not whole.can_click("Cancel")


def test_quitting_asks_and_a_new_language_waits_while_a_task_runs(
    user, window, data, mine, gate, tmp_path
):
    data.export("Strokes…", tmp_path / "mine.jsonl")
    user.menu_entry("العربية").trigger()
    assert "next time" in user.status
    user.answers("Cancel")
    assert not window.close()
    assert "Exporting mine.jsonl" in user.asked
    gate.set()
    user.wait((tmp_path / "mine.jsonl").exists, 5)


def test_an_export_does_not_replace_a_file_of_another_kind(user, data, tmp_path):
    (tmp_path / "notes.csv").write_text("name,phone\nAli,1\n")
    data.export("CSV…", tmp_path / "notes.csv")
    user.lets_work_finish()
    assert "choose another name" in data.error
    assert (tmp_path / "notes.csv").read_text() == "name,phone\nAli,1\n"


def test_a_failed_download_is_named_until_another_set_is_chosen(user, data):
    data.choose_set("pendigits")
    data.download()
    user.wait(lambda: "No such file" in data.error)
    data.choose_set("starter-digits")
    assert (data.error, len(data.rows)) == ("", 8000)


def test_a_failure_on_a_page_that_was_left_waits_until_it_has_been_seen(user, data, gate):
    data.choose_set("pendigits")
    data.download()
    draw = Driver(user, user.go("draw"))
    gate.set()
    user.wait(lambda: "Getting pendigits failed" in draw.error)
    user.go("data")
    assert "Getting pendigits failed" in data.error
    user.go("draw")
    assert not draw.error


def test_of_several_dropped_files_none_is_imported_silently(data, tmp_path):
    data.drop(*(stroke_file(tmp_path / f"{name}.jsonl", {name: SEVEN}) for name in "ab"))
    assert "2 items were dropped, and none was imported" in data.error


def test_an_imported_set_is_browsed_and_deleted_without_its_source(user, data, tmp_path):
    path = stroke_file(tmp_path / "mine.jsonl", {"<b>": SEVEN, "ب": BEH})
    dialog = Driver(user, data.start_import(path))
    user.wait(lambda: dialog.can_click("Import"))
    dialog.click("Import")
    user.wait(lambda: "2 of 2 samples" in data.text)
    assert "<b>" in data.text.splitlines()
    data.delete_set()
    assert "mine" not in data.sets
    assert path.exists()


@pytest.mark.parametrize("seed", range(2))
def test_after_any_steps_the_grid_is_the_stored_set_and_no_other_set_changed(user, data, seed):
    def stored():
        return {name: finish(open_set(name)).rows().tolist() for name in "ab"}

    def add(name):
        drawn.add_drawing(name, "7", as_strokes(SEVEN))
        user.window.workspace.sets_changed.emit()

    for name in "aaabbb":
        add(name)
    rng, shown = random.Random(seed), "mnist"
    data.choose_set(shown)
    for step in rng.choices(["a", "b", "mnist", "Delete", "Delete", "Ctrl+Z", "add"], k=30):
        if step == "add":
            add(rng.choice("ab"))
        before = stored()
        if step in ("Delete", "Ctrl+Z"):
            user.press("Ctrl+2")
            user.press(step)
        elif step != "add":
            data.choose_set(shown := step)
        user.lets_work_finish()
        after = stored()
        assert all(after[name] == before[name] for name in "ab" if name != shown)
        assert shown == "mnist" or data.rows == after[shown]
        assert not data.error
