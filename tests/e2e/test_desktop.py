import re

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QAction, QFont, QGuiApplication, QRawFont, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsScene,
    QHeaderView,
    QLabel,
    QLineEdit,
    QWidget,
)

from charrec_gui.ui.application import open_window
from charrec_gui.ui.models.confusion_matrix import ConfusionMatrix
from charrec_gui.ui.pages import PAGES
from charrec_gui.ui.shell.preferences import Preferences
from charrec_gui.ui.shell.window import Window
from charrec_gui.ui.widgets.colours import DARK, LIGHT
from tests.drawings import BEH, SEVEN
from tests.e2e.drivers.draw import DrawDriver
from tests.e2e.drivers.user import User, discard
from tests.e2e.test_whole_loop import in_the_real_app
from training.datasets.library import known_sets
from training.models.lookup import SHIPPED_PATH, shipped_card
from training.runs.recipe import recipe_names
from training.runs.run import delete_run
from training.runs.summaries import import_model

# Names that people type in commands, keys, formats and people.
SAME_IN_ARABIC = (
    "charrec English ONNX Runtime CPU CSV HTML PNG Ctrl Shift Del Enter MNIST LeCun Cortes Burges "
    "CC BY-SA auto cpu cuda mps swift deep deep-pair mlp- tiny-cnn arabic-cnn muon adam adamw sgd "
    "SVG Alt Return PyTorch ReLU nimble brisk deep-skip"
)


def visit_every_page(user):
    user.draw(BEH)
    for entry in PAGES:
        user.window.show_page(entry.name)
        user.lets_work_finish()
    user.window.workspace.go_to("report", "shipped")
    user.lets_work_finish()


def texts_of(window):
    for widget in window.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield re.sub("<.*?>|&nbsp;", "", widget.text())
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
    for action in window.findChildren(QAction):
        if not isinstance(action.parent(), QGraphicsScene):  # pyqtgraph's menu is switched off.
            yield action.text()


@pytest.mark.parametrize("language", ["ar"])
def test_the_arabic_window_has_no_english_and_mirrors_all_but_ink_and_plots(user, window):
    visit_every_page(user)
    names = [*SAME_IN_ARABIC.split(), *recipe_names(), *(info.name for info in known_sets())]
    card = shipped_card()  # The Models page shows its record, and credits people.
    record = [card.device, *(f"{source.name} {source.credit}" for source in card.data)]
    names += re.findall(r"[A-Za-z-]+", " ".join(record))
    words = set(re.findall(r"[A-Za-z][A-Za-z-]+", " ".join(texts_of(window))))
    assert sorted(words - {re.sub(r"\d", "", name) for name in names}) == []
    assert window.isRightToLeft()
    for part in (
        window.page("draw").canvas,
        window.page("train").curves.plots.loss,
        window.findChild(ConfusionMatrix),
    ):
        assert part.layoutDirection() == Qt.LayoutDirection.LeftToRight
    assert "Noto Naskh Arabic" in window.font().families()
    assert QRawFont.fromFont(QFont("Noto Naskh Arabic")).supportsCharacter(ord("ب"))


@pytest.mark.parametrize("language", ["ar"])
def test_errors_from_below_are_in_arabic_too(user, window, tmp_path):
    (tmp_path / "7.png").write_text("no image")
    draw = DrawDriver(user)
    draw.drop(tmp_path / "7.png")
    user.wait(lambda: draw.error)
    assert draw.error.startswith(f"{tmp_path / '7.png'}: ليس صورة")


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_page_fits_a_small_screen_and_every_control_has_a_name(user, window):
    user.press("F3")
    visit_every_page(user)
    for entry in PAGES:
        window.show_page(entry.name)
        user.lets_work_finish()
        assert window.minimumSizeHint().width() <= 1024, entry.name
        assert window.minimumSizeHint().height() <= 700, entry.name
    for control in window.centralWidget().findChildren(QWidget):
        is_part = isinstance(control, QHeaderView) or not type(
            control.parent()
        ).__module__.startswith("charrec")
        if isinstance(control, QAbstractButton) and control.property("symbol"):
            assert control.text() or control.accessibleName()
        elif isinstance(control, QComboBox | QAbstractItemView) and not is_part:
            assert control.accessibleName()


def test_each_page_has_a_key_and_only_its_own_commands(user, window):
    for number, title in enumerate(["Draw", "Data", "Train", "Models", "Teach"], start=1):
        user.press(f"Ctrl+{number}")
        assert user.menu_entry(title).isChecked()
    user.go("draw")
    user.draw(SEVEN)
    user.go("train")
    user.press("Delete")
    user.go("draw")
    user.sees("7")


def test_the_wheel_changes_no_setting_on_any_page(user, window):
    visit_every_page(user)
    fields = [*window.findChildren(QComboBox), *window.findChildren(QAbstractSpinBox)]
    assert len(fields) > 10
    for field in fields:
        field.ensurePolished()
        shown = field.currentText if isinstance(field, QComboBox) else field.text
        before = shown()
        for turn in (120, -120):
            keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
            motion = (QPointF(), QPointF(), QPoint(), QPoint(0, turn))
            wheel = QWheelEvent(*motion, *keys, Qt.ScrollPhase.NoScrollPhase, False)
            QGuiApplication.sendEvent(field, wheel)
            assert (shown(), wheel.isAccepted()) == (before, False), field.accessibleName()


def test_the_theme_changes_at_once_plots_included(user, window):
    plots = user.go("train").curves.plots.loss.getViewWidget()
    canvas = user.go("draw").canvas
    for name, theme in (("dark", DARK), ("light", LIGHT)):
        user.menu_entry(name.title()).trigger()
        user.wait(lambda theme=theme: plots.backgroundBrush().color().name() == theme.surface, 5)
        assert canvas.grab().toImage().pixelColor(30, 30).name() == theme.surface


def test_choices_are_remembered_and_a_deleted_model_is_got_over(user, window, qtbot):
    model = import_model(SHIPPED_PATH)
    window.workspace.use_model(model.name, ("arabic",))
    user.press("F2")
    window.resize(790, 750)
    window.close()
    again = open_window(Preferences.load())
    assert (again.workspace.recognizer.name, again.workspace.recognizer.alphabets) == (
        model.name,
        ("arabic",),
    )
    assert User(again, qtbot).menu_entry("Heat map").isChecked()
    assert again.height() == 750

    delete_run(model)
    assert again.workspace.recognizer.predict(BEH).label == "ب"
    discard(again)
    again = open_window(Preferences.load())
    assert again.workspace.recognizer.name == "shipped"
    discard(again)


@pytest.mark.parametrize(
    "content", [b"", b"\xff\x00", b'{"theme": 3}', b"[" * 100_000], ids=range(4)
)
def test_corrupt_preferences_give_the_defaults(home, content):
    home.mkdir()
    (home / "preferences.json").write_bytes(content)
    assert Preferences.load() == Preferences()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_shown_and_can_be_copied(qtbot, monkeypatch, home):
    def scenario(user):
        banner = user.window.page("draw").banner
        QTimer.singleShot(0, lambda: 1 / 0)
        user.wait(banner.isVisible, 5)
        user.click(banner.copy)
        assert "ZeroDivisionError" in banner.message.text()
        assert "Traceback" in QGuiApplication.clipboard().text()
        assert QGuiApplication.clipboard().text() in (home / "errors.log").read_text()
        QGuiApplication.clipboard().clear()

    in_the_real_app(qtbot, monkeypatch, scenario)


def test_a_change_of_language_keeps_the_text_and_the_drawing(qtbot, qapp, monkeypatch):
    def scenario(user):
        DrawDriver(user).type_into("Text so far", "باب")
        user.draw(SEVEN)
        user.menu_entry("العربية").trigger()
        (user.window,) = (
            w for w in qapp.topLevelWidgets() if isinstance(w, Window) and w.isVisible()
        )
        assert user.menu_entry("الرسم").isChecked()
        assert DrawDriver(user).written == "باب"
        user.sees("7")
        user.press("F1")
        assert Preferences.load().language == "ar"

    in_the_real_app(qtbot, monkeypatch, scenario)
