"""Read a whole number: choose the grouping of its pieces that looks and reads best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from charrec_gui.recognition.answer import Answer, Candidate
from charrec_gui.recognition.lines.pieces import Piece, is_dot, pieces_of, union
from charrec_gui.recognition.ranking import TOP, Ranking
from training.datasets.alphabets import DIGITS, EASTERN_DIGITS, look_alikes_of
from training.errors import CharrecError
from training.ink.glyph import Array, Box, Glyph
from training.models.calibration import softmax
from training.models.model import Model

MAX_PIECES = 400
_MOST_PIECES_A_CHARACTER = 8
_WIDEST_CHARACTER = 2.2
_DOT_ZERO = EASTERN_DIGITS[0]

# Costs are in nats, like the model's own doubt. Lengths are in line heights.
_STRAY_DOT_COST = 1.5
_CUT_COST = 1.5
_OVERLAP_COST = 5.0
_GAP_COST = 12.0
_SHORT_COST = 12.0
_WIDE_COST = 3.0
_FAR_APART = 0.6

Group = tuple[int, ...]


class _Reading(NamedTuple):
    cost: float
    groups: tuple[Group, ...]


def read_line(glyph: Glyph, model: Model, labels: Sequence[str]) -> Answer:
    line = pieces_of(glyph)
    if line is None:
        return Answer()
    pieces = line.pieces
    if len(pieces) > MAX_PIECES:
        raise CharrecError("a line may have at most {} strokes or marks", MAX_PIECES)
    across = sorted(range(len(pieces)), key=lambda at: pieces[at].box.x + pieces[at].box.width / 2)
    # The order of writing keeps a long bar with its own digit, where position would not.
    orders = [across, list(range(len(pieces)))] if isinstance(glyph, list) else [across]
    groups = sorted({group for order in orders for group in _runs(order, pieces, line.height)})
    frames = np.array([line.frame(group, model.card.framing) for group in groups])
    logits = model.logits(frames)
    boxes = [union([pieces[member].box for member in group]) for group in groups]
    layout = np.array([_layout_cost(group, pieces, line.height) for group in groups])
    dots = np.array([is_dot(box, line.height) for box in boxes])
    short = np.array([max(0, 0.6 - box.height / line.height) for box in boxes]) * _SHORT_COST

    readings = []
    for script in _scripts(model.card.labels, labels):
        ranking = Ranking(model.card, script)
        dot_cost = 0.0 if _DOT_ZERO in script else _STRAY_DOT_COST
        costs = layout + np.where(
            dots, dot_cost, short + _doubt(logits, ranking, model.card.labels)
        )
        by_group = dict(zip(groups, costs.tolist(), strict=True))
        readings += [(_cheapest(order, by_group), ranking) for order in orders]
    best, ranking = min(readings, key=lambda reading: reading[0].cost)

    chosen = sorted(
        map(groups.index, best.groups), key=lambda at: boxes[at].x + boxes[at].width / 2
    )
    chosen = [at for at in chosen if not dots[at] or _DOT_ZERO in ranking.labels] or chosen
    answers = ranking.answers(logits[chosen], frames[chosen])
    return _joined(
        [replace(answer, box=boxes[at]) for answer, at in zip(answers, chosen, strict=True)]
    )


def _scripts(known: Sequence[str], chosen: Sequence[str]) -> list[list[str]]:
    """A number keeps to one kind of digit. A model that has no digits reads with its labels."""
    for labels in (chosen, known):
        scripts = [
            [digit for digit in kind if digit in labels] for kind in (DIGITS, EASTERN_DIGITS)
        ]
        if any(scripts):
            return [script for script in scripts if script]
    return [list(chosen)]


def _runs(order: Sequence[int], pieces: Sequence[Piece], height: float) -> list[Group]:
    """Neighbours in `order` that could be one character."""
    runs = []
    for start in range(len(order)):
        for end in range(start + 1, min(start + _MOST_PIECES_A_CHARACTER, len(order)) + 1):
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


def _layout_cost(group: Group, pieces: Sequence[Piece], height: float) -> float:
    boxes = [pieces[member].box for member in group]
    box = union(boxes)
    marks = {pieces[member].part_of for member in group}
    others = [piece for place, piece in enumerate(pieces) if place not in group]
    overlap = max((_overlap(box, other.box, height) for other in others), default=0.0)
    return (
        _GAP_COST * _widest_gap(boxes) / height
        + _WIDE_COST * max(0, box.width / max(height, box.height) - 1.1)
        + _OVERLAP_COST * overlap**2 / 2
        + _CUT_COST * any(other.part_of in marks for other in others)
    )


def _overlap(one: Box, other: Box, height: float) -> float:
    """How much of the narrower box lies above or below the wider, from 0 to 1."""
    margin = 0.05 * height
    shared = min(one.x + one.width, other.x + other.width) - max(one.x, other.x) + margin
    return max(shared, 0) / (min(one.width, other.width) + margin)


def _doubt(logits: Array, ranking: Ranking, all_labels: Sequence[str]) -> Array:
    """A fragment often passes for some digit, but then looks more like a letter or a scribble."""
    within = ranking.probabilities(logits)
    families = np.array([np.isin(all_labels, look_alikes_of(label)) for label in ranking.labels])
    overall = (softmax(logits) * families[within.argmax(axis=1)]).sum(axis=1)
    return np.asarray(-np.log(within.max(axis=1)) - 0.5 * np.log(overall + 1e-3))


def _cheapest(order: Sequence[int], costs: dict[Group, float]) -> _Reading:
    best = [_Reading(0.0, ())]
    for end in range(1, len(order) + 1):
        options = []
        for start in range(max(0, end - _MOST_PIECES_A_CHARACTER), end):
            if (group := tuple(sorted(order[start:end]))) in costs:
                options.append(
                    _Reading(best[start].cost + costs[group], (*best[start].groups, group))
                )
        best.append(min(options))
    return best[-1]


def _joined(characters: Sequence[Answer]) -> Answer:
    readings = [Candidate("", 1.0)]
    for character in characters:
        longer = (
            Candidate(start.label + last.label, start.confidence * last.confidence)
            for start in readings
            for last in character.alternatives
        )
        readings = sorted(longer, key=lambda reading: -reading.confidence)[:TOP]
    return Answer(
        *readings[0],
        sure=all(character.sure for character in characters),
        alternatives=tuple(readings),
        characters=tuple(characters),
        frame=np.hstack(
            [character.frame for character in characters if character.frame is not None]
        ),
    )
