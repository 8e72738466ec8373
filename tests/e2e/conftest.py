import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from shiboken6 import isValid

from charrec_gui.ui.application import open_window
from charrec_gui.ui.shell.preferences import Preferences
from tests.e2e.drivers.user import User, discard


@pytest.fixture(autouse=True)
def nothing_leaks(qapp, monkeypatch):
    """No window or running timer outlives a test. tests/conftest.py checks threads."""
    windows_before, timers = qapp.topLevelWidgets(), []

    def start(timer, *interval, start=QTimer.start):
        timers.append(timer)
        start(timer, *interval)

    monkeypatch.setattr(QTimer, "start", start)
    yield
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [each for each in timers if isValid(each) and each.isActive()] == []
    left = [each for each in qapp.topLevelWidgets() if each not in windows_before]
    # pyqtgraph keeps hidden menus with no parent until they are collected.
    assert [each for each in left if each.isVisible() or _is_ours(each)] == []


def _is_ours(widget):
    return type(widget).__module__.startswith("charrec_gui")


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def window(qtbot, home, language, nothing_leaks):
    window = open_window(Preferences(language=language))
    qtbot.waitExposed(window)
    yield window
    discard(window)


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)
