import pytest

from training.engine import warm_up
from training.engine.learner import Learner
from training.jobs import finish
from training.runs.recipe import load_recipe, with_changes

WIDE = [{"type": "conv", "channels": 64}, {"type": "global-average-pool"}, {"type": "flatten"}]


@pytest.mark.parametrize(
    ("changes", "batch_size"), [({}, 50), ({"layers": WIDE}, 2), ({"batch_size": "all"}, 2)]
)
def test_a_step_that_may_take_gigabytes_is_tried_on_two_samples(monkeypatch, changes, batch_size):
    sizes = []

    class Watched(Learner):
        def load_batch(self, rows, step):
            sizes.append(len(rows))
            super().load_batch(rows, step)

    monkeypatch.setattr(warm_up, "Learner", Watched)
    recipe = with_changes(load_recipe("classic-mlp-128"), **{"batch_size": 50} | changes)
    finish(warm_up.warm_up(["starter-digits"], recipe, "cpu"))
    assert sizes == [batch_size]
