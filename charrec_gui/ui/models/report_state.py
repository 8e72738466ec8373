"""What the report page shows: a model, what it is judged on, and the report once it is ready."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from charrec_gui.analysis.evaluation import evaluate, recognizer_for
from charrec_gui.analysis.report import Report
from charrec_gui.recognition import Recognizer
from charrec_gui.ui.shell.jobs.worker import Worker
from training.datasets.library import known_sets, needs_download, open_set
from training.jobs import Job
from training.models.card import card_of
from training.models.lookup import SHIPPED, find_model
from training.runs.run import find_run


@dataclass(frozen=True)
class ReportRequest:
    model: str = SHIPPED
    data: str = ""
    split: str | None = None
    alphabet: str | None = None


class ReportState(QObject):
    model_changed = Signal()
    report_changed = Signal()

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.worker = worker
        self.request = ReportRequest()
        self.report: Report | None = None
        self.sets: list[str] = []
        self.alphabets: list[str] = []

    def open_model(self, name: str) -> None:
        """Starts with the first set that the model learned from and that needs no download."""
        self._set_report(None)
        card, known = card_of(find_model(name)), known_sets()
        own = () if name == SHIPPED else find_run(name).request.data
        offered = dict.fromkeys([*(info.name for info in known), *own])
        self.sets = [key for key in offered if not needs_download(key)]
        self.alphabets = list(card.alphabets)
        fitting = (info.name for info in known if set(info.labels) & set(card.labels))
        preferred = (*own, *(source.name for source in card.data), *fitting, *self.sets)
        self.request = ReportRequest(name, next(key for key in preferred if key in self.sets))
        self.model_changed.emit()
        self.change()

    def change(self, **fields: Any) -> None:
        """Judge again, with these fields of the request changed."""
        self.request = replace(self.request, **fields)
        self._set_report(None)
        self.worker.start(_evaluate(self.request), self._set_report)

    def _set_report(self, report: Report | None) -> None:
        self.report = report
        self.report_changed.emit()


def _evaluate(request: ReportRequest) -> Job[Report]:
    samples = yield from open_set(request.data)
    recognizer = recognizer_for(Recognizer(request.model), samples, request.alphabet)
    return (yield from evaluate(recognizer, samples, request.split))
