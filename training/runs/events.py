"""What happens in a run, as JSON Lines. Live curves and past curves read the same file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from training import messages
from training.messages import Message


class _Event(msgspec.Struct, tag_field="event", tag=str.lower):
    pass


class Status(_Event):
    """Work before or after the training loop."""

    task: str
    done: int = 0
    total: int = 0


class Notice(_Event):
    """Something that was left out, added or changed, or that limits a score."""

    text: str


class Started(_Event):
    run: str
    device: str
    device_name: str
    device_note: str
    """Why a better device is not in use."""
    precision: str
    samples: int
    validation_samples: int
    parameters: int
    first_step: int
    steps: int
    epochs: float

    def device_text(self) -> str:
        why = f" ({self.device_note})" if self.device_note else ""
        return f"{self.device_name}, {self.precision}{why}"


class Step(_Event):
    """One point on the curves. Training figures are means since the last point."""

    step: int
    epoch: float
    seconds: float
    seconds_left: float
    loss: float
    accuracy: float
    validation_loss: float | None = None
    validation_accuracy: float | None = None


class Finished(_Event):
    model: str | None
    test_accuracy: float | None
    train_seconds: float
    validation_accuracy: float | None = None
    synthetic: bool = False
    """The scores were measured on generated drawings."""
    notes: list[str] = []
    """The texts of the run's notices."""

    def scores(self) -> list[str]:
        lines = []
        if self.test_accuracy is not None:
            lines.append(Message("{:.2%} right on the test samples", self.test_accuracy))
        if self.validation_accuracy is not None:
            lines.append(
                Message("{:.2%} right on the validation samples", self.validation_accuracy)
            )
        return [Message("{} (synthetic data)", line) if self.synthetic else line for line in lines]


class Stopped(Finished):
    """Ended early. The model, if there is one, is the best so far."""


class Failed(_Event):
    error: str


Event: TypeAlias = Status | Notice | Started | Step | Finished | Stopped | Failed


def append_event(path: Path, event: Event) -> None:
    # The line break comes first, so that a line cut off by a kill cannot swallow the next one.
    with path.open("ab") as file:
        file.write(b"\n" + msgspec.json.encode(as_record(event) | _templates(event)))


def as_record(event: Event) -> dict[str, Any]:
    """Ready for JSON, with messages in English."""
    record: dict[str, Any] = msgspec.to_builtins(event, enc_hook=str)
    return record


def _templates(event: Event) -> dict[str, Any]:
    """Stored beside the English texts, so that the window can translate them."""
    fields = msgspec.structs.asdict(event).items()
    found = {name: messages.to_json(text) for name, text in fields if isinstance(text, Message)}
    return {"templates": found} if found else {}


def _parse(line: bytes) -> Event:
    record = msgspec.json.decode(line, type=dict[str, Any])
    event: Event = msgspec.convert(record, Event)
    for name, stored in record.get("templates", {}).items():
        setattr(event, name, messages.from_json(stored))
    return event


@dataclass
class History:
    """A run's state, as far as its events have been read."""

    path: Path
    started: Started | None = None
    steps: list[Step] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    last: Event | None = None
    """The latest event that is not a notice."""
    _position: int = 0

    def catch_up(self) -> bool:
        """Read new events, and say whether there were any."""
        try:
            with self.path.open("rb") as file:
                file.seek(self._position)
                lines = file.readlines()
        except FileNotFoundError:
            return False
        has_news = False
        for line in lines:
            try:
                self._take(_parse(line))
                has_news = True
            except msgspec.DecodeError:
                if not line.endswith(b"\n"):
                    break  # Still being written.
            self._position += len(line)
        return has_news

    def _take(self, event: Event) -> None:
        if isinstance(event, Notice):
            self.notices.append(event.text)
            return
        self.last = event
        if isinstance(event, Started):
            self.started, self.notices = event, []
            self.steps = [point for point in self.steps if point.step <= event.first_step]
        elif isinstance(event, Step):
            self.steps.append(event)
