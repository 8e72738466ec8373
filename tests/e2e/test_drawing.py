import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from tests.commands import charrec
from tests.drawings import BEH, BOAT, DIGITS, SEVEN, TEH, on_paper, side_by_side
from tests.e2e.drivers.draw import DrawDriver
from tests.papers import PAPERS
from tests.relabelled_model import relabelled_model
from training.models.lookup import SHIPPED_PATH, find_model
from training.runs.run import delete_run
from training.runs.summaries import import_model


@pytest.fixture
def draw(user):
    return DrawDriver(user)


def test_the_answer_comes_before_the_pen_lifts(user, draw):
    user.qtbot.mousePress(draw.canvas, Qt.MouseButton.LeftButton)
    user.wait(lambda: draw.answers[0], 5)
    user.qtbot.mouseRelease(draw.canvas, Qt.MouseButton.LeftButton)


def test_a_tiny_glyph_in_a_corner_reads_the_same(draw):
    draw.reads(DIGITS["2"], "2", scale=0.3, x=2, y=2)


def test_eraser_undo_and_redo(user, draw):
    assert not any(map(draw.can_click, ("Undo", "Redo", "Clear", "Save the drawing…")))
    draw.reads(TEH, "ت")
    draw.click("Eraser")
    draw.reads([TEH[-1]], "ن")
    draw.click("Undo")
    user.sees("ت")
    draw.click("Redo")
    user.sees("ن")
    draw.click("Clear")
    user.sees("")
    draw.reads([BOAT, [[50, 90]]], "ب")


def test_alphabets_limit_the_answer_and_one_always_stays_on(user, draw):
    user.draw([[[50, 0], [50, 100]]])
    user.wait(lambda: set(draw.answers) == {"1", "ا"}, 5)
    draw.click("Arabic letters")
    draw.click("Digits")
    user.wait(lambda: draw.answers == ["1"], 5)
    assert all(text.isascii() and text.isdigit() for text in draw.candidates)


def test_a_scribble_is_not_sure_and_says_why(user, draw):
    user.draw([[[x * 37 % 100, x * 61 % 90] for x in range(20)]])
    user.wait(lambda: "Not sure" in draw.text, 5)
    assert draw.hint.endswith(".")
    assert all(draw.candidates)
    draw.click("Clear")
    draw.reads(SEVEN, "7")
    assert not draw.hint


def test_a_number_is_read_with_every_view_on(user, draw):
    for name in ("Number", "Heat map", "Inside"):
        draw.click(name)
    draw.choose("Compare with", "shipped")
    draw.reads(side_by_side([DIGITS[digit] for digit in "405"], [20] * 3), "405", scale=1.2)
    user.wait(lambda: draw.answers == ["405", "405"] or draw.error, 5)
    user.lets_work_finish()
    assert (draw.error, draw.shows_heat, draw.shows_layers) == ("", True, True)


def test_images_come_by_drop_and_paste_and_a_bad_one_loses_nothing(user, draw, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(PAPERS["rotated by EXIF"](on_paper(BEH)))
    draw.drop(tmp_path / "photo.jpg")
    user.sees("ب")
    pasted = PAPERS["white in alpha"](on_paper(SEVEN, (301, 299)))
    QGuiApplication.clipboard().setImage(QImage.fromData(pasted))
    user.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    user.sees("7")

    (tmp_path / "notes.png").write_text("no image")
    draw.drop(tmp_path / "notes.png")
    user.wait(lambda: "notes.png: not a" in draw.error, 5)
    user.sees("7")
    draw.reads(BEH, "ب")
    assert not draw.error


def test_dropping_several_pictures_says_that_only_one_is_read(user, draw, tmp_path):
    for digit in "37":
        on_paper(DIGITS[digit]).save(tmp_path / f"{digit}.png")
    draw.drop(tmp_path / "3.png", tmp_path / "7.png")
    user.sees("3")
    assert "only 3.png of these 2 files is read" in draw.error


def test_both_answers_follow_a_model_that_is_retrained_or_deleted(user, window, draw, tmp_path):
    run = import_model(SHIPPED_PATH)
    window.workspace.models_changed.emit()
    draw.choose("Model", run.name)
    draw.choose("Compare with", run.name)
    draw.reads(SEVEN, "7", scale=2)
    swapped = relabelled_model(tmp_path / "new.onnx", lambda x: {"7": "3", "3": "7"}.get(x, x))
    swapped.replace(find_model(run.name))
    window.workspace.models_changed.emit()
    user.wait(lambda: draw.answers == ["3", "3"], 5)
    delete_run(run)
    window.workspace.models_changed.emit()
    user.wait(lambda: draw.answers == ["7"], 5)
    assert draw.chosen("Model") == "shipped"


def test_the_window_starts_without_heavy_libraries_and_never_imports_torch():
    script = """
import os, sys
from charrec_gui.ui.application import PAGES, Preferences, QApplication, open_window
app, window = QApplication([]), open_window(Preferences())
assert not {"pandas", "pyqtgraph", "onnx", "training.datasets.readers"} & set(sys.modules)
for entry in PAGES:
    window.show_page(entry.name)
window.close()
print("torch" in sys.modules, os.environ["ORT_DISABLE_TELEMETRY"])
"""
    assert charrec(program=(sys.executable, "-c", script)).stdout.split() == ["False", "1"]


def test_lifting_the_pen_adds_no_ink_beside_the_curve(user, draw):
    draw.canvas.grab()
    user.draw([[[40, 40], [300, 40], [300, 300]]], scale=1, x=0, y=0)
    seen = draw.canvas.grab().toImage()
    assert seen.pixelColor(300, 60) == seen.pixelColor(100, 200) != seen.pixelColor(300, 280)
