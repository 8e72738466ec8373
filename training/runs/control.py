"""Pause and stop, asked of a run from another thread or a signal handler."""

import time
from dataclasses import dataclass
from typing import Literal

Command = Literal["pause", "continue", "stop"]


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
