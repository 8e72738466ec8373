import sys

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage

from tests.commands import charrec
from tests.drawings import BEH, BOAT, DIGITS, SEVEN, TEH, on_paper, side_by_side
from tests.papers import PAPERS


def drop(page, path):
    offer = QMimeData()
    offer.setUrls([QUrl.fromLocalFile(path)])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, offer, *buttons))


def test_the_answer_comes_before_the_pen_lifts(user, window):
    seen = []
    window.workspace.answered.connect(lambda _: seen.append(bool(window.page("draw").sketch.wet)))
    user.qtbot.mousePress(window.page("draw").canvas, Qt.MouseButton.LeftButton)
    user.wait(lambda: seen)
    user.qtbot.mouseRelease(window.page("draw").canvas, Qt.MouseButton.LeftButton)
    assert seen[0]


def test_a_tiny_glyph_in_a_corner_reads_the_same(user):
    user.draw(DIGITS["2"], scale=0.3, x=2, y=2)
    user.sees("2")


def test_eraser_undo_and_redo(user, window):
    page = window.page("draw")
    user.draw(TEH)
    user.sees("ت")
    page.tools.eraser.trigger()
    user.draw([TEH[-1]])
    user.sees("ن")
    page.tools.undo.trigger()
    user.sees("ت")
    page.tools.redo.trigger()
    user.sees("ن")
    page.tools.clear.trigger()
    user.sees("")
    user.draw([BOAT, [[50, 90]]])
    user.sees("ب")


def test_alphabets_limit_the_answer_and_one_always_stays_on(user, window):
    switches, panel = window.page("draw").alphabets.switches, window.page("draw").panel
    assert [switch.isChecked() for switch in switches.values()] == [True, True, False]
    user.draw([[[50, 0], [50, 100]]])
    user.wait(lambda: {glyph.text() for glyph in panel.glyphs if glyph.isVisible()} == {"1", "ا"})
    user.click(switches["arabic"])
    user.click(switches["digits"])
    assert switches["digits"].isChecked()
    assert all(text.text().isdigit() for text, _, _ in panel.candidates)


def test_a_scribble_is_not_sure_but_has_candidates(user, window):
    user.draw([[[x * 37 % 100, x * 61 % 90] for x in range(20)]])
    user.wait(lambda: window.page("draw").panel.note.text() == "Not sure", 5)
    assert all(text.text() for text, _, _ in window.page("draw").panel.candidates)


def test_the_number_toggle_reads_several_digits(user, window):
    user.click(window.page("draw").number)
    user.draw(side_by_side([DIGITS[digit] for digit in "405"], [20] * 3), scale=2)
    user.sees("405")


def test_images_come_by_drop_and_paste_and_a_bad_one_loses_nothing(user, window, tmp_path):
    page = window.page("draw")
    (tmp_path / "photo.jpg").write_bytes(PAPERS["rotated by EXIF"](on_paper(BEH)))
    drop(page, tmp_path / "photo.jpg")
    user.sees("ب")
    pasted = PAPERS["white in alpha"](on_paper(SEVEN, (301, 299)))
    QGuiApplication.clipboard().setImage(QImage.fromData(pasted))
    page.paste()
    QGuiApplication.clipboard().clear()
    user.sees("7")

    (tmp_path / "notes.png").write_text("no image")
    drop(page, tmp_path / "notes.png")
    user.wait(page.banner.isVisible)
    assert "notes.png: not a PNG" in page.banner.message.text()
    user.sees("7")


def test_the_windows_process_never_imports_torch():
    script = """
import os, sys
from charrec_gui.ui.application import Preferences, QApplication, open_window
app, window = QApplication([]), open_window(Preferences())
for page in ("data", "train", "models", "report", "teach"):
    window.show_page(page)
window.close()
print("torch" in sys.modules, os.environ["ORT_DISABLE_TELEMETRY"])
"""
    assert charrec(program=(sys.executable, "-c", script)).stdout.split() == ["False", "1"]


def test_lifting_the_pen_adds_no_ink_beside_the_curve(user, window):
    canvas = window.page("draw").canvas
    user.draw([[[40, 40], [300, 40], [300, 300]]], scale=1, x=0, y=0)
    seen = canvas.grab().toImage()
    assert seen.pixelColor(300, 60) == seen.pixelColor(100, 200) != seen.pixelColor(300, 280)
