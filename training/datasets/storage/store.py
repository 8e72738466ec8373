"""Data sets on disk: one folder a set."""

import contextlib
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np

from training.datasets.content import StoredContent
from training.datasets.samples import INDEX, SampleSet, SetInfo, with_fields
from training.errors import CharrecError
from training.folders import discard, home, staged
from training.ink.glyph import Array
from training.jobs import Job, Progress
from training.messages import Message

FORMAT_VERSION = 2


class _Manifest(msgspec.Struct):
    version: int
    info: SetInfo


def sets_folder() -> Path:
    return home() / "sets"


def is_stored(name: str) -> bool:
    """Whether the set is there and can be opened."""
    try:
        _mapped(name)
    except (CharrecError, OSError):
        return False
    return True


def stored_sets() -> list[SetInfo]:
    found = []
    for manifest in sets_folder().glob("[!.]*/set.json"):
        with contextlib.suppress(OSError, msgspec.DecodeError):
            found.append(msgspec.json.decode(manifest.read_bytes(), type=_Manifest).info)
    return sorted(found, key=lambda info: info.name)


def delete(name: str) -> None:
    if not _folder_of(name).exists():
        raise CharrecError("no set named {} has been imported, downloaded or drawn", name)
    discard(_folder_of(name))


def save(samples: SampleSet) -> Job[None]:
    name, content = samples.info.name, samples.content
    folder = _folder_of(name)
    with staged(folder) as draft:
        draft.mkdir()
        np.save(draft / "index.npy", samples.index)
        (draft / "sources.json").write_bytes(msgspec.json.encode(samples.sources))
        with (draft / "content.npy").open("wb") as file:
            header = {"descr": "|u1", "fortran_order": False, "shape": (content.size,)}
            np.lib.format.write_array_header_1_0(file, header)
            for block in content.blocks():
                yield Progress(
                    Message("Storing {}", name), file.tell() // 1000, content.size // 1000
                )
                file.write(block)
        manifest = _Manifest(FORMAT_VERSION, samples.info)
        (draft / "set.json").write_bytes(msgspec.json.encode(manifest))
        # Another copy of charrec may have stored something under this name in the meantime.
        if is_stored(name) and _mapped(name)[0].info.digest != samples.info.digest:
            raise CharrecError("the name {} is taken", name)
        if folder.exists():
            discard(folder)


def load(name: str) -> SampleSet:
    """No file stays open or mapped, so the set can be deleted at any time, on Windows too."""
    manifest, index, content = _mapped(name)
    folder, sources = _folder_of(name), ("",)
    if manifest.version > 1:
        with _damage_reported(name):
            sources = msgspec.json.decode((folder / "sources.json").read_bytes())
    stored = StoredContent(folder / "content.npy", content.offset, len(content))
    return SampleSet(manifest.info, with_fields(index, INDEX), stored, tuple(sources))


def _mapped(name: str) -> tuple[_Manifest, Array, np.memmap]:
    """Mapping checks the length of a file without reading it."""
    folder = _folder_of(name)
    with _damage_reported(name):
        manifest = msgspec.json.decode((folder / "set.json").read_bytes(), type=_Manifest)
        if manifest.version > FORMAT_VERSION:
            raise CharrecError("{} was stored by a newer charrec", name)
        index, content = (
            np.load(folder / file, mmap_mode="r") for file in ("index.npy", "content.npy")
        )
    return manifest, index, content


@contextlib.contextmanager
def _damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, EOFError) as error:
        raise CharrecError("the stored copy of {} is damaged: {}", name, error) from error


def _folder_of(name: str) -> Path:
    """A name is any text, so one that is not a plain word gives its folder a checksum instead."""
    is_plain = re.fullmatch(r"[a-z]{4,40}", name)
    return sets_folder() / (name if is_plain else hashlib.sha256(name.encode()).hexdigest()[:16])
