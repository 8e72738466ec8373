"""The order in which samples are trained on. It depends only on the seed, so a run can resume."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from training.ink.glyph import Array
from training.runs.plan import Plan


class Batches:
    def __init__(self, epoch_rows: Array, plan: Plan, device: str) -> None:
        self._rows, self._seed = torch.from_numpy(epoch_rows).to(device), plan.seed
        self.steps, self.size = plan.length(len(epoch_rows))
        shown = self.steps * self.size / len(epoch_rows)
        self.epochs = shown if plan.epochs == "auto" else float(plan.epochs)

    def starting_at(self, first_step: int) -> Iterator[Tensor]:
        """Full batches, cut from one shuffle after another: a short one would upset batch norm."""
        epoch, start = divmod(first_step * self.size, len(self._rows))
        waiting = self._shuffled(epoch)[start:]
        for _ in range(first_step, self.steps):
            while len(waiting) < self.size:
                epoch += 1
                waiting = torch.cat([waiting, self._shuffled(epoch)])
            batch, waiting = waiting[: self.size], waiting[self.size :]
            yield batch

    def _shuffled(self, epoch: int) -> Tensor:
        device = self._rows.device
        seed = int(np.random.SeedSequence([self._seed, epoch]).generate_state(1)[0])
        generator = torch.Generator(device).manual_seed(seed)
        return self._rows[torch.randperm(len(self._rows), generator=generator, device=device)]
