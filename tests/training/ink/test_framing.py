import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.drawings import BEH, DIGITS, THEH, moved, on_paper
from training.errors import CharrecError
from training.ink.framing import Framing, frame
from training.ink.glyph import as_strokes

FRAMING = Framing(40, 34, 1.75)
points = st.tuples(st.integers(0, 500), st.integers(0, 500))
drawings = st.lists(st.lists(points, min_size=1, max_size=12), min_size=1, max_size=4)


def framed(strokes):
    return frame(as_strokes(strokes), FRAMING).astype(int)


def marks(picture):
    import cv2

    return cv2.connectedComponents((picture > 90).astype(np.uint8))[0] - 1


@given(drawings, st.sampled_from([2**-10, 0.5, 64]), st.integers(-9000, 9000))
def test_size_place_and_stroke_order_do_not_matter(strokes, scale, offset):
    assert (framed(moved(strokes[::-1], scale, offset, -offset)) == framed(strokes)).all()


@given(drawings)
def test_any_drawing_fills_the_box_and_no_more(strokes):
    rows, columns = np.nonzero(framed(strokes))
    assert abs(max(np.ptp(rows), np.ptp(columns)) + 1 - FRAMING.box) <= 2


@pytest.mark.parametrize("pen", [1, 3, 8])
@pytest.mark.parametrize("scale", [2, 9])
def test_a_picture_keeps_its_dots_whatever_the_pen(pen, scale):
    picture = np.asarray(on_paper(THEH, (1500, 1000), scale, pen=pen))
    assert marks(frame(picture, FRAMING)) == 4


def test_a_picture_is_framed_like_its_strokes():
    from_picture = frame(np.asarray(on_paper(BEH)), FRAMING)
    assert np.corrcoef(from_picture.ravel(), framed(BEH).ravel())[0, 1] > 0.9


@pytest.mark.parametrize("label", ["1", "2", "4", "7"])
def test_a_tight_crop_keeps_strokes_that_span_it(label):
    loose = np.asarray(on_paper(DIGITS[label]))
    rows, columns = np.nonzero(loose < 255)
    tight = loose[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    assert np.abs(frame(tight, FRAMING).astype(int) - frame(loose, FRAMING)).mean() < 3


@given(st.integers(1, 200), st.integers(1, 200), st.integers(0, 2**32), st.floats(0, 1))
def test_any_picture_gives_a_frame_or_none(height, width, seed, density):
    rng = np.random.default_rng(seed)
    picture = rng.integers(0, 256, (height, width), np.uint8) * (
        rng.random((height, width)) < density
    )
    result = frame(picture, FRAMING)
    assert result is None or result.shape == (40, 40)


@pytest.mark.parametrize(
    "bad", [[[1, 2], [3]], [[[1]]], [[["a", "b"]]], [[[0, float("nan")]]], "ab", 3]
)
def test_malformed_strokes_are_refused(bad):
    with pytest.raises(CharrecError, match="stroke"):
        as_strokes(bad)
