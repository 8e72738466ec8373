"""Every data set that a user can name: built in, downloaded, imported, drawn, or at a path."""

import contextlib
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from training.datasets.alphabets import ARABIC, DIGITS
from training.datasets.catalogue import CATALOGUE, MNIST_CREDIT, install
from training.datasets.frame_cache import frames_of
from training.datasets.readers.split_names import split_named, without_split
from training.datasets.samples import Sample, SampleSet, SetInfo, natural_key
from training.datasets.storage import drawn, store
from training.datasets.storage.fixes import with_fixes
from training.datasets.storage.packing import collect
from training.datasets.synthetic import generated_samples
from training.errors import CharrecError
from training.folders import RESOURCES
from training.ink.framing import Framing
from training.jobs import Job
from training.messages import Message

_SET_PREFIX = "set:"
_STARTER_DIGITS = SetInfo(
    name="starter-digits",
    labels=DIGITS,
    samples=8000,
    description="Digits 0–9: a sample of MNIST, built in",
    credit=MNIST_CREDIT,
)
_STARTER_ARABIC = SetInfo(
    name="starter-arabic",
    labels=ARABIC,
    samples=len(ARABIC) * 240,
    description="The 28 Arabic letters, synthetic, built in",
    credit="Made by charrec's generator",
    synthetic=True,
)


def _starter_digits() -> Iterator[Sample]:
    with np.load(RESOURCES / "starter-digits.npz") as arrays:
        for split in ("train", "test"):
            for image, label in zip(arrays[f"x_{split}"], arrays[f"y_{split}"], strict=True):
                yield Sample(image, str(label), split)


_BUILT_IN: dict[str, tuple[SetInfo, Callable[[], Iterator[Sample]]]] = {
    _STARTER_DIGITS.name: (_STARTER_DIGITS, _starter_digits),
    _STARTER_ARABIC.name: (_STARTER_ARABIC, lambda: generated_samples(ARABIC, train=200, test=40)),
}


def built_in_sets() -> list[SetInfo]:
    """The starter sets and the catalogue."""
    return [info for info, _ in _BUILT_IN.values()] + [entry.info for entry in CATALOGUE.values()]


def known_sets() -> list[SetInfo]:
    theirs = [info for info in store.stored_sets() if info.name not in CATALOGUE]
    with contextlib.suppress(CharrecError):  # Opening any set reports it.
        theirs += drawn.drawn_sets().values()
    return built_in_sets() + theirs


def needs_download(name_or_path: str) -> bool:
    return name_or_path in CATALOGUE and not store.is_stored(name_or_path)


def open_set(name_or_path: str) -> Job[SampleSet]:
    """A set by name, with its fixes, or by path. A catalogue set that is not here is got first."""
    if needs_download(name_or_path):
        samples = yield from install(name_or_path)
        yield from frames_of(samples, Framing())
    if name_or_path in _BUILT_IN:
        info, read = _BUILT_IN[name_or_path]
        return with_fixes((yield from collect(info, read())))
    if name_or_path in {info.name for info in store.stored_sets()}:
        return with_fixes(store.load(name_or_path))
    if drawn_info := drawn.drawn_sets().get(name_or_path):
        return with_fixes((yield from drawn.load(drawn_info)))
    return (yield from _open_paths([Path(locate(name_or_path))]))


def open_sets(names: Sequence[str]) -> Job[list[SampleSet]]:
    """Like `open_set`. Paths that are splits of one set, such as ds/train and ds/test, give one."""
    located = list(dict.fromkeys(map(locate, names)))
    if len(located) == 1:
        return [(yield from open_set(located[0]))]
    known = {info.name for info in known_sets()}
    paths = [Path(each) for each in located if each not in known]
    with_splits = {_whole_set_of(path) for path in paths if split_named(path.name)}
    sets, opened = [], set()
    for name in located:
        whole = _whole_set_of(Path(name))
        if name in known or whole not in with_splits:
            sets.append((yield from open_set(name)))
        elif whole not in opened:
            opened.add(whole)
            splits = [path for path in paths if _whole_set_of(path) == whole]
            splits.sort(key=lambda path: natural_key(path.name))
            sets.append((yield from _open_paths(splits, is_named=True)))
    return sets


def _open_paths(paths: Sequence[Path], is_named: bool = False) -> Job[SampleSet]:
    from training.datasets.readers.source import open_paths  # Sets with a name need no readers.

    return open_paths(paths, is_named)


def _whole_set_of(path: Path) -> tuple[object, ...]:
    """The same for all the splits of one set."""
    numbers = re.findall(r"(?<![x\d])\d+(?![kx\d])", path.name)
    return path.parent, path.is_dir() or path.suffix, *without_split(path.name), *numbers


def typed_name(text: str, tell: Callable[[Message], object]) -> str:
    """A set's name or a path, from a command line. Text that could be either is refused."""
    known = {info.name: info for info in known_sets()}
    if text.startswith(_SET_PREFIX) and (name := text.removeprefix(_SET_PREFIX)) in known:
        return name
    if text not in known or not Path(text).exists():
        return text
    # A set is usually named after the folder that it was imported from, and stands for it.
    if known[text].description != imported_from(text):
        raise CharrecError(
            "{} is both a data set and a path here: write ./{} for the path, or set:{} for the set",
            *[text] * 3,
        )
    tell(
        Message(
            "Using the set {} as it was imported. For the files as they are now, write ./{}",
            text,
            text,
        )
    )
    return text


def imported_from(file_name: str) -> str:
    """An imported set's description."""
    return f"Imported from {file_name}"


def delete_set(name: str) -> bool:
    """Returns whether it can be restored, which a drawn set can.

    Another set's fixes stay, for when the same samples come back.
    """
    is_drawn = not store.is_stored(name) and name in drawn.drawn_sets()
    (drawn if is_drawn else store).delete(name)
    return is_drawn


def locate(name_or_path: str) -> str:
    """The same set, named so that it can be found again from any working folder."""
    names = [info.name for info in known_sets()]
    if name_or_path in names:
        return name_or_path
    if name_or_path == drawn.MY_HANDWRITING:
        raise CharrecError("My handwriting is empty: correct an answer on the Draw page first")
    if not name_or_path or not Path(name_or_path).exists():
        raise CharrecError(
            "{} is neither a path nor one of the sets {}", name_or_path, ", ".join(names)
        )
    return str(Path(name_or_path).resolve())
