import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from charrec_gui.cli import main
from charrec_gui.ui.shell.window import Window
from tests.drawings import BEH, DIGITS, moved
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


@pytest.mark.parametrize("data", ["starter-digits", "mnist"])
def test_draw_train_and_try_the_new_model(qtbot, monkeypatch, request, data):
    digit, strokes = "3", DIGITS["3"]
    if data == "mnist":
        request.getfixturevalue("mirror")
        pen = request.getfixturevalue("full_set")("pendigits")
        row = pen.rows("test")[0]
        digit, strokes = pen.label(row), moved(pen.glyph(row), 0.5)

    def scenario(user):
        draw = user.window.page("draw")
        user.draw(strokes)
        user.sees(digit)
        draw.tools.clear.trigger()
        user.sees("")
        user.draw(BEH)
        user.sees("ب")
        assert draw.panel.name.text() == "Beh · b · U+0628"
        draw.tools.clear.trigger()

        page = user.starts_training(data)
        name, lengths = f"{data}-quick", set()

        def curve_length():
            xs = page.curves.plots.lines[name, "loss"].xData
            return 0 if xs is None else len(xs)

        user.window.workspace.trainer.changed.connect(lambda: lengths.add(curve_length()))
        user.wait(page.try_it.isVisible)
        assert len(lengths) > 3, "the curve grew while the run went on"
        assert len(page.curves.plots.lines[name, "validation_accuracy"].xData) > 3
        assert "right on the test samples" in page.headline.text()

        user.click(page.try_it)
        assert name in user.status
        user.draw(strokes)
        user.sees(digit)
        assert draw.panel.seen.image.width() == 28

    in_the_real_app(qtbot, monkeypatch, scenario)
