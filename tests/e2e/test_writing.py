import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from charrec_gui.ui.widgets import dialogs
from tests.commands import records
from tests.drawings import BEH, DIGITS, SEVEN, TEH, moved
from training.datasets.storage import drawn
from training.datasets.storage.drawn import MY_HANDWRITING
from training.models.lookup import SHIPPED_PATH

SIDEWAYS_FOUR = [[[y, 100 - x] for x, y in stroke] for stroke in DIGITS["4"]]


def test_enter_and_candidates_spell_a_word_to_copy(user, window):
    page = window.page("draw")
    user.draw(BEH)
    user.press("Return")
    assert page.sketch.is_empty
    user.draw(TEH)
    user.sees("ت")
    assert page.panel.note.text().split() == ["تـ", "ـتـ", "ـت"]
    user.click(page.panel.candidates[0][0])
    for key in ("Space", "Space", "Backspace", "Return", "Ctrl+C"):
        user.press(key)
    assert QGuiApplication.clipboard().text() == "بت "
    QGuiApplication.clipboard().clear()
    assert not drawn.drawn_sets(), "agreeing with the answer is no correction"


def test_the_chart_shows_what_can_be_drawn(user, window):
    user.press("F4")
    chart = window.page("draw").insight.chart
    assert (chart.isVisible(), chart.count()) == (True, 38)
    user.click(window.page("draw").alphabets.switches["digits"])
    assert [chart.item(place).text() for place in (0, 27)] == ["ا", "ي"]


def test_a_correction_is_kept_as_strokes_and_can_be_forgotten(user, window):
    page = window.page("draw")
    user.draw(SEVEN)
    user.sees("7")
    meant = page.panel.answer.alternatives[1].label
    user.click(page.panel.candidates[1][0])
    assert drawn.class_counts(MY_HANDWRITING) == {meant: 1}
    assert page.text.edit.text() == meant
    user.click(page.corrections.undo)
    assert drawn.class_counts(MY_HANDWRITING) == {meant: 0}
    assert not page.corrections.adapt.isEnabled()


def test_adapting_learns_a_correction_and_keeps_the_rest(user, window):
    page, shipped = window.page("draw"), SHIPPED_PATH.read_bytes()
    user.draw(SIDEWAYS_FOUR)
    user.wait(page.corrections.wrong.isEnabled)
    assert page.panel.answer.label != "4"
    user.click(page.corrections.wrong)
    chart = page.corrections.chart
    place = chart.visualItemRect(chart.item(4)).center()
    user.qtbot.mouseClick(chart.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.click(page.corrections.adapt)
    user.wait(lambda: "adapt" in window.statusBar().model.text())
    for label, strokes in (("4", SIDEWAYS_FOUR), ("ب", BEH), ("7", SEVEN)):
        user.draw(strokes, scale=2.2)
        user.sees(label)
        user.press("Delete")
    model = ("--model", window.workspace.recognizer.name)
    before, after = (
        records("evaluate", "--data", "starter-digits", "--alphabet", "digits", *which)[0][
            "accuracy"
        ]
        for which in ((), model)
    )
    assert after >= before - 0.005
    assert SHIPPED_PATH.read_bytes() == shipped


def test_the_views_explain_an_answer_and_do_nothing_while_hidden(user, window):
    page, insight = window.page("draw"), window.page("draw").insight
    user.draw(BEH)
    user.lets_work_finish()
    assert (page.canvas.heat, insight.layers.images) == (None, [])
    for key in ("F2", "F3"):
        user.press(key)
    insight.rivals.setCurrentText("shipped")
    insight.rivals.activated.emit(1)
    user.wait(
        lambda: page.canvas.heat and insight.layers.images and insight.rival_panel.answer.label
    )
    assert insight.rival_panel.answer == page.panel.answer
    user.press("Delete")
    user.wait(lambda: not insight.layers.images)
    assert page.canvas.heat is None


@pytest.mark.parametrize("name", ["mine.png", "mine.jsonl"])
def test_a_saved_drawing_reads_the_same(user, tmp_path, monkeypatch, name):
    monkeypatch.setattr(dialogs, "ask_to_save", lambda *_: tmp_path / name)
    user.draw(TEH)
    user.press("Ctrl+S")
    assert records("predict", tmp_path / name)[0]["label"] == "ت"


def test_a_finger_draws(user, window):
    canvas, screen = window.page("draw").canvas, QTest.createTouchDevice()
    (stroke,) = moved(SEVEN, 3, 40, 40)
    first, *rest = (canvas.mapTo(window, QPoint(int(x), int(y))) for x, y in stroke)
    handle = window.windowHandle()
    QTest.touchEvent(handle, screen).press(0, first, handle).commit()
    for point in rest:
        QTest.touchEvent(handle, screen).move(0, point, handle).commit()
    QTest.touchEvent(handle, screen).release(0, rest[-1], handle).commit()
    user.sees("7")
