"""Remove a form's comb: a row of cells for one digit each, with full walls or only short ticks."""

import cv2
import numpy as np

from training.ink.glyph import Array, Picture
from training.ink.straight_lines import SEARCH_SIDE, Line, erased, level_lines

_COURSE_ERROR = 4
"""How far a found line may be from the real one, in pixels of the search."""
_SHORTEST_TICK = 3
"""In pixels, above that error."""
_SAME_HEIGHT = 0.06
_AT_THE_END = 0.02
"""Of the base line's length."""
_FEWEST_WALLS = 3
"""With two it is a plain box, or a letter such as ب."""
_CRUMB = 0.2
"""Of the strongest ink. Weaker crumbs are not seen as marks."""
_LID_COVER = 0.7
"""Of the base line. Cells that stand apart leave gaps."""


def without_combs(strength: Picture, mask: Picture) -> Picture:
    x, y, width, height = cv2.boundingRect(mask)
    if not width:
        return strength
    error = round(_COURSE_ERROR * max(1, width / SEARCH_SIDE))
    for found in level_lines(mask[y : y + height, x : x + width]):
        base = Line(*np.add(found, (x, y, x, y)).tolist())
        level, walls = _comb_on(base, mask, error)
        if walls:
            strength = _without_crumbs(erased(strength, level, walls), level, walls, error)
    return strength


def _comb_on(base: Line, mask: Picture, error: int) -> tuple[list[Line], list[Line]]:
    """The level lines and the walls of the comb that stands on `base`, if one does."""
    # Turned so that the base is level. Row k of `above` is k pixels above it.
    left, slope = base.left - error, base.slope
    matrix = np.array([[1, slope, left], [slope, -1, base.left_y]])
    size = round(base.length) + 2 * error, round(max(base.left_y, base.right_y)) + 2 * error
    above = cv2.warpAffine(mask, matrix, size, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_NEAREST)
    heights = error + cv2.dilate(above, np.ones((1, 3), np.uint8))[error:].argmin(axis=0)

    edges = np.flatnonzero(np.diff(heights >= error + _SHORTEST_TICK, prepend=False, append=False))
    posts = [_tallest(heights, start, end) for start, end in edges.reshape(-1, 2)]
    if len(posts) < _FEWEST_WALLS:
        return [], []
    (first, height), (last, _) = posts[0], posts[-1]
    # Digits stand on the base too, but only walls are as tall as the posts at both of its ends.
    walls = [at for at, tall in posts if abs(tall - height) <= _SAME_HEIGHT * height + error]
    is_at_ends = max(first, size[0] - last) <= 2 * error + _AT_THE_END * base.length
    if len(walls) < _FEWEST_WALLS or last not in walls or not is_at_ends:
        return [], []

    def point(along: float, up: float) -> list[float]:
        return list(matrix @ (along, up, 1))

    level = [base]
    if above[max(error, height - 2 * error) : height + error].any(axis=0).mean() > _LID_COVER:
        level.append(Line(*point(first, height), *point(last, height)))
    return level, [Line(*point(at, height)[::-1], *point(at, 0)[::-1]) for at in walls]


def _without_crumbs(strength: Picture, level: list[Line], walls: list[Line], error: int) -> Picture:
    """Where two lines met, they looked like a crossing stroke, and a crumb was kept."""
    courses = [np.reshape(line, (2, 2)) for line in level]
    courses += [np.reshape(wall, (2, 2))[:, ::-1] for wall in walls]
    comb = np.zeros_like(strength)
    cv2.polylines(comb, list(np.rint(courses).astype(np.int32)), False, [255], 3 * error)
    count, marks = cv2.connectedComponents((strength > _CRUMB * strength.max()).view(np.uint8))
    is_crumb = np.bincount(marks[comb == 0], minlength=count) == 0
    if len(level) > 1:  # A digit that fills its cell can pass for a wall, and must not be lost.
        is_crumb &= np.bincount(marks.ravel()) <= (2 * error) ** 2
    return np.where(is_crumb[marks], np.uint8(0), strength)


def _tallest(heights: Array, start: int, end: int) -> tuple[float, int]:
    """The column and the height of the top of a post."""
    post = heights[start:end]
    return start + float(np.flatnonzero(post >= post.max() - 1).mean()), int(post.max())
