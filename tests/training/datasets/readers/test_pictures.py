import os
import shutil
import zipfile

import pytest
from PIL import Image

from tests.training.datasets.readers.sources import (
    PICTURES,
    by_file,
    labels_of,
    notes_of,
    pictures_at,
    read,
    refusal,
)


@pytest.fixture
def root(tmp_path):
    return tmp_path / "مسح scans"


@pytest.mark.parametrize("zipped", [False, True])
def test_folders_give_labels_and_splits(root, zipped):
    pictures_at(root, ["train/10/a.png", "train/2/a.JPG", "val/2/a.png", "Test Images/2/b.png"])
    for clutter in (".DS_Store", "train/2/._a.png", "train/2/Thumbs.db"):
        (root / clutter).write_bytes(b"clutter")
    samples = read(root.parent / shutil.make_archive(str(root), "zip", root) if zipped else root)
    assert by_file(samples) == {
        "train/10/a.png": ("10", "train"),
        "train/2/a.JPG": ("2", "train"),
        "val/2/a.png": ("2", "validation"),
        "Test Images/2/b.png": ("2", "test"),
    }
    assert not samples.notes


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        ("3/ali/a.png 3/omar/a.png 7/ali/a.png 7/omar/a.png", "3 3 7 7"),
        ("ali/3/a.png ali/7/a.png omar/3/a.png", "3 7 3"),
        ("cat/w1/a.png cat/w2/a.png dog/w1/a.png", "cat cat dog"),
        ("3/a.png 3/old/a.png 7/a.png", "3 3 7"),
        ("digits/3/a.png letters/ب/a.png", "3 ب"),
        (
            "test/car/a.png test/train/a.png train/car/a.png train/train/a.png",
            "car train car train",
        ),
        ("a/id_1_label_3.png a/id_2_label_7.png b/id_3_label_3.png", "3 7 3"),
        ("3/a.png 3/id_1_label_3.png 7/a.png", "3 3 7"),
        (["3/a.png", "3 (1)/a.png", "3 - Copy/a.png", "7/a.png"], "3 3 3 7"),
        (["id_1_label_3 (1).png", "id_2_label_3 - Copy.png", "id_3_label_12.png"], "3 3 12"),
        (
            ["03/a.png", "3/a.png", "ب/a.png", "ب /b.png", "\u200fب/a.png", "\ufe8f/a.png"],
            "03 3 ب ب ب ب",
        ),
    ],
)
def test_the_class_is_found_among_folders_and_names(root, names, labels):
    assert sorted(labels_of(read(pictures_at(root, names)))) == sorted(labels.split())


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("cat/ali/a.png dog/omar/a.png", "--labels-from folder|folder-1"),
        ("cat/1/a.png cat/2/a.png dog/1/a.png", "--labels-from"),
        ("3/id_1_label_3.png 7/id_2_label_3.png", "7/id_2_label_3.png (3 or 7)"),
        ("ا/1_label_1.png ب/2_label_2.png ب/3_label_2.png ب/4_label_1.png", "4_label_1.png"),
        ("train/3/a.png test/3/a.png extra/3/a.png", "--split-as extra="),
        ("Img/a.png Img/b.png", "has no label"),
    ],
)
def test_two_plausible_readings_are_asked_about(root, names, cause):
    assert cause in refusal(pictures_at(root, names))


def test_the_user_can_overrule_each_choice(root):
    pictures_at(root, "train/3/ali/a.png test/3/omar/a.png extra/7/ali/a.png")
    samples = read(root, labels_from="folder", split_as={"extra": "skip", "test": "validation"})
    assert sorted(by_file(samples).values()) == [("ali", "train"), ("omar", "validation")]
    assert "extra/7/ali/a.png" in notes_of(samples)
    assert "tset" in refusal(root, split_as={"extra": "skip", "tset": "test"})


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")
def test_whatever_is_left_out_is_named(root):
    pictures_at(root, "set/train/3/a.png set/train/7/a.png set/test/1.png set/figures/plot.png")
    train = root / "set/train"
    for folder in ("4", "5"):
        (train / folder).mkdir()
    (train / "5/scan.pdf").write_bytes(b"%PDF")
    (train / "3/empty.jpg").touch()
    (train / "6").symlink_to(root / "gone")
    samples = read(root)
    assert samples.info.labels == ("3", "7")
    assert "3/empty.jpg" in notes_of(samples)
    for name in ("train/4", "train/5/scan.pdf", "train/6", "test/1.png", "figures/plot.png"):
        assert name in notes_of(samples)


def test_a_broken_picture_stops_the_import_or_is_named(root):
    pictures_at(root, "3/a.png 7/a.png")
    (root / "3/cut.png").write_bytes((root / "3/a.png").read_bytes()[:60])
    assert "cut.png: the image is damaged" in refusal(root)
    assert "cut.png" in notes_of(read(root, broken="skip"))


def test_each_page_of_a_tiff_is_a_sample(root):
    first, *others = map(Image.fromarray, PICTURES[:3])
    first.save(pictures_at(root, "3/a.png") / "3/b.tif", save_all=True, append_images=others)
    assert list(by_file(read(root))) == ["3/a.png", "3/b.tif:1", "3/b.tif:2", "3/b.tif:3"]


def test_a_table_labels_pictures_and_both_kinds_of_gap_are_named(root):
    pictures_at(root, "Img/a.png Img/b.png Img/unlisted.png")
    (root / "labels.csv").write_text("label,image\n7,b.png\n3,a.png\n5,missing.png\n")
    for picked in (root, root / "labels.csv"):
        samples = read(picked)
        assert by_file(samples) == {"Img/a.png": ("3", "train"), "Img/b.png": ("7", "train")}
        assert "missing.png (labels.csv:4)" in notes_of(samples)
        assert "unlisted.png" in notes_of(samples)


@pytest.mark.parametrize(
    ("names", "table", "cause"),
    [
        ("x/a.png y/a.png", "a.png,3", "could mean any of x/a.png, y/a.png"),
        ("a.png b.png", "a.png,3\nb.png,7\na.png,5", "line 3"),
        ("3/a.png 7/b.png", "a.png,3\nb.png,3", "--labels-from table|folder"),
        ("scans2/a.png scans2/b.png", "file,label\nc.png,3", "cannot be matched"),
        ("a.png b.png", "file,one,two\na.png,3,4\nb.png,7,8", "--label-column"),
    ],
)
def test_a_table_that_does_not_fit_is_refused(root, names, table, cause):
    (pictures_at(root, names) / "labels.csv").write_text(table)
    assert cause in refusal(root)


def test_tables_that_are_not_labels_are_not_taken_for_them(root):
    pictures_at(root, "train/0/1.png train/0/2.png train/1/3.png train/1/4.png test/5.png")
    (root / "sample_submission.csv").write_text("id,label\n5,0\n")
    (root / "classes.csv").write_text("0,alef\n1,beh\n")
    assert labels_of(read(root)) == ["0", "0", "1", "1"]


def test_names_in_an_old_zip_are_shown_in_each_encoding(tmp_path):
    picture = pictures_at(tmp_path, "a.png") / "a.png"
    with zipfile.ZipFile(path := tmp_path / "old.zip", "w") as archive:
        archive.write(picture, "Q/a.png")
    path.write_bytes(path.read_bytes().replace(b"Q/a", "ب/a".encode("cp720")))
    assert "ب/a.png (cp720)" in refusal(path)
    assert read(path, zip_encoding="cp720").info.labels == ("ب",)


@pytest.mark.parametrize(("name", "advice"), [("a.tar.gz", "unpack"), ("a.xlsx", "CSV")])
def test_a_file_that_cannot_be_read_gets_advice(tmp_path, name, advice):
    (tmp_path / name).write_bytes(b"PK")
    assert advice in refusal(tmp_path / name)


@pytest.mark.parametrize(
    "tables",
    [
        {"about.csv": "file,hand,split\n3/a.png,left,train\n7/b.png,right,test"},
        {"train.txt": "3/a.png", "test.txt": "7/b.png"},
    ],
)
def test_a_table_beside_class_folders_may_give_only_the_splits(root, tables):
    for name, text in tables.items():
        (pictures_at(root, "3/a.png 7/b.png") / name).write_text(text)
    assert by_file(read(root)) == {"3/a.png": ("3", "train"), "7/b.png": ("7", "test")}


def test_a_test_folder_called_unknown_is_no_class(root):
    samples = read(pictures_at(root, "train/3/a.png train/7/a.png test/unknown/a.png"))
    assert samples.info.labels == ("3", "7")
    assert "test/unknown" in notes_of(samples)


def test_a_training_label_does_not_go_to_a_test_picture_of_the_same_name(root):
    pictures_at(root, "train/1.png train/2.png test/1.png test/3.png")
    (root / "train.csv").write_text("id,label\n1,a\n2,b\n3,a")
    assert by_file(read(root)) == {"train/1.png": ("a", "train"), "train/2.png": ("b", "train")}


@pytest.mark.parametrize(
    "names",
    [
        "3_01.png 7_02.png 3_03.png",
        "img/img1_3.png img/img2_7.png img/img3_3.png",
        "writer1/3.png writer1/7.png writer2/3.png",
    ],
)
def test_a_character_at_one_end_of_every_name_is_the_label(root, names):
    assert sorted(labels_of(read(pictures_at(root, names)))) == ["3", "3", "7"]


@pytest.mark.parametrize(
    "names", ["ali/3_01.png ali/7_02.png omar/3_01.png", "ring_3.png ring_7.png star_3.png"]
)
def test_a_character_in_the_names_is_asked_about_if_it_may_be_no_label(root, names):
    assert "--labels-from" in refusal(pictures_at(root, names))
    assert labels_of(read(root, labels_from="name")) == ["3", "7", "3"]


def test_numbered_files_in_class_folders_keep_the_folders_labels(root):
    names = [f"{label}/{number}.png" for label in ("ring", "star") for number in range(10)]
    assert read(pictures_at(root, names)).info.labels == ("ring", "star")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "metadata.jsonl",
            '{"file_name": "b.png", "text": "7"}\n{"file_name": "a.png", "text": 3}',
        ),
        ("labels.json", '{\n"b.png": 7,\n"a.png": "3"\n}'),
        ("labels.json", '[{"image": "b.png", "label": 7},\n{"image": "a.png", "label": 3}]'),
    ],
)
def test_a_table_of_labels_may_be_json(root, name, text):
    (pictures_at(root, "val/a.png val/b.png") / "val" / name).write_text(text)
    assert by_file(read(root)) == {
        "val/a.png": ("3", "validation"),
        "val/b.png": ("7", "validation"),
    }


def test_a_table_in_utf_16_is_not_overlooked(root):
    (pictures_at(root, "x/a.png y/b.png") / "a.txt").write_text("a.png\t3\nb.png\t7", "utf-16")
    assert "UTF-8" in refusal(root)


def test_a_full_width_digit_is_the_same_class(root):
    assert labels_of(read(pictures_at(root, "3/a.png \uff13/a.png"))) == ["3", "3"]


@pytest.mark.parametrize("header", ["No,Picture,label", "id,image,label"])
def test_a_column_that_counts_the_rows_does_not_name_the_pictures(root, header):
    (pictures_at(root, "1.png 2.png 3.png") / "a.csv").write_text(f"{header}\n1,3,c\n2,1,a\n3,2,b")
    assert labels_of(read(root)) == ["a", "b", "c"]


def test_characters_in_a_column_of_unknown_name_are_not_passed_over_for_folders(root):
    pictures_at(root, "ali/a.png ali/b.png omar/c.png")
    (root / "a.csv").write_text("file,value\na.png,3\nb.png,7\nc.png,0")
    assert "--labels-from table|folder" in refusal(root)
    assert labels_of(read(root, labels_from="table")) == ["3", "7", "0"]
    assert labels_of(read(root, labels_from="folder")) == ["ali", "ali", "omar"]


def test_lists_may_split_the_pictures_of_a_table_of_labels(root):
    (pictures_at(root, "a.png b.png") / "labels.csv").write_text("file,label\na.png,3\nb.png,7")
    (root / "train.txt").write_text("a.png")
    (root / "test.txt").write_text("b.png")
    assert by_file(read(root)) == {"a.png": ("3", "train"), "b.png": ("7", "test")}


def test_folders_that_count_from_zero_inside_digits_are_asked_about(root):
    assert "folder-1" in refusal(pictures_at(root, "3/0/a.png 3/1/a.png 7/0/a.png 7/1/a.png"))
