"""Turn files and folders into samples, and name whatever cannot be one. No Qt."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from charrec_gui.recognition.inputs import inputs_in
from training.datasets.labels import normalised
from training.datasets.readers import stroke_file
from training.datasets.readers.columns import LABEL_NAMES
from training.datasets.storage.drawing import Drawing
from training.errors import CharrecError, describe
from training.ink.framing import Framing, frame
from training.ink.glyph import Glyph
from training.jobs import Job, Progress
from training.messages import Message

MOST_SAMPLES = 10_000
"""In one go. A larger set belongs on the Data page, which does not hold it in memory."""


class Dropped(NamedTuple):
    samples: list[Drawing]
    problems: list[Message]


def read_dropped(paths: Sequence[Path], label: str, may_name_classes: bool) -> Job[Dropped]:
    """All go to the class `label`, unless a folder or a stroke file may name another."""
    dropped = Dropped([], [])
    for path in paths:
        for source, glyph, own_label in _glyphs(path, dropped.problems):
            chosen = (own_label if may_name_classes else "") or label
            if not chosen:
                dropped.problems.append(Message("{}: drop it on the card of its class", source))
            elif frame(glyph, Framing()) is None:
                dropped.problems.append(Message("{}: no ink was found", source))
            else:
                dropped.samples.append(Drawing.of(chosen, glyph, Path(source).name))
            if len(dropped.samples) > MOST_SAMPLES:
                raise CharrecError(
                    "These are more than {:,} samples. Import them on the Data page", MOST_SAMPLES
                )
            yield Progress(Message("Reading {}", path.name), len(dropped.samples))
    return dropped


def _glyphs(path: Path, problems: list[Message]) -> Iterator[tuple[str, Glyph, str]]:
    """Each glyph, with its source and the label that its stroke file or its folder gives it."""
    labels = _labels_in(path)
    for each in inputs_in([path], problems.append):
        folder = normalised(Path(each.source).parent.name) if path.is_dir() else ""
        try:
            for source, load in each.glyphs():
                yield source, load(), labels.get(source) or folder
        except (CharrecError, OSError) as error:
            problems.append(Message("{}: {}", each.source, describe(error)))


def _labels_in(path: Path) -> dict[str, str]:
    """By source, as `inputs_in` names it. That also reports what cannot be read here."""
    labels = {}
    for file in path.rglob("*") if path.is_dir() else [path]:
        if file.suffix.lower() in stroke_file.SUFFIXES and file.is_file():
            with suppress(CharrecError, OSError):
                for number, load in stroke_file.drawings_in(file):
                    with suppress(CharrecError):
                        labels[f"{file}:{number}"] = normalised(load().text(LABEL_NAMES))
    return labels
