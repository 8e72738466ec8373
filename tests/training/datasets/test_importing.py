import gzip
import shutil
import struct
import zipfile

import numpy as np
import pandas as pd
import pytest

from tests.drawings import BEH, SEVEN, stroke_file
from training.datasets import importing
from training.datasets.exporting import export_set
from training.datasets.importing import Adjustments
from training.datasets.library import known_sets, open_set
from training.datasets.readers import source
from training.datasets.readers.description import Choices
from training.datasets.samples import Sample, SetInfo
from training.datasets.storage.packing import collect
from training.errors import CharrecError
from training.jobs import finish

PICTURES = np.pad(
    np.random.default_rng(0).integers(0, 256, (12, 4, 4), np.uint8), [(0, 0), (1, 1), (1, 1)]
)
LABELS = [3, 1, 10, 2] * 3
PIXELS = pd.DataFrame(PICTURES.reshape(12, -1))
FIRST = PIXELS.assign(label=LABELS)[["label", *PIXELS]]
LAST = PIXELS.add_prefix("p").assign(kind=LABELS)
BARE = {"header": False, "index": False}


def read(path, **choices):
    return finish(source.read(source.describe([path], Choices(**choices))))


def contents(samples):
    return sorted(
        (each.label, each.split, np.asarray(each.glyph).tolist())
        for each in map(samples.sample, range(len(samples)))
    )


def expected(pictures=PICTURES, split="train"):
    return sorted(
        (str(label), split, each.tolist()) for label, each in zip(LABELS, pictures, strict=True)
    )


TABLES = {
    "label first": FIRST.to_csv(**BARE),
    "label last": LAST.to_csv(**BARE),
    "header": LAST.to_csv(index=False),
    "header of numbers": LAST.set_axis(range(37), axis=1).to_csv(index=False),
    "named column in the middle": FIRST[[0, 1, 2, "label", *range(3, 36)]].to_csv(index=False),
    "index and header": FIRST.to_csv(),
    "index, no header": LAST.to_csv(header=False),
    "title": "My digits\n\n" + FIRST.to_csv(index=False),
    "padded title": "My digits" + "," * 36 + "\n" + FIRST.to_csv(**BARE),
    "tabs": FIRST.to_csv(sep="\t", **BARE),
    "decimal commas, 0 to 1": (PIXELS / 255).assign(y=LABELS).to_csv(sep=";", decimal=",", **BARE),
    "exponents, as NumPy saves": FIRST.astype(float).to_csv(float_format="%.18e", **BARE),
    "columns in any order, with a note": FIRST.iloc[:, ::-1].assign(note="x").to_csv(index=False),
    "quoted labels": FIRST.assign(label=[f'"{each}"' for each in LABELS]).to_csv(
        index=False, quotechar="'"
    ),
    "floats": FIRST.astype(float).to_csv(**BARE),
    "byte-order mark and CRLF": "\ufeff" + FIRST.to_csv(lineterminator="\r\n", **BARE),
    "empty rows": FIRST.to_csv(**BARE).replace("\n", "\n\n" + "," * 36 + "\n"),
    "trailing commas": FIRST.to_csv(lineterminator="\n", **BARE).replace("\n", ",\n"),
}


@pytest.mark.parametrize("form", TABLES)
def test_tables_as_people_save_them_lose_no_row(tmp_path, form):
    (tmp_path / "digits.csv").write_bytes(TABLES[form].encode())
    assert contents(read(tmp_path / "digits.csv")) == expected()


@pytest.mark.parametrize("size", [50, 150, 1000])
def test_a_long_table_is_read_in_blocks_that_change_nothing(tmp_path, monkeypatch, size):
    monkeypatch.setattr("training.datasets.readers.table_cells._CELLS_AT_ONCE", size)
    labels = ["007", "two\nlines", "NA", 'a "b"'] * 3
    (tmp_path / "words.csv").write_bytes(PIXELS.assign(label=labels).to_csv().encode())
    samples = read(tmp_path / "words.csv")
    assert [samples.label(row) for row in range(12)] == labels
    assert np.array_equal([samples.glyph(row) for row in range(12)], PICTURES)

    (tmp_path / "long.csv").write_bytes((FIRST.to_csv(index=False) + "1," * 50).encode())
    with pytest.raises(CharrecError, match="line 14"):
        read(tmp_path / "long.csv")


@pytest.mark.parametrize("header", ["", "label\n"])
def test_labels_come_from_a_second_file(tmp_path, header):
    PIXELS.to_csv(tmp_path / "x_test.csv", **BARE)
    with pytest.raises(CharrecError, match="file of labels"):
        read(tmp_path / "x_test.csv")
    (tmp_path / "y_test.csv").write_text(header + "\n".join(map(str, LABELS)))
    for picked in (tmp_path, tmp_path / "x_test.csv", tmp_path / "y_test.csv"):
        assert contents(read(picked)) == expected(split="test")


@pytest.mark.parametrize(
    "row",
    [
        "1,2,3",
        "1," * 36 + "x",
        "1," * 36 + "300",
        "1," * 36 + "9" * 30,
        "1," * 37 + "1",
        "1," * 40 + "1",
        "," + "0," * 35 + "0",
    ],
)
@pytest.mark.parametrize("line", [2, 5])
def test_a_broken_row_is_reported_by_line(tmp_path, row, line):
    lines = FIRST.to_csv(index=False).splitlines()
    lines.insert(line - 1, row)
    (tmp_path / "digits.csv").write_text("\n".join(lines))
    with pytest.raises(CharrecError, match=rf"digits.csv.*line {line}\b"):
        read(tmp_path / "digits.csv")


def test_an_unclear_label_column_is_asked_for(tmp_path):
    pd.DataFrame(np.random.default_rng(0).integers(0, 9, (30, 17))).to_csv(
        tmp_path / "a.csv", **BARE
    )
    with pytest.raises(CharrecError, match="first or last"):
        read(tmp_path / "a.csv")
    assert len(read(tmp_path / "a.csv", label_column="last")) == 30


def test_idx_files_are_read_by_folder_or_by_one_of_them(tmp_path):
    for name in ("train", "emnist-digits-test"):
        images = struct.pack(">4B3I", 0, 0, 8, 3, 12, 6, 6) + PICTURES.tobytes()
        (tmp_path / f"{name}-images-idx3-ubyte.gz").write_bytes(gzip.compress(images))
        labels = struct.pack(">4BI", 0, 0, 8, 1, 12) + bytes(LABELS)
        (tmp_path / f"{name}-labels.idx1-ubyte").write_bytes(labels)
        if name == "train":
            assert contents(read(tmp_path)) == expected()
    assert contents(read(tmp_path / "emnist-digits-test-labels.idx1-ubyte")) == expected(
        PICTURES.mT, "test"
    )
    with pytest.raises(CharrecError, match="several sets"):
        read(tmp_path)


def test_ahcd_is_known_zipped_or_not(mirror_folder, full_set, tmp_path):
    archive = shutil.copyfile(next(mirror_folder.glob("ahcd/*CSV.zip")), tmp_path / "archive.zip")
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(tmp_path / "files")
    for path in (archive, tmp_path / "files/csvTestLabel 3360x1.csv"):
        assert read(path).info.digest == full_set("ahcd").info.digest


@pytest.mark.parametrize("name", ["mine", "../x", "CON", "أرقامي"])
def test_an_import_is_adjusted_and_kept_under_any_name(tmp_path, home, name):
    FIRST.to_csv(tmp_path / "digits.csv")
    changes = Adjustments(transpose=True, invert=True, labels="a, b, c, d")
    finish(importing.keep(finish(importing.adjusted(read(tmp_path / "digits.csv"), changes)), name))
    kept = finish(open_set(name))
    assert (known_sets()[-1].name, kept.label(0), kept.label(2)) == (name, "c", "d")
    assert np.array_equal(kept.glyph(0), 255 - PICTURES[0].T)
    assert [folder.name for folder in home.iterdir()] == ["sets"]
    with pytest.raises(CharrecError, match="taken"):
        finish(importing.keep(kept, name))


@pytest.mark.parametrize("target", ["out", "out.csv", "out.zip"])
@pytest.mark.parametrize("labels", [["ب", "7", "NA"], ["../x", "=1+1", "CON", "a", "A", "test"]])
def test_pictures_export_and_import_back_the_same(tmp_path, target, labels):
    made = (
        Sample(each, labels[row % len(labels)], "test" if row > 8 else "train")
        for row, each in enumerate(PICTURES)
    )
    samples = finish(collect(SetInfo(name="mine"), made))
    finish(export_set(samples, tmp_path / target))
    assert contents(read(tmp_path / target)) == contents(samples)


def test_scans_export_as_a_table_only_if_it_can_be_read_back(tmp_path):
    def scans(side):
        pictures = np.random.default_rng(0).integers(0, 256, (3, side, side), np.uint8)
        return finish(collect(SetInfo(name="scans"), map(Sample, pictures, "بتث")))

    finish(export_set(scans(512), tmp_path / "out.csv"))
    assert read(tmp_path / "out.csv").info.digest == scans(512).info.digest
    with pytest.raises(CharrecError, match="to a folder"):
        finish(export_set(scans(513), tmp_path / "out.csv"))


def test_the_header_that_pandas_gives_unnamed_labels_is_no_label(tmp_path):
    PIXELS.to_csv(tmp_path / "x_train.csv", index=False)
    pd.Series([1, 0] * 6).to_csv(tmp_path / "y_train.csv", index=False)
    assert "".join(map(read(tmp_path).label, range(12))) == "10" * 6


def test_strokes_export_and_import_back_the_same(tmp_path):
    samples = read(stroke_file(tmp_path / "in.jsonl", {"7": SEVEN, "ب": BEH}))
    finish(export_set(samples, tmp_path / "out.jsonl"))
    assert read(tmp_path / "out.jsonl").info.digest == samples.info.digest
    with pytest.raises(CharrecError, match=r"\.jsonl"):
        finish(export_set(samples, tmp_path / "out.csv"))
    assert sorted(file.name for file in tmp_path.iterdir()) == ["in.jsonl", "out.jsonl"]


def test_a_short_first_row_is_not_taken_for_a_title(tmp_path):
    (tmp_path / "digits.csv").write_text("1,2,3\n" + FIRST.to_csv(**BARE))
    with pytest.raises(CharrecError, match="line 1 "):
        read(tmp_path / "digits.csv")
