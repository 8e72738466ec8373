"""Put strokes on paper and scan them: uneven ink, ragged edges, skips and coarse pixels."""

import cv2
import numpy as np
from numpy.random import Generator

from training.ink.glyph import Picture, Strokes, bounds

_SIDE = 128
_GLYPH = 88
_LONGEST_DOT = 0.25


def scanned(strokes: Strokes, pen: float, pixels: float, rng: Generator) -> Picture:
    """Ink on black. `pen` is a share of the glyph's size, which comes out `pixels` long."""
    box = bounds(strokes)
    scale = _GLYPH * (1 - pen) / max(box.width, box.height, 1e-6)
    middle = (box.x + box.width / 2, box.y + box.height / 2)
    lines, dots = np.full((2, _SIDE, _SIDE), 255, np.uint8)
    for stroke in strokes:
        points = np.rint((stroke - middle) * scale + _SIDE / 2).astype(np.int32)
        layer = dots if np.ptp(points, axis=0).max() < _LONGEST_DOT * _GLYPH else lines
        cv2.polylines(layer, [np.vstack([points[:1], points])], False, [0])

    def field(cells: int) -> Picture:
        coarse = rng.standard_normal((cells, cells), np.float32)
        return cv2.resize(coarse, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)

    radius = max(pen * _GLYPH / 2, 0.8)
    pressure = field(int(rng.integers(4, 10))) * rng.uniform(0.05, 0.42)
    grain = field(int(rng.integers(20, 48))) * rng.uniform(0, min(0.3 * radius + 0.3, 1.6))
    # A line may thin out to nothing, but a dot that vanished would change the letter.
    dot_radius = np.maximum(radius * (rng.uniform(0.9, 1.4) + pressure / 3), 44 / pixels + 0.6)
    depth = np.maximum(
        radius * (1 + pressure) + grain - cv2.distanceTransform(lines, cv2.DIST_L2, 3),
        dot_radius + grain / 2 - cv2.distanceTransform(dots, cv2.DIST_L2, 3),
    )
    side = round(_SIDE * pixels / _GLYPH)
    ink = cv2.resize((depth + 0.5).clip(0, 1), (side, side), interpolation=cv2.INTER_AREA)
    if rng.random() < 0.6:
        ink = ink > 0.35 * ink.max()
    return np.asarray(ink * 255, np.uint8)
