"""A set's splits and classes with their counts, to filter by."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.data.browser_state import BrowserState
from charrec_gui.ui.widgets.controls import chooser, column, explained, show_value
from charrec_gui.ui.widgets.table import Cell, Table
from charrec_gui.ui.widgets.translation import tr
from training.datasets.samples import SampleSet


class ClassList(QWidget):
    def __init__(self, state: BrowserState) -> None:
        super().__init__()
        self._state = state
        self._counted: tuple[SampleSet, str] | None = None
        self._labels: list[str | None] = [None]
        splits = {
            tr("All splits"): "all",
            tr("Training"): "train",
            tr("Validation"): "validation",
            tr("Test"): "test",
        }
        self._split = explained(
            chooser(tr("Split"), splits),
            tr("A model learns from the training split, and is scored on the others."),
        )
        self._table = Table(tr("Classes"), [tr("Class"), tr("Count")])
        self._table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.setLayout(column(self._split, self._table))
        self._split.activated.connect(lambda: state.refine(split=self._split.currentData()))
        self._table.itemSelectionChanged.connect(self._take_class)
        state.changed.connect(self._show)

    def _take_class(self) -> None:
        self._state.refine(label=self._labels[(self._table.selected_records() or [0])[0]])

    def _show(self) -> None:
        samples, search = self._state.samples, self._state.search
        if samples is None:
            self._counted = None
            return
        show_value(self._split, search.split)
        with QSignalBlocker(self._table):
            if self._counted != (samples, search.split):
                self._counted = samples, search.split
                counts = samples.class_counts(search.split)
                self._labels = [None, *counts]
                records = [(tr("All"), sum(counts.values())), *counts.items()]
                self._table.fill(
                    (Cell(text, index), Cell(f"{count:,}", count))
                    for index, (text, count) in enumerate(records)
                )
            self._table.select_records([self._labels.index(search.label)])
