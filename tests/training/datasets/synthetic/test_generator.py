import numpy as np
import pytest

from training.datasets.alphabets import CHARACTERS, variants_of
from training.datasets.synthetic.framed import generated_frames
from training.datasets.synthetic.templates import shapes_named
from training.ink.framing import Framing
from training.jobs import finish

LABELS = tuple(CHARACTERS)


@pytest.mark.parametrize("label", LABELS)
def test_every_variant_has_a_place_for_its_marks(label):
    assert variants_of(label)
    for variant in variants_of(label):
        for shape in shapes_named(variant.shape):
            anchor = shape.below if variant.below else shape.above
            assert anchor is not None or not (variant.dots or variant.mark)


def test_generated_frames_have_ink_and_follow_the_seed():
    first, again, other = (
        finish(generated_frames([*LABELS, None] * 3, Framing(), seed)) for seed in (1, 1, 2)
    )
    assert first.max(axis=(1, 2)).min() > 100
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
