"""What is on the canvas, with its history. No Qt."""

from collections import deque

import numpy as np

from training.ink.glyph import Array, Glyph, Stroke, Strokes, densified

Point = tuple[float, float]
_UNDO_DEPTH = 200


class Sketch:
    """Holds strokes or one picture. Each change replaces the content, so undo keeps the old one."""

    def __init__(self) -> None:
        self.content: Glyph = []
        self.active_stroke: list[Point] = []
        """The stroke under the pen."""
        self._undo_stack: deque[Glyph] = deque(maxlen=_UNDO_DEPTH)
        self._redo_stack: list[Glyph] = []
        self._is_erasing = False

    @property
    def glyph(self) -> Glyph:
        return [*self.strokes, np.array(self.active_stroke)] if self.active_stroke else self.content

    @property
    def strokes(self) -> Strokes:
        return self.content if isinstance(self.content, list) else []

    @property
    def is_empty(self) -> bool:
        return not len(self.content) and not self.active_stroke

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack or self.active_stroke)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo_stack)

    def replace(self, content: Glyph) -> None:
        self._undo_stack.append(self.content)
        self._redo_stack.clear()
        self.content, self.active_stroke = content, []

    def draw_to(self, point: Point) -> None:
        if self.active_stroke[-1:] != [point]:
            self.active_stroke.append(point)

    def erase(self, start: Point, end: Point, radius: float) -> None:
        """Erase along a line. All erasing until the next `lift` is one step to undo."""
        parts = [_outside(stroke, np.array([start, end]), radius) for stroke in self.strokes]
        if all(part is None for part in parts):
            return
        kept = [
            piece
            for stroke, part in zip(self.strokes, parts, strict=True)
            for piece in ([stroke] if part is None else part)
        ]
        if not self._is_erasing:
            self.replace(kept)
        self.content, self._is_erasing = kept, True

    def lift(self) -> None:
        self._is_erasing = False
        if self.active_stroke:
            self.replace(self.glyph)

    def clear(self) -> None:
        self.lift()
        if not self.is_empty:
            self.replace([])

    def restart(self) -> None:
        """Empty, with nothing to undo."""
        self.clear()
        self._undo_stack.clear()
        self._redo_stack.clear()

    def undo(self) -> None:
        self.lift()
        if self._undo_stack:
            self._redo_stack.append(self.content)
            self.content = self._undo_stack.pop()

    def redo(self) -> None:
        self.lift()
        if self._redo_stack:
            self._undo_stack.append(self.content)
            self.content = self._redo_stack.pop()


def _outside(stroke: Stroke, line: Array, radius: float) -> Strokes | None:
    """What is left of a stroke, or None if the eraser misses it."""
    # A fast stroke has few points, and the eraser must also cut between them.
    points = densified(stroke, radius / 3)
    offset, direction = points - line[0], line[1] - line[0]
    share = (offset @ direction / (direction @ direction or 1)).clip(0, 1)
    is_hit = np.linalg.norm(offset - share[:, None] * direction, axis=1) <= radius
    if not is_hit.any():
        return None
    cuts = np.flatnonzero(np.diff(is_hit)) + 1
    runs = zip(np.split(points, cuts), np.split(is_hit, cuts), strict=True)
    # A leftover of one point would be read as a letter's dot.
    return [run for run, hit in runs if not hit[0] and len(run) > 1]
