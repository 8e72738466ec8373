import pytest
import torch

from training.datasets.library import open_set
from training.engine.devices import choose_device
from training.engine.learner import Learner
from training.engine.networks import build_network
from training.engine.runner import carry_out
from training.jobs import finish
from training.runs.control import Control
from training.runs.events import Finished, Stopped
from training.runs.recipe import load_recipe
from training.runs.splits import gather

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
    recipe = load_recipe("quick")
    corpus = finish(gather([finish(open_set("starter-digits"))], recipe))
    steps = Learner(build_network("swift", 28, 10), corpus, recipe, choose_device("cuda")).steps(0)
    while next(steps) < 5:
        pass
    torch.cuda.set_sync_debug_mode("error")
    try:
        assert max(steps) > 100
    finally:
        torch.cuda.set_sync_debug_mode("default")


def test_a_full_card_is_explained(train):
    torch.cuda.set_per_process_memory_fraction(2**28 / torch.cuda.mem_get_info()[1])
    try:
        _, end = train("starter-digits", "accurate", device="cuda", batch_size=50_000)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert "out of memory" in end.error
