"""Build a list of layers as a PyTorch module."""

from itertools import pairwise
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.models.distance_head import ROOT_OFFSET, DistanceHead
from training.models.layers import TorchCall, sequence_call
from training.models.network import Initialisation, Network, input_shape

_NORMAL_DEVIATION = 0.05
_NEED_NO_OUTPUT_FOR_BACKWARD = (nn.Conv2d, nn.Linear, nn.BatchNorm1d, nn.BatchNorm2d)


class TorchNetwork(nn.Module):
    """Takes frames with values from 0 to 1, and gives a logit for each class."""

    def __init__(self, network: Network, frame_size: int, classes: int) -> None:
        super().__init__()
        self.features = _module(sequence_call(network.layers, input_shape(frame_size)))
        self.head: nn.Linear | TorchDistanceHead
        self.head = nn.Linear(network.feature_count(frame_size), classes)
        self._initialise(network.initialisation)

    def forward(self, frames: Tensor) -> Tensor:
        return cast(Tensor, self.head(self.features(frames)))

    def _initialise(self, scheme: Initialisation) -> None:
        if scheme == "normal":
            for layer in self.modules():
                for weight in (
                    layer.parameters() if isinstance(layer, nn.Conv2d | nn.Linear) else ()
                ):
                    nn.init.normal_(weight, std=_NORMAL_DEVIATION)
        elif scheme == "glorot":
            for layer in self.modules():
                if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
                    nn.init.xavier_uniform_(layer.weight)
                    nn.init.zeros_(layer.bias)


class Ensemble(nn.Module):
    """Members train separately, and their logits are averaged."""

    def __init__(self, *members: nn.Module) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, frames: Tensor) -> Tensor:
        features = [member(frames) for member in self.members]
        if not self.training:
            return torch.cat(features, dim=1) / len(features)
        # A batch for each member, with zeros for the others, so that none can rely on another.
        return cast(Tensor, torch.block_diag(*features))


class Residual(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        return torch.relu(input + super().forward(input))  # type: ignore[no-untyped-call]


class Skip(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        half = input.shape[-1] // 2
        quarters = functional.avg_pool2d(input, input.shape[-1] - half, half)
        return torch.cat([quarters.flatten(1), super().forward(input)], dim=1)  # type: ignore[no-untyped-call]


class TorchDistanceHead(nn.Module):
    """Takes the dense head's place. See models/distance_head.py."""

    projection: Tensor
    offset: Tensor

    def __init__(self, fitted: DistanceHead) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.tensor(fitted.weight))
        self.register_buffer("projection", torch.tensor(fitted.projection))
        self.register_buffer("offset", torch.tensor(fitted.offset))

    def forward(self, features: Tensor) -> Tensor:
        # The difference of two large squares needs float32.
        with torch.autocast(features.device.type, enabled=False):
            points = (features.float() + ROOT_OFFSET).sqrt() @ self.projection
            squares = points.square().sum(dim=1, keepdim=True) + self.weight.square().sum(dim=1)
            return functional.softplus(self.offset + 2 * points @ self.weight.T - squares)


_OWN_MODULES = {kind.__name__: kind for kind in (Ensemble, Residual, Skip)}


def _module(call: TorchCall) -> nn.Module:
    parts = [_module(each) if isinstance(each, TorchCall) else each for each in call.arguments]
    for before, layer in pairwise(parts):
        if isinstance(layer, nn.ReLU) and isinstance(before, _NEED_NO_OUTPUT_FOR_BACKWARD):
            layer.inplace = True
    kind = _OWN_MODULES.get(call.name) or getattr(nn, call.name)
    return cast(nn.Module, kind(*parts, **call.options))
