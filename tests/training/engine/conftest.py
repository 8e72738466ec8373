import pytest

from training.engine.runner import carry_out
from training.runs.control import Control
from training.runs.recipe import load_recipe, with_changes
from training.runs.run import create_run


@pytest.fixture
def train():
    """Runs a recipe in this process, and gives the run with its last event."""

    def trained(data, recipe="quick", *, device="cpu", start_from=None, stop_at=None, **changes):
        settings = with_changes(load_recipe(recipe), **changes)
        run = create_run([str(data)], settings, device=device, start_from=start_from)
        control = Control()

        def listen(event):
            if stop_at and getattr(event, "step", 0) >= stop_at:
                control.obey("stop")

        return run, carry_out(run, control, listen)

    return trained
