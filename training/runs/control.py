"""What a run can be told, by a signal handler or by the window, and how it reports a failure."""

import time
from dataclasses import dataclass
from typing import Literal, TypeAlias

import msgspec

from training import messages
from training.messages import Message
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


def encode_failure(error: str) -> bytes:
    """A line for the trainer's stderr. It keeps the template, so the window can translate it."""
    return b"\n" + msgspec.json.encode(messages.to_json(Message("{}", error))) + b"\n"


def decode_failure(line: str) -> str:
    """Any other line, such as the end of a traceback, comes back as it is."""
    try:
        error: str = messages.from_json(msgspec.json.decode(line, type=list))
    except msgspec.DecodeError:
        return line
    return error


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
