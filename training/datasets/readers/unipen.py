"""UNIPEN, as far as pendigits uses it."""

from collections.abc import Iterator

import numpy as np

from training.datasets.samples import Sample, Split
from training.errors import CharrecError
from training.ink.glyph import as_strokes


def parse_unipen(text: str, split: Split) -> Iterator[Sample]:
    for number, segment in enumerate(text.split(".SEGMENT")[1:], start=1):
        header, *traces = segment.split(".PEN_DOWN")
        try:
            label = header.split('"')[1]
            writer = header.split(".COMMENT")[1].split()[1]
            numbers = [np.array(trace.split(".PEN_UP")[0].split(), float) for trace in traces]
            # UNIPEN's y grows upward.
            strokes = as_strokes(trace.reshape(-1, 2) * (1, -1) for trace in numbers)
        except (IndexError, ValueError) as error:
            raise CharrecError("UNIPEN segment {} is malformed", number) from error
        yield Sample(strokes, label, split, f"{split}-{writer}")
