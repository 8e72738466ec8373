"""The two forms that a written character takes: pen strokes and a picture."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from training.errors import CharrecError
from training.limits import check_point_count

Array: TypeAlias = NDArray[Any]
Picture: TypeAlias = NDArray[Any]
"""Grey levels as uint8, of shape (height, width)."""
Stroke: TypeAlias = NDArray[Any]
"""Float points of shape (n, 2): x, and y downward."""
Strokes: TypeAlias = list[Stroke]
Glyph: TypeAlias = Picture | Strokes

MAX_COORDINATE = 1e15


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def as_strokes(raw: Iterable[Any]) -> Strokes:
    """Check lists of [x, y] points. Further values, such as time or pressure, are left out."""
    try:
        strokes = [np.asarray(points, dtype=np.float64) for points in raw if len(points)]
    except (TypeError, ValueError, OverflowError):
        strokes = None
    if strokes is None or any(stroke.ndim != 2 or stroke.shape[1] < 2 for stroke in strokes):
        raise CharrecError("strokes must be a list of strokes, each a list of [x, y] points")
    check_point_count(sum(map(len, strokes)))
    strokes = [stroke[:, :2] for stroke in strokes]
    if not all(np.abs(stroke).max() < MAX_COORDINATE for stroke in strokes):
        raise CharrecError("stroke coordinates must be finite and below {:g}", MAX_COORDINATE)
    return strokes


def bounds(strokes: Strokes) -> Box:
    points = np.concatenate(strokes)
    low = points.min(axis=0)
    return Box(*low.tolist(), *(points.max(axis=0) - low).tolist())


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
