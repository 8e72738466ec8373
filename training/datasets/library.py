"""Every data set that a user can name: built in, downloaded, imported, drawn, or at a path."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from training.datasets.alphabets import ARABIC, DIGITS
from training.datasets.catalogue import CATALOGUE, MNIST_CREDIT, install
from training.datasets.frame_cache import frames_of
from training.datasets.readers import read_path
from training.datasets.readers.npz import read_npz
from training.datasets.samples import Sample, SampleSet, SetInfo
from training.datasets.storage import drawn, store
from training.datasets.storage.fixes import with_fixes
from training.datasets.storage.packing import collect
from training.datasets.synthetic import generated_samples
from training.errors import CharrecError
from training.folders import RESOURCES
from training.ink.framing import Framing
from training.jobs import Job

_STARTER_DIGITS = SetInfo(
    name="starter-digits",
    labels=DIGITS,
    samples=8000,
    description="A sample of MNIST, built in",
    credit=MNIST_CREDIT,
)
_STARTER_ARABIC = SetInfo(
    name="starter-arabic",
    labels=ARABIC,
    samples=len(ARABIC) * 240,
    description="Synthetic Arabic letters, built in",
    credit="Made by charrec's generator",
    synthetic=True,
)
_BUILT_IN: dict[str, tuple[SetInfo, Callable[[], Iterator[Sample]]]] = {
    _STARTER_DIGITS.name: (_STARTER_DIGITS, lambda: read_npz(RESOURCES / "starter-digits.npz")),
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
    path = Path(locate(name_or_path))
    return (yield from collect(SetInfo(name=path.name), read_path(path)))


def open_sets(names: Sequence[str]) -> Job[list[SampleSet]]:
    """Like `open_set`. Paths that are splits of one set, such as ds/train and ds/test, give one."""
    sets = []
    for name in names:
        sets.append((yield from open_set(name)))
    return sets


def delete_set(name: str) -> None:
    """A drawn set goes for good. Another's fixes stay, for when the same samples come back."""
    if store.is_stored(name) or name not in drawn.drawn_sets():
        store.delete(name)
    else:
        drawn.delete(name)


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
