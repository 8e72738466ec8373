"""What a model gets right and wrong on a set."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QTabWidget

from charrec_gui.analysis.evaluation import evaluate, recognizer_for
from charrec_gui.analysis.report import Report
from charrec_gui.analysis.report_html import save_page
from charrec_gui.recognition import Recognizer
from charrec_gui.ui.models.confusion_matrix import ConfusionMatrix
from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import controls, dialogs
from charrec_gui.ui.widgets.controls import STRETCH, button, chooser, column, label, panel, row
from charrec_gui.ui.widgets.pictures import save_as_png
from charrec_gui.ui.widgets.sample_grid import Caption, SampleGrid, verdict
from charrec_gui.ui.widgets.table import Cell, Table, share_cell
from charrec_gui.ui.widgets.translation import alphabet_title, set_title, tr, translated
from training.datasets.library import needs_download, open_set
from training.ink.glyph import Array
from training.jobs import Job
from training.models.card import card_of
from training.models.lookup import SHIPPED, find_model
from training.runs.run import find_run
from training.spreadsheet import save_table

_RANDOM_SAMPLES = 120


class ReportPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.report: Report | None = None
        self._model = SHIPPED
        self._judge, self._writer = self.new_worker(), self.new_worker()
        self.title, self.headline = label(role="title"), label(role="score", wrap=True)
        self.headline.setToolTip(
            tr("The interval holds the score to expect on more writing like this.")
        )
        self._details = label(role="muted", wrap=True)
        splits = {tr("Test"): None, tr("Training"): "train", tr("All splits"): "all"}
        self.sets, self.split = chooser(tr("Data")), chooser(tr("Split"), splits)
        self.alphabet = chooser(tr("Alphabet"))
        self.alphabet.setMinimumWidth(160)
        self.sets.setMinimumWidth(150)
        self.exports = controls.menu_button(tr("Export"), "export", self._export_actions())
        self.tabs = self._tabs()

        back = button(tr("Models"), lambda: workspace.go_to("models"), "back")
        top = row(back, self.title, STRETCH, self.sets, self.split, self.alphabet, self.exports)
        parts = (top, JobBar(self._judge), self.headline, self._details, self.tabs)
        self.lay_out(column(*parts, grow=self.tabs))
        for choice in (self.sets, self.split, self.alphabet):
            choice.activated.connect(self.judge)

    def open(self, name: str) -> None:
        """Start with the first set that the model learned from and that is here."""
        self._model = name
        self.title.setText(
            self.title.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 240)
        )
        with self.banner.catching():
            card = card_of(find_model(name))
            self.alphabet.clear()
            self.alphabet.addItem(tr("Default alphabets"), None)
            for alphabet in card.alphabets:
                self.alphabet.addItem(alphabet_title(alphabet), alphabet)
            own = () if name == SHIPPED else find_run(name).request.data
            sets = self.workspace.sets
            here = [key for key in dict.fromkeys([*sets, *own]) if not needs_download(key)]
            fitting = [key for key in sets if set(sets[key].labels) & set(card.labels)]
            liked = [*own, *(source.name for source in card.data), *fitting, *here]
            self.sets.clear()
            for key in here:
                self.sets.addItem(set_title(key) if key in sets else Path(key).name, key)
            self.sets.setCurrentIndex(next(here.index(key) for key in liked if key in here))
            self.judge()

    def judge(self) -> None:
        self.banner.hide()
        self._show(None)
        choices = (choice.currentData() for choice in (self.sets, self.split, self.alphabet))
        self._judge.start(_judged(self._model, *choices), self._show)

    def _tabs(self) -> QTabWidget:
        header = [
            tr("Label"),
            tr("Samples"),
            tr("Accuracy"),
            tr("Precision"),
            "F1",
            tr("Mistaken for"),
        ]
        self.classes, self.matrix = Table(tr("Classes"), header), ConfusionMatrix()
        self.classes.explain(2, tr("The share of this class's samples that are answered rightly."))
        self.classes.explain(3, tr("How often it is right when it gives this answer."))
        self.classes.explain(4, tr("Accuracy and precision in one figure."))
        self.cell_samples = SampleGrid(tr("Click a cell to see its samples"))
        self.mistakes = SampleGrid(tr("No mistakes"))
        self.random = SampleGrid("")
        self.matrix.cell_chosen.connect(self._show_cell)
        scrolled = QScrollArea(widgetResizable=True)
        scrolled.setWidget(self.matrix)
        confusion = row(scrolled, self.cell_samples)
        confusion.setStretch(0, 5)
        confusion.setStretch(1, 2)
        shuffle = row(button(tr("Shuffle"), self._shuffle, "shuffle"), STRETCH)
        tabs = QTabWidget()
        tabs.addTab(self.classes, tr("Classes"))
        tabs.addTab(panel(confusion), tr("Confusion matrix"))
        tabs.addTab(self.mistakes, tr("Most confident mistakes"))
        tabs.addTab(panel(column(self.random, shuffle)), tr("Random answers"))
        return tabs

    def _export_actions(self) -> dict[str, Callable[[], object]]:
        save = self._export
        return {
            tr("Whole report as HTML…"): lambda: save("report.html", save_page),
            tr("Classes as CSV…"): lambda: save(
                "classes.csv", lambda report, path: save_table(report.class_table(), path)
            ),
            tr("Confusion matrix as CSV…"): lambda: save(
                "confusion.csv", lambda report, path: save_table(report.confusion_table(), path)
            ),
            tr("Confusion matrix as PNG…"): self.banner.guarded(
                lambda: save_as_png(self.matrix, "confusion.png")
            ),
        }

    def _export(self, suggestion: str, write: Callable[[Report, Path], None]) -> None:
        report = self.report
        if report and (path := dialogs.ask_to_save(self, tr("Export"), suggestion)):
            self._writer.call(
                lambda: write(report, path),
                lambda _: self.workspace.announced.emit(tr("Saved {}").format(path.name)),
            )

    def _show(self, report: Report | None) -> None:
        self.report = report
        self.tabs.setEnabled(bool(report))
        self.exports.setEnabled(bool(report))
        self.headline.setText(translated(report.headline()) if report else "")
        self._details.setText(" ".join(map(translated, report.details())) if report else "")
        self.classes.fill(
            (
                Cell(record["label"], place),
                Cell(f"{record['samples']:,}", record["samples"]),
                *(share_cell(record[figure]) for figure in ("accuracy", "precision", "f1")),
                record["mistaken_for"],
            )
            for place, record in enumerate(report.classes() if report else [])
        )
        if not report:
            self.tabs.setCurrentIndex(0)
            return
        self.matrix.show_report(report)
        self._fill(self.cell_samples, report.rows[:0])
        self._fill(self.mistakes, report.confident_mistakes(len(report.rows)))
        self._shuffle()

    def _shuffle(self) -> None:
        assert self.report
        self._fill(self.random, self.report.random_answers(_RANDOM_SAMPLES))

    def _show_cell(self, truth: int, answered: int) -> None:
        assert self.report
        self._fill(self.cell_samples, self.report.cell(truth, answered))

    def _fill(self, grid: SampleGrid, places: Array) -> None:
        report = self.report
        assert report

        def caption(position: int) -> Caption:
            place = places[position]
            truth, answer = (report.labels[side[place]] for side in (report.truth, report.answered))
            return verdict(truth, answer, report.confidence[place])

        grid.show_samples(report.samples, report.rows[places], caption)


def _judged(model: str, data: str, split: str | None, alphabet: str | None) -> Job[Report]:
    samples = yield from open_set(data)
    return (
        yield from evaluate(recognizer_for(Recognizer(model), samples, alphabet), samples, split)
    )
