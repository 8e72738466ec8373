"""Find a model by its name or path. A stored model lies in the folder of its run."""

from contextlib import suppress
from functools import cache
from pathlib import Path

import msgspec

from training.errors import CharrecError, describe
from training.folders import RESOURCES, home
from training.models.card import Card, card_of

SHIPPED = "shipped"
SHIPPED_PATH = RESOURCES / "models/shipped.onnx"
RUN_FORMAT_VERSION = 2
MODEL_FILE, RUN_FILE = "model.onnx", "run.json"


class RunHeader(msgspec.Struct):
    """The part of run.json that every version of the format has."""

    name: str
    version: int = 1

    def check_version(self) -> None:
        if self.version > RUN_FORMAT_VERSION:
            raise CharrecError("{} was made by a newer charrec: upgrade to use it", self.name)


def runs_folder() -> Path:
    return home() / "runs"


def find_model(name_or_path: str | Path | None) -> Path:
    if name_or_path is None or name_or_path == SHIPPED:
        return SHIPPED_PATH
    if Path(name_or_path).is_file():
        return Path(name_or_path)
    if stored := _stored_models().get(str(name_or_path)):
        run_header(stored.parent).check_version()
        return stored
    raise CharrecError("{} is neither a file nor the name of a model", name_or_path)


def model_names() -> list[str]:
    """The shipped model, then the newest first."""
    return [SHIPPED, *_stored_models()]


def run_header(folder: Path) -> RunHeader:
    try:
        return msgspec.json.decode((folder / RUN_FILE).read_bytes(), type=RunHeader)
    except (OSError, ValueError, RecursionError) as error:
        raise CharrecError("the run in {} is damaged: {}", folder, describe(error)) from error


@cache
def shipped_card() -> Card:
    return card_of(SHIPPED_PATH)


def _stored_models() -> dict[str, Path]:
    found = {}
    for model in sorted(runs_folder().glob(f"[!.]*/{MODEL_FILE}"), reverse=True):
        with suppress(CharrecError):  # The list of runs says what is wrong with it.
            found[run_header(model.parent).name] = model
    return found
