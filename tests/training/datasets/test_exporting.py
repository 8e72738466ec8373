import zipfile

import numpy as np
import pytest

from tests.drawings import BEH, SEVEN, stroke_file
from tests.training.datasets.readers.sources import PICTURES, by_file, contents, pictures_at, read
from training.datasets.exporting import check_export, export_set
from training.datasets.samples import SPLITS, Sample, SetInfo
from training.datasets.storage.packing import collect
from training.errors import CharrecError
from training.jobs import finish


@pytest.mark.parametrize("target", ["out", "emnist.csv", "out.zip"])
@pytest.mark.parametrize(
    "labels",
    [
        ["ب", "7", "NA"],
        ["../x", "=1+1", "'=1+1", "CON", "a", "A", "test"],
        ["3", "03", "3.0", "1e+01", "nan"],
        ["images", "val", "x"],
    ],
)
def test_pictures_export_and_import_back_the_same(tmp_path, target, labels):
    made = (
        Sample(each, labels[n % len(labels)], SPLITS[n // 4]) for n, each in enumerate(PICTURES)
    )
    samples = finish(collect(SetInfo(name="mine"), made))
    finish(export_set(samples, tmp_path / target))
    assert contents(read(tmp_path / target)) == contents(samples)


@pytest.mark.parametrize("target", ["out", "out.csv"])
def test_file_names_are_kept(tmp_path, target):
    folder = pictures_at(tmp_path / "in", "3/ali/a.png 3/omar/a.png 7/ali/id_1_label_3.bmp")
    samples = read(folder, labels_from="folder-1")
    finish(export_set(samples, tmp_path / target))
    back = read(tmp_path / target)
    assert contents(back) == contents(samples)
    in_folders = ["train/3/a-2.png", "train/3/a.png", "train/7/id_1_label_3.png"]
    assert sorted(by_file(back)) == (in_folders if target == "out" else list(by_file(samples)))


def test_scans_export_as_a_table_only_if_it_can_be_read_back(tmp_path):
    def scans(side):
        pictures = np.random.default_rng(0).integers(0, 256, (3, side, side), np.uint8)
        return finish(collect(SetInfo(name="scans"), map(Sample, pictures, "بتث")))

    finish(export_set(scans(512), tmp_path / "out.csv"))
    assert read(tmp_path / "out.csv").info.digest == scans(512).info.digest
    with pytest.raises(CharrecError, match="to a folder"):
        finish(export_set(scans(513), tmp_path / "out.csv"))


def test_strokes_export_and_import_back_the_same(tmp_path):
    samples = read(stroke_file(tmp_path / "in.jsonl", {"7": SEVEN, "ب": BEH}))
    finish(export_set(samples, tmp_path / "out.jsonl"))
    assert read(tmp_path / "out.jsonl").info.digest == samples.info.digest
    with pytest.raises(CharrecError, match=r"\.jsonl"):
        finish(export_set(samples, tmp_path / "out.csv"))
    assert sorted(file.name for file in tmp_path.iterdir()) == ["in.jsonl", "out.jsonl"]


def test_only_an_earlier_export_is_replaced(tmp_path):
    strokes = read(stroke_file(tmp_path / "theirs.jsonl", {"7": SEVEN}))
    pictures = read(pictures_at(tmp_path / "in", "3/a.png"))
    (tmp_path / "theirs.csv").write_text("label,note")
    zipfile.ZipFile(tmp_path / "theirs.zip", "w").close()
    for samples, suffix in ((strokes, ".jsonl"), (pictures, ".csv"), (pictures, ".zip")):
        with pytest.raises(CharrecError, match="exists and is not"):
            finish(export_set(samples, tmp_path / f"theirs{suffix}"))
        for _ in range(2):
            finish(export_set(samples, ours := tmp_path / f"ours{suffix}"))
        with pytest.raises(CharrecError, match="is an input"):
            check_export(ours, [ours])


@pytest.mark.parametrize("name", ["x.npz", "x.tar.gz", "x.xlsx"])
def test_a_kind_of_file_that_cannot_be_written_does_not_become_a_folder(tmp_path, name):
    with pytest.raises(CharrecError, match=r"use \.csv"):
        check_export(tmp_path / name)
