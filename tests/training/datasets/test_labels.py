import pytest

from training.datasets.alphabets import ALPHABETS, ARABIC
from training.datasets.labels import new_labels
from training.datasets.samples import ordered_labels
from training.errors import CharrecError

NAMES = [each.name.lower() for each in ALPHABETS["arabic"].members.values()]


@pytest.mark.parametrize(
    "classes",
    [
        NAMES,
        NAMES[:3],
        [str(number) for number in range(1, 29)],
        [f"{number:02}" for number in range(28)],
        [f"class_{number}" for number in range(1, 29)],
        [f"{number} {name}x" for number, name in enumerate(NAMES, start=1)],
        ARABIC,
    ],
)
def test_an_alphabet_is_matched_by_name_or_number(classes):
    renamed = new_labels(ordered_labels(classes), "arabic")
    assert tuple(renamed[each] for each in classes) == ARABIC[: len(classes)]


@pytest.mark.parametrize(
    "classes",
    [
        ["alif", *NAMES[1:]],
        [f"{n} {name}" for n, name in enumerate(sorted(["alif", *NAMES[1:]]), start=1)],
    ],
)
def test_an_alphabet_is_never_matched_by_how_names_sort(classes):
    with pytest.raises(CharrecError, match="OLD=NEW"):
        new_labels(ordered_labels(classes), "arabic")


def test_classes_are_renamed_in_pairs_or_in_order():
    assert new_labels(["a", "b"], "b=ب") == {"a": "a", "b": "ب"}
    assert new_labels(["a", "b"], "=, +") == {"a": "=", "b": "+"}
    assert new_labels(["one", "zero"], "digits") == {"one": "1", "zero": "0"}
    with pytest.raises(CharrecError, match="no class c"):
        new_labels(["a", "b"], "c=ب")
