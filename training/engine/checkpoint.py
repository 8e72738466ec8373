"""All that a run needs to carry on, as plain arrays: nothing is pickled."""

import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from training.engine.learner import Learner
from training.engine.loop import Standing
from training.errors import CharrecError
from training.folders import staged


def save_checkpoint(path: Path, learner: Learner, standing: Standing, digest: str) -> None:
    groups = {"weights": learner.network.state_dict(), "best": standing.best_weights}
    for name, _, state in _optimiser_states(learner):
        groups[f"optimiser:{name}"] = state
    arrays: dict[str, Any] = {
        f"{group}/{name}": tensor.cpu().numpy()
        for group, tensors in groups.items()
        for name, tensor in tensors.items()
    }
    numbers = [standing.step, standing.seconds, standing.best_accuracy]
    with staged(path) as draft:
        np.savez(draft, standing=numbers, digest=digest, rng=torch.get_rng_state(), **arrays)


def load_checkpoint(path: Path, learner: Learner, digest: str) -> Standing:
    try:
        with np.load(path) as archive:
            arrays = dict(archive)
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise CharrecError("the checkpoint {} is damaged: {}", path, error) from error
    if arrays["digest"] != digest:
        raise CharrecError("the data has changed since this run began: start a new run")

    def group(name: str) -> dict[str, Tensor]:
        return {
            key.removeprefix(f"{name}/"): torch.from_numpy(array).to(learner.kind)
            for key, array in arrays.items()
            if key.startswith(f"{name}/")
        }

    learner.network.load_state_dict(group("weights"))
    for name, weight, state in _optimiser_states(learner):
        for key, tensor in group(f"optimiser:{name}").items():
            # Fused optimisers need their state laid out in memory like the weight.
            state[key] = torch.empty_like(weight).copy_(tensor) if tensor.ndim else tensor
    torch.set_rng_state(torch.from_numpy(arrays["rng"]))
    step, seconds, best_accuracy = arrays["standing"].tolist()
    return Standing(int(step), seconds, best_accuracy, group("best"))


def _optimiser_states(learner: Learner) -> list[tuple[str, Tensor, dict[str, Tensor]]]:
    names = {weight: name for name, weight in learner.network.named_parameters()}
    return [
        (names[weight], weight, optimiser.state[weight])
        for optimiser in learner.optimisers
        for weight in optimiser.param_groups[0]["params"]
    ]
