"""The ways to group a line's pieces into characters, and the search for the cheapest way."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from charrec_gui.recognition.lines.pieces import Piece, union
from training.ink.glyph import Box

Group: TypeAlias = tuple[int, ...]

# Costs are in nats, like the model's own doubt. Lengths are in line heights.
_MOST_PIECES_PER_CHARACTER = 8
_WIDEST_CHARACTER, _WIDE = 2.2, 1.1
_FAR_APART = 0.6
_OVERLAP_MARGIN = 0.05
"""Gives an upright stroke some width."""
_CUT_COST = 1.5
_OVERLAP_COST = 2.5
_GAP_COST = 12.0
_WIDE_COST = 3.0


class Grouping(NamedTuple):
    cost: float
    groups: tuple[Group, ...]


def candidates(order: Sequence[int], pieces: Sequence[Piece], height: float) -> list[Group]:
    """Neighbours in `order` that could be one character."""
    runs = []
    for start in range(len(order)):
        for end in range(start + 1, min(start + _MOST_PIECES_PER_CHARACTER, len(order)) + 1):
            boxes = [pieces[member].box for member in order[start:end]]
            if len(boxes) > 1 and union(boxes).width > _WIDEST_CHARACTER * height:
                break
            if _widest_gap(boxes) < _FAR_APART * height:
                runs.append(tuple(sorted(order[start:end])))
    return runs


def _widest_gap(boxes: Sequence[Box]) -> float:
    first, *rest = sorted(boxes)
    gap, reached = 0.0, first.x + first.width
    for box in rest:
        gap, reached = max(gap, box.x - reached), max(reached, box.x + box.width)
    return gap


def layout_cost(group: Group, pieces: Sequence[Piece], height: float) -> float:
    boxes = [pieces[member].box for member in group]
    box = union(boxes)
    marks = {pieces[member].part_of for member in group}
    others = [piece for index, piece in enumerate(pieces) if index not in group]
    overlap = max((_overlap(box, other.box, height) for other in others), default=0.0)
    return (
        _GAP_COST * _widest_gap(boxes) / height
        + _WIDE_COST * max(0, box.width / max(height, box.height) - _WIDE)
        + _OVERLAP_COST * overlap**2
        + _CUT_COST * any(other.part_of in marks for other in others)
    )


def _overlap(one: Box, other: Box, height: float) -> float:
    """How much of the narrower box lies above or below the wider, from 0 to 1."""
    margin = _OVERLAP_MARGIN * height
    shared = min(one.x + one.width, other.x + other.width) - max(one.x, other.x) + margin
    return max(shared, 0) / (min(one.width, other.width) + margin)


def cheapest(order: Sequence[int], costs: dict[Group, float]) -> Grouping:
    best = [Grouping(0.0, ())]
    for end in range(1, len(order) + 1):
        options = []
        for start in range(max(0, end - _MOST_PIECES_PER_CHARACTER), end):
            if (group := tuple(sorted(order[start:end]))) in costs:
                options.append(
                    Grouping(best[start].cost + costs[group], (*best[start].groups, group))
                )
        best.append(min(options))
    return best[-1]
