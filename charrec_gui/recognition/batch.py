"""Read any number of inputs on all cores, in order and in constant memory."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from charrec_gui.recognition.answer import Answer
from charrec_gui.recognition.inputs import Input, Loader
from charrec_gui.recognition.recognizer import Recognizer
from training.errors import describe
from training.ink.framing import Framed, frame_with_flaw
from training.messages import Message
from training.parallel import ordered_map

_CHUNK = 64


class Outcome(NamedTuple):
    source: str
    answer: Answer
    error: Message | None = None


def read_inputs(
    recognizer: Recognizer, inputs: Iterable[Input], line: bool = False
) -> Iterator[Outcome]:
    """An input that cannot be read gives an outcome with an error, and the rest still run."""
    remaining = iter(inputs)
    chunks = iter(lambda: list(islice(remaining, _CHUNK)), [])
    for outcomes in ordered_map(partial(_read_chunk, recognizer, line), chunks):
        yield from outcomes


def _read_chunk(recognizer: Recognizer, line: bool, inputs: list[Input]) -> list[Outcome]:
    outcomes: list[Outcome] = []
    frames: dict[int, Framed | None] = {}

    def read(load: Loader) -> Answer:
        if line:
            return recognizer.read([load()], line=True)[0]
        # Framed at once, so that only one large picture is held. The model runs on all together.
        frames[len(outcomes)] = frame_with_flaw(load(), recognizer.card.framing)
        return Answer()

    # Any exception is caught: a fault in one file or page must not cost the others their answers.
    for each in inputs:
        try:
            for source, load in each.glyphs():
                try:
                    outcomes.append(Outcome(source, read(load)))
                except Exception as error:
                    outcomes.append(Outcome(source, Answer(), describe(error)))
        except Exception as error:
            outcomes.append(Outcome(each.source, Answer(), describe(error)))
    for index, answer in zip(frames, recognizer.read_frames(list(frames.values())), strict=True):
        outcomes[index] = Outcome(outcomes[index].source, answer)
    return outcomes
