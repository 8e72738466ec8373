"""A person at the window. What concerns one page is in that page's driver."""

from PySide6.QtCore import QPoint, QProcess, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QMenu, QMessageBox, QToolButton

from charrec_gui.ui.pages import PAGES
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.translation import tr, translated
from tests.drawings import moved

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def status(self):
        """The status bar's news, or else the model that it names."""
        bar = self.window.statusBar()
        return bar.currentMessage() or bar.findChild(QLabel).text()

    def click(self, widget):
        assert widget.isVisible()
        assert widget.isEnabled()
        self.qtbot.mouseClick(widget, LEFT)

    def go(self, page):
        title = next(translated(entry.title) for entry in PAGES if entry.name == page)
        tabs = self.window.findChild(QFrame, "sidebar").findChildren(QToolButton)
        self.click(next(tab for tab in tabs if tab.text() == title))
        return self.window.current_page

    def wait(self, condition, seconds=90):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=seconds * 1000)

    def press(self, keys):
        """As the keyboard would: to whichever widget has the focus, shortcuts included."""
        self.window.activateWindow()
        self.wait(self.window.isActiveWindow)
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))

    def menu_entry(self, text) -> QAction:
        menus = self.window.menuBar().findChildren(QMenu)
        return next(each for menu in menus for each in menu.actions() if each.text() == text)

    def lets_work_finish(self):
        QApplication.processEvents()
        self.wait(lambda: not any(worker.busy for worker in self.window.findChildren(Worker)))

    def draw(self, strokes, scale=3.0, x=40, y=40, canvas=None):
        """On the first canvas in view, unless another is given."""
        canvas = canvas or next(c for c in self.window.findChildren(Canvas) if c.isVisible())
        for stroke in moved(strokes, scale, x, y):
            points = [QPoint(round(px), round(py)) for px, py in stroke]
            self.qtbot.mousePress(canvas, LEFT, pos=points[0])
            for point in points[1:]:
                self.qtbot.mouseMove(canvas, point)
            self.qtbot.mouseRelease(canvas, LEFT, pos=points[-1])

    def answers(self, text):
        """Press this button of the question that is about to be asked. Its text is then `asked`."""

        def press():
            box = QApplication.activeModalWidget()
            assert isinstance(box, QMessageBox)
            self.asked = box.text()
            next(button for button in box.buttons() if text in button.text()).click()

        QTimer.singleShot(0, press)

    def sees(self, label):
        """As the first answer on the page."""

        def answer():
            labels = self.window.current_page.findChildren(QLabel)
            return next(each.text() for each in labels if each.accessibleName() == tr("Answer"))

        self.wait(lambda: answer() == label, 5)


def discard(window):
    """Close the window without its question about unfinished work, and delete it."""
    window.workspace.trainer.child.dismiss()
    for task in window.workspace.tasks.running:
        task.worker.cancel()
    window.close()
    states = {each.state() for each in window.findChildren(QProcess)}
    assert states <= {QProcess.ProcessState.NotRunning}
    window.deleteLater()
