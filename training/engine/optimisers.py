"""The optimisers. Learning rates are tensors, so that a CUDA graph sees them change.

They call PyTorch's optimiser functions. Its classes would import the compiler, which takes as
long as the rest of torch, and would query CUDA at each step even when training on the CPU.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.optim.adam import adam
from torch.optim.sgd import sgd

from training.engine.networks import TorchNetwork
from training.runs.plan import Plan

_SGD_MOMENTUM = 0.9
_MUON_MOMENTUM = 0.8
# Beside Muon, the biases, norms and head use AdamW with these settings.
_COMPANION_RATE_SHARE, _COMPANION_DECAY_SHARE, _COMPANION_BETAS = 0.4, 0.1, (0.8, 0.95)
_WARM_UP_SHARE, _DECAY_SHARE = 0.08, 0.8


class Optimiser(ABC):
    def __init__(self, weights: Sequence[Tensor], rate: Tensor, weight_decay: float) -> None:
        self.weights, self.rate, self.weight_decay = list(weights), rate, weight_decay
        self.state: dict[str, list[Tensor]] = {}
        """Under each name, a tensor for each weight. Checkpoints store them."""
        self._is_fused = rate.device.type != "mps"

    @abstractmethod
    def step(self, gradients: list[Tensor]) -> None: ...

    def _buffers(self, name: str) -> list[Tensor]:
        return self.state.setdefault(name, [torch.zeros_like(weight) for weight in self.weights])


class SGD(Optimiser):
    def __init__(self, weights: Sequence[Tensor], rate: Tensor, weight_decay: float) -> None:
        super().__init__(weights, rate, weight_decay)
        self._momenta = self._buffers("momentum_buffer")

    def step(self, gradients: list[Tensor]) -> None:
        sgd(
            self.weights,
            gradients,
            list(self._momenta),
            fused=self._is_fused,
            lr=self.rate,  # type: ignore[arg-type]
            weight_decay=self.weight_decay,
            momentum=_SGD_MOMENTUM,
            dampening=0,
            nesterov=False,
            maximize=False,
        )


class Adam(Optimiser):
    def __init__(
        self,
        weights: Sequence[Tensor],
        rate: Tensor,
        weight_decay: float,
        decoupled: bool,
        betas: tuple[float, float] = (0.9, 0.999),
    ) -> None:
        super().__init__(weights, rate, weight_decay)
        self._decoupled, self._betas = decoupled, betas
        self._means, self._squares = self._buffers("exp_avg"), self._buffers("exp_avg_sq")
        counted_on = rate.device if self._is_fused else "cpu"
        self.state["step"] = [torch.zeros((), device=counted_on) for _ in self.weights]

    def step(self, gradients: list[Tensor]) -> None:
        adam(
            *(self.weights, gradients, self._means, self._squares, [], self.state["step"]),
            fused=self._is_fused,
            capturable=self.rate.is_cuda,
            lr=self.rate,
            weight_decay=self.weight_decay,
            decoupled_weight_decay=self._decoupled,
            beta1=self._betas[0],
            beta2=self._betas[1],
            eps=1e-8,
            amsgrad=False,
            maximize=False,
        )


class Muon(Optimiser):
    """Momentum, with each layer's update made orthogonal. PyTorch's own takes no convolutions."""

    def __init__(
        self, weights: Sequence[Tensor], rate: Tensor, weight_decay: float, dtype: torch.dtype
    ) -> None:
        super().__init__(weights, rate, weight_decay)
        self._momenta, self._dtype = self._buffers("momentum"), dtype

    def step(self, gradients: list[Tensor]) -> None:
        torch._foreach_lerp_(self._momenta, gradients, 1 - _MUON_MOMENTUM)
        torch._foreach_lerp_(gradients, self._momenta, _MUON_MOMENTUM)
        if self.weight_decay:
            torch._foreach_mul_(self.weights, 1 - self.rate * self.weight_decay)
        for weight, gradient in zip(self.weights, gradients, strict=True):
            # Channels last, as they lie in memory, so that flattening copies nothing.
            direction = gradient.movedim(1, -1)
            update = _orthogonalised(direction.flatten(1).to(self._dtype))
            weight.movedim(1, -1).addcmul_(update.reshape(direction.shape), self.rate, value=-1)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Three Newton–Schulz steps, with the coefficients that Keller Jordan published for Muon."""
    if len(matrix) > matrix.shape[1]:  # The result is the same, from smaller products.
        return _orthogonalised(matrix.T).T
    # Each step multiplies the matrix by a polynomial of its Gram matrix. That one is small and
    # square, so the steps work on it, and only their product meets the wide matrix.
    matrix = matrix / (matrix.norm() + 1e-7)
    gram = (matrix @ matrix.T).float()
    product = factor = _newton_schulz_factor(gram)
    for _ in range(2):
        gram = factor @ gram @ factor
        factor = _newton_schulz_factor(gram)
        product = factor @ product
    return product.to(matrix.dtype) @ matrix


def _newton_schulz_factor(gram: Tensor) -> Tensor:
    factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
    factor.diagonal().add_(3.4445)
    return factor


def build_optimisers(
    network: TorchNetwork, plan: Plan, rates: Tensor, dtype: torch.dtype
) -> list[Optimiser]:
    """They read `rates`, which holds a row of `learning_rates`, again at each step."""
    weights, decay = (
        [each for each in network.parameters() if each.requires_grad],
        plan.weight_decay,
    )
    if plan.optimiser == "sgd":
        return [SGD(weights, rates[0], decay)]
    if plan.optimiser != "muon":
        return [Adam(weights, rates[0], decay, decoupled=plan.optimiser == "adamw")]
    matrices = [each for each in weights if each.ndim > 1 and each is not network.head.weight]
    rest = [each for each in weights if each.ndim == 1 or each is network.head.weight]
    companion = Adam(rest, rates[1], decay * _COMPANION_DECAY_SHARE, True, _COMPANION_BETAS)
    return [Muon(matrices, rates[0], decay, dtype), companion] if matrices else [companion]


def learning_rates(plan: Plan, steps: int) -> Tensor:
    """A row for each step: the main rate, and that of Muon's companion."""
    done = torch.arange(steps) / steps
    shape = torch.minimum((done + 1 / steps) / _WARM_UP_SHARE, (1 - done) / _DECAY_SHARE)
    shape = torch.ones(steps) if plan.schedule == "constant" else shape.clamp(max=1)
    return torch.outer(shape, torch.tensor([1, _COMPANION_RATE_SHARE]) * plan.learning_rate)
