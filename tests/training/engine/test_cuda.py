from itertools import islice

import pytest
import torch

from training.datasets.library import open_set
from training.engine.batches import Batches
from training.engine.cuda_graph import GraphedStep
from training.engine.devices import choose_device
from training.engine.learner import Learner
from training.engine.runner import carry_out
from training.engine.tasks.choice import task_for
from training.jobs import finish
from training.runs.control import Control
from training.runs.events import Finished, Stopped
from training.runs.recipe import load_recipe
from training.runs.setup import set_up

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA card")


@pytest.mark.parametrize(
    ("recipe", "least"), [("quick", 0.975), ("classic-mlp-128", 0.9), ("classic-arabic-cnn", 0.95)]
)
def test_recipes_learn_on_the_card(train, recipe, least):
    run, end = train("starter-digits", recipe, device="auto")
    assert run.history().started.device == "cuda"
    assert end.test_accuracy > least


def test_a_run_stops_and_resumes_on_the_card(train):
    run, end = train("starter-digits", device="cuda", stop_at=40)
    assert type(end) is Stopped
    end = carry_out(run, Control(), lambda _: None)
    assert type(end) is Finished
    assert end.test_accuracy > 0.975


def test_steps_never_wait_for_the_card():
    setup = set_up([finish(open_set("starter-digits"))], load_recipe("quick"))
    task = task_for(setup, choose_device("cuda"))
    splits, notices = finish(task.gather()), []
    batches = Batches(splits.epoch_rows(), setup.plan, "cuda")
    learner = Learner(task, splits.train, batches.steps, batches.size)
    take_step, rows = GraphedStep(learner.step, notices.append), batches.starting_at(0)

    def steps(count):
        for step, batch in enumerate(islice(rows, count)):
            learner.load_batch(batch, step)
            take_step()

    steps(5)
    torch.cuda.set_sync_debug_mode("error")
    try:
        steps(100)
    finally:
        torch.cuda.set_sync_debug_mode("default")
    assert not notices
    assert learner.recent_scores()[1] > 0.5


def test_a_full_card_is_explained(train):
    torch.cuda.set_per_process_memory_fraction(2**28 / torch.cuda.mem_get_info()[1])
    try:
        _, end = train("starter-digits", "accurate", device="cuda", batch_size=50_000)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert "out of memory" in end.error
