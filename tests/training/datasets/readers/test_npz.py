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
