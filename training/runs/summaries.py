"""Models by name: the shipped one, those of runs, and imported files."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from training.errors import CharrecError
from training.folders import write_whole
from training.models.card import Card, card_of
from training.models.lookup import SHIPPED, SHIPPED_PATH, find_model
from training.runs.events import Finished
from training.runs.run import Request, Run, add_run, list_runs


class Summary(msgspec.Struct, frozen=True):
    """One row of the list of models and runs."""

    name: str
    state: str
    data: list[str]
    recipe: str
    created: datetime | None = None
    model: str | None = None
    train_seconds: float | None = None
    test_accuracy: float | None = None
    synthetic: bool = False


def summaries() -> list[Summary]:
    return [_from_card(SHIPPED, "built in", SHIPPED_PATH, None), *map(_summary, list_runs())]


def import_model(path: Path) -> Run:
    card_of(path)
    request = Request(name=path.stem, created=datetime.now(UTC))
    return add_run(request, lambda draft: shutil.copyfile(path, draft.model_path))


def export_model(name: str, target: Path) -> None:
    write_whole(target, find_model(name).read_bytes())


def _summary(run: Run) -> Summary:
    created, data = run.request.created, [Path(name).name for name in run.request.data]
    try:
        if run.problem:
            raise CharrecError(run.problem)
        if not data:
            return _from_card(run.name, run.state(), run.model_path, created)
        model = str(run.model_path) if run.model_path.exists() else None
        known = (run.name, run.state(), data, run.recipe().name, created, model)
    except (CharrecError, OSError):
        return Summary(run.name, "damaged", data, "", created)
    end = run.history().last
    if isinstance(end, Finished):
        return Summary(*known, end.train_seconds, end.test_accuracy, end.synthetic)
    return Summary(*known)


def _from_card(name: str, state: str, path: Path, created: datetime | None) -> Summary:
    card = card_of(path)
    return Summary(
        name,
        state,
        [source.name for source in card.data],
        card.recipe_name,
        created,
        str(path),
        card.train_seconds,
        card.test_accuracy,
        all(source.synthetic for source in card.data),
    )


def card_lines(card: Card) -> list[str]:
    """A card, for people to read."""
    lines = [
        f"Its labels: {' '.join(card.labels)}",
        f"Recipe {card.recipe_name}, trained in {card.train_seconds:.1f} s on {card.device}.",
        f"Sure from a confidence of {card.sure_above:.0%}.",
        "",
        "It learned from:",
    ]
    for source in card.data:
        size = f"{source.samples:,} samples"
        parts = [source.name, f"{size} (synthetic data)" if source.synthetic else size]
        if source.test_accuracy is not None:
            parts.append(f"{source.test_accuracy:.2%} right on the test samples")
        lines.append(" · ".join(filter(None, [*parts, source.credit])))
    if card.base_data:
        lines += ["", "It started from a model of:"]
        lines += (" · ".join(filter(None, (each.name, each.credit))) for each in card.base_data)
    if card.weaknesses:
        lines += ["", "Known weaknesses:", *card.weaknesses]
    return lines
