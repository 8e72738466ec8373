"""What every task provides."""

from abc import ABC, abstractmethod
from pathlib import Path

from torch import Tensor

from training.engine.devices import Device
from training.engine.networks import TorchNetwork
from training.jobs import Job
from training.models.card import Card
from training.runs.setup import Setup
from training.runs.splits import Splits


class Task(ABC):
    """The methods that take tensors run in every step, so they must never wait for the device."""

    updates_batch_norm = True

    def __init__(self, setup: Setup, device: Device) -> None:
        self.setup, self.plan, self.device = setup, setup.plan, device

    @abstractmethod
    def gather(self) -> Job[Splits]:
        """Each sample's frame and target."""

    @abstractmethod
    def build_network(self) -> TorchNetwork:
        """On the device, with the weights that training starts from."""

    @abstractmethod
    def inputs(self, frames: Tensor, augment: bool) -> Tensor:
        """From a batch of stored frames to what the network takes."""

    @abstractmethod
    def loss(self, inputs: Tensor, outputs: Tensor, targets: Tensor) -> Tensor:
        """The mean over the batch."""

    @abstractmethod
    def decode(self, outputs: Tensor) -> Tensor:
        """From the network's outputs to answers, in the form of targets."""

    @abstractmethod
    def count_right(self, answers: Tensor, targets: Tensor) -> tuple[Tensor, Tensor]:
        """The metric, as the number of right answers and the number that could be right."""

    @abstractmethod
    def export(self, network: TorchNetwork, splits: Splits, seconds: float, path: Path) -> Card:
        """Write the model, with a card whose scores are measured on what is written."""
