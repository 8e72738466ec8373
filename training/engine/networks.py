"""Build a list of layers as a PyTorch module."""

from itertools import pairwise
from typing import cast

import torch
from torch import Tensor, nn

from training.models.layers import TorchCall, sequence_call
from training.models.network import Initialisation, Network, input_shape

_NORMAL_DEVIATION = 0.05
_NEED_NO_OUTPUT_FOR_BACKWARD = (nn.Conv2d, nn.Linear, nn.BatchNorm1d, nn.BatchNorm2d)


class TorchNetwork(nn.Module):
    """Takes frames with values from 0 to 1, and gives a logit for each class."""

    def __init__(self, network: Network, frame_size: int, classes: int) -> None:
        super().__init__()
        self.features = _module(sequence_call(network.layers, input_shape(frame_size)))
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


def _module(call: TorchCall) -> nn.Module:
    parts = [_module(each) if isinstance(each, TorchCall) else each for each in call.arguments]
    for before, layer in pairwise(parts):
        if isinstance(layer, nn.ReLU) and isinstance(before, _NEED_NO_OUTPUT_FOR_BACKWARD):
            layer.inplace = True
    kind = {"Ensemble": Ensemble, "Residual": Residual}.get(call.name) or getattr(nn, call.name)
    return cast(nn.Module, kind(*parts, **call.options))
