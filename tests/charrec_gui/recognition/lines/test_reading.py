import numpy as np
import pytest

from tests.drawings import DIGITS, on_paper, side_by_side
from tests.papers import PAPERS
from tests.written_numbers import written_numbers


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
    assert shipped.predict([*number("23"), [[220, 50]]], line=True).label == "23"


def test_numbers_of_real_writers_are_entirely_right(shipped, full_set):
    numbers = written_numbers(full_set("pendigits"), "test", 400)
    assert (
        np.mean([shipped.predict(strokes, line=True).label == text for text, strokes in numbers])
        >= 0.95
    )
