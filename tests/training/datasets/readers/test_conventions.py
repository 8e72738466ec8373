import gzip
import shutil
import struct
import zipfile

import numpy as np
import pandas as pd
import pytest

from tests.training.datasets.readers.sources import (
    BARE,
    LABELS,
    PICTURES,
    contents,
    expected,
    labels_of,
    notes_of,
    read,
    refusal,
)
from training.datasets.exporting import export_set
from training.folders import RESOURCES
from training.jobs import finish

with np.load(RESOURCES / "starter-digits.npz") as _starter:
    _ROWS = np.random.default_rng(0).choice(6500, 60, replace=False)
    DIGITS, NUMBERS = _starter["x_train"][_ROWS], _starter["y_train"][_ROWS]


def idx_files(folder, name, pictures, labels):
    images = struct.pack(">4I", 0x803, *pictures.shape) + pictures.tobytes()
    (folder / f"{name}-images-idx3-ubyte.gz").write_bytes(gzip.compress(images))
    path = folder / f"{name}-labels.idx1-ubyte"
    path.write_bytes(struct.pack(">2I", 0x801, len(labels)) + bytes(list(labels)))
    return path


def table(path, pictures):
    pd.DataFrame(np.c_[NUMBERS, pictures.reshape(len(pictures), -1)]).to_csv(path, **BARE)
    return path


def test_idx_files_are_read_by_folder_or_by_one_of_them(tmp_path):
    idx_files(tmp_path, "train", PICTURES, LABELS)
    assert contents(read(tmp_path)) == expected()
    picked = idx_files(tmp_path, "emnist-digits-test", PICTURES, LABELS)
    assert contents(read(picked)) == expected(PICTURES.mT, "test")
    assert "several sets" in refusal(tmp_path)


def test_emnists_numbers_become_characters(tmp_path):
    path = idx_files(tmp_path, "emnist-letters-train", DIGITS[:3].mT, [1, 2, 26])
    assert labels_of(read(path)) == ["A", "B", "Z"]
    assert labels_of(read(path, mapping="none")) == ["1", "2", "26"]
    (tmp_path / "emnist-balanced-mapping.txt").write_text("1 49\n2 50\n26 81\n")
    (tmp_path / "emnist-letters-mapping.txt").write_text("1 120 88\n2 121 89\n26 122 90\n")
    assert labels_of(read(path)) == ["x", "y", "z"]
    assert "--mapping none" in refusal(idx_files(tmp_path, "emnist-letters-train", DIGITS[:1], [0]))


@pytest.mark.parametrize("name", ["emnist.csv", "emnist-digits-train.csv"])
def test_a_name_alone_never_turns_pictures(tmp_path, name):
    for stored in (DIGITS, DIGITS.mT):
        samples = read(table(tmp_path / name, stored))
        assert np.array_equal(samples.glyph(0), DIGITS[0])
    finish(export_set(samples, exported := tmp_path / "ours" / name))
    assert read(exported).info.digest == samples.info.digest


def test_sideways_digits_under_another_name_are_pointed_out(tmp_path):
    assert "--transpose" in notes_of(read(table(tmp_path / "a.csv", DIGITS.mT)))
    assert not read(table(tmp_path / "a.csv", DIGITS)).notes


@pytest.mark.slow
def test_ahcd_is_known_zipped_or_not(mirror_folder, full_set, tmp_path):
    archive = shutil.copyfile(next(mirror_folder.glob("ahcd/*CSV.zip")), tmp_path / "archive.zip")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tmp_path / "files")
    for path in (archive, tmp_path / "files/csvTestLabel 3360x1.csv"):
        assert read(path).info.digest == full_set("ahcd").info.digest
