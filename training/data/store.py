"""Data sets on disk: one folder a set, mapped into memory when opened."""

import shutil
from pathlib import Path

import msgspec
import numpy as np

from training.data.samples import SampleSet, SetInfo
from training.errors import CharrecError
from training.folders import home, staged

FORMAT_VERSION = 1


class _Manifest(msgspec.Struct):
    version: int
    info: SetInfo


def sets_folder() -> Path:
    return home() / "sets"


def is_stored(name: str) -> bool:
    """Whether the set is there and can be opened."""
    try:
        load(name)
    except (CharrecError, OSError):
        return False
    return True


def save(samples: SampleSet) -> None:
    folder = sets_folder() / samples.info.name
    with staged(folder) as draft:
        draft.mkdir()
        np.save(draft / "index.npy", samples.index)
        np.save(draft / "content.npy", samples.content)
        manifest = _Manifest(FORMAT_VERSION, samples.info)
        (draft / "set.json").write_bytes(msgspec.json.encode(manifest))
        shutil.rmtree(folder, ignore_errors=True)


def load(name: str) -> SampleSet:
    folder = sets_folder() / name
    try:
        manifest = msgspec.json.decode((folder / "set.json").read_bytes(), type=_Manifest)
        if manifest.version > FORMAT_VERSION:
            raise CharrecError(f"{name} was stored by a newer charrec")
        index, content = (
            np.asarray(np.load(folder / file, mmap_mode="r"))
            for file in ("index.npy", "content.npy")
        )
    except (ValueError, EOFError) as error:
        raise CharrecError(f"the stored copy of {name} is damaged: {error}") from error
    return SampleSet(manifest.info, index, content)
