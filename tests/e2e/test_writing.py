import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.commands import records
from tests.drawings import BEH, DIGITS, SEVEN, TEH, moved, on_paper, stroke_file
from tests.e2e.drivers.draw import DrawDriver
from training.datasets.storage import drawn
from training.datasets.storage.drawn import MY_HANDWRITING
from training.models.lookup import SHIPPED_PATH

SIDEWAYS_FOUR = [[[y, 100 - x] for x, y in stroke] for stroke in DIGITS["4"]]


@pytest.fixture
def draw(user):
    return DrawDriver(user)


def test_enter_and_candidates_spell_a_word_to_copy(user, draw):
    user.draw(BEH)
    user.press("Return")
    assert not draw.can_click("Clear")
    draw.reads(TEH, "ت")
    assert "تـ ـتـ ـت" in " ".join(draw.text.split())
    draw.click_candidate(0)
    for key in ("Space", "Space", "Backspace", "Return", "Ctrl+C"):
        user.press(key)
    assert QGuiApplication.clipboard().text() == "بت "
    QGuiApplication.clipboard().clear()
    assert not drawn.drawn_sets(), "agreeing with the answer is no correction"


def test_the_chart_shows_what_can_be_drawn(user, draw):
    user.press("F4")
    assert len(draw.items("Alphabet")) == 38
    draw.click("Digits")
    assert draw.items("Alphabet")[::27] == ["ا", "ي"]


def test_a_correction_is_kept_as_strokes_and_can_be_forgotten(draw):
    draw.reads(SEVEN, "7")
    meant = draw.candidates[1]
    draw.click_candidate(1)
    assert drawn.class_counts(MY_HANDWRITING) == {meant: 1}
    assert draw.written == meant
    draw.click("Forget correction")
    assert drawn.class_counts(MY_HANDWRITING) == {meant: 0}
    assert not draw.can_click("Adapt to my handwriting")


@pytest.mark.slow
def test_adapting_learns_a_correction_and_keeps_the_rest(user, window, draw):
    shipped = SHIPPED_PATH.read_bytes()
    user.draw(SIDEWAYS_FOUR)
    user.wait(lambda: draw.answers[0] not in ("", "4"), 5)
    draw.correct_to("4")
    draw.click("Adapt to my handwriting")
    user.wait(lambda: "adapt" in user.status)
    for label, strokes in (("4", SIDEWAYS_FOUR), ("ب", BEH), ("7", SEVEN)):
        draw.reads(strokes, label, scale=2.2)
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


def test_the_views_explain_an_answer_and_do_nothing_while_hidden(user, draw):
    draw.reads(BEH, "ب")
    user.lets_work_finish()
    assert (draw.shows_heat, draw.shows_layers) == (False, False)
    for key in ("F2", "F3"):
        user.press(key)
    draw.choose("Compare with", "shipped")
    user.wait(lambda: draw.shows_heat and draw.shows_layers and draw.answers == ["ب", "ب"], 30)
    user.press("Delete")
    user.wait(lambda: not draw.shows_layers, 5)
    assert not draw.shows_heat


@pytest.mark.parametrize("name", ["mine.png", "mine.jsonl"])
def test_a_saved_drawing_reads_the_same(user, draw, tmp_path, name):
    with draw.picking(tmp_path / name):
        for strokes in (SEVEN, TEH):
            user.press("Delete")
            user.draw(strokes)
            user.press("Ctrl+S")
    assert records("predict", tmp_path / name)[0]["label"] == "ت"


def test_saving_replaces_no_input_and_no_file_of_another_kind(user, draw, tmp_path):
    def is_refused(path):
        before = path.read_bytes()
        with draw.picking(path):
            user.press("Ctrl+S")
        return "choose another name" in draw.error and path.read_bytes() == before

    for name in ("photo.png", "other.jpg"):
        on_paper(SEVEN).save(tmp_path / name)
    draw.drop(tmp_path / "photo.png")
    user.sees("7")
    assert is_refused(tmp_path / "photo.png")
    assert is_refused(tmp_path / "other.jpg")
    user.draw(TEH)
    assert is_refused(stroke_file(tmp_path / "set.jsonl", {"7": SEVEN, "ب": BEH}))


def test_a_finger_draws(user, window, draw):
    canvas, screen = draw.canvas, QTest.createTouchDevice()
    (stroke,) = moved(SEVEN, 3, 40, 40)
    first, *rest = (canvas.mapTo(window, QPoint(int(x), int(y))) for x, y in stroke)
    handle = window.windowHandle()
    QTest.touchEvent(handle, screen).press(0, first, handle).commit()
    for point in rest:
        QTest.touchEvent(handle, screen).move(0, point, handle).commit()
    QTest.touchEvent(handle, screen).release(0, rest[-1], handle).commit()
    user.sees("7")
