"""Readers turn files into samples. `read_path` picks the one for a user's path."""

from collections.abc import Iterator
from pathlib import Path

from training.datasets.readers import idx, image_tree, pixel_table, stroke_file
from training.datasets.readers.files import files_beside, files_in
from training.datasets.readers.npz import read_npz
from training.datasets.samples import Sample
from training.errors import CharrecError

SUFFIXES = (".zip", ".npz", ".gz", "ubyte", *pixel_table.SUFFIXES, *stroke_file.SUFFIXES)
_KINDS = "images, IDX files, a CSV or TSV of pixels, a stroke file or an .npz file"


def read_path(path: Path, hints: pixel_table.Hints | None = None) -> Iterator[Sample]:
    hints, suffix = hints or pixel_table.Hints(), path.suffix.lower()
    if path.is_dir() or suffix == ".zip":
        with files_in(path) as files:
            if found := list(filter(idx.is_idx, files)):
                yield from idx.read_idx(found)
            elif found := list(filter(image_tree.is_image, files)):
                yield from image_tree.read_images(found, files)
            elif found := list(filter(pixel_table.is_table, files)):
                yield from pixel_table.read_tables(found, hints)
            else:
                raise CharrecError("{} holds no images, IDX files or tables of pixels", path)
    elif suffix == ".npz":
        yield from read_npz(path)
    elif suffix in stroke_file.SUFFIXES:
        yield from stroke_file.read_stroke_samples(path)
    else:
        chosen, beside = files_beside(path)
        if idx.is_idx(chosen):
            yield from idx.read_idx(idx.family_of(chosen, beside))
        elif pixel_table.is_table(chosen):
            yield from pixel_table.read_tables(pixel_table.family_of(chosen, beside), hints)
        else:
            raise CharrecError("{} is not a data set: give {}", path, _KINDS)
