"""The choices that the window remembers. No Qt."""

import contextlib
from typing import Literal

import msgspec

from training.folders import home, write_whole

Theme = Literal["system", "light", "dark"]
Language = Literal["system", "en", "ar"]


class Preferences(msgspec.Struct):
    version: int = 1
    theme: Theme = "system"
    language: Language = "system"
    geometry: bytes = b""
    model: str = "shipped"
    alphabets: list[str] = []
    views: list[str] = []
    """The Draw page's views that are on: "heat", "inside" or "alphabet"."""
    data: list[str] = []
    recipe: str = ""

    @classmethod
    def load(cls) -> "Preferences":
        """They are a convenience, so a missing or damaged file gives the defaults."""
        try:
            return msgspec.json.decode((home() / "preferences.json").read_bytes(), type=cls)
        except (OSError, ValueError, RecursionError):
            return cls()

    def save(self) -> None:
        with contextlib.suppress(OSError):
            write_whole(home() / "preferences.json", msgspec.json.encode(self))
