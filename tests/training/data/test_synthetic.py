import numpy as np
import pytest

from training.data.alphabets import ALPHABETS
from training.data.framing import Framing
from training.data.synthetic.framed import generated_frames
from training.data.synthetic.templates import styles_of, variants_of
from training.jobs import finish

LABELS = sum(ALPHABETS.values(), ())


@pytest.mark.parametrize("label", LABELS)
def test_every_variant_has_a_place_for_its_marks(label):
    assert styles_of(label)
    for style in styles_of(label):
        for shape in variants_of(style.shape):
            anchor = shape.below if style.below else shape.above
            assert anchor is not None or not (style.dots or style.mark)


def test_generated_frames_have_ink_and_follow_the_seed():
    first, again, other = (
        finish(generated_frames([*LABELS, None] * 3, Framing(), seed)) for seed in (1, 1, 2)
    )
    assert first.max(axis=(1, 2)).min() > 100
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
