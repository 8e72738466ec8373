"""Read any number of images, folders and stroke files, in order and in constant memory."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from charrec_gui.recognition.answer import Answer
from charrec_gui.recognition.recognizer import Recognizer
from training.datasets.readers import stroke_file
from training.datasets.readers.files import walk_files
from training.errors import CharrecError, describe
from training.ink.framing import frame
from training.ink.glyph import Array, Glyph
from training.ink.images import SUFFIXES, read_picture
from training.parallel import ordered_map

_CHUNK = 64


class Outcome(NamedTuple):
    source: str
    answer: Answer
    error: str | None = None


class _Item(NamedTuple):
    source: str
    load: Callable[[], Glyph]


def read_files(
    recognizer: Recognizer, paths: Iterable[Path], line: bool = False
) -> Iterator[Outcome]:
    """A file that cannot be read gives an outcome with an error, and the rest still run."""
    items = (item for path in paths for item in _items(path))
    chunks = iter(lambda: list(islice(items, _CHUNK)), [])
    for outcomes in ordered_map(partial(_read_chunk, recognizer, line), chunks):
        yield from outcomes


def _items(path: Path) -> Iterator[_Item]:
    count = 0
    try:
        for item in _contents(path):
            count += 1
            yield item
        if not count:
            raise CharrecError("it holds no images" if path.is_dir() else "it holds no drawings")
    except (CharrecError, OSError) as error:
        yield _Item(str(path), partial(_fail, error))


def _contents(path: Path) -> Iterator[_Item]:
    if path.suffix.lower() in stroke_file.SUFFIXES and not path.is_dir():
        for number, text in stroke_file.numbered_lines(path):
            yield _Item(f"{path}:{number}", partial(_strokes, text))
    else:
        for file in walk_files(path, SUFFIXES) if path.is_dir() else [path]:
            yield _Item(str(file), partial(read_picture, file))


def _strokes(text: str) -> Glyph:
    return stroke_file.parse_drawing(text).strokes


def _fail(error: Exception) -> Glyph:
    raise error


def _read_chunk(recognizer: Recognizer, line: bool, items: list[_Item]) -> list[Outcome]:
    outcomes: dict[int, Outcome] = {}
    frames: dict[int, Array | None] = {}
    for place, (source, load) in enumerate(items):
        try:
            if line:
                outcomes[place] = Outcome(source, recognizer.read([load()], line=True)[0])
            else:
                # Framed at once, so that only one large picture is held at a time.
                frames[place] = frame(load(), recognizer.card.framing)
        except (CharrecError, OSError) as error:
            outcomes[place] = Outcome(source, Answer(), str(describe(error)))
    for place, answer in zip(frames, recognizer.read_frames(list(frames.values())), strict=True):
        outcomes[place] = Outcome(items[place].source, answer)
    return [outcomes[place] for place in range(len(items))]
