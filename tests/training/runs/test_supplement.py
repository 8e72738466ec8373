import numpy as np
import pytest

from tests.shapes import drawn_shape
from training.datasets.library import open_set
from training.datasets.samples import Sample, SetInfo
from training.datasets.storage.packing import collect
from training.jobs import finish
from training.runs.recipe import load_recipe, recipe_names, with_changes
from training.runs.setup import set_up
from training.runs.splits import gather
from training.runs.supplement import SUPPLEMENT


@pytest.fixture
def digits():
    starter = finish(open_set("starter-digits"))
    rows = [row for label in starter.info.labels for row in starter.rows("train", label)[:60]]
    return [Sample(starter.glyph(row), starter.label(row)) for row in rows]


def gathered(*sets, recipe="quick", **changes):
    opened = [finish(collect(SetInfo(name=f"set {n}"), iter(each))) for n, each in enumerate(sets)]
    return finish(gather(set_up(opened, with_changes(load_recipe(recipe), **changes))))


def added_counts(splits):
    """By label, with None for the scribbles."""
    is_added = np.array([source is SUPPLEMENT for source in splits.sources])[splits.train.sources]
    targets, counts = np.unique(splits.train.targets[is_added], return_counts=True)
    return {(*splits.labels, None)[t]: count for t, count in zip(targets, counts, strict=True)}


def test_real_digits_get_drawings_and_scribbles_but_only_to_train_on(digits):
    splits = gathered(digits)
    assert set(added_counts(splits)) == {*"0123456789", None}
    assert "generated drawings of 10 classes" in splits.notes[-1]
    assert set(splits.validation.sources) == {0}


def test_a_part_of_an_alphabet_gets_only_its_own_characters(digits):
    assert set(added_counts(gathered([s for s in digits if s.label in "147"]))) == {*"147", None}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda sample: sample._replace(label=str((int(sample.label) + 1) % 10)),
        lambda sample: sample._replace(glyph=sample.glyph.T.copy()),
        lambda sample: sample._replace(glyph=sample.glyph[:, ::-1].copy()),
        lambda sample: sample._replace(label=chr(ord("\u0660") + int(sample.label))),
    ],
    ids=["shifted labels", "transposed", "mirrored", "named as Eastern digits"],
)
def test_names_alone_are_not_trusted(digits, spoil):
    splits = gathered(list(map(spoil, digits)))
    assert not added_counts(splits)
    assert "do not look like" in splits.notes[-1]


def test_every_set_must_agree_with_the_names(digits):
    transposed = [sample._replace(glyph=sample.glyph.T.copy()) for sample in digits[::5]]
    assert not added_counts(gathered(digits, transposed))


def test_a_class_that_holds_something_else_is_named_and_left_alone(digits):
    swap = {"3": "4", "4": "3"}
    splits = gathered([s._replace(label=swap.get(s.label, s.label)) for s in digits])
    assert set(added_counts(splits)) == {*"01256789", None}
    assert splits.notes[-1].endswith(": 3 4")


def test_a_class_that_looks_like_a_scribble_is_still_learned(digits):
    rng = np.random.default_rng(0)
    stars = [Sample(drawn_shape("star", rng), "star") for _ in range(60)]
    plain, mixed = added_counts(gathered(digits)), added_counts(gathered(digits + stars))
    assert set(mixed) == set(plain)
    assert 0 < mixed[None] < 0.95 * plain[None]
    assert mixed["7"] > 0.9 * plain["7"]


def test_classes_with_other_names_get_nothing_and_the_run_says_why(digits):
    splits = gathered([sample._replace(label=f"c{sample.label}") for sample in digits])
    assert not added_counts(splits)
    assert "not named after a character" in splits.notes[-1]


def test_it_can_be_switched_off_and_the_classics_never_use_it(digits):
    assert not added_counts(gathered(digits, supplement=False))
    using = [name for name in recipe_names() if load_recipe(name).supplement]
    assert using == ["quick", "accurate"]


def test_generated_drawings_do_not_drown_a_small_set(digits):
    splits = gathered(digits)
    assert 0.4 < np.mean(splits.train.sources[splits.epoch_rows()] == 0) < 0.7


def test_a_chosen_number_of_epochs_counts_passes_over_the_real_samples(digits):
    splits = gathered(digits, epochs=3)
    assert set(added_counts(splits)) == {*"0123456789", None}
    assert len(splits.epoch_rows()) == len(splits.train.targets) < 2 * len(digits)
