"""One class for a square frame."""

from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.engine.augmentation import Augmenter
from training.engine.devices import Device
from training.engine.export import export_classifier, load_weights
from training.engine.networks import TorchNetwork
from training.engine.tasks.task import Task
from training.jobs import Job
from training.models.card import Card
from training.runs.setup import Setup
from training.runs.splits import Splits, gather


class Classification(Task):
    """A target is the index of a label. One past the last label marks a sample that has none."""

    def __init__(self, setup: Setup, device: Device) -> None:
        super().__init__(setup, device)
        plan = self.plan
        self.classes = len(plan.labels)
        self._augment = Augmenter(plan.augmentation, plan.framing.size, device.kind)
        # The probabilities wanted for each target. With no label, all answers are equally likely.
        wanted = torch.eye(self.classes + 1, self.classes) * (1 - plan.label_smoothing)
        wanted += (1 - wanted.sum(dim=1, keepdim=True)) / self.classes
        self._wanted = wanted.to(device.kind)

    def gather(self) -> Job[Splits]:
        return gather(self.setup)

    def build_network(self) -> TorchNetwork:
        network = TorchNetwork(self.plan.built_network(), self.plan.framing.size, self.classes)
        if self.setup.base_path and self.setup.base:
            load_weights(network, self.plan, self.setup.base_path, self.setup.base)
        if self.device.kind == "cpu":
            for layer in network.modules():
                if isinstance(layer, nn.Flatten):
                    layer.register_forward_pre_hook(_keep_gradient_channels_last)
        return network.to(self.device.kind, memory_format=self.device.layout)  # type: ignore[call-overload, no-any-return]

    def inputs(self, frames: Tensor, augment: bool) -> Tensor:
        inputs = frames[:, None].float().div_(255)
        if augment:
            inputs = self._augment(inputs)
        if self.device.layout == torch.channels_last:
            # With one channel, only the strides can say that a tensor is channels-last.
            inputs = inputs.squeeze(1).unsqueeze(3).permute(0, 3, 1, 2)
        return inputs

    def loss(self, inputs: Tensor, outputs: Tensor, targets: Tensor) -> Tensor:
        members = len(outputs) // len(targets)  # In training, an ensemble gives a batch for each.
        return functional.cross_entropy(outputs, self.wanted(inputs, targets).repeat(members, 1))

    def wanted(self, inputs: Tensor, targets: Tensor) -> Tensor:
        """The probabilities that the network should give."""
        return self._wanted[targets]

    def decode(self, outputs: Tensor) -> Tensor:
        return outputs.argmax(dim=1)

    def count_right(self, answers: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        targets = targets.repeat(len(answers) // len(targets))
        return (answers == targets).sum(), (targets < self.classes).sum()

    def export(self, network: TorchNetwork, splits: Splits, seconds: float, path: Path) -> Card:
        return export_classifier(network, self.setup, splits, seconds, self.device.name, path)


def _keep_gradient_channels_last(_: nn.Module, inputs: tuple[Tensor]) -> None:
    """Flatten passes its gradient back channels-first, which slows the layer before it tenfold."""
    if inputs[0].requires_grad and inputs[0].ndim == 4:
        inputs[0].register_hook(partial(Tensor.contiguous, memory_format=torch.channels_last))
