import json

import numpy as np
import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from training.models.card import METADATA_KEY, card_of
from training.models.learned import SampleFilter, count_learned
from training.models.lookup import SHIPPED_PATH


def test_a_setting_from_the_future_does_not_damage_a_model(tmp_path):
    model = onnx.load(SHIPPED_PATH)
    (entry,) = (each for each in model.metadata_props if each.key == METADATA_KEY)
    card = json.loads(entry.value)
    card["recipe"] |= {"optimiser": "not invented yet", "new": 1, "layers": [{"type": "attention"}]}
    entry.value = json.dumps(card)
    onnx.save(model, tmp_path / "model.onnx")
    assert card_of(tmp_path / "model.onnx").default_alphabets == ("digits", "arabic")


@given(st.sampled_from([0, 1, 300, 60_000]), st.integers(0, 99))
def test_learned_samples_are_counted_and_new_ones_are_not(count, seed):
    fingerprints = np.random.default_rng(seed).integers(0, 2**64, count + 5000, np.uint64)
    filters = [SampleFilter.of(fingerprints[:count])]
    assert count_learned(filters, fingerprints[count:]) == 0
    assert count_learned(filters, fingerprints) == pytest.approx(count, abs=1)
    assert len(filters[0].gaps) < 100 + 4 * count
