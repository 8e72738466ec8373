"""A set's splits and classes with their counts, to filter by."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.widgets.controls import chooser, column, explained
from charrec_gui.ui.widgets.table import Cell, Table
from charrec_gui.ui.widgets.translation import tr
from training.datasets.samples import SampleSet


class ClassList(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._samples: SampleSet | None = None
        self._labels: list[str | None] = [None]
        splits = {tr("All splits"): "all", tr("Training"): "train", tr("Test"): "test"}
        self.split = explained(
            chooser(tr("Split"), splits),
            tr("A model learns from one split, and is scored on the other."),
        )
        self.table = Table(tr("Classes"), [tr("Class"), tr("Count")])
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.setLayout(column(self.split, self.table))
        self.split.currentIndexChanged.connect(lambda: self._count(self.label))
        self.split.currentIndexChanged.connect(self.changed)
        self.table.itemSelectionChanged.connect(self.changed)

    @property
    def label(self) -> str | None:
        return self._labels[(self.table.selected_records() or [0])[0]]

    def show_set(self, samples: SampleSet, label: str | None = None) -> None:
        self._samples = samples
        self._count(label)

    def _count(self, label: str | None) -> None:
        counts = self._samples.class_counts(self.split.currentData()) if self._samples else {}
        self._labels = [None, *counts]
        records = [(tr("All"), sum(counts.values())), *counts.items()]
        with QSignalBlocker(self):
            self.table.fill(
                (Cell(text, place), Cell(f"{count:,}", count))
                for place, (text, count) in enumerate(records)
            )
            self.table.select_records([self._labels.index(label) if label in counts else 0])
