import numpy as np
import pandas as pd
import pytest

from tests.training.datasets.readers.sources import (
    BARE,
    LABELS,
    PICTURES,
    PIXELS,
    contents,
    expected,
    labels_of,
    notes_of,
    pictures_at,
    read,
    refusal,
)
from training.errors import CharrecError

FIRST = PIXELS.assign(label=LABELS)[["label", *PIXELS]]
LAST = PIXELS.add_prefix("p").assign(kind=LABELS)
NAMED = PIXELS.add_prefix("pixel")
TEXTS = list(map(str, LABELS))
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


def test_the_header_that_pandas_gives_unnamed_labels_is_no_label(tmp_path):
    PIXELS.to_csv(tmp_path / "x_train.csv", index=False)
    pd.Series([1, 0] * 6).to_csv(tmp_path / "y_train.csv", index=False)
    assert "".join(map(read(tmp_path).label, range(12))) == "10" * 6


def test_a_short_first_row_is_not_taken_for_a_title(tmp_path):
    (tmp_path / "digits.csv").write_text("1,2,3\n" + FIRST.to_csv(**BARE))
    with pytest.raises(CharrecError, match="line 1 "):
        read(tmp_path / "digits.csv")


def two_tables(folder, pixels, labels, **options):
    pixels.to_csv(folder / "x_train.csv", **{"index": False} | options)
    labels.to_csv(folder / "y_train.csv", **{"index": False} | options)
    return folder


@pytest.mark.parametrize(
    "labels",
    [
        pd.DataFrame(np.eye(11, dtype=int)[LABELS]),
        pd.DataFrame(np.eye(37)[LABELS]),
        pd.DataFrame({"label": LABELS, "writer": range(12)}),
        pd.DataFrame({"id": range(500, 512), "label": LABELS, "age": 30}),
    ],
)
def test_labels_are_not_taken_from_the_last_cell(tmp_path, labels):
    header = isinstance(labels.columns[0], str)
    assert labels_of(read(two_tables(tmp_path, NAMED, labels, header=header))) == TEXTS


def test_labels_are_joined_by_id_and_rows_without_a_match_are_named(tmp_path):
    labels = pd.DataFrame({"id": [*range(1, 12), 98, 99], "label": [*LABELS[1:], 5, 5]})[::-1]
    samples = read(two_tables(tmp_path, NAMED.assign(id=range(12)), labels))
    assert labels_of(samples) == TEXTS[1:]
    assert "x_train.csv:2" in notes_of(samples)
    assert "y_train.csv:2, y_train.csv:3" in notes_of(samples)


@pytest.mark.parametrize(("ours", "theirs"), [("uid", "ref"), ("ImageId", "id"), ("n", "n")])
def test_ids_are_found_under_any_name(tmp_path, ours, theirs):
    ids = range(100, 112)
    labels = pd.DataFrame({"label": LABELS, theirs: ids})[::-1].reset_index(drop=True)
    assert (
        labels_of(read(two_tables(tmp_path, NAMED.assign(**{ours: ids}), labels, index=True)))
        == TEXTS
    )


def test_tables_that_were_shuffled_together_need_no_question(tmp_path):
    labels = pd.DataFrame({"label": LABELS})
    assert (
        labels_of(read(two_tables(tmp_path, NAMED[::-1], labels[::-1], index=True))) == TEXTS[::-1]
    )


def test_ids_that_may_not_be_the_same_ids_are_asked_about(tmp_path):
    from_one = pd.DataFrame({"id": range(1, 13), "label": LABELS})
    assert "--join" in refusal(two_tables(tmp_path, NAMED.assign(id=range(12)), from_one))
    assert labels_of(read(tmp_path, join="order")) == TEXTS
    assert "--join" in refusal(two_tables(tmp_path, NAMED, from_one[::-1]))
    assert labels_of(read(tmp_path, join="id")) == TEXTS


@pytest.mark.parametrize(
    "columns",
    [
        {"split": ["training", "Val", "Testing"]},
        {"Usage": ["Training", "validation", "PrivateTest"]},
        {"is_test": [0, 0, 1], "is_valid": [False, True, False]},
        {"is_train": [1, 0, 0], "is_valid": [0, 1, 0]},
    ],
)
def test_held_out_rows_stay_held_out(tmp_path, columns):
    FIRST[:3].assign(**columns).to_csv(tmp_path / "with-test.csv", index=False)
    assert list(map(read(tmp_path).split, range(3))) == ["train", "validation", "test"]


@pytest.mark.parametrize("unknown", ["later", "2", ""])
def test_an_unknown_split_is_never_trained_on(tmp_path, unknown):
    FIRST[:3].assign(set=["train", "test", unknown]).to_csv(tmp_path / "a.csv", index=False)
    assert "--split-as" in refusal(tmp_path)
    assert len(read(tmp_path, split_column="none").rows("train")) == 3


def test_a_kaggle_folder_gives_its_labelled_part_and_names_the_rest(tmp_path):
    FIRST.to_csv(tmp_path / "train.csv", index=False)
    NAMED.assign(id=range(12)).to_csv(tmp_path / "test.csv", index=False)
    (tmp_path / "sample_submission.csv").write_text("id,label\n0,0\n")
    samples = read(pictures_at(tmp_path, "figures/sample.png"))
    assert contents(samples) == expected()
    for name in ("test.csv", "sample_submission.csv", "sample.png"):
        assert name in notes_of(samples)


def test_a_table_beside_a_set_of_pictures_is_asked_about(tmp_path):
    FIRST.to_csv(pictures_at(tmp_path, "3/a.png 7/a.png") / "train.csv")
    assert "--form pictures|table" in refusal(tmp_path)
    assert contents(read(tmp_path, form="table")) == expected()


def test_nan_is_no_class(tmp_path):
    PIXELS.assign(label=[np.nan, *LABELS[1:]]).to_csv(tmp_path / "a.csv", na_rep="NaN")
    assert "line 2: it has no label" in refusal(tmp_path)


def test_pixels_may_run_from_minus_one_to_one(tmp_path):
    (PIXELS / 127.5 - 1).assign(label=LABELS).to_csv(tmp_path / "a.csv", index=False)
    assert contents(read(tmp_path / "a.csv")) == expected()


@pytest.mark.parametrize("name", ["in_test_set", "test_flag", "UseForTesting"])
def test_a_flag_for_testing_has_many_names(tmp_path, name):
    PIXELS.assign(label=LABELS, **{name: [0] * 10 + [1] * 2}).to_csv(tmp_path / "a.csv")
    assert read(tmp_path / "a.csv").rows("test").tolist() == [10, 11]


def test_two_columns_that_are_named_like_labels_and_differ_are_asked_about(tmp_path):
    PIXELS.assign(digit=LABELS, **{"class": ["5a", "5b"] * 6}).to_csv(tmp_path / "a.csv")
    assert "--label-column" in refusal(tmp_path / "a.csv")


def test_a_table_beside_the_training_table_is_not_trained_on_unasked(tmp_path):
    for name in ("train.csv", "check.csv"):
        PIXELS.assign(label=LABELS).to_csv(tmp_path / name)
    assert "--split-as check.csv=" in refusal(tmp_path)
