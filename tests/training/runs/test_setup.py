import numpy as np

from training.datasets.library import open_sets
from training.datasets.storage import drawn
from training.jobs import finish
from training.runs.recipe import load_recipe
from training.runs.setup import set_up


def test_a_class_that_was_never_drawn_is_named():
    drawn.create("shapes", ["star", "moon", "sun"])
    for label in ("star", "sun"):
        drawn.add_drawing("shapes", label, [np.eye(2)])
    setup = set_up(finish(open_sets(["shapes"])), load_recipe("quick"))
    assert setup.plan.labels == ("star", "sun")
    assert "These classes have no samples, so the model leaves them out: moon" in setup.notes
