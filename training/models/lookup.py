"""Find a model by its name or path. A stored model lies in the folder of its run."""

from pathlib import Path

import msgspec

from training.errors import CharrecError
from training.folders import RESOURCES, home

SHIPPED = "shipped"
SHIPPED_PATH = RESOURCES / "models/shipped.onnx"
MODEL_FILE, RUN_FILE = "model.onnx", "run.json"


class _Named(msgspec.Struct):
    """The only part of run.json that a model needs. Every version of the format has it."""

    name: str


def runs_folder() -> Path:
    return home() / "runs"


def find_model(name_or_path: str | Path | None) -> Path:
    if name_or_path is None or name_or_path == SHIPPED:
        return SHIPPED_PATH
    if Path(name_or_path).is_file():
        return Path(name_or_path)
    if stored := _stored_models().get(str(name_or_path)):
        return stored
    raise CharrecError("{} is neither a file nor the name of a model", name_or_path)


def model_names() -> list[str]:
    """The shipped model, then the newest first."""
    return [SHIPPED, *_stored_models()]


def _stored_models() -> dict[str, Path]:
    found = {}
    for model in sorted(runs_folder().glob(f"[!.]*/{MODEL_FILE}"), reverse=True):
        try:
            named = msgspec.json.decode(model.with_name(RUN_FILE).read_bytes(), type=_Named)
        except (OSError, msgspec.DecodeError):
            continue  # The list of runs shows it as damaged.
        found[named.name] = model
    return found
