"""Do a run's slow first steps ahead of time: fill the caches, and load the device's kernels."""

from collections.abc import Sequence

from msgspec.structs import replace

from training.datasets.library import open_sets
from training.engine.batches import Batches
from training.engine.devices import choose_device
from training.engine.learner import Learner
from training.engine.tasks.choice import task_for
from training.jobs import Job, Progress
from training.runs.recipe import Recipe
from training.runs.run import DeviceChoice
from training.runs.setup import set_up

_LARGEST_BATCH, _SMALLEST_BATCH = 1024, 2


def warm_up(data: Sequence[str], recipe: Recipe, device: DeviceChoice) -> Job[None]:
    yield Progress("")
    sets = yield from open_sets(data)
    # Drawings generated on request are not cached, so making them now would gain nothing.
    setup = set_up(sets, replace(recipe, generated_per_class=0, scribbles=0))
    task = task_for(setup, choose_device(device))
    splits = yield from task.gather()
    yield Progress("")
    rows = splits.epoch_rows()
    _, size = setup.plan.length(len(rows))
    # With a large batch or a user's own layers, one full step can take gigabytes and many seconds.
    if size > _LARGEST_BATCH or setup.plan.network == "custom":
        size = _SMALLEST_BATCH
    one_step = replace(setup.plan, epochs="auto", steps=1, batch_size=size)
    batches = Batches(rows, one_step, task.device.kind)
    learner = Learner(task, splits.train, batches.steps, batches.size)
    learner.load_batch(next(batches.starting_at(0)), 0)
    learner.step()
