"""A run is a folder: its request, recipe, plan, events, checkpoint and model."""

import itertools
import re
import shutil
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import msgspec

from training.errors import CharrecError
from training.folders import discard, staged, write_whole
from training.messages import Message
from training.models.card import MODEL_FILE_KIND, card_of
from training.models.lookup import (
    MODEL_FILE,
    RUN_FILE,
    RUN_FORMAT_VERSION,
    SHIPPED,
    SHIPPED_PATH,
    run_header,
    runs_folder,
)
from training.outputs import check_output
from training.runs.events import Failed, Finished, History, Stopped
from training.runs.plan import Plan, check_network
from training.runs.recipe import Recipe, load_recipe, save_recipe

if TYPE_CHECKING:
    from filelock import BaseFileLock

DeviceChoice = Literal["auto", "cpu", "cuda", "mps"]
RunState = Literal["running", "finished", "stopped", "failed", "imported", "damaged"]


class Request(msgspec.Struct, frozen=True, kw_only=True):
    version: int = RUN_FORMAT_VERSION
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
    problem: Message | None = None
    """Why it cannot be opened: it is damaged, or newer. Such a run can only be deleted."""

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
        return replace(self, request=msgspec.structs.replace(self.request, out=str(out.absolute())))

    def check_out(self) -> None:
        if self.request.out:
            check_output(
                Path(self.request.out), MODEL_FILE_KIND, (*self.request.data, self.base_path)
            )

    def check_resumable(self) -> None:
        if self.problem:
            raise CharrecError(self.problem)
        if self.state() in ("finished", "imported"):
            raise CharrecError("{} is finished: use --from to train it further", self.name)
        self.check_out()

    def recipe(self) -> Recipe:
        """As the user chose it."""
        return load_recipe(self.folder / "recipe.toml")

    def plan(self) -> Plan | None:
        """What is really trained. None before the data has been opened, and in version 1."""
        path = self.folder / "plan.toml"
        try:
            return msgspec.toml.decode(path.read_bytes(), type=Plan) if path.exists() else None
        except ValueError as error:
            raise CharrecError("the run in {} is damaged: {}", self.folder, error) from error

    def save_plan(self, plan: Plan) -> None:
        write_whole(self.folder / "plan.toml", msgspec.toml.encode(plan))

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
        if self.problem:
            return "damaged"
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
    runs = (_opened(folder) for folder in runs_folder().glob("[!.]*") if folder.is_dir())
    return sorted(runs, key=lambda run: run.request.created, reverse=True)


def find_run(name_or_folder: str) -> Run:
    if name_or_folder == SHIPPED:
        raise CharrecError("the shipped model cannot be changed")
    for run in list_runs():
        if name_or_folder in (run.name, run.folder.name):
            return run
    if not Path(name_or_folder, RUN_FILE).is_file():
        raise CharrecError("there is no run or model named {}", name_or_folder)
    run = _opened(Path(name_or_folder).absolute())
    if run.problem:  # Outside charrec's own folder it may be anything, so it must not be deleted.
        raise CharrecError(run.problem)
    return run


def create_run(
    data: Sequence[str],
    recipe: Recipe,
    *,
    device: DeviceChoice = "auto",
    start_from: Path | None = None,
    out: Path | None = None,
) -> Run:
    """Every training starts here, in the window and on the command line, adapting included."""
    from training.datasets.library import locate  # It would load every reader at start-up.

    located = tuple(dict.fromkeys(map(locate, data)))
    if out:
        check_output(out, MODEL_FILE_KIND, (*located, start_from))
    if start_from:
        start_from = (
            _before_adapting(start_from, located) if recipe.keep_labels is True else start_from
        )
        card_of(start_from).network()
    elif network := recipe.chosen_network():
        check_network(network, recipe.framing.size, classes=2)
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


def _before_adapting(model: Path, data: tuple[str, ...]) -> Path:
    """Adapting again to the same data starts from the original, so that errors do not add up."""
    for run in list_runs():
        is_same = run.model_path.resolve() == model.resolve() and run.request.data == data
        if is_same and run.recipe().keep_labels is True:
            return run.base_path if run.base_path.exists() else SHIPPED_PATH
    return model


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
    if run.problem:
        raise CharrecError(run.problem)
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
    name = folder.name
    try:
        header = run_header(folder)
        name = header.name
        header.check_version()
        return Run(folder, msgspec.json.decode((folder / RUN_FILE).read_bytes(), type=Request))
    except CharrecError as error:
        problem = error.message
    except msgspec.DecodeError as error:
        problem = Message("the run in {} is damaged: {}", folder, error)
    changed = datetime.fromtimestamp(folder.stat().st_mtime, UTC)
    return Run(folder, Request(name=name, created=changed), problem)


def _save_request(folder: Path, request: Request) -> None:
    write_whole(folder / RUN_FILE, msgspec.json.encode(request))
