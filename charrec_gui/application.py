"""Start the window, and keep it in the chosen language and theme."""

import gc
import signal
import sys

import onnxruntime  # noqa: F401  On Windows its libraries must load before Qt's.
from PySide6.QtWidgets import QApplication

from charrec_gui.widgets.language import apply_language
from charrec_gui.widgets.preferences import Preferences
from charrec_gui.widgets.theme import apply_theme
from charrec_gui.window import Window

_SECONDS_A_WORKER_MAY_KEEP_THE_INTERPRETER = 0.0002


def open_window(preferences: Preferences) -> Window:
    # The window waits this long at each of its many calls between Qt and Python.
    sys.setswitchinterval(_SECONDS_A_WORKER_MAY_KEEP_THE_INTERPRETER)
    apply_language(preferences.language)
    apply_theme(preferences.theme)
    window = Window(preferences)
    window.show()
    return window


def run_application() -> int:
    app = QApplication.instance() or QApplication(["charrec"])
    assert isinstance(app, QApplication)
    app.setDesktopFileName("charrec")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's event loop would swallow Ctrl+C.
    preferences = Preferences.load()
    windows: list[Window] = []

    def open_anew() -> None:
        """A window keeps the language that it was made in, so another one takes its place."""
        window = open_window(preferences)
        if windows:
            window.carry_over(old := windows.pop())
            old.deleteLater()
        window.replacement_wanted.connect(open_anew)
        sys.excepthook = window.show_exception
        windows.append(window)

    open_anew()
    gc.freeze()  # Or each full collection would stall the window to visit every imported object.
    return app.exec()
