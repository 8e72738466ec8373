"""The real window, kept busy until it is killed. It prints each thing once that is acknowledged."""

import sys
import uuid
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton

from charrec_gui.ui.application import open_window
from charrec_gui.ui.shell.preferences import Preferences
from tests.drawings import SEVEN
from tests.e2e.drivers.base import Driver
from training.ink.glyph import as_strokes


def correct():
    label = uuid.uuid4().hex
    window.page("draw").corrections.keep(label, as_strokes(SEVEN))
    print("drawing", label, flush=True)


def fix():
    page = window.page("data")
    if page.selection.chosen.name == "starter-digits" and len(rows := page.state.selected):
        with page.banner.catching():
            page.state.exclude()
        if not page.banner.isVisible():
            print("excluded", *rows, flush=True)


def bring_in():
    dialog = window.page("data").import_path(Path(sys.argv[1]))
    controls = Driver(None, dialog)
    controls.find(QLineEdit, "Name").setText(uuid.uuid4().hex)
    dialog.imported.connect(lambda name: print("set", name, flush=True))
    dialog.imported.connect(lambda: window.page("data").selection.choose("starter-digits"))
    dialog.finished.connect(lambda: QTimer.singleShot(300, bring_in))
    repeat(dialog, controls.find(QPushButton, "Import").click)


def repeat(parent, action):
    timer = QTimer(parent, interval=20)
    timer.timeout.connect(action)
    timer.start()


if __name__ == "__main__":
    app = QApplication([])
    window = open_window(Preferences.load())
    window.show_page("data")
    repeat(window, correct)
    repeat(window, fix)
    bring_in()
    app.exec()
