"""What the Models page shows: the list, the selection, and the details of what is selected."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from charrec_gui.ui.shell.jobs.worker import Worker
from training.errors import CharrecError, describe
from training.models.card import Card, card_of
from training.runs.comparison import Difference, differences
from training.runs.events import Step
from training.runs.run import find_run
from training.runs.summaries import Summary, summaries


class Details(NamedTuple):
    rows: Sequence[Summary] = ()
    card: Card | None = None
    curves: dict[str, list[Step]] = {}  # noqa: RUF012  Never changed.
    differences: Sequence[Difference] = ()
    problem: str = ""


class ModelsState(QObject):
    rows_changed = Signal()
    selection_changed = Signal()
    details_changed = Signal()

    def __init__(self, list_worker: Worker, details_worker: Worker) -> None:
        super().__init__(list_worker)
        self._list_worker, self._details_worker = list_worker, details_worker
        self.rows: list[Summary] = []
        self.selected: list[Summary] = []
        self.details = Details()

    @property
    def single(self) -> Summary | None:
        return self.selected[0] if len(self.selected) == 1 else None

    def refresh(self) -> None:
        self._list_worker.call(summaries, self._set_rows)

    def select(self, ids: Iterable[str]) -> None:
        wanted = set(ids)
        self.selected = [row for row in self.rows if row.id in wanted]
        self.selection_changed.emit()
        self._details_worker.call(partial(_details_of, self.selected), self._set_details)

    def _set_rows(self, rows: list[Summary]) -> None:
        """Selects a run that has just appeared, or else keeps the selection."""
        if rows == self.rows:
            return
        known = {row.id for row in self.rows}
        new = [row for row in rows[1:] if row.id not in known]
        kept = [row for row in rows if row.id in {each.id for each in self.selected}]
        self.rows = rows
        self.rows_changed.emit()
        self.select(row.id for row in new[:1] or kept or rows[1:2] or rows)

    def _set_details(self, details: Details) -> None:
        self.details = details
        self.details_changed.emit()


def _details_of(rows: list[Summary]) -> Details:
    if problems := [row.problem for row in rows if row.problem]:
        return Details(rows, problem=problems[0])
    try:
        curves = {row.name: find_run(row.id).history().steps for row in rows if row.created}
        return Details(
            rows,
            card_of(Path(rows[0].model)) if len(rows) == 1 and rows[0].model else None,
            {name: steps for name, steps in curves.items() if steps},
            differences(rows) if len(rows) > 1 else (),
        )
    except (CharrecError, OSError) as error:
        return Details(rows, problem=describe(error))
