"""Text for users, kept as a template and its arguments so that the window can translate it."""

from collections.abc import Iterable, Sequence
from numbers import Integral, Real
from typing import Any, Self, TypeAlias

Argument: TypeAlias = "str | int | float"


class Message(str):
    """The English text, which remembers how it was made: `Message("{} is missing", path)`.

    The template must be a literal, so that scripts/translate.py finds it. Joining or formatting
    a message gives a plain `str`, so pass it as an argument of another message instead.
    """

    template: str
    arguments: tuple[Argument, ...]

    def __new__(cls, template: str, *arguments: object) -> Self:
        values = tuple(map(_as_argument, arguments))
        message = super().__new__(cls, template.format(*values) if values else template)
        message.template, message.arguments = template, values
        return message

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.template, *self.arguments


def joined(separator: str, parts: Iterable[str]) -> Message:
    """Like `str.join`, but each part can still be translated. Empty parts are left out."""
    kept = [part for part in parts if part]
    return Message(separator.join(["{}"] * len(kept)), *kept)


def first_few(names: Sequence[str], most: int = 10, separator: str = " ") -> str:
    return separator.join([*names[:most], *["…"] * (len(names) > most)])


def to_json(value: Argument) -> Any:
    """A message as a list: its template, then its arguments."""
    if isinstance(value, Message):
        return [value.template, *map(to_json, value.arguments)]
    return value


def from_json(stored: Any) -> Any:
    return Message(stored[0], *map(from_json, stored[1:])) if isinstance(stored, list) else stored


def _as_argument(value: object) -> Argument:
    if isinstance(value, Message):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    message = getattr(value, "message", None)  # Of a CharrecError.
    return message if isinstance(message, Message) else str(value)
