"""Images: one folder a label, or the label in each file's name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

import msgspec

from training.datasets.readers.files import File
from training.datasets.samples import Sample, Split
from training.errors import CharrecError
from training.ink.images import SUFFIXES, read_picture

LABELS_FILE = "folder-labels.json"
"""Maps folder names to labels that cannot be folder names."""
SPLIT_FOLDERS: dict[str, Split] = {
    "train": "train",
    "training": "train",
    "val": "validation",
    "validation": "validation",
    "test": "test",
    "testing": "test",
}
_LABEL_IN_NAME = re.compile(r"(?:^|_)label_([^_]+)$")


def is_image(file: File) -> bool:
    return file.path.suffix.lower() in SUFFIXES


def read_images(images: Sequence[File], others: Sequence[File]) -> Iterator[Sample]:
    renamed = _folder_labels(others)
    for file in images:
        folders = file.path.parts[:-1]
        splits = [SPLIT_FOLDERS[name.lower()] for name in folders if name.lower() in SPLIT_FOLDERS]
        labels = [renamed.get(name, name) for name in folders if name.lower() not in SPLIT_FOLDERS]
        labels += _LABEL_IN_NAME.findall(file.path.stem)
        with file.opened() as opened:
            if not labels:
                raise CharrecError("it has no label: put it in a folder named after its label")
            picture = read_picture(opened)
        # macOS stores names decomposed, which would split one label in two.
        label = unicodedata.normalize("NFC", labels[-1])
        yield Sample(picture, label, splits[-1] if splits else "train", source=file.path.as_posix())


def _folder_labels(files: Sequence[File]) -> dict[str, str]:
    for file in files:
        if file.name == LABELS_FILE:
            with file.opened() as opened:
                try:
                    return msgspec.json.decode(opened.read(), type=dict[str, str])
                except msgspec.DecodeError as error:
                    raise CharrecError(str(error)) from error
    return {}
