"""A network with its data and optimisers, all on one device, able to take one step."""

import copy
from collections.abc import Iterator
from contextlib import AbstractContextManager

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from training.engine.augmentation import Augmenter
from training.engine.devices import Device
from training.engine.networks import Network
from training.engine.optimisers import build_optimisers, learning_rates
from training.ink.glyph import Array
from training.runs.recipe import Recipe, plan
from training.runs.splits import Corpus, Part

_EAGER_STEPS = 2


class Learner:
    def __init__(self, network: Network, corpus: Corpus, recipe: Recipe, device: Device) -> None:
        self.kind = kind = device.kind
        self._seed = recipe.seed
        self._rows = torch.from_numpy(corpus.epoch_rows()).to(kind)
        self.plan = plan(recipe, len(self._rows), len(corpus.labels))
        self.epochs_a_step = self.plan.batch_size / len(self._rows)
        is_mixed = recipe.precision == "auto" and device.fast_bfloat16
        self.dtype = torch.bfloat16 if is_mixed else torch.float32
        # On MPS, batch norm has wrong gradients in the channels-last layout.
        layout = torch.contiguous_format if kind == "mps" else torch.channels_last
        self.network = network.to(kind, memory_format=layout)  # type: ignore[call-overload]
        self._teacher = copy.deepcopy(self.network).eval() if recipe.keep_labels else None
        self._start_training()

        self._frames = torch.from_numpy(corpus.train.frames).to(kind)
        self._targets = torch.from_numpy(corpus.train.targets).to(kind)
        self._augment = Augmenter(self.plan.augmentation, recipe.framing.size, kind)
        # What each class should be answered with; a scribble gets all answers alike.
        classes = len(corpus.labels)
        ideal = torch.eye(classes + 1, classes) * (1 - recipe.label_smoothing)
        self._ideal = (ideal + (1 - ideal.sum(dim=1, keepdim=True)) / classes).to(kind)

        # A step reads and writes only these buffers, so it can be replayed as a CUDA graph.
        self._schedule = learning_rates(recipe, self.plan.steps).to(kind)
        self._rates = self._schedule[0].clone()
        self._batch = torch.zeros(self.plan.batch_size, dtype=torch.int64, device=kind)
        self._totals = torch.zeros(2, device=kind)
        self._counted = 0
        self.optimisers = build_optimisers(self.network, recipe, self._rates, self.dtype)
        if kind != "cuda":
            # Each step would ask CUDA about graphs, and fail on the very card that we avoid.
            for optimiser in self.optimisers:
                vars(optimiser)["_accelerator_graph_capture_health_check"] = lambda: None

    def steps(self, first: int) -> Iterator[int]:
        """Train, yielding the number of steps done after each. Nothing here waits for the GPU."""
        take_step = self._step
        for step, batch in enumerate(self._batches(first), start=first):
            self._batch.copy_(batch)
            self._rates.copy_(self._schedule[step])
            if self.kind == "cuda" and step == first + _EAGER_STEPS:
                take_step = self._captured().replay
            take_step()
            self._counted += 1
            yield step + 1

    def recent_scores(self) -> tuple[float, float]:
        """Mean loss and accuracy since the last call."""
        loss, right = self._totals.tolist()
        scores = loss / self._counted, right / self._counted / self.plan.batch_size
        self._totals.zero_()
        self._counted = 0
        return scores

    def scores(self, part: Part) -> tuple[float, float]:
        """Loss and accuracy, measured as they are in training."""
        logits, targets = self.logits(part.frames), torch.from_numpy(part.targets).to(self.kind)
        loss, right = _tally(logits, self._ideal[targets], targets).tolist()
        return loss, right / len(targets)

    def logits(self, frames: Array, exact: bool = False) -> Tensor:
        """Answers without training; `exact` ones are in float32, like the exported model's."""
        self.network.eval()
        with torch.no_grad(), self._autocast(enabled=not exact):
            chunks = torch.from_numpy(frames).to(self.kind).split(1024)
            logits = torch.cat([self._forward(self.network, _as_input(chunk)) for chunk in chunks])
        self._start_training()
        return logits.float()

    def _step(self) -> None:
        frames = self._augment(_as_input(self._frames.index_select(0, self._batch)))
        targets = self._targets[self._batch]
        ideal = self._ideal[targets]
        with self._autocast():
            logits = self._forward(self.network, frames)
            if self._teacher:
                with torch.no_grad():
                    taught = self._forward(self._teacher, frames).float().softmax(dim=1)
                ideal = torch.where(targets[:, None] == ideal.shape[1], taught, ideal)
                targets = ideal.argmax(dim=1)
        tally = _tally(logits.float(), ideal, targets)
        tally[0].backward()
        for optimiser in self.optimisers:
            optimiser.step()
            optimiser.zero_grad()
        self._totals += tally.detach()

    def _start_training(self) -> None:
        """A model that adapts keeps its norms: they describe everyone's writing."""
        self.network.train(self._teacher is None)

    def _forward(self, network: Network, frames: Tensor) -> Tensor:
        if self.kind != "mps":
            # With one channel, only the strides can say that this is channels-last.
            frames = frames.squeeze(1).unsqueeze(3).permute(0, 3, 1, 2)
        logits: Tensor = network(frames)
        return logits

    def _captured(self) -> torch.cuda.CUDAGraph:
        """Networks this small wait on kernel launches, which a graph does away with."""
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            self._step()
        return graph

    def _batches(self, first: int) -> Iterator[Tensor]:
        """Full batches, cut from one shuffle after another: a last short one would upset norms."""
        size = self.plan.batch_size
        epoch, start = divmod(first * size, len(self._rows))
        waiting = self._shuffle(epoch)[start:]
        for _ in range(first, self.plan.steps):
            while len(waiting) < size:
                epoch += 1
                waiting = torch.cat([waiting, self._shuffle(epoch)])
            batch, waiting = waiting[:size], waiting[size:]
            yield batch

    def _shuffle(self, epoch: int) -> Tensor:
        seed = int(np.random.SeedSequence([self._seed, epoch]).generate_state(1)[0])
        generator = torch.Generator(self.kind).manual_seed(seed)
        return self._rows[torch.randperm(len(self._rows), generator=generator, device=self.kind)]

    def _autocast(self, enabled: bool = True) -> AbstractContextManager[object]:
        enabled &= self.dtype != torch.float32
        return torch.autocast(self.kind, torch.bfloat16, enabled, cache_enabled=False)


def _as_input(frames: Tensor) -> Tensor:
    return frames[:, None].float().div_(255)


def _tally(logits: Tensor, ideal: Tensor, targets: Tensor) -> Tensor:
    """The mean loss, and the number of right answers."""
    members = len(logits) // len(targets)  # In training, a committee answers one by one.
    loss = functional.cross_entropy(logits, ideal.repeat(members, 1))
    return torch.stack([loss, (logits.argmax(dim=1) == targets.repeat(members)).sum() / members])
