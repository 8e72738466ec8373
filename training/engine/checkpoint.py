"""All that a run needs to resume, as plain arrays: nothing is pickled."""

import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from training.engine.learner import Learner
from training.engine.loop import TrainingState
from training.errors import CharrecError
from training.folders import staged

_PROGRESS_KEY = "standing"
"""The step, the seconds and the best accuracy. Released checkpoints use this name."""


def save_checkpoint(path: Path, learner: Learner, state: TrainingState, digest: str) -> None:
    best = {f"best/{name}": tensor for name, tensor in state.best_weights.items()}
    tensors = _live_tensors(learner) | best | {"rng": torch.get_rng_state()}
    if (device := learner.task.device.kind) != "cpu":
        tensors[f"rng:{device}"] = torch.get_device_module(device).get_rng_state()
    arrays: dict[str, Any] = {name: tensor.cpu().numpy() for name, tensor in tensors.items()}
    arrays[_PROGRESS_KEY] = [state.step, state.seconds, state.best_accuracy]
    with staged(path) as draft:
        np.savez(draft, digest=digest, **arrays)


def load_checkpoint(path: Path, learner: Learner, digest: str | None) -> TrainingState:
    try:
        with np.load(path) as archive:
            arrays = dict(archive)
        if digest is not None and arrays["digest"] != digest:
            raise CharrecError("the data has changed since this run began: start a new run")
        for name, tensor in _live_tensors(learner).items():
            tensor.copy_(torch.from_numpy(arrays[name]))
        torch.set_rng_state(torch.from_numpy(arrays["rng"]))
        step, seconds, best_accuracy = arrays[_PROGRESS_KEY].tolist()
    except (ValueError, EOFError, KeyError, RuntimeError, zipfile.BadZipFile) as error:
        raise CharrecError("the checkpoint {} is damaged: {}", path, error) from error
    device = learner.task.device.kind
    if f"rng:{device}" in arrays:
        torch.get_device_module(device).set_rng_state(torch.from_numpy(arrays[f"rng:{device}"]))
    best = {
        name.removeprefix("best/"): torch.from_numpy(array)
        for name, array in arrays.items()
        if name.startswith("best/")
    }
    return TrainingState(int(step), seconds, best_accuracy, best)


def _live_tensors(learner: Learner) -> dict[str, Tensor]:
    """The network's and the optimisers' own tensors, under their names in the file."""
    found = {f"weights/{name}": tensor for name, tensor in learner.network.state_dict().items()}
    names: dict[Tensor, str] = {weight: name for name, weight in learner.network.named_parameters()}
    for optimiser in learner.optimisers:
        for key, tensors in optimiser.state.items():
            for weight, tensor in zip(optimiser.weights, tensors, strict=True):
                found[f"optimiser:{names[weight]}/{key}"] = tensor
    return found
