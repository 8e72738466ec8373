"""Models by name: the shipped one, those of runs, and imported files."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from training.errors import CharrecError, describe
from training.folders import write_whole
from training.messages import Message
from training.models.card import MODEL_FILE_KIND, card_of
from training.models.lookup import RUN_FORMAT_VERSION, SHIPPED, SHIPPED_PATH, find_model, run_header
from training.outputs import check_output
from training.runs.events import Finished
from training.runs.run import Request, Run, add_run, list_runs

STATE_TITLES = {
    "built in": Message("built in"),
    "running": Message("running"),
    "finished": Message("finished"),
    "stopped": Message("stopped"),
    "failed": Message("failed"),
    "imported": Message("imported"),
    "damaged": Message("damaged"),
    "newer": Message("needs a newer charrec"),
}


class Summary(msgspec.Struct, frozen=True):
    """One row of the list of models and runs."""

    id: str
    """The name of its folder, which a rename does not change. `find_run` takes it."""
    name: str
    state: str
    data: list[str]
    recipe: str = ""
    created: datetime | None = None
    model: str | None = None
    train_seconds: float | None = None
    test_accuracy: float | None = None
    synthetic: bool = False
    problem: str | None = None
    """Why it cannot be opened."""


def summaries() -> list[Summary]:
    """The shipped model, then the newest first."""
    shipped = _with_card(Summary(SHIPPED, SHIPPED, "built in", []), SHIPPED_PATH)
    return [shipped, *map(_summary, list_runs())]


def import_model(path: Path) -> Run:
    card_of(path)
    request = Request(name=path.stem, created=datetime.now(UTC))
    return add_run(request, lambda draft: shutil.copyfile(path, draft.model_path))


def export_model(name: str, target: Path) -> None:
    source = find_model(name)
    check_output(target, MODEL_FILE_KIND, [source])
    write_whole(target, source.read_bytes())


def _summary(run: Run) -> Summary:
    data = [Path(name).name for name in run.request.data]
    row = Summary(run.folder.name, run.name, run.state(), data, created=run.request.created)
    try:
        if run.problem:
            is_newer = run_header(run.folder).version > RUN_FORMAT_VERSION
            state = "newer" if is_newer else "damaged"
            return msgspec.structs.replace(row, state=state, problem=run.problem)
        return _with_results(row, run) if data else _with_card(row, run.model_path)
    except (CharrecError, OSError) as error:
        return msgspec.structs.replace(row, state="damaged", problem=describe(error))


def _with_results(row: Summary, run: Run) -> Summary:
    model = str(run.model_path) if run.model_path.exists() else None
    if model:
        card_of(run.model_path)  # Refuses a model that is damaged.
    row = msgspec.structs.replace(row, recipe=run.recipe().name, model=model)
    if not isinstance(end := run.history().last, Finished):
        return row
    return msgspec.structs.replace(
        row,
        train_seconds=end.train_seconds,
        test_accuracy=end.test_accuracy,
        synthetic=end.synthetic,
    )


def _with_card(row: Summary, model: Path) -> Summary:
    card = card_of(model)
    return msgspec.structs.replace(
        row,
        data=[source.name for source in card.data],
        recipe=card.recipe_name,
        model=str(model),
        train_seconds=card.train_seconds,
        test_accuracy=card.test_accuracy,
        synthetic=bool(card.data) and all(source.synthetic for source in card.data),
    )
