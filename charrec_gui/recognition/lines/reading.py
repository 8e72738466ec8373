"""Read a whole number: choose the grouping of its pieces that looks and reads best."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from charrec_gui.recognition.answer import Answer, Candidate
from charrec_gui.recognition.doubts import HINTS, Doubt
from charrec_gui.recognition.lines.grouping import Group, candidates, cheapest, layout_cost
from charrec_gui.recognition.lines.pieces import (
    InkPieces,
    StrokePieces,
    is_dot,
    mark_count,
    pieces_of,
    union,
)
from charrec_gui.recognition.lines.signs import could_be_plus, could_be_slash, sign_of
from charrec_gui.recognition.ranking import DOT_ZERO, TOP, Ranking, Verdicts
from training.datasets.alphabets import DIGITS, EASTERN_DIGITS
from training.ink.extraction import Flaw
from training.ink.framing import Framing
from training.ink.glyph import Array, Box, Glyph, Picture
from training.models.model import Model

# Costs are in nats, like the model's own doubt. Lengths are in line heights.
_STRAY_DOT_COST = 1.5
_SIGN_COST = 0.4
_SHORT, _SHORT_COST = 0.6, 12.0
_TOO_SHORT = 0.45
"""A mark this short is more likely a sign of some kind than a digit."""
_LEAST_CHANCE = 1e-3
"""Bounds the cost of one odd character."""
_SIGN_CONFIDENCE = 0.9
"""About how often a guessed sign is right."""

_DOUBT_IN_A_LINE = {Doubt.SEVERAL: Doubt.NOT_PARTED, Doubt.UNCLEAR: Doubt.UNCLEAR_DIGIT}


class _Character(NamedTuple):
    """A group of pieces that may be one character."""

    box: Box
    height: float
    is_dot: bool
    sign: str
    """The sign that it could be, if any."""
    frame: Picture


def read_line(glyph: Glyph, model: Model, labels: Sequence[str]) -> Answer:
    line = pieces_of(glyph)
    if line is None:
        return Answer()
    pieces = line.pieces
    across = sorted(range(len(pieces)), key=lambda index: pieces[index].box.centre[0])
    # The order of writing keeps a long bar with its own digit, where position would not.
    orders = [across, list(range(len(pieces)))] if isinstance(glyph, list) else [across]
    groups = sorted({each for order in orders for each in candidates(order, pieces, line.height)})
    characters = {group: _character(line, group, model.card.framing) for group in groups}
    _, heights, dots, signs, frames = map(np.array, zip(*characters.values(), strict=True))
    logits = model.logits(frames)
    layout = np.array([layout_cost(group, pieces, line.height) for group in groups])

    readings = []
    for script in _scripts(model.card.labels, labels):
        ranking = Ranking(model.card, script)
        verdicts = ranking.verdicts(logits, frames, np.zeros(len(groups), np.uint8))
        costs = _SHORT_COST * (_SHORT - heights).clip(min=0) + _reading_costs(verdicts)
        costs[dots] = 0 if DOT_ZERO in script else _STRAY_DOT_COST
        costs[signs != ""] = _SIGN_COST
        by_group = dict(zip(groups, (layout + costs).tolist(), strict=True))
        readings += [(cheapest(order, by_group), ranking, verdicts) for order in orders]
    best, ranking, verdicts = min(readings, key=lambda reading: reading[0].cost)

    chosen = sorted(best.groups, key=lambda group: characters[group].box.centre[0])
    rows = list(map(groups.index, chosen))
    verdicts = Verdicts(*(field[rows] for field in verdicts))
    answers, doubts = _read_each([characters[group] for group in chosen], ranking, verdicts)
    if any(_hides_a_point(group, characters) for group in chosen):
        doubts.append(Doubt.STRAY_MARK)
    if verdicts.shape_confidence.prod() < model.card.sure_above:
        doubts.append(Doubt.LONG_NUMBER)
    flaw = Doubt.ROWS if line.flaw == Flaw.LEFT_OUT else Doubt(line.flaw)
    return _joined(answers, next(filter(None, [flaw, *doubts]), Doubt.NONE))


def _character(line: StrokePieces | InkPieces, group: Group, framing: Framing) -> _Character:
    parts = [line.pieces[member].box for member in group]
    others = [piece.box for index, piece in enumerate(line.pieces) if index not in group]
    box, frame = union(parts), line.frame(group, framing)
    sign = sign_of(parts, others, line.height, frame)
    return _Character(box, box.height / line.height, is_dot(box, line.height), sign, frame)


def _hides_a_point(group: Group, characters: dict[Group, _Character]) -> bool:
    """A point that is close to a digit, without touching it, is easily taken for a part of it."""
    has_point = any(characters[(piece,)].sign in (".", ",") for piece in group)
    whole = characters[group]
    return has_point and not whole.sign and mark_count(whole.frame) > 1


def _read_each(
    characters: Sequence[_Character], ranking: Ranking, verdicts: Verdicts
) -> tuple[list[Answer], list[Doubt]]:
    """Answers from left to right, and all doubts. A stray dot has a doubt but no answer."""
    answers, doubts = [], list(map(Doubt, verdicts.doubts.tolist()))
    digits = [each.box for each in characters if not each.sign and not each.is_dot]
    for index, answer in enumerate(ranking.answers(verdicts, [each.frame for each in characters])):
        box, height, dot, sign, frame = characters[index]
        is_zero = dot and DOT_ZERO in ranking.labels and sign in ("", "-")
        doubt = _DOUBT_IN_A_LINE.get(doubts[index], doubts[index])
        if sign and not is_zero:
            answer, doubt = _as_sign(sign, answer), Doubt.SIGN
        elif height < _TOO_SHORT and not is_zero:
            doubt = Doubt.STRAY_MARK
        elif could_be_plus(box, frame):
            doubt = Doubt.PLUS
        elif box in digits[1:-1]:
            maybe, likely = could_be_slash(box, [each for each in digits if each is not box], frame)
            answer = _as_sign("/", answer) if likely else answer
            doubt = Doubt.SIGN if likely else Doubt.SLASH if maybe else doubt
        doubts[index] = doubt
        if sign or is_zero or not dot or not digits:
            answers.append(replace(answer, box=box, sure=not doubt, hint=HINTS.get(doubt)))
    return answers, doubts


def _scripts(known: Sequence[str], chosen: Sequence[str]) -> list[list[str]]:
    """A number keeps to one kind of digit. A model that has no digits reads with its labels."""
    for labels in (chosen, known):
        scripts = [
            [digit for digit in kind if digit in labels] for kind in (DIGITS, EASTERN_DIGITS)
        ]
        if any(scripts):
            return [script for script in scripts if script]
    return [list(chosen)]


def _reading_costs(verdicts: Verdicts) -> Array:
    """A fragment often passes for some digit, but then looks more like a letter or a scribble."""
    is_one_digit = (verdicts.overall + _LEAST_CHANCE) * (1 - verdicts.several + _LEAST_CHANCE)
    return np.asarray(-np.log(verdicts.probabilities.max(axis=1) * np.sqrt(is_one_digit)))


def _as_sign(sign: str, as_digit: Answer) -> Answer:
    guess = Candidate(sign, _SIGN_CONFIDENCE)
    rest = (
        Candidate(label, share * (1 - guess.confidence)) for label, share in as_digit.alternatives
    )
    return Answer(*guess, alternatives=(guess, *rest)[:TOP], frame=as_digit.frame)


def _joined(characters: Sequence[Answer], doubt: Doubt) -> Answer:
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
        sure=not doubt,
        hint=HINTS.get(doubt),
        alternatives=tuple(readings),
        characters=tuple(characters),
        frame=np.hstack(
            [character.frame for character in characters if character.frame is not None]
        ),
    )
