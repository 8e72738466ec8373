import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from charrec_gui.cli import main
from charrec_gui.ui.shell.window import Window
from tests.drawings import BEH, DIGITS, moved
from tests.e2e.drivers.draw import DrawDriver
from tests.e2e.drivers.train import TrainDriver
from tests.e2e.drivers.user import User, discard


def in_the_real_app(qtbot, monkeypatch, scenario):
    """Start the app through its entry point, and play the scenario inside its event loop."""
    failures = []

    def play():
        (window,) = (
            w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()
        )
        user = User(window, qtbot)
        try:
            scenario(user)
        except Exception as error:
            failures.append(error)
        discard(user.window)
        QApplication.exit(0)

    monkeypatch.setattr(sys, "argv", ["charrec"])
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    QApplication.setQuitOnLastWindowClosed(False)  # That quit would end later tests' loops.
    QTimer.singleShot(0, play)
    with pytest.raises(SystemExit) as end:
        main()
    if failures:
        raise failures[0]
    assert not end.value.code


@pytest.mark.parametrize("data", ["starter-digits", pytest.param("mnist", marks=pytest.mark.slow)])
def test_draw_train_and_try_the_new_model(qtbot, monkeypatch, request, data):
    digit, strokes = "3", DIGITS["3"]
    if data == "mnist":
        request.getfixturevalue("mirror")
        pen = request.getfixturevalue("full_set")("pendigits")
        row = pen.rows("test")[0]
        digit, strokes = pen.label(row), moved(pen.glyph(row), 0.5)

    def scenario(user):
        draw = DrawDriver(user)
        for drawing, label in ((strokes, digit), (BEH, "ب")):
            draw.reads(drawing, label)
            draw.click("Clear")
            user.sees("")

        page, lengths = TrainDriver(user), set()
        page.start(data)
        user.wait(lambda: lengths.add(page.points()) or page.can_click("Try it"), 180)
        assert len(lengths) > 2, "the curve grew while the run went on"
        assert page.points("validation_accuracy") > 3
        assert "right on the test samples" in page.text

        page.click("Try it")
        assert f"{data}-quick" in user.status
        draw.reads(strokes, digit)

    in_the_real_app(qtbot, monkeypatch, scenario)
