"""The optimisers. Learning rates are tensors, so a CUDA graph sees them change."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from training.engine.networks import Network
from training.runs.recipe import Recipe

_MUON_MOMENTUM = 0.8
# With Muon, biases, norms and the head use Adam, at this share of the learning rate.
_ADAM_SHARE = 0.4


class Muon(torch.optim.Optimizer):
    """Momentum, with each layer's update made orthogonal. PyTorch's own takes no convolutions."""

    def __init__(
        self, weights: Iterable[Tensor], lr: Tensor, weight_decay: float, dtype: torch.dtype
    ) -> None:
        super().__init__(weights, {"lr": lr, "weight_decay": weight_decay})
        self._dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        weights = group["params"]
        for weight in weights:
            if not self.state[weight]:
                self.state[weight]["momentum"] = torch.zeros_like(weight)
        momenta = [self.state[weight]["momentum"] for weight in weights]
        gradients = [weight.grad for weight in weights]
        torch._foreach_lerp_(momenta, gradients, 1 - _MUON_MOMENTUM)
        torch._foreach_lerp_(gradients, momenta, _MUON_MOMENTUM)
        if group["weight_decay"]:
            torch._foreach_mul_(weights, 1 - group["lr"] * group["weight_decay"])
        for weight, gradient in zip(weights, gradients, strict=True):
            # Channels last, as they lie in memory, so that flattening copies nothing.
            direction = gradient.movedim(1, -1)
            update = _orthogonalised(direction.flatten(1).to(self._dtype))
            weight.movedim(1, -1).addcmul_(update.reshape(direction.shape), group["lr"], value=-1)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Three Newton–Schulz steps, with the coefficients that Keller Jordan published for Muon."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(3):
        gram = matrix @ matrix.T
        shaped = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, shaped, matrix, beta=3.4445)
    return matrix


def build_optimisers(
    network: Network, recipe: Recipe, rates: Tensor, dtype: torch.dtype
) -> list[torch.optim.Optimizer]:
    """The optimisers read `rates`, a row of `learning_rates`, afresh at each step."""
    kind, decay = rates.device.type, recipe.weight_decay
    options: dict[str, Any] = {"fused": kind != "mps", "weight_decay": decay, "lr": rates[0]}
    if recipe.optimiser == "sgd":
        return [torch.optim.SGD(network.parameters(), momentum=0.9, **options)]
    options["capturable"] = kind == "cuda"
    if recipe.optimiser != "muon":
        adam = torch.optim.Adam if recipe.optimiser == "adam" else torch.optim.AdamW
        return [adam(network.parameters(), **options)]
    inner = list(network.features.parameters())
    rest = [*(weight for weight in inner if weight.ndim == 1), *network.head.parameters()]
    options |= {"lr": rates[1], "weight_decay": decay / 10, "betas": (0.8, 0.95)}
    return [
        Muon([weight for weight in inner if weight.ndim > 1], rates[0], decay, dtype),
        torch.optim.AdamW(rest, **options),
    ]


def learning_rates(recipe: Recipe, steps: int) -> Tensor:
    """A row for each step: the main rate, and that of Muon's companion."""
    done = torch.arange(steps) / steps
    shape = torch.minimum((done + 1 / steps) / 0.08, (1 - done) / 0.8).clamp(max=1)
    if recipe.schedule == "constant":
        shape = torch.ones(steps)
    return torch.outer(shape, torch.tensor([1, _ADAM_SHARE]) * recipe.learning_rate)
