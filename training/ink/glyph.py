"""The two forms that a written character takes: pen strokes and a picture."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from training.errors import CharrecError
from training.limits import check_point_count
from training.messages import Message

Array: TypeAlias = NDArray[Any]
Picture: TypeAlias = NDArray[Any]
"""Grey levels as uint8, of shape (height, width)."""
Stroke: TypeAlias = NDArray[Any]
"""Float points of shape (n, 2): x, and y downward."""
Strokes: TypeAlias = list[Stroke]
Glyph: TypeAlias = Picture | Strokes

MAX_COORDINATE = 1e15
_MOST_AXES = 4
"""x, y, time and pressure."""
_MALFORMED = Message("strokes must be a list of strokes, each a list of [x, y] points")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


def as_strokes(raw: Iterable[Any], by_axis: bool | None = None) -> Strokes:
    """Check a list of strokes, or one stroke alone. Time, pressure and the like are left out.

    A stroke is [[x, y], ...], or with `by_axis` [[x, ...], [y, ...]]. By default its shape tells.
    """
    try:
        strokes = [np.asarray(points, dtype=np.float64) for points in raw if len(points)]
        is_alone = bool(strokes) and all(stroke.ndim == 1 for stroke in strokes)
        if is_alone:
            strokes = [np.stack(strokes)]
    except (TypeError, ValueError, OverflowError):
        raise CharrecError(_MALFORMED) from None
    if any(stroke.ndim != 2 for stroke in strokes):
        raise CharrecError(_MALFORMED)
    if is_alone and min(strokes[0].shape) > _MOST_AXES:
        raise CharrecError(_MALFORMED)  # Probably the rows of a picture.
    if _is_by_axis(strokes) if by_axis is None else by_axis:
        strokes = [stroke.T for stroke in strokes]
    if any(stroke.shape[1] < 2 for stroke in strokes):
        raise CharrecError(_MALFORMED)
    check_point_count(sum(map(len, strokes)))
    strokes = [stroke[:, :2] for stroke in strokes]
    if not all(np.abs(stroke).max() < MAX_COORDINATE for stroke in strokes):
        raise CharrecError("stroke coordinates must be finite and below {:g}", MAX_COORDINATE)
    return strokes


def _is_by_axis(strokes: Strokes) -> bool:
    """Every stroke has the same number of axes, while the number of points varies."""
    rows, columns = ({stroke.shape[side] for stroke in strokes} for side in (0, 1))
    if len(rows) != 1 or not 2 <= min(rows) <= _MOST_AXES or columns == {2}:
        return False
    if len(columns) > 1 or not 2 < min(columns) <= _MOST_AXES:
        return True
    # Two or three short lists. They are points if their third value is a time or a pressure.
    points = np.concatenate(strokes)
    third = points[:, 2]
    is_pressure = ((third >= 0) & (third <= 1)).all() or np.ptp(third) == 0
    is_time = (np.diff(strokes[0][:, 2]) >= 0).all() and not 0 < third[0] <= points[:, :2].max()
    if is_pressure or is_time or min(rows) == _MOST_AXES:
        return False
    raise CharrecError(
        "the strokes could be [x, y, time] points, or a list of xs and a list of ys: "
        "write each point as [x, y]"
    )


def bounds(strokes: Strokes) -> Box:
    points = np.concatenate(strokes)
    low = points.min(axis=0)
    return Box(*low.tolist(), *(points.max(axis=0) - low).tolist())


def square_around(box: Box, share: float = 1) -> Box:
    """The square with the same centre, of whose side the box's longer side is `share`."""
    (x, y), side = box.centre, max(box.width, box.height) / share
    return Box(x - side / 2, y - side / 2, side, side)


def fitted_into(strokes: Strokes, area: Box) -> Strokes:
    """The same shape, as large as fits, in the middle of `area`."""
    x, y, width, height = bounds(strokes)
    scale = 1 / max(width / area.width, height / area.height, 1e-12)
    middle, target = (x + width / 2, y + height / 2), np.add(area[:2], np.divide(area[2:], 2))
    return [(stroke - middle) * scale + target for stroke in strokes]


def densified(stroke: Stroke, step: float) -> Stroke:
    """The same path, with points no further than `step` apart."""
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(stroke, axis=0), axis=1))])
    stops = np.union1d(along, np.arange(0, along[-1], step))
    return np.column_stack([np.interp(stops, along, axis) for axis in stroke.T])
