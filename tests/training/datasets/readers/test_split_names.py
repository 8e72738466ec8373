import pytest

from training.datasets.readers.split_names import split_named


@pytest.mark.parametrize(
    ("name", "split"),
    [
        ("mnist_test.csv", "test"),
        ("mnisttest.csv", "test"),
        ("EMNISTtrain.csv", "train"),
        ("digitsvalid", "validation"),
        ("t10k-images", "test"),
        ("latest.csv", None),
        ("contest", None),
        ("lettervalues.csv", None),
    ],
)
def test_a_split_is_found_in_a_name_but_not_inside_an_ordinary_word(name, split):
    assert split_named(name) == split
