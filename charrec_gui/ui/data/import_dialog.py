"""Look at a user's files before they become a data set."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QWidget

from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.controls import STRETCH, button, column, label, panel, row
from charrec_gui.ui.widgets.sample_grid import SampleGrid
from charrec_gui.ui.widgets.table import Cell, Table
from charrec_gui.ui.widgets.translation import tr, translated
from training.datasets import importing
from training.datasets.importing import Adjustments
from training.datasets.readers import pixel_table
from training.datasets.samples import SampleSet, SetInfo
from training.jobs import Job, finish

_PREVIEW_SAMPLES = 200


class ImportDialog(QDialog):
    imported = Signal(str)

    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import {}").format(path.name))
        self.resize(820, 620)
        self._path = path
        self._labels_file: Path | None = None
        self.source: SampleSet | None = None
        self.banner, self._worker = Banner(), Worker(self)
        self._worker.failed.connect(self.banner.complain)
        self.finished.connect(self._worker.shut_down)

        self.name = QLineEdit(path.stem)
        self.labels = QLineEdit(placeholderText=tr("New names with commas between, or: arabic"))
        self.transpose, self.invert = QCheckBox(tr("Transpose")), QCheckBox(tr("Invert"))
        self.label_column = QLineEdit(placeholderText=tr("Found by itself; or first, last, a name"))
        self.label_column.setAccessibleName(tr("Label column"))
        self.transpose.setToolTip(tr("For pictures that look turned and mirrored."))
        self.invert.setToolTip(tr("Swaps dark and light."))
        self.summary = label(role="muted")
        self.classes = Table(tr("Classes"), [tr("Class"), tr("Count")])
        self.grid = SampleGrid(tr("Samples appear here"))
        self.keep = button(tr("Import"), self._keep, role="primary")
        self.keep.setDefault(True)

        form = QFormLayout()
        form.addRow(tr("Name"), self.name)
        form.addRow(tr("Labels"), self.labels)
        if path.name.lower().removesuffix(".gz").endswith(pixel_table.SUFFIXES):
            other_file = button(tr("Labels in a file…"), self._ask_for_labels)
            form.addRow(tr("Label column"), row(self.label_column, other_file))
        form.addRow("", row(self.transpose, self.invert, STRETCH))
        shown = row(panel(column(self.classes), 170), self.grid, grow=self.grid)
        actions = row(self.summary, STRETCH, button(tr("Cancel"), self.reject), self.keep)
        layout = column(self.banner, form, shown, JobBar(self._worker), actions, grow=shown)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)

        for change in (self.transpose.toggled, self.invert.toggled, self.labels.editingFinished):
            change.connect(self._preview)
        self.label_column.editingFinished.connect(self._read)
        self._worker.busy_changed.connect(
            lambda busy: self.keep.setDisabled(busy or not self.source)
        )
        self._read()

    def _changes(self) -> Adjustments:
        return Adjustments(self.transpose.isChecked(), self.invert.isChecked(), self.labels.text())

    def _ask_for_labels(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Labels"), (*pixel_table.SUFFIXES, ".txt")):
            self._labels_file = path
            self._read()

    def _read(self) -> None:
        self.source = None
        hints = pixel_table.Hints(self.label_column.text().strip() or None, self._labels_file)
        with self.banner.catching():
            self.keep.setEnabled(False)
            self._worker.start(importing.read_source(self._path, hints), self._take_source)

    def _take_source(self, source: SampleSet) -> None:
        self.source = source
        self.keep.setEnabled(True)
        self.summary.setText(translated(source.summary()))
        self._preview()

    def _preview(self) -> None:
        if not self.source:
            return
        with self.banner.catching():
            source, changes = self.source, self._changes()
            names = importing.new_labels(source.info.labels, changes.labels)
            self.classes.fill(
                (Cell(names[old], place), Cell(f"{count:,}", count))
                for place, (old, count) in enumerate(source.class_counts().items())
            )
            rows = np.unique(np.linspace(0, len(source) - 1, _PREVIEW_SAMPLES).astype(int))
            some = finish(importing.adjusted_part(source, changes, rows.tolist()))
            self.grid.show_samples(some, some.rows())

    def _keep(self) -> None:
        assert self.source
        with self.banner.catching():
            name = importing.free_name(self.name.text())
            self._worker.start(_stored(self.source, self._changes(), name), self._done)

    def _done(self, info: SetInfo) -> None:
        self.imported.emit(info.name)
        self.accept()


def _stored(source: SampleSet, changes: Adjustments, name: str) -> Job[SetInfo]:
    samples = yield from importing.adjusted(source, changes)
    return (yield from importing.keep(samples, name))
