"""Cut a line of writing into pieces that are each at most one character."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

import cv2
import numpy as np

from training.errors import CharrecError
from training.ink.extraction import Flaw, Ink, extract_ink
from training.ink.framing import Framing, frame_ink, frame_strokes
from training.ink.glyph import Array, Box, Glyph, Picture, Strokes, bounds
from training.ink.marks import select_row

MAX_PIECES = 400
_INK_LEVEL = 60
_FULL_HEIGHT = 0.6
"""Of the tallest piece. Shorter ones do not count towards the line's height."""

# In line heights.
_SMALLEST_CHARACTER = 0.25
"""Anything smaller is a dot."""
_NARROWEST_PAIR = 0.7
_CUT_SPACING = 0.14


@dataclass(frozen=True)
class Piece:
    box: Box
    part_of: int
    """Pieces that share this were cut from one connected mark."""


class StrokePieces:
    def __init__(self, strokes: Strokes) -> None:
        _check_count(len(strokes))
        boxes = np.array([bounds([stroke]) for stroke in strokes])
        kept, left_out = select_row(boxes, int(boxes[:, 3].argmax()))
        self.flaw = Flaw.LEFT_OUT if left_out else Flaw.NONE
        self._strokes = list(compress(strokes, kept))
        self.pieces = [Piece(Box(*box), index) for index, box in enumerate(boxes[kept].tolist())]
        self.height = _line_height([piece.box for piece in self.pieces])

    def frame(self, members: Sequence[int], framing: Framing) -> Picture:
        strokes = [self._strokes[member] for member in members]
        if is_dot(bounds(strokes), self.height):
            strokes = [strokes[0][:1]]
        return frame_strokes(strokes, framing)


class InkPieces:
    def __init__(self, ink: Ink) -> None:
        self._ink, self.flaw = ink, ink.flaw
        self._scale = ink.box.width / ink.pixels.shape[1]
        mask = cv2.threshold(ink.pixels, _INK_LEVEL, 255, cv2.THRESH_BINARY)[1]
        self._marks = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        height = _line_height([Box(*cv2.boundingRect(mark)) for mark in self._marks])
        self.height = height * self._scale
        self.pieces: list[Piece] = []
        self._cuttings: list[tuple[int, int, Picture]] = []
        for index, mark in enumerate(self._marks):
            self._cut(index, mark, height)
        _check_count(len(self.pieces))

    def frame(self, members: Sequence[int], framing: Framing) -> Picture:
        cuttings = [self._cuttings[member] for member in members]
        boxes = [Box(x, y, *pixels.shape[::-1]) for x, y, pixels in cuttings]
        left, top, width, height = map(int, union(boxes))
        joined: Picture = np.zeros((height, width), np.uint8)
        for x, y, pixels in cuttings:
            joined[y - top :, x - left :][: len(pixels), : pixels.shape[1]] |= pixels
        joined = cv2.convertScaleAbs(joined, alpha=255 / max(int(joined.max()), 1))
        return frame_ink(Ink(joined, self._ink.pen_width, self._ink.box), framing)

    def _cut(self, index: int, mark: Array, line_height: float) -> None:
        x, y, width, height = cv2.boundingRect(mark)
        inside = np.zeros((height, width), np.uint8)
        cv2.drawContours(inside, [mark], -1, [255], cv2.FILLED, offset=(-x, -y))
        pixels = self._ink.pixels[y : y + height, x : x + width] & inside
        for start, end in pairwise([0, *_necks(inside, line_height), width]):
            _, top, _, tall = cv2.boundingRect(inside[:, start:end])
            self._cuttings.append((x + start, y + top, pixels[top : top + tall, start:end]))
            left, upper, wide, high = np.multiply(
                (x + start, y + top, end - start, tall), self._scale
            )
            box = Box(*map(float, (self._ink.box.x + left, self._ink.box.y + upper, wide, high)))
            self.pieces.append(Piece(box, index))


def pieces_of(glyph: Glyph) -> StrokePieces | InkPieces | None:
    if isinstance(glyph, list):
        return StrokePieces(glyph) if glyph else None
    ink = extract_ink(glyph, line=True)
    return InkPieces(ink) if ink else None


def union(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = (
        max(box.x + box.width for box in boxes),
        max(box.y + box.height for box in boxes),
    )
    return Box(left, top, right - left, bottom - top)


def is_dot(box: Box, line_height: float) -> bool:
    return max(box.width, box.height) < _SMALLEST_CHARACTER * line_height


def mark_count(frame: Picture) -> int:
    return int(cv2.connectedComponents((frame > 127).view(np.uint8))[0]) - 1


def _check_count(pieces: int) -> None:
    if pieces > MAX_PIECES:
        raise CharrecError("a line may have at most {} strokes or marks", MAX_PIECES)


def _line_height(boxes: Sequence[Box]) -> float:
    heights = np.array([box.height for box in boxes])
    return float(np.median(heights[heights >= _FULL_HEIGHT * heights.max()])) or 1.0


def _necks(solid: Picture, line_height: float) -> list[int]:
    """Columns where a mark is thinnest: where digits that touch may be parted."""
    width, spacing = solid.shape[1], max(2, round(_CUT_SPACING * line_height))
    if width < _NARROWEST_PAIR * line_height:
        return []
    thickness = np.convolve(
        solid.sum(axis=0, dtype=float), np.hanning(spacing // 2 * 2 + 3), "same"
    )
    is_neck = (thickness[1:-1] <= thickness[:-2]) & (thickness[1:-1] <= thickness[2:])
    necks: list[int] = []
    for column in sorted((np.flatnonzero(is_neck) + 1).tolist(), key=thickness.__getitem__):
        if all(abs(column - taken) >= spacing for taken in (0, *necks, width)):
            necks.append(column)
    return sorted(necks)
