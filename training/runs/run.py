"""A run is a folder: its request, recipe, events, checkpoint and model."""

import itertools
import re
import shutil
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec

from training.datasets.library import locate
from training.errors import CharrecError
from training.folders import discard, staged, write_whole
from training.models.lookup import MODEL_FILE, RUN_FILE, SHIPPED, runs_folder
from training.runs.events import Failed, Finished, History, Stopped
from training.runs.recipe import Recipe, load_recipe, save_recipe

if TYPE_CHECKING:
    from filelock import BaseFileLock

FORMAT_VERSION = 1
DeviceChoice = Literal["auto", "cpu", "cuda", "mps"]
RunState = Literal["running", "finished", "stopped", "failed", "imported"]


class Request(msgspec.Struct, frozen=True, kw_only=True):
    version: int = FORMAT_VERSION
    name: str
    created: datetime
    data: tuple[str, ...] = ()
    """Empty for an imported model."""
    device: DeviceChoice = "auto"
    out: str | None = None


@dataclass(frozen=True)
class Run:
    folder: Path
    request: Request

    @property
    def name(self) -> str:
        return self.request.name

    @property
    def model_path(self) -> Path:
        return self.folder / MODEL_FILE

    @property
    def base_path(self) -> Path:
        """A copy of the model being fine-tuned, if there is one."""
        return self.folder / "base.onnx"

    @property
    def checkpoint_path(self) -> Path:
        return self.folder / "checkpoint.npz"

    @property
    def events_path(self) -> Path:
        return self.folder / "events.jsonl"

    def saving_to(self, out: Path | None) -> "Run":
        """The same run, which also copies its model to `out`, if that is given."""
        if out is None:
            return self
        return Run(self.folder, msgspec.structs.replace(self.request, out=str(out.absolute())))

    def recipe(self) -> Recipe:
        return load_recipe(self.folder / "recipe.toml")

    def history(self) -> History:
        history = History(self.events_path)
        history.catch_up()
        return history

    def claim(self) -> "BaseFileLock":
        """Hold this to work on the run. The system releases it when a process dies."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.folder / ".lock", timeout=0.2)
        try:
            lock.acquire()
        except Timeout:
            raise CharrecError("{} is still training", self.name) from None
        return lock

    def state(self) -> RunState:
        if not self.request.data:
            return "imported"
        last = self.history().last
        if isinstance(last, Failed):
            return "failed"
        if isinstance(last, Finished):
            return "stopped" if isinstance(last, Stopped) else "finished"
        try:
            self.claim().release()
        except CharrecError:
            return "running"
        except OSError:
            pass  # Nothing can be training in a read-only folder.
        return "stopped"


def list_runs() -> list[Run]:
    """Newest first."""
    runs = []
    for folder in runs_folder().glob("[!.]*"):
        try:
            runs.append(_opened(folder))
        except (OSError, msgspec.DecodeError):
            continue
    return sorted(runs, key=lambda run: run.request.created, reverse=True)


def find_run(name_or_folder: str) -> Run:
    if name_or_folder == SHIPPED:
        raise CharrecError("the shipped model cannot be changed")
    for run in list_runs():
        if name_or_folder in (run.name, run.folder.name):
            return run
    try:
        return _opened(Path(name_or_folder).absolute())
    except (OSError, msgspec.DecodeError):
        raise CharrecError("there is no run or model named {}", name_or_folder) from None


def create_run(
    data: Sequence[str],
    recipe: Recipe,
    *,
    device: DeviceChoice = "auto",
    start_from: Path | None = None,
    out: Path | None = None,
) -> Run:
    located = tuple(dict.fromkeys(map(locate, data)))
    request = Request(
        name=f"{'+'.join(Path(name).stem for name in located)}-{recipe.name}",
        created=datetime.now(UTC),
        data=located,
        device=device,
        out=str(out.absolute()) if out else None,
    )

    def fill(draft: Run) -> None:
        save_recipe(recipe, draft.folder / "recipe.toml")
        if start_from:
            shutil.copyfile(start_from, draft.base_path)

    return add_run(request, fill)


def add_run(request: Request, fill: Callable[[Run], object]) -> Run:
    """Make a run's folder appear whole, under a name that is still free."""
    with _naming():
        taken = {SHIPPED, *(run.name for run in list_runs())}
        names = (f"{request.name}-{number}" for number in itertools.count(2))
        name = next(name for name in itertools.chain([request.name], names) if name not in taken)
        request = msgspec.structs.replace(request, name=name)
        folder = runs_folder() / f"{request.created:%Y%m%d-%H%M%S-%f}-{slug(name)}"
        with staged(folder) as draft:
            draft.mkdir()
            _save_request(draft, request)
            fill(Run(draft, request))
    return Run(folder, request)


def slug(name: str) -> str:
    """A name is any text, so a file takes only its harmless characters."""
    return re.sub(r"\W+", "-", name)[:40].strip("-") or "model"


def rename_run(run: Run, name: str) -> Run:
    name = unicodedata.normalize("NFC", name.strip())
    if not name:
        raise CharrecError("a name cannot be empty")
    request = msgspec.structs.replace(run.request, name=name)
    with _naming():
        if name in {SHIPPED, *(other.name for other in list_runs() if other.folder != run.folder)}:
            raise CharrecError("the name {} is taken", name)
        _save_request(run.folder, request)
    return Run(run.folder, request)


def delete_run(run: Run) -> None:
    run.claim().release()
    discard(run.folder)


def _naming() -> "BaseFileLock":
    """Held while a name is chosen, so that two copies of charrec cannot take the same one."""
    from filelock import FileLock

    return FileLock(runs_folder() / ".lock")


def _opened(folder: Path) -> Run:
    return Run(folder, msgspec.json.decode((folder / RUN_FILE).read_bytes(), type=Request))


def _save_request(folder: Path, request: Request) -> None:
    write_whole(folder / RUN_FILE, msgspec.json.encode(request))
