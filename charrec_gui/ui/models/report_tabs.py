"""The views of one report: classes, confusions, mistakes and random answers."""

from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from charrec_gui.analysis.confusions import fits_matrix, most_frequent
from charrec_gui.analysis.report import Report
from charrec_gui.ui.models.confusion_matrix import ConfusionMatrix
from charrec_gui.ui.widgets.controls import STRETCH, button, column, label, panel, row
from charrec_gui.ui.widgets.sample_grid import Caption, SampleGrid, verdict
from charrec_gui.ui.widgets.table import Cell, Table, share_cell
from charrec_gui.ui.widgets.translation import tr, translated
from training.ink.glyph import Array

_RANDOM_SAMPLES = 120


class ReportTabs(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self._report: Report | None = None
        figures = (tr("Samples"), tr("Accuracy"), tr("Precision"), "F1")
        self._classes = classes = Table(tr("Classes"), [tr("Label"), *figures, tr("Mistaken for")])
        classes.explain(2, tr("The share of this class's samples that are answered rightly."))
        classes.explain(3, tr("How often it is right when it gives this answer."))
        classes.explain(4, tr("Accuracy and precision in one figure."))
        self._confusions = QScrollArea(widgetResizable=True)
        self._cell_samples = SampleGrid(tr("Click a cell to see its samples"))
        self._mistakes, self._random = SampleGrid(tr("No mistakes")), SampleGrid("")
        confusions = row(self._confusions, self._cell_samples)
        confusions.setStretch(0, 5)
        confusions.setStretch(1, 2)
        shuffle = row(button(tr("Shuffle"), self._shuffle, "shuffle"), STRETCH)
        self.addTab(classes, tr("Classes"))
        self.addTab(panel(confusions), tr("Confusions"))
        self.addTab(self._mistakes, tr("Most confident mistakes"))
        self.addTab(panel(column(self._random, shuffle)), tr("Random answers"))

    def show_report(self, report: Report) -> None:
        self._report = report
        self._classes.fill(
            (
                Cell(record["label"], index),
                _count_cell(record["samples"]),
                *(share_cell(record[figure]) for figure in ("accuracy", "precision", "f1")),
                record["mistaken_for"],
            )
            for index, record in enumerate(report.classes())
        )
        if fits_matrix(report):
            self._confusions.setWidget(matrix := ConfusionMatrix(report))
            matrix.cell_chosen.connect(self._show_cell)
        else:
            self._confusions.setWidget(self._confusion_list(report))
        self._fill(self._cell_samples, report.rows[:0])
        self._fill(self._mistakes, report.confident_mistakes(len(report.rows)))
        self._shuffle()

    def _confusion_list(self, report: Report) -> QWidget:
        (truths, answers, counts), note = most_frequent(report)
        labels = report.labels
        table = Table(tr("Confusions"), [tr("True label"), tr("Answer"), tr("Samples")])
        table.setSelectionMode(Table.SelectionMode.SingleSelection)
        table.fill(
            (labels[truth], labels[answer], _count_cell(count))
            for truth, answer, count in zip(truths, answers, counts, strict=True)
        )

        def show_selected() -> None:
            for record in table.selected_records():
                self._show_cell(truths[record], answers[record])

        table.itemSelectionChanged.connect(show_selected)
        return panel(column(label(translated(note), "muted", wrap=True), table))

    def _shuffle(self) -> None:
        assert self._report
        self._fill(self._random, self._report.random_answers(_RANDOM_SAMPLES))

    def _show_cell(self, truth: int, answered: int) -> None:
        assert self._report
        self._fill(self._cell_samples, self._report.cell(truth, answered))

    def _fill(self, grid: SampleGrid, indices: Array) -> None:
        """`indices` count the samples that were judged, as the report's arrays do."""
        report = self._report
        assert report

        def caption(position: int) -> Caption:
            index = indices[position]
            truth, answer = report.truth[index], report.answered[index]
            return verdict(report.labels[truth], report.labels[answer], report.confidence[index])

        grid.show_samples(report.samples, report.rows[indices], caption)


def _count_cell(count: int) -> Cell:
    return Cell(f"{count:,}", count)
