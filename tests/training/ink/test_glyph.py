import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from training.errors import CharrecError
from training.ink.glyph import as_strokes

points = st.tuples(st.integers(1, 500), st.integers(1, 500))
drawings = st.lists(st.lists(points, min_size=1, max_size=9), min_size=1, max_size=3)


def as_lists(strokes):
    return [np.asarray(stroke).tolist() for stroke in strokes]


@given(drawings)
def test_points_are_read_with_or_without_their_times(strokes):
    timed = [[(x, y, 16 * step) for step, (x, y) in enumerate(stroke)] for stroke in strokes]
    assert as_lists(as_strokes(strokes)) == as_lists(as_strokes(timed)) == as_lists(strokes)


@given(drawings.filter(lambda strokes: max(map(len, strokes)) > 4))
def test_lists_of_xs_and_ys_are_told_from_points(strokes):
    assert as_lists(as_strokes([np.transpose(stroke) for stroke in strokes])) == as_lists(strokes)


def test_one_stroke_needs_no_list_around_it():
    stroke = [[20, 10], [80, 10], [70, 30], [60, 60], [45, 95]]
    for alone in (stroke, np.array(stroke), np.transpose(stroke)):
        assert as_lists(as_strokes(alone)) == [stroke]


def test_what_can_be_read_in_two_ways_is_refused_unless_the_form_is_given():
    seven = [[[20, 80, 45], [10, 10, 95]]]
    with pytest.raises(CharrecError, match="could be"):
        as_strokes(seven)
    assert as_lists(as_strokes(seven, by_axis=True)) == [[[20, 10], [80, 10], [45, 95]]]


def test_the_rows_of_a_picture_are_not_a_stroke():
    with pytest.raises(CharrecError, match="list of strokes"):
        as_strokes(np.eye(28).tolist())
