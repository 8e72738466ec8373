import numpy as np
import pytest

from tests.training.datasets.readers.sources import (
    LABELS,
    PICTURES,
    contents,
    expected,
    notes_of,
    read,
    refusal,
)


def saved(folder, *unnamed, **arrays):
    np.savez(folder / "set.npz", *unnamed, **arrays)
    return folder / "set.npz"


@pytest.mark.parametrize(
    "arrays",
    [
        {"images": PICTURES, "labels": np.array(LABELS, "S")},
        {"X": PICTURES[:, None], "y": np.array(LABELS, float)[:, None]},
        {"trainX": PICTURES[..., None], "trainY": np.eye(11)[LABELS]},
        {"xtrain": PICTURES, "ytrain": LABELS},
        {"arr_0": PICTURES, "arr_1": LABELS},
    ],
    ids=str,
)
def test_arrays_are_known_by_their_ordinary_names(tmp_path, arrays):
    assert contents(read(saved(tmp_path, **arrays))) == expected()


def test_every_array_is_read_or_named(tmp_path):
    both = {
        f"{axis}_{split}": each
        for split in ("train", "val")
        for axis, each in (("x", PICTURES), ("y", LABELS))
    }
    samples = read(saved(tmp_path, **both, x_test=PICTURES, weights=[1]))
    assert contents(samples) == sorted(expected() + expected(split="validation"))
    assert "set.npz: x_test, set.npz: weights" in notes_of(samples)
    assert "x_more=" in refusal(saved(tmp_path, **both, x_more=PICTURES, y_more=LABELS))


@pytest.mark.parametrize(
    "labels", [[1, np.nan], [[0, 1], [0, 0]], [[1, 0], [1, 1]], [[3, 1], [7, 1]]]
)
def test_labels_that_name_no_class_are_refused(tmp_path, labels):
    assert "label" in refusal(saved(tmp_path, x=PICTURES[:2], y=labels))


@pytest.mark.parametrize(
    "extra",
    [
        {"split": ["train"] * 8 + ["test"] * 4},
        {"is_test": np.arange(12) >= 8},
        {"test_mask": np.arange(12) >= 8},
        {"train_idx": np.arange(8), "test_idx": np.arange(8, 12)},
    ],
    ids=str,
)
def test_another_array_may_give_the_splits(tmp_path, extra):
    samples = read(saved(tmp_path, images=PICTURES, labels=LABELS, **extra))
    assert samples.rows("test").tolist() == [8, 9, 10, 11]


@pytest.mark.parametrize("save", [np.save, np.savez])
def test_each_array_may_have_its_own_file(tmp_path, save):
    for split in ("train", "test"):
        save(tmp_path / f"k49-{split}-imgs", PICTURES)
        save(tmp_path / f"k49-{split}-labels", LABELS)
    assert contents(read(tmp_path)) == sorted(expected() + expected(split="test"))


def test_a_placeholder_for_hidden_labels_is_no_class(tmp_path):
    path = saved(tmp_path, x_train=PICTURES, y_train=LABELS, x_test=PICTURES, y_test=[-1] * 12)
    samples = read(path)
    assert contents(samples) == expected()
    assert "x_test" in notes_of(samples)
