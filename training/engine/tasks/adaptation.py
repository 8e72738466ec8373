"""Fit a classifier to one writer, and keep its answers on everyone else's writing."""

import copy

import torch
from torch import Tensor

from training.engine.networks import TorchNetwork
from training.engine.tasks.classification import Classification


class Adaptation(Classification):
    """Samples with no label are rehearsal: the base model's own answers are distilled on them."""

    updates_batch_norm = False  # Its statistics describe all writers, not just this one.

    def build_network(self) -> TorchNetwork:
        network = super().build_network()
        self._teacher = copy.deepcopy(network).eval()
        return network

    def wanted(self, inputs: Tensor, targets: Tensor) -> Tensor:
        with torch.no_grad():
            distilled = self._teacher(inputs).float().softmax(dim=1)
        is_rehearsal = targets[:, None] == self.classes
        return torch.where(is_rehearsal, distilled, super().wanted(inputs, targets))
