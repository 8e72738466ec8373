"""Readers turn files into samples. `read_path` picks the one for a user's path."""

from collections.abc import Iterator
from pathlib import Path

from training.data.readers import stroke_file
from training.data.readers.image_tree import read_image_folder, read_image_zip
from training.data.readers.npz import read_npz
from training.data.samples import Sample
from training.errors import CharrecError

_BY_SUFFIX = {
    ".zip": read_image_zip,
    ".npz": read_npz,
    **dict.fromkeys(stroke_file.SUFFIXES, stroke_file.read_stroke_samples),
}
SUFFIXES = tuple(_BY_SUFFIX)


def read_path(path: Path) -> Iterator[Sample]:
    if path.is_dir():
        return read_image_folder(path)
    if reader := _BY_SUFFIX.get(path.suffix.lower()):
        return reader(path)
    raise CharrecError(
        f"{path} is not a data set: give a folder or zip of images, a stroke file or an .npz file"
    )
