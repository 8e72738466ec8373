import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.drawings import DIGITS, moved, on_paper, side_by_side
from tests.papers import PAPERS
from tests.written_numbers import written_numbers

SIGNS = {
    ".": [[[0, 94]]],
    ",": [[[8, 86], [8, 98], [0, 114]]],
    "-": [[[0, 52], [45, 50]]],
    "/": [[[45, -8], [0, 108]]],
    ":": [[[0, 35]], [[0, 75]]],
    "+": [[[0, 50], [50, 50]], [[25, 25], [25, 75]]],
}


def number(text, gap=20):
    return side_by_side([DIGITS[digit] for digit in text], [gap] * len(text))


@pytest.mark.parametrize("text", ["7", "45", "1185", "20269", "314158"])
def test_digits_of_several_strokes_stay_whole_in_any_order(shipped, text):
    for strokes in (number(text), number(text)[::-1], number(text, gap=3)):
        assert shipped.predict(strokes, line=True).label == text


@pytest.mark.parametrize("paper", ["JPEG", "ruled", "photo", "negative"])
def test_a_number_in_an_image_has_a_box_and_a_confidence_for_each_digit(shipped, paper):
    answer = shipped.predict(PAPERS[paper](on_paper(number("4508"), (800, 300))), line=True)
    assert answer.label == "4508"
    assert answer.confidence == pytest.approx(
        np.prod([each.confidence for each in answer.characters])
    )
    assert answer.characters[0].box == pytest.approx((50, 60, 132, 182), abs=10)


def test_digits_that_touch_are_parted(shipped):
    assert (
        shipped.predict(on_paper(number("20", gap=-3), (500, 300), pen=9), line=True).label == "20"
    )


def test_a_dot_is_a_zero_only_among_eastern_digits(shipped):
    vee, dot = [[[0, 0], [30, 100], [60, 0]]], [[[0, 50], [2, 52]]]
    eastern = shipped.with_alphabets("eastern-digits")
    assert eastern.predict(side_by_side([vee, dot, vee], [30] * 3), line=True).label == "٧٠٧"
    stray = shipped.predict([*number("23"), [[220, 50]]], line=True)
    assert (stray.label, stray.sure) == ("23", False)


@pytest.mark.slow
def test_numbers_of_real_writers_are_entirely_right(shipped, full_set):
    numbers = written_numbers(full_set("pendigits"), "test", 400)
    assert (
        np.mean([shipped.predict(strokes, line=True).label == text for text, strokes in numbers])
        >= 0.95
    )


def both_forms(strokes, size=(1100, 300)):
    return strokes, on_paper(strokes, size, scale=1, pen=4)


@pytest.mark.parametrize("text", ["12.5", "12,5", "-12", "2375-1", "3/4/2026", "9:45", "+20"])
def test_signs_are_read_but_not_called_sure(shipped, text):
    strokes = side_by_side([(DIGITS | SIGNS)[each] for each in text], [18] * len(text))
    for form in both_forms(strokes):
        answer = shipped.predict(form, line=True)
        assert (answer.label, answer.sure) == (text, False)
        assert "signs" in answer.hint
        assert not shipped.predict(form).sure


def test_digits_far_apart_are_one_number_and_dust_below_is_not_part_of_it(shipped):
    for form in both_forms([*number("42", gap=800), [[400, 230]]]):
        answer = shipped.predict(form, line=True)
        assert (answer.label, answer.sure, answer.hint) == ("42", True, None)


@pytest.mark.parametrize("below", [110, 500])
def test_a_second_row_is_named(shipped, below):
    for form in both_forms(number("24") + moved(number("57"), y=below), (300, 700)):
        answer = shipped.predict(form, line=True)
        assert answer.label in ("24", "57")
        assert not answer.sure
        assert "rows" in answer.hint


def test_sure_means_the_whole_number(shipped):
    answer = shipped.predict(number("7" * 300), line=True)
    assert all(each.sure for each in answer.characters)
    assert answer.confidence < shipped.card.sure_above
    assert not answer.sure


@pytest.mark.parametrize("tilt", [0, -3])
@pytest.mark.parametrize("style", ["walls", "grey", "ticks", "apart"])
def test_a_forms_comb_is_not_read(shipped, style, tilt):
    strokes = [
        each for at, digit in enumerate("40157") for each in moved(DIGITS[digit], x=at * 110)
    ]
    image = on_paper(strokes, (800, 260), scale=1, at=(65, 75), pen=4)
    draw = ImageDraw.Draw(image)
    for left in range(60, 720, 110):  # The last cell is empty.
        if style == "ticks":
            draw.line([(left, 165), (left, 195), (left + 110, 195), (left + 110, 165)], 0, 2)
        else:
            right = left + (98 if style == "apart" else 111)
            draw.rectangle([left, 55, right, 195], None, 150 * (style == "grey"), 2)
    image = image.rotate(tilt, Image.Resampling.BILINEAR, fillcolor=255)
    for form in (image, PAPERS["photo"](image)):
        assert shipped.predict(form, line=True).label == "40157"
