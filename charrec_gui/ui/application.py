"""Start the window, and keep it in the chosen language and theme."""

import signal
import sys

import onnxruntime  # noqa: F401  On Windows its libraries must load before Qt's.
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from charrec_gui.ui.pages import PAGES
from charrec_gui.ui.shell.language import apply_language
from charrec_gui.ui.shell.preferences import Preferences
from charrec_gui.ui.shell.theme import apply_theme
from charrec_gui.ui.shell.window import Window
from training.process import tune_for_window


def open_window(preferences: Preferences) -> Window:
    # Qt would merge pointer moves that arrive while it is busy, and a fast 7 would lose its
    # corner. X11 turns that on as the application starts, so it is turned off only now.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressTabletEvents, False)
    apply_language(preferences.language)
    apply_theme(preferences.theme)
    window = Window(preferences, PAGES)
    window.show()
    return window


def run_application() -> int:
    app = QApplication.instance() or QApplication(["charrec"])
    assert isinstance(app, QApplication)
    app.setDesktopFileName("charrec")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's event loop would swallow Ctrl+C.
    preferences = Preferences.load()
    windows: list[Window] = []

    def replace_window() -> None:
        window = open_window(preferences)
        if windows:
            window.take_over(old := windows.pop())
            old.deleteLater()
        window.replacement_wanted.connect(replace_window)
        sys.excepthook = window.show_exception
        windows.append(window)

    replace_window()
    tune_for_window()
    return app.exec()
