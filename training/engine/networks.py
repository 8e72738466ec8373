"""The networks. Each takes frames in 0–1, and keeps its features apart from its head."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor, nn

from training.runs.recipe import NetworkName


class Network(nn.Module):
    def __init__(self, features: nn.Sequential, size: int, classes: int) -> None:
        super().__init__()
        self.features = features.eval()
        # One pass gives each lazy layer its size.
        width = features(torch.zeros(2, 1, size, size)).shape[1]
        self.head = nn.Linear(width, classes)
        self.train()

    def forward(self, frames: Tensor) -> Tensor:
        return cast(Tensor, self.head(self.features(frames)))


class Committee(nn.Module):
    """Bodies that learn apart and answer together."""

    def __init__(self, *members: list[nn.Module]) -> None:
        super().__init__()
        self.members = nn.ModuleList(nn.Sequential(*layers) for layers in members)

    def forward(self, frames: Tensor) -> Tensor:
        found = [member(frames) for member in self.members]
        if not self.training:
            return torch.cat(found, dim=1) / len(found)
        # A batch for each member, with the others silent, so that none can lean on another.
        return cast(Tensor, torch.block_diag(*found))


class Residual(nn.Sequential):
    def forward(self, input: Tensor) -> Tensor:
        return torch.relu(input + super().forward(input))  # type: ignore[no-untyped-call]


def _conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> list[nn.Module]:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, padding=kernel // 2, bias=False)
    return [conv, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def _swift() -> list[nn.Module]:
    """Shrinks the frame first, so that nearly all of its work is dense matrix products."""
    return [
        nn.Conv2d(1, 32, 6, stride=2, bias=False),
        nn.MaxPool2d(2),
        nn.BatchNorm2d(32, momentum=0.3),
        nn.ReLU(inplace=True),
        nn.Conv2d(32, 64, 3, bias=False),
        nn.BatchNorm2d(64, momentum=0.3),
        nn.ReLU(inplace=True),
        nn.Flatten(),
        nn.LazyLinear(128, bias=False),
        nn.BatchNorm1d(128, momentum=0.3),
        nn.ReLU(inplace=True),
    ]


def _deep() -> list[nn.Module]:
    """As much as fits in 3 MB and answers in well under a millisecond."""
    return [
        *_conv(1, 32, kernel=5, stride=2),
        *_conv(32, 32),
        *_conv(32, 64, stride=2),
        Residual(*_conv(64, 64), *_conv(64, 64)[:-1]),
        *_conv(64, 160, stride=2),
        Residual(*_conv(160, 160), *_conv(160, 160)[:-1]),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
    ]


def _mlp(*widths: int) -> list[nn.Module]:
    return [nn.Flatten(), *(part for width in widths for part in (nn.LazyLinear(width), nn.ReLU()))]


def _tiny_cnn() -> list[nn.Module]:
    first = [nn.Conv2d(1, 16, 5), nn.ReLU(), nn.MaxPool2d(2)]
    return [*first, nn.Conv2d(16, 8, 3), nn.ReLU(), nn.MaxPool2d(4), *_mlp(32)]


def _arabic_cnn() -> list[nn.Module]:
    layers: list[nn.Module] = []
    for inputs, outputs in ((1, 16), (16, 32), (32, 64)):
        conv = nn.Conv2d(inputs, outputs, 3, padding=1)
        layers += [conv, nn.ReLU(), nn.MaxPool2d(2), nn.BatchNorm2d(outputs)]
    return [*layers, nn.Flatten(), nn.LazyLinear(256), nn.Dropout(0.2)]


def _glorot(network: Network) -> None:
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
            nn.init.xavier_uniform_(layer.weight)
            nn.init.zeros_(layer.bias)


def _small_normal(network: Network) -> None:
    for parameter in network.parameters():
        nn.init.normal_(parameter, std=0.05)


@dataclass(frozen=True)
class Design:
    layers: Callable[[], list[nn.Module]]
    initialise: Callable[[Network], None] = lambda _: None


DESIGNS: dict[NetworkName, Design] = {
    "swift": Design(_swift),
    "deep": Design(_deep),
    "deep-pair": Design(lambda: [Committee(_deep(), _deep())]),
    "mlp-40": Design(lambda: _mlp(40), _glorot),
    "mlp-128": Design(lambda: _mlp(128, 64)),
    "tiny-cnn": Design(_tiny_cnn, _small_normal),
    "arabic-cnn": Design(_arabic_cnn, _glorot),
}


def build_network(name: NetworkName, size: int, classes: int) -> Network:
    design = DESIGNS[name]
    network = Network(nn.Sequential(*design.layers()), size, classes)
    design.initialise(network)
    return network
