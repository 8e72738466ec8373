import pytest
from PySide6.QtCore import QPoint, QProcess, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMessageBox

from charrec_gui.ui.application import open_window
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.preferences import Preferences
from tests.drawings import moved


class User:
    """Works the window with the mouse."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    def click(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)

    def go(self, page):
        self.click(self.window.tabs[page])
        return getattr(self.window, page)

    def wait(self, condition, seconds=90):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def press(self, keys):
        """As the keyboard would: to whichever widget has the focus, shortcuts included."""
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def lets_work_finish(self):
        QApplication.processEvents()
        self.wait(lambda: not any(worker.busy for worker in self.window.findChildren(Worker)))

    def draw(self, strokes, scale=3.0, x=40, y=40):
        canvas, left = self.window.page.canvas, Qt.MouseButton.LeftButton
        for stroke in moved(strokes, scale, x, y):
            points = [QPoint(round(px), round(py)) for px, py in stroke]
            self.qtbot.mousePress(canvas, left, pos=points[0])
            for point in points[1:]:
                self.qtbot.mouseMove(canvas, point)
            self.qtbot.mouseRelease(canvas, left, pos=points[-1])

    def sees(self, label):
        self.wait(lambda: self.window.draw.panel.glyphs[0].text() == label, 5)

    def answers(self, text):
        """Press this button of the question that is about to be asked."""

        def press():
            box = QApplication.activeModalWidget()
            assert isinstance(box, QMessageBox)
            next(button for button in box.buttons() if text in button.text()).click()

        QTimer.singleShot(0, press)

    def starts_training(self, data, epochs=None):
        page = self.go("train")
        page.setup.choose_data([data])
        if epochs:
            page.setup.form.fields["epochs"].setValue(epochs)
        self.click(page.start)
        return page


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def window(qtbot, home, language):
    window = open_window(Preferences(language=language))
    qtbot.waitExposed(window)
    yield window
    window.workspace.trainer.child.dismiss()
    window.close()
    assert all(
        each.state() == QProcess.ProcessState.NotRunning for each in window.findChildren(QProcess)
    )
    window.deleteLater()


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)
