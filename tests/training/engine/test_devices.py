"""What a graphics card needs of a step, checked without one."""

from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from tests.shapes import shape_file
from training.datasets.library import open_set
from training.engine import cuda_graph
from training.engine.devices import Device
from training.engine.learner import Learner
from training.engine.tasks.choice import task_for
from training.jobs import finish
from training.runs.recipe import load_recipe, with_changes
from training.runs.setup import set_up
from training.runs.splits import Part


class OneDevice(TorchDispatchMode):
    """Tensors on the meta device have no values, so reading one on the host fails by itself."""

    operations = 0

    def __torch_dispatch__(self, function, types, arguments=(), options=None):
        is_fused_optimiser = "_fused_" in str(function)  # One kernel, with no meta version.
        result = None if is_fused_optimiser else function(*arguments, **options or {})
        tensors = [x for x in tree_leaves((arguments, options, result)) if torch.is_tensor(x)]
        assert {each.device.type for each in tensors} <= {"meta"}, function
        self.operations += 1
        return result


@pytest.mark.parametrize(
    ("recipe", "changes"),
    [
        ("quick", {"augmentation": 0.5}),
        ("accurate", {}),
        ("adapt", {}),
        ("classic-mlp-128", {}),
        ("classic-arabic-cnn", {"optimiser": "adamw"}),
    ],
)
def test_a_step_reads_nothing_on_the_host_and_stays_on_its_device(recipe, changes):
    check_step("starter-digits", with_changes(load_recipe(recipe), **changes))


def test_so_does_a_step_on_a_few_samples(tmp_path):
    check_step(shape_file(tmp_path / "few.jsonl", ["star", "heart"]), load_recipe("quick"))


def check_step(data, recipe):
    setup = set_up([finish(open_set(str(data)))], recipe)
    size = setup.plan.framing.size
    frames, numbers = torch.zeros(64, size, size, dtype=torch.uint8), torch.zeros(64).long()
    samples = Part(frames.numpy(), *[numbers.numpy()] * 3)
    learner = Learner(task_for(setup, Device("meta", "", False)), samples, 10, 32)
    rows = torch.arange(32, device="meta")
    with OneDevice() as watched:
        learner.load_batch(rows, 3)
        learner.step()
    assert watched.operations > 20


@pytest.mark.parametrize("can_capture", [True, False])
def test_every_step_is_taken_whether_or_not_a_graph_can_be_captured(monkeypatch, can_capture):
    cuda, taken, notices = MagicMock(), [], []
    graph = cuda.CUDAGraph.return_value
    graph.replay = lambda: taken.append("replayed")
    monkeypatch.setattr(cuda_graph, "torch", SimpleNamespace(cuda=cuda))

    def step():
        if not graph.capture_begin.called or graph.capture_end.called:
            taken.append("ordinary")
        elif not can_capture:
            raise RuntimeError("operation not permitted when stream is capturing\nand more")

    take_step = cuda_graph.GraphedStep(step, notices.append)
    for _ in range(10):
        take_step()
    assert taken == ["ordinary"] * 3 + ["replayed" if can_capture else "ordinary"] * 7
    assert [text.endswith("is capturing") for text in notices] == [True] * (not can_capture)
