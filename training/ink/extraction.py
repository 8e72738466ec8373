"""Find the writing in a picture: its body and its dots, without dust or stray marks."""

from dataclasses import dataclass
from enum import IntEnum

import cv2
import numpy as np

from training.ink.glyph import Box, Picture
from training.ink.marks import pen_width, select_marks
from training.ink.paper import FAINTEST_INK, SMALLEST_PHOTO, ink_strength
from training.ink.ruling import without_ruling

_WORKING_SIDE = 2048
_INK_SHARE = 0.22
"""Of the strongest ink. Low enough to keep the pale parts of a pencil stroke."""
_FULL_INK = 1.25
"""Times the writing's mean strength, so that one dark blot does not make the rest pale."""
_SMALL_PIXELS, _SMALL_PENS, _SMALL_SHARE = 26, 10, 0.1
"""Writing is small if it is under all three: pixels, pen widths, and a share of the picture."""
_SMALLEST_FILL = 0.3
_SPECK_SIZE, _SPECK_PENS = 0.5, 3
"""A speck is half the size of small writing, or else a blot on a much larger page."""
_CLEAR_INK = 20
"""In grey levels. Hard pencil in a dim photo is a little stronger than this."""
_PALE_INK = 120
"""Paler marks are doubted if they are also small, or shaped like a shadow."""
_SHADOW_SPAN, _SHADOW_PENS = 0.7, 35
"""A share of the picture, and pen widths. A pencilled 1 is seldom longer than either."""
_SHADOW_SLOPE, _SHADOW_SQUARENESS = 0.3, 0.85
"""The share of a shadow's outline that is within this slope of level or upright."""
_SHADOW_CORNERS = 6
"""In the outline of three sides of a sheet."""
_RESIDUE_STRENGTH, _CRUMB_STRENGTH, _CRUMB_AREA = 0.2, 0.9, 4e-4
"""What erasing leaves of printed lines is very pale, or else a little paler and tiny."""


class Flaw(IntEnum):
    """Why a frame may not show the whole of real writing. Its answer is then not sure."""

    NONE = 0
    LEFT_OUT = 1
    """Other marks that could be writing were too far away to be framed."""
    FAINT = 2
    SPECK = 3


@dataclass(frozen=True)
class Ink:
    pixels: Picture
    """Cropped to the writing; 0 is paper and 255 full ink."""
    pen_width: float
    """In those pixels."""
    box: Box
    """Where the crop lies in the picture."""
    fill: float = 1.0
    """The share of a frame that it deserves: a speck on a page is not blown up to a stroke."""
    flaw: Flaw = Flaw.NONE


def extract_ink(picture: Picture, line: bool = False) -> Ink | None:
    """One character, or with `line` one row of them. None when the paper is blank."""
    shrink = min(-(-max(picture.shape) // _WORKING_SIDE), min(picture.shape))
    if shrink > 1:
        whole = picture[: len(picture) // shrink * shrink, : picture.shape[1] // shrink * shrink]
        picture = cv2.resize(
            whole, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA
        )
    marks = ink_strength(picture)
    strength = without_ruling(marks, line)
    peak = float(strength.max())
    if peak < FAINTEST_INK or (strength is not marks and _is_residue(strength, marks)):
        return None

    mask: Picture = cv2.threshold(strength, peak * _INK_SHARE, 255, cv2.THRESH_BINARY)[1]
    mask, left_out = _without_strays(mask, strength, line)

    x, y, width, height = cv2.boundingRect(mask)
    if not width:
        return None
    # One pixel of margin keeps the soft edge of each stroke.
    top, left = max(y - 1, 0), max(x - 1, 0)
    window = np.s_[top : y + height + 1, left : x + width + 1]
    pixels = strength[window] & cv2.dilate(mask[window], None)  # type: ignore[call-overload]
    peak = float(pixels.max())
    full_ink = min(peak, _FULL_INK * cv2.mean(pixels, mask[window])[0])
    pixels = cv2.convertScaleAbs(pixels, alpha=255 / full_ink)
    box = Box(left * shrink, top * shrink, pixels.shape[1] * shrink, pixels.shape[0] * shrink)
    pen, extent = pen_width(pixels, mask[window]), max(width, height)
    small = min(_SMALL_PIXELS, _SMALL_SHARE * min(picture.shape))
    fill = min(max(extent / min(small, _SMALL_PENS * pen), _SMALLEST_FILL), 1)

    flaw = Flaw.NONE
    is_pale = peak < _PALE_INK
    if peak < _CLEAR_INK or (is_pale and (extent < small or _is_shadow(mask, pen))):
        flaw = Flaw.FAINT
    elif left_out:
        flaw = Flaw.LEFT_OUT
    elif extent < max(_SPECK_SIZE * small, min(_SPECK_PENS * pen, _SMALL_SHARE * min(mask.shape))):
        flaw = Flaw.SPECK
    return Ink(pixels, pen, box, fill, flaw)


def _is_residue(unruled: Picture, marks: Picture) -> bool:
    """Whether only crumbs of the printed lines are left."""
    left, before = int(unruled.max()), int(marks.max())
    is_tiny = np.count_nonzero(unruled > 2 * _RESIDUE_STRENGTH * before) < _CRUMB_AREA * marks.size
    return bool(left < (_CRUMB_STRENGTH if is_tiny else _RESIDUE_STRENGTH) * before)


def _is_shadow(mask: Picture, pen: float) -> bool:
    """Whether a pale mark is only long level and upright lines, as a sheet's shadow or fold is."""
    x, y, width, height = cv2.boundingRect(mask)
    rows, columns = mask.shape
    is_cut_off = min(x, y, columns - x - width, rows - y - height) == 0
    is_long = max(width / columns, height / rows) > _SHADOW_SPAN
    is_fine = max(width, height) > _SHADOW_PENS * pen
    if min(rows, columns) < SMALLEST_PHOTO or not (is_cut_off or is_long or is_fine):
        return False
    outlines = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    polygons = [cv2.approxPolyDP(outline, 2 * pen, True)[:, 0] for outline in outlines]
    if max(map(len, polygons)) > _SHADOW_CORNERS:
        return False
    sides = np.abs(np.concatenate([each - np.roll(each, 1, axis=0) for each in polygons]))
    lengths = sides.max(axis=1)
    is_square = sides.min(axis=1) <= _SHADOW_SLOPE * lengths
    return bool(lengths @ is_square >= _SHADOW_SQUARENESS * lengths.sum())


def _without_strays(mask: Picture, strength: Picture, line: bool) -> tuple[Picture, bool]:
    """Also tells whether a mark that could be writing was left out."""
    found, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outlines = [outline for outline, links in zip(found, nesting[0], strict=True) if links[3] < 0]
    if len(outlines) == 1:
        return mask, False
    boxes = np.array([cv2.boundingRect(outline) for outline in outlines])
    kept, left_out = select_marks(boxes, strength, mask, line)
    if kept.all():
        return mask, False
    # Largest first, so that a mark inside another is drawn over it.
    chosen = np.zeros_like(mask)
    for index in np.argsort([-cv2.contourArea(outline) for outline in outlines]).tolist():
        cv2.drawContours(chosen, [outlines[index]], -1, [255 * int(kept[index])], cv2.FILLED)
    return chosen & mask, left_out
