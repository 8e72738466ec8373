"""Decide which marks of a picture are the writing, and which are dust or something else."""

from typing import NamedTuple

import cv2
import numpy as np

from training.ink.glyph import Array, Picture
from training.ink.paper import SMALLEST_PHOTO

# Distances are in sizes of the writing found so far.
_REACH = 1.4
"""How far a dot may lie from the rest of its letter."""
_CUT_OFF_REACH = 0.55 * _REACH
"""Less for a mark that the picture's edge cuts: it may belong to the next cell of a form."""
_NEAR_FOR_A_SPECK, _NEAR_FOR_A_DOT = 0.1, 0.6
_WRITING_SIZE = 0.25
"""A mark of this size could be a character or a sign, so it must not be dropped silently."""

# Distances in a row are in heights of its main mark.
_TOUCHING = 0.05
_ROW_MARGIN = 0.3
"""Room above and below a row, for a comma or the loose bar of a 5."""
_CHARACTER_HEIGHT = 0.5
_ROW_DOT_REACH = 2.0

# Areas are in squares of the pen's width. One touch of the pen leaves about 1.
_DUST_AREA, _SPECK_AREA = 0.1, 0.8
_STROKE_PENS = 4
"""A mark that is longer than this many pen widths is a stroke, not a dot."""
_PALE = 0.3
"""Of the main mark's strength. Paler marks are smudges, or show through from the back."""

# A dirty scan has many specks far from the writing, each tiny beside the main mark.
_MANY_SPECKS, _TINY = 8, 0.05
_NOISE_MARGIN = 2.1
"""Two specks that touch are still noise."""
_ONLY_NOISE_COUNT, _ONLY_NOISE_PIXELS, _ONLY_NOISE_SIZE = 12, 4, 0.01

# What is left of a form's box is a sliver: a thin mark along the picture's edge.
_EDGE, _SLIVER_ASPECT = 0.025, 4
_SLIVER_WEIGHT, _CUT_OFF_WEIGHT = 0.001, 0.4
"""In the choice of the main mark."""
_ALIGNED, _SAME_PEN = 0.2, 0.6
"""A sliver that starts and ends with the main mark, in the same pen, is a tightly cropped 1."""


class Selection(NamedTuple):
    kept: Array
    """For each mark, whether it is part of the writing."""
    left_out: bool
    """Whether one of the others could be writing too."""


def pen_width(pixels: Picture, mask: Picture) -> float:
    """A stroke's area is its width times half of its outline."""
    outlines = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_TC89_L1)[0]
    length = sum(cv2.arcLength(outline, True) + 2 for outline in outlines)
    return float(2 * cv2.sumElems(pixels)[0] / 255 / length)


def select_marks(boxes: Array, strength: Picture, mask: Picture, line: bool) -> Selection:
    """The largest mark and those near it, or with `line` those in its row."""
    low, size = boxes[:, :2], boxes[:, 2:]
    high, sides = low + size, np.array(mask.shape[::-1])
    noise_size = max(_ONLY_NOISE_PIXELS, _ONLY_NOISE_SIZE * sides.min())
    if len(boxes) >= _ONLY_NOISE_COUNT and size.max() <= noise_size:
        return Selection(np.full(len(boxes), False), False)
    marks = [np.s_[y : y + height, x : x + width] for x, y, width, height in boxes.tolist()]
    masses = np.array([(strength[mark] & mask[mark]).sum() for mark in marks])

    edge = np.maximum(1, sides * _EDGE)
    is_thin = size[:, ::-1] > _SLIVER_ASPECT * size
    is_sliver = (((high <= edge) | (low >= sides - edge)) & is_thin).any(axis=1)
    is_cut_off = ((low == 0) | (high == sides)).any(axis=1)
    weights = np.where(is_sliver, _SLIVER_WEIGHT, np.where(is_cut_off, _CUT_OFF_WEIGHT, 1))
    main = int(np.argmax(masses * weights))

    peak = float(strength[marks[main]].max())
    pen = pen_width(strength[marks[main]], mask[marks[main]]) * 255 / peak
    areas = masses / peak
    offsets = np.maximum(abs(low - low[main]), abs(high - high[main]))[:, 1]
    is_sliver &= (offsets > _ALIGNED * size[main, 1]) | (areas < _SAME_PEN * pen * size[:, 1])

    is_dust = areas < _DUST_AREA * pen**2
    if sides.min() >= SMALLEST_PHOTO:
        is_dust |= np.array([strength[mark].max() for mark in marks]) < _PALE * peak
    kept = np.arange(len(boxes)) == main
    near = np.where(areas < _SPECK_AREA * pen**2, _NEAR_FOR_A_SPECK, _NEAR_FOR_A_DOT)
    far_specks = areas[(_gaps(low, high, kept) > near) & (areas < _TINY * areas[main])]
    if len(far_specks) >= _MANY_SPECKS:
        is_dust |= areas <= _NOISE_MARGIN * np.percentile(far_specks, 90)

    is_ink = kept | ~(is_dust | is_sliver)
    if line:
        row = select_row(boxes[is_ink], int(is_ink[:main].sum()))
        kept[is_ink] = row.kept
        return Selection(kept, row.left_out)
    reach = np.where(is_cut_off, _CUT_OFF_REACH, _REACH)
    # A dot does not extend the reach, or a trail of dust would be followed to the page's end.
    is_stroke = size.max(axis=1) > _STROKE_PENS * pen
    while True:
        is_near = (_gaps(low, high, kept) <= reach) & is_ink
        if not (is_near & is_stroke & ~kept).any():
            break
        kept |= is_near & is_stroke
    kept |= is_near
    extent = (high[kept].max(axis=0) - low[kept].min(axis=0)).max()
    return Selection(kept, bool((size[is_ink & ~kept] >= _WRITING_SIZE * extent).any()))


def select_row(boxes: Array, main: int) -> Selection:
    """The marks or strokes in the same row as `main`, however far apart its characters are."""
    low, size = boxes[:, :2], boxes[:, 2:]
    high = low + size
    height = float(max(size[main, 1], _CHARACTER_HEIGHT * np.median(size[:, 1])))
    is_large = size.max(axis=1) >= _WRITING_SIZE * height
    is_tall = size[:, 1] >= _CHARACTER_HEIGHT * height
    kept = np.arange(len(boxes)) == main
    # Only tall marks widen the row, so that it can slope but cannot climb along dust.
    is_tall[main] = True
    while True:
        top, bottom = low[kept & is_tall, 1].min(), high[kept & is_tall, 1].max()
        down = np.maximum(top - high[:, 1], low[:, 1] - bottom)
        across = np.maximum(low[kept, 0].min() - high[:, 0], low[:, 0] - high[kept, 0].max())
        is_level = down <= np.where(is_tall, _TOUCHING, _ROW_MARGIN) * height
        joining = is_level & (is_large | (across <= _ROW_DOT_REACH * height)) & ~kept
        if not joining.any():
            return Selection(kept, bool((is_large & ~kept).any()))
        kept |= joining


def _gaps(low: Array, high: Array, group: Array) -> Array:
    """From each mark to the box around `group`, in sizes of that box."""
    start, end = low[group].min(axis=0), high[group].max(axis=0)
    return np.asarray(np.maximum(start - high, low - end).max(axis=1) / (end - start).max())
