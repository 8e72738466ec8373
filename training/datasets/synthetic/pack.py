"""Drawings that were generated in advance, because a quick run cannot wait for the generator.

The pack holds one array for each character, and one of scribbles. A row is a point on a small
grid: x, y, and whether it starts a stroke or a drawing.
"""

from functools import cache
from itertools import compress, pairwise
from pathlib import Path

import cv2
import numpy as np

from training.datasets.alphabets import ALPHABETS, DIGITS
from training.datasets.synthetic.hand import hurried
from training.datasets.synthetic.scribbles import scribble
from training.datasets.synthetic.writing import DOT_SIZE, write
from training.folders import RESOURCES
from training.ink.framing import Framing
from training.ink.glyph import Array, Box, Strokes, fitted_into

PACK_PATH = RESOURCES / "generated-drawings.npz"
SCRIBBLES = "scribbles"
_SCRIBBLE_COUNT = 3000
_DRAWINGS_PER_ALPHABET, _MOST_DRAWINGS = 14_000, 1000
PACKED_CHARACTERS = {
    label: min(_DRAWINGS_PER_ALPHABET // len(alphabet.members), _MOST_DRAWINGS)
    for alphabet in ALPHABETS.values()
    for label, character in alphabet.members.items()
    # A character that is only a dot has no shape to learn.
    if any(variant.size >= DOT_SIZE for variant in character.variants)
}
"""With the number of drawings of each."""

_GRID = 127
_OVERSAMPLING = 2
_STROKE_START, _DRAWING_START = 1, 2
_LONGEST_DOT = 0.12 * _GRID
_SHEET_LENGTH = 40
"""Drawings that share a pen. They are framed as one tall picture, which is far faster."""
_PEN_RANGE = 0.85, 1.2
_DOT_PEN_RANGE = 0.4, 1.1
"""Compared with the line: a tap often leaves a finer mark than a stroke does."""


def write_pack(path: Path) -> None:
    counts = PACKED_CHARACTERS | {SCRIBBLES: _SCRIBBLE_COUNT}
    # Columns compress better than rows.
    arrays = {kind: np.asfortranarray(generated_points(kind, counts[kind])) for kind in counts}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def generated_points(kind: str, count: int) -> Array:
    """The first `count` drawings of a character or of SCRIBBLES, the same every time."""
    rng = np.random.default_rng(list(kind.encode()))
    return np.concatenate([_as_points(_drawing(kind, rng)) for _ in range(count)])


@cache
def packed_frames(kind: str, count: int, framing: Framing) -> Array:
    """Frames of up to `count` drawings of a character or of SCRIBBLES."""
    with np.load(PACK_PATH) as pack:
        points = pack[kind]
    starts = np.flatnonzero(points[:, 2] == _DRAWING_START)
    sheets = np.split(points, starts[_SHEET_LENGTH::_SHEET_LENGTH])[: -(-count // _SHEET_LENGTH)]
    rng = np.random.default_rng(list(kind.encode()))
    return np.concatenate([_framed_sheet(sheet, framing, rng) for sheet in sheets])[:count]


def _drawing(kind: str, rng: np.random.Generator) -> Strokes:
    if kind == SCRIBBLES:
        return scribble(rng)
    strokes = write(kind, rng).strokes
    # Some letters differ only in their proportions and slant. No two digits do.
    return hurried(strokes, rng) if kind in DIGITS else strokes


def _as_points(strokes: Strokes) -> Array:
    parts = []
    for stroke in fitted_into(strokes, Box(0, 0, _GRID, _GRID)):
        corners = cv2.approxPolyDP(stroke.astype(np.float32), 1, closed=False)[:, 0]
        # OpenCV draws nothing for a line of one point.
        corners = corners.repeat(2, axis=0) if len(corners) == 1 else corners
        parts.append(np.column_stack([corners, np.arange(len(corners)) == 0]))
    parts[0][0, 2] = _DRAWING_START
    return np.asarray(np.concatenate(parts).round(), np.uint8)


def _framed_sheet(points: Array, framing: Framing, rng: np.random.Generator) -> Array:
    pen = framing.pen * _OVERSAMPLING * rng.uniform(*_PEN_RANGE)
    dot_pen = pen * rng.uniform(*_DOT_PEN_RANGE)
    side, box = framing.size * _OVERSAMPLING, framing.box * _OVERSAMPLING - pen
    drawing = np.cumsum(points[:, 2] == _DRAWING_START) - 1
    pixels = (points[:, :2] / _GRID - 0.5) * box + (side - 1) / 2
    pixels[:, 1] += drawing * side

    starts = np.flatnonzero(points[:, 2] >= _STROKE_START)
    low, high = (limit.reduceat(points[:, :2], starts) for limit in (np.minimum, np.maximum))
    is_dot = (high - low).max(axis=1) < _LONGEST_DOT
    pixels = np.rint(pixels).astype(np.int32)
    strokes = [pixels[start:end] for start, end in pairwise([*starts.tolist(), None])]
    sheet = np.zeros(((drawing[-1] + 1) * framing.size, framing.size), np.uint8)
    for chosen, width in ((~is_dot, pen), (is_dot, dot_pen)):
        if chosen.any():
            canvas = np.zeros((len(sheet) * _OVERSAMPLING, side), np.uint8)
            cv2.polylines(canvas, list(compress(strokes, chosen)), False, [255])
            nib = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (round(width + 0.5),) * 2)
            ink = cv2.resize(
                cv2.dilate(canvas, nib), sheet.shape[::-1], interpolation=cv2.INTER_AREA
            )
            np.maximum(sheet, ink, out=sheet)
    return sheet.reshape(-1, framing.size, framing.size)
