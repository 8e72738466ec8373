"""A network with its optimisers and its training samples, able to take one step."""

from contextlib import AbstractContextManager, nullcontext

import torch
from torch import Tensor

from training.engine.optimisers import build_optimisers, learning_rates
from training.engine.tasks.task import Task
from training.runs.splits import Part

_VALIDATION_BATCH = 256
"""Small enough for a layer's activations to stay near the processor's cache."""


class Learner:
    """A step reads and writes only tensors that exist already, so a CUDA graph can replay it."""

    def __init__(self, task: Task, samples: Part, steps: int, batch_size: int) -> None:
        self.task, plan, device = task, task.plan, task.device.kind
        is_mixed = plan.precision == "auto" and task.device.fast_bfloat16
        self.dtype = torch.bfloat16 if is_mixed else torch.float32
        torch.manual_seed(plan.seed)
        self.network = task.build_network().train(task.updates_batch_norm)
        self._frames, self._targets = self._on_device(samples)
        self._schedule = learning_rates(plan, steps).to(device)
        self._rates = self._schedule[0].clone()
        self._rows = torch.zeros(batch_size, dtype=torch.int64, device=device)
        self._totals = torch.zeros(4, device=device)
        self.optimisers = build_optimisers(self.network, plan, self._rates, self.dtype)
        self._weights = [weight for each in self.optimisers for weight in each.weights]

    def load_batch(self, rows: Tensor, step: int) -> None:
        self._rows.copy_(rows)
        self._rates.copy_(self._schedule[step])

    def step(self) -> None:
        frames, targets = self._frames.index_select(0, self._rows), self._targets[self._rows]
        loss, totals = self._forward(self.task.inputs(frames, augment=True), targets)
        gradients = iter(torch.autograd.grad(loss, self._weights))
        with torch.no_grad():
            for optimiser in self.optimisers:
                optimiser.step(
                    [_laid_out_like(each, next(gradients)) for each in optimiser.weights]
                )
            self._totals += totals

    def recent_scores(self) -> tuple[float, float]:
        """The mean loss and accuracy of the steps since the last call."""
        scores = _means(self._totals)
        self._totals.zero_()
        return scores

    def validate(self, samples: Part) -> tuple[float, float]:
        """Loss and accuracy, measured as they are in training."""
        self.network.eval()
        batches = (tensor.split(_VALIDATION_BATCH) for tensor in self._on_device(samples))
        with torch.no_grad():
            totals = [
                self._forward(self.task.inputs(frames, augment=False), targets)[1]
                for frames, targets in zip(*batches, strict=True)
            ]
        self.network.train(self.task.updates_batch_norm)
        return _means(torch.stack(totals).sum(dim=0))

    def _forward(self, inputs: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        """The loss, and the sums that `_means` takes."""
        with self._autocast():
            outputs = self.network(inputs).float()
            loss = self.task.loss(inputs, outputs, targets)
        right, counted = self.task.count_right(self.task.decode(outputs), targets)
        size = loss.new_full((), len(targets))
        return loss, torch.stack([loss.detach() * size, size, right, counted])

    def _autocast(self) -> AbstractContextManager[object]:
        if self.dtype == torch.float32:
            return nullcontext()
        return torch.autocast(self.task.device.kind, self.dtype, cache_enabled=False)

    def _on_device(self, samples: Part) -> tuple[Tensor, Tensor]:
        frames, targets = torch.from_numpy(samples.frames), torch.from_numpy(samples.targets)
        return frames.to(self.task.device.kind), targets.to(self.task.device.kind)


def _laid_out_like(weight: Tensor, gradient: Tensor) -> Tensor:
    """Fused optimisers pair weights and gradients by their position in memory."""
    is_alike = gradient.stride() == weight.stride()
    return gradient if is_alike else torch.empty_like(weight).copy_(gradient)


def _means(totals: Tensor) -> tuple[float, float]:
    loss, samples, right, counted = totals.tolist()
    return loss / samples, right / max(counted, 1)
