import numpy as np
import pytest

from training.datasets.synthetic.pack import (
    PACK_PATH,
    PACKED_CHARACTERS,
    SCRIBBLES,
    generated_points,
    packed_frames,
)
from training.ink.framing import Framing
from training.models.lookup import SHIPPED_PATH
from training.models.model import Model


def test_the_pack_holds_what_the_generator_makes_today():
    with np.load(PACK_PATH) as pack:
        assert set(pack) == {*PACKED_CHARACTERS, SCRIBBLES}
        for kind in pack:
            fresh = generated_points(kind, 20)
            assert np.array_equal(pack[kind][: len(fresh)], fresh), "run scripts/pack_drawings.py"


@pytest.mark.parametrize("framing", [Framing(), Framing(17, 15, 0.5), Framing(64, 64, 5)])
def test_packed_drawings_fill_the_box_of_any_framing(framing):
    frames = packed_frames("ق", 33, framing)
    assert frames.shape == (33, framing.size, framing.size)
    extents = [np.ptp(np.argwhere(frame), axis=0).max() + 1 for frame in frames]
    assert np.median(extents) == pytest.approx(framing.box, abs=1.5)


def test_packed_drawings_read_as_their_characters():
    model = Model(SHIPPED_PATH)
    for label in "7ثشز":
        answers = model.logits(packed_frames(label, 100, model.card.framing)).argmax(axis=1)
        assert np.mean(answers == model.card.labels.index(label)) > 0.85
