"""Which model is meant. A name is not enough: runs are renamed, and resumed under their name."""

from pathlib import Path
from typing import NamedTuple

from training.models.lookup import find_model, model_names


class ModelRef(NamedTuple):
    name: str
    path: Path
    """Stays the same through a rename."""
    revision: tuple[int, int]
    """Changes whenever the file is written."""

    @classmethod
    def named(cls, name: str) -> "ModelRef":
        path = find_model(name)
        status = path.stat()
        return cls(name, path, (status.st_mtime_ns, status.st_size))

    def latest(self) -> "ModelRef | None":
        """The same model as it is now, or None if it has been deleted."""
        if not self.path.is_file():
            return None
        names = sorted(model_names(), key=lambda name: name != self.name)
        return ModelRef.named(
            next((name for name in names if find_model(name) == self.path), self.name)
        )
