"""The one path from a glyph to a model's input, for training, files and the canvas alike."""

from functools import cache
from typing import Annotated, NamedTuple

import cv2
import msgspec
import numpy as np

from training.ink.extraction import Flaw, Ink, extract_ink
from training.ink.glyph import Box, Glyph, Picture, Strokes, bounds, square_around

REVISION = 3
"""Raise this when a change here, or in ink extraction, outdates cached frames."""
_OVERSAMPLING = 4
_SOLID_INK = 63
"""In grey levels. The blur around a stroke is weaker, and does not count towards its size."""


class Framing(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Ink is centred, light on dark, in a square of `size` pixels."""

    size: Annotated[int, msgspec.Meta(ge=16, le=128)] = 28
    box: Annotated[int, msgspec.Meta(ge=8)] = 24
    """The glyph's longer side, in pixels."""
    pen: Annotated[float, msgspec.Meta(ge=0.5)] = 2.0
    """Strokes are drawn this wide, and finer ink in a picture is widened to it."""

    def __post_init__(self) -> None:
        if not self.pen * 2 < self.box <= self.size:
            raise ValueError("the pen must fit in the box, and the box in the frame")


class Framed(NamedTuple):
    frame: Picture
    flaw: Flaw = Flaw.NONE


def frame(glyph: Glyph, framing: Framing) -> Picture | None:
    """The model's view of a glyph, or None when there is no ink."""
    framed = frame_with_flaw(glyph, framing)
    return framed.frame if framed else None


def frame_with_flaw(glyph: Glyph, framing: Framing) -> Framed | None:
    """The frame, and what it does not show."""
    if not isinstance(glyph, list):
        ink = extract_ink(glyph)
        return Framed(frame_ink(ink, framing), ink.flaw) if ink else None
    if not glyph:
        return None
    is_click = len(glyph) == 1 and (glyph[0] == glyph[0][0]).all()
    return Framed(frame_strokes(glyph, framing), Flaw.SPECK if is_click else Flaw.NONE)


def frame_area(glyph: Glyph, framing: Framing) -> Box | None:
    """The square of a drawing or picture that its frame shows, to within a pen's width."""
    if isinstance(glyph, list):
        box, share = bounds(glyph) if glyph else None, framing.box - framing.pen
    else:
        ink = extract_ink(glyph)
        box, share = (ink.box, framing.box * ink.fill) if ink else (None, 1)
    return square_around(box, share / framing.size) if box else None


def frame_strokes(strokes: Strokes, framing: Framing) -> Picture:
    side, box, pen = _oversampled(framing)
    points = np.concatenate(strokes)
    low, high = points.min(axis=0), points.max(axis=0)
    extent = float((high - low).max())
    canvas = np.zeros((side, side), np.uint8)
    if extent < 1e-12:
        # A lone dot fills the box, as a scanned one does.
        cv2.circle(canvas, (side // 2, side // 2), round(box / 2), [255], cv2.FILLED)
        return _finished(canvas, 0, framing)
    placed = np.rint((points - (low + high) / 2) * ((box - pen) / extent) + (side - 1.01) / 2)
    pixels = placed.astype(np.int32)
    ends = np.cumsum([len(stroke) for stroke in strokes])
    cv2.polylines(canvas, np.split(pixels, ends[:-1]), False, [255])
    canvas[pixels[:, 1], pixels[:, 0]] = 255
    return _finished(canvas, pen - 1, framing)


def frame_ink(ink: Ink, framing: Framing) -> Picture:
    side, box, pen = _oversampled(framing)
    pixels = ink.pixels
    x, y, width, height = cv2.boundingRect(
        cv2.threshold(pixels, _SOLID_INK, 255, cv2.THRESH_BINARY)[1]
    )
    extent = max(width, height) / ink.fill
    widening = max(0.0, pen - ink.pen_width * box / extent)
    scale = (box - widening) / extent
    if scale < 0.5:
        # Sampling would skip fine lines and dots, so each sample takes the darkest pixel near it.
        reach = round(1 / scale) | 1
        pixels = cv2.dilate(pixels, np.ones((reach, reach), np.uint8))
        widening -= (reach - 1) * scale
    middle = (side - 1) / 2
    placement = np.array(
        [
            [scale, 0, middle - scale * (x + (width - 1) / 2)],
            [0, scale, middle - scale * (y + (height - 1) / 2)],
        ]
    )
    return _finished(cv2.warpAffine(pixels, placement, (side, side)), widening, framing)


def _oversampled(framing: Framing) -> tuple[int, int, float]:
    return framing.size * _OVERSAMPLING, framing.box * _OVERSAMPLING, framing.pen * _OVERSAMPLING


def _finished(canvas: Picture, widening: float, framing: Framing) -> Picture:
    if (radius := round(widening / 2)) > 0:
        canvas = cv2.dilate(canvas, _disc(radius))
    return cv2.resize(canvas, (framing.size, framing.size), interpolation=cv2.INTER_AREA)


@cache
def _disc(radius: int) -> Picture:
    offsets = np.arange(-radius, radius + 1)
    return (np.hypot(offsets, offsets[:, None]) <= radius + 0.4).astype(np.uint8)
