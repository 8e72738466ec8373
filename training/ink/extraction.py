"""Find the writing in a picture: its body and its dots, without dust or stray marks."""

from dataclasses import dataclass

import cv2
import numpy as np

from training.ink.glyph import Array, Box, Picture
from training.ink.paper import FAINTEST_INK, ink_strength
from training.ink.ruling import without_ruling

GLYPH_REACH = 1.4
"""How far a dot may lie from the rest of its glyph, in glyph sizes."""
_WORKING_SIDE = 2048
_INK_SHARE = 0.22
_SPECK_PIXELS, _SPECK_PENS = 26, 10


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


def extract_ink(picture: Picture, reach: float = GLYPH_REACH) -> Ink | None:
    """The writing in a picture, or None when the paper is blank."""
    shrink = min(-(-max(picture.shape) // _WORKING_SIDE), min(picture.shape))
    if shrink > 1:
        whole = picture[: len(picture) // shrink * shrink, : picture.shape[1] // shrink * shrink]
        picture = cv2.resize(
            whole, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA
        )
    marks = ink_strength(picture)
    strength = without_ruling(marks)
    peak = float(strength.max())
    if peak < FAINTEST_INK or (strength is not marks and _is_residue(strength, marks)):
        return None

    mask: Picture = cv2.threshold(strength, peak * _INK_SHARE, 255, cv2.THRESH_BINARY)[1]
    mask = _without_strays(mask, strength, reach)

    x, y, width, height = cv2.boundingRect(mask)
    if not width:
        return None
    # One pixel of margin keeps the soft edge of each stroke.
    top, left = max(y - 1, 0), max(x - 1, 0)
    window = np.s_[top : y + height + 1, left : x + width + 1]
    mask, pixels = mask[window], strength[window]
    pixels = pixels & cv2.dilate(mask, None)  # type: ignore[call-overload]
    full_ink = min(float(pixels.max()), 1.25 * cv2.mean(pixels, mask)[0])
    pixels = cv2.convertScaleAbs(pixels, alpha=255 / full_ink)
    box = Box(left * shrink, top * shrink, pixels.shape[1] * shrink, pixels.shape[0] * shrink)
    pen = _pen_width(pixels, mask)
    speck = min(_SPECK_PIXELS, min(picture.shape) / 10, _SPECK_PENS * pen)
    return Ink(pixels, pen, box, min(max(max(width, height) / speck, 0.3), 1))


def _is_residue(unruled: Picture, marks: Picture) -> bool:
    """Whether only crumbs of the printed lines are left."""
    left, before = int(unruled.max()), int(marks.max())
    area = int(np.count_nonzero(unruled > 0.4 * before))
    return left < 0.2 * before or (left < 0.9 * before and area < 4e-4 * marks.size)


def _without_strays(mask: Picture, strength: Picture, reach: float) -> Picture:
    found, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outlines = [outline for outline, links in zip(found, nesting[0], strict=True) if links[3] < 0]
    if len(outlines) == 1 or (belongs := _belonging(outlines, strength, mask, reach)).all():
        return mask
    # Largest first, so that a mark inside another has the last word.
    chosen = np.zeros_like(mask)
    for place in np.argsort([-cv2.contourArea(outline) for outline in outlines]).tolist():
        cv2.drawContours(chosen, [outlines[place]], -1, [255 * int(belongs[place])], cv2.FILLED)
    return chosen & mask


def _pen_width(pixels: Picture, mask: Picture) -> float:
    """A stroke's area is its width times half of its outline."""
    outlines = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_TC89_L1)[0]
    length = sum(cv2.arcLength(outline, True) + 2 for outline in outlines)
    return float(2 * cv2.sumElems(pixels)[0] / 255 / length)


def _belonging(outlines: list[Array], strength: Picture, mask: Picture, reach: float) -> Array:
    """The largest mark, and the marks near enough and large enough to be part of it."""
    boxes = np.array([cv2.boundingRect(outline) for outline in outlines])
    marks = [np.s_[y : y + height, x : x + width] for x, y, width, height in boxes.tolist()]
    masses = np.array([(strength[mark] & mask[mark]).sum() for mark in marks])
    low, size = boxes[:, :2], boxes[:, 2:]
    high, sides = low + size, np.array(mask.shape[::-1])

    # What is left of a frame or a neighbouring cell: a sliver along an edge.
    rim = np.maximum(1, sides * 0.025)
    is_sliver = (((high <= rim) | (low >= sides - rim)) & (size[:, ::-1] > 4 * size)).any(axis=1)
    is_cut_off = ((low == 0) | (high == sides)).any(axis=1)
    main = int(np.argmax(masses * np.where(is_sliver, 0.001, np.where(is_cut_off, 0.4, 1))))

    peak = float(strength[marks[main]].max())
    pen = _pen_width(strength[marks[main]], mask[marks[main]]) * 255 / peak
    areas = masses / peak
    is_dust = areas < 0.1 * pen**2
    if min(mask.shape) >= 48:
        is_dust |= np.array([strength[mark].max() for mark in marks]) < 0.3 * peak
    allowed = np.where(is_cut_off, reach * 0.55, reach)

    def gaps(group: Array) -> Array:
        start, end = low[group].min(axis=0), high[group].max(axis=0)
        return np.asarray(np.maximum(start - high, low - end).max(axis=1) / (end - start).max())

    group = np.arange(len(boxes)) == main
    # Specks all over the page are noise, and so are the ones of their size near the glyph.
    is_apart = gaps(group) > np.where(areas < 0.8 * pen**2, 0.1, 0.6)
    far_specks = areas[is_apart & (areas < 0.05 * areas[main])]
    if len(boxes) >= 12 and size.max() <= max(4, 0.01 * sides.min()):
        return np.full(len(boxes), False)
    if len(far_specks) >= 8:
        is_dust |= areas <= 2.1 * np.percentile(far_specks, 90)
    # A dot does not extend the reach, or a trail of dust would be followed to the page's end.
    is_stroke = size.max(axis=1) > 4 * pen
    while True:
        near = (gaps(group) <= allowed) & ~is_dust & ~is_sliver
        grown = group | (near & (is_stroke | (reach > GLYPH_REACH)))
        if (grown == group).all():
            return np.asarray(group | near)
        group = grown
