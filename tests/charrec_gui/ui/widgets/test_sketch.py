import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from charrec_gui.ui.widgets.sketch import Sketch

points = st.tuples(st.integers(0, 200), st.integers(0, 200))


def drawn(*strokes):
    sketch = Sketch()
    for stroke in strokes:
        for point in stroke:
            sketch.draw_to(point)
        sketch.lift()
    return sketch


def test_the_eraser_cuts_between_the_points_of_a_fast_stroke():
    sketch = drawn([(0, 0), (200, 0)])
    sketch.erase((100, -50), (100, 50), 10)
    left, right = sketch.strokes
    assert 85 < left[-1, 0] < 90 < 110 < right[0, 0] < 115


def test_one_rub_is_one_step_to_undo():
    sketch = drawn([(0, 0)], [(50, 0)])
    for x in (0, 50, 100):
        sketch.erase((x, 0), (x, 0), 10)
    assert sketch.is_empty
    sketch.undo()
    assert len(sketch.strokes) == 2


@given(st.lists(st.lists(points, min_size=1, max_size=5), max_size=5), points)
def test_undo_and_redo_retrace_every_step(strokes, rubbed):
    sketch = drawn(*strokes)
    sketch.erase(rubbed, rubbed, 30)
    final = sketch.strokes
    while sketch.can_undo:
        sketch.undo()
    assert sketch.is_empty
    while sketch.can_redo:
        sketch.redo()
    assert all(np.array_equal(*pair) for pair in zip(sketch.strokes, final, strict=True))
