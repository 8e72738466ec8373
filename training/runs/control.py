"""What a run can be told: by a signal handler, or by the window through a pipe."""

import time
from dataclasses import dataclass
from typing import Literal, TypeAlias

import msgspec

from training.runs.recipe import Recipe
from training.runs.run import DeviceChoice

Command = Literal["pause", "continue", "stop"]


class Prepare(msgspec.Struct, tag=True):
    """A run like this may be started soon."""

    data: tuple[str, ...]
    recipe: Recipe
    device: DeviceChoice


class Start(msgspec.Struct, tag=True):
    folder: str


Order: TypeAlias = Prepare | Start | Command


def encode(order: Order) -> bytes:
    return msgspec.json.encode(order) + b"\n"


def decode(line: bytes) -> Order:
    order: Order = msgspec.json.decode(line, type=Order)
    return order


@dataclass
class Control:
    paused: bool = False
    stopping: bool = False

    def obey(self, command: str) -> None:
        self.paused = command == "pause"
        self.stopping |= command == "stop"

    def wait_while_paused(self) -> float:
        """Returns the seconds waited."""
        if not self.paused:
            return 0.0
        start = time.perf_counter()
        while self.paused:
            time.sleep(0.05)
        return time.perf_counter() - start
