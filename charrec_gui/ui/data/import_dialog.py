"""Look at a user's files, and at how they will be read, before they become a data set."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QFrame,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from charrec_gui.ui.data.import_dialog_choices import ChoiceForm
from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.controls import STRETCH, button, column, explained, label, panel, row
from charrec_gui.ui.widgets.sample_grid import SampleGrid
from charrec_gui.ui.widgets.table import Cell, Table
from charrec_gui.ui.widgets.translation import tr, translated
from training.datasets import importing
from training.datasets.importing import Adjustments, Outcome
from training.datasets.labels import new_labels
from training.datasets.readers import label_table
from training.datasets.samples import SampleSet, SetInfo
from training.jobs import Job, finish

_PREVIEW_SAMPLES = 200


class ImportDialog(QDialog):
    imported = Signal(str)

    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import {}").format(path.name))
        self.resize(940, 620)
        self._path = path
        self._samples: SampleSet | None = None
        self._banner, self._worker = Banner(), Worker(self)
        self._worker.failed.connect(self._banner.complain)
        self.finished.connect(self._worker.shut_down)

        self._summary = label(role="muted")
        self._classes = Table(tr("Classes"), [tr("Class"), tr("Count"), tr("Was")])
        self._classes.hideColumn(2)
        self._grid = SampleGrid(tr("Samples appear here"))
        self._keep_button = button(tr("Import"), self._keep, role="primary")
        self._keep_button.setDefault(True)
        classes = panel(column(self._classes), 190)
        shown = row(self._settings(), classes, self._grid, grow=self._grid)
        cancel = button(tr("Cancel"), self.reject)
        actions = row(self._summary, STRETCH, cancel, self._keep_button)
        layout = column(self._banner, shown, JobBar(self._worker), actions, grow=shown)
        layout.setContentsMargins(16, 16, 16, 16)
        self.setLayout(layout)

        for change in (self._transpose.toggled, self._invert.toggled, self._labels.editingFinished):
            change.connect(self._preview)
        # Queued, because reading again replaces the control that sends the signal.
        self._choices.changed.connect(self._read, Qt.ConnectionType.QueuedConnection)
        self._worker.busy_changed.connect(
            lambda busy: self._keep_button.setDisabled(busy or self._samples is None)
        )
        self._read()

    def _settings(self) -> QWidget:
        self._name = QLineEdit(self._path.stem)
        self._name.setAccessibleName(tr("Name"))
        self._labels = QLineEdit(placeholderText=tr("arabic, or old=new with commas between"))
        self._labels.setAccessibleName(tr("Rename classes"))
        self._transpose = explained(
            QCheckBox(tr("Transpose")), tr("For pictures that look turned and mirrored.")
        )
        self._invert = explained(QCheckBox(tr("Invert")), tr("Swaps dark and light."))
        self._choices, self._notes = ChoiceForm(), label(role="muted", wrap=True)
        self._notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._labels_file = button(tr("Labels in a file…"), self._ask_for_labels)

        form = QFormLayout()
        form.addRow(tr("Name"), self._name)
        form.addRow(tr("Rename classes"), self._labels)
        switches = row(self._transpose, self._invert, STRETCH, self._labels_file)
        content = column(form, switches, self._choices, self._notes, STRETCH)
        content.setContentsMargins(0, 0, 8, 0)
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        area.setWidget(panel(content))
        area.setFixedWidth(400)
        return area

    def _changes(self) -> Adjustments:
        switches = self._transpose.isChecked(), self._invert.isChecked()
        return Adjustments(*switches, self._labels.text())

    def _ask_for_labels(self) -> None:
        suffixes = (*label_table.SUFFIXES, *label_table.JSON_SUFFIXES)
        if path := dialogs.ask_to_open(self, tr("Labels"), suffixes):
            self._choices.use_labels_file(path)

    def _read(self) -> None:
        self._samples = None
        self._banner.hide()
        self._summary.clear()
        self._classes.fill([])
        self._grid.clear()
        self._worker.start(importing.read_source(self._path, self._choices.choices), self._show)

    def _show(self, source: Outcome) -> None:
        description, self._samples = source
        self._choices.show_description(description)
        self._labels_file.setVisible(description.form in ("pictures", "table"))
        lines = dict.fromkeys((*description.outline(), *description.notes()))
        self._notes.setText("\n\n".join(map(translated, lines)))
        if self._samples is not None:
            self._keep_button.setEnabled(True)
            self._summary.setText(translated(self._samples.summary()))
            self._preview()
        elif description.question:
            self._banner.complain(tr("Please choose: {}").format(translated(description.question)))
        elif description.problem:
            self._banner.complain(description.problem.message)

    def _preview(self) -> None:
        if self._samples is None:
            return
        with self._banner.catching():
            samples, changes = self._samples, self._changes()
            names = new_labels(samples.info.labels, changes.labels)
            self._classes.setColumnHidden(2, not changes.labels)
            self._classes.fill(
                (Cell(names[old], index), Cell(f"{count:,}", count), Cell(old, index))
                for index, (old, count) in enumerate(samples.class_counts().items())
            )
            rows = np.unique(np.linspace(0, len(samples) - 1, _PREVIEW_SAMPLES).astype(int))
            some = finish(importing.adjusted_thumbnails(samples, changes, rows.tolist()))
            self._grid.show_samples(some, some.rows())

    def _keep(self) -> None:
        assert self._samples is not None
        with self._banner.catching():
            name = importing.free_name(self._name.text())
            self._worker.start(_stored(self._samples, self._changes(), name), self._done)

    def _done(self, info: SetInfo) -> None:
        self.imported.emit(info.name)
        self.accept()


def _stored(source: SampleSet, changes: Adjustments, name: str) -> Job[SetInfo]:
    samples = yield from importing.adjusted(source, changes)
    return (yield from importing.keep(samples, name))
