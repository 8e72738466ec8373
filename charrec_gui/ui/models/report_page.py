"""What a model gets right and wrong on a set."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMenu

from charrec_gui.analysis import report_exports
from charrec_gui.analysis.confusions import fits_matrix
from charrec_gui.ui.models.confusion_matrix import ConfusionMatrix
from charrec_gui.ui.models.report_state import ReportState
from charrec_gui.ui.models.report_tabs import ReportTabs
from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.jobs.worker import as_job
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.commands import Command
from charrec_gui.ui.widgets.controls import (
    STRETCH,
    button,
    chooser,
    column,
    label,
    panel,
    row,
    show_value,
)
from charrec_gui.ui.widgets.figures import FIGURE
from charrec_gui.ui.widgets.translation import alphabet_title, set_title, tr, translated
from training.outputs import FileKind, check_output

_TITLE_WIDTH = 240


class ReportPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.state = state = ReportState(self.new_worker())
        self._title, self._headline = label(role="title"), label(role="score", wrap=True)
        self._headline.setToolTip(
            tr("The interval holds the score to expect on more writing like this.")
        )
        self._details, self._tabs = label(role="muted", wrap=True), ReportTabs()
        self._sets = self._chooser("data", tr("Data"))
        self._split = self._chooser("split", tr("Split"))
        self._alphabet = self._chooser("alphabet", tr("Alphabet"))
        self._alphabet.setMinimumWidth(160)
        self._sets.setMinimumWidth(150)
        self._exports = button(tr("Export"), symbol="export")
        self._exports.setMenu(menu := QMenu(self._exports))
        menu.addActions(commands := self._export_commands())
        self.menus = {"file": commands}

        back = button(tr("Models"), lambda: workspace.go_to("models"), "back")
        choices = (self._sets, self._split, self._alphabet)
        top = row(back, self._title, STRETCH, *choices, self._exports)
        results = panel(column(self._headline, self._details, self._tabs, grow=self._tabs))
        self.lay_out(column(top, JobBar(state.worker), results, grow=results))
        state.model_changed.connect(self._show_model)
        state.report_changed.connect(self._show_report)
        self._show_report()

    def open(self, name: str) -> None:
        with self.banner.catching():
            self.state.open_model(name)

    def _chooser(self, field: str, title: str) -> QComboBox:
        box = chooser(title)
        box.activated.connect(lambda: self.state.change(**{field: box.currentData()}))
        return box

    def _export_commands(self) -> list[Command]:
        state, changed = self.state, self.state.report_changed
        commands = [
            self.command(text, partial(self._export, name, export)).when(
                lambda: state.report, changed
            )
            for text, name, export in (
                (tr("Whole report as HTML…"), "report.html", report_exports.HTML),
                (tr("Classes as CSV…"), "classes.csv", report_exports.CLASSES),
                (tr("Confusion matrix as CSV…"), "confusion.csv", report_exports.CONFUSION),
            )
        ]
        picture = self.command(tr("Confusion matrix as PNG or SVG…"), self._export_matrix)
        picture.when(lambda: state.report and fits_matrix(state.report), changed)
        return [*commands, picture]

    def _show_model(self) -> None:
        state, known = self.state, self.workspace.sets
        elide = self._title.fontMetrics().elidedText
        self._title.setText(elide(state.request.model, Qt.TextElideMode.ElideRight, _TITLE_WIDTH))
        sets = [(set_title(key) if key in known else Path(key).name, key) for key in state.sets]
        splits = [
            (tr("Test"), None),
            (tr("Validation"), "validation"),
            (tr("Training"), "train"),
            (tr("All splits"), "all"),
        ]
        alphabets = [(alphabet_title(name), name) for name in state.alphabets]
        _offer(self._sets, sets)
        _offer(self._split, splits)
        _offer(self._alphabet, [(tr("Default alphabets"), None), *alphabets])

    def _show_report(self) -> None:
        request, report = self.state.request, self.state.report
        show_value(self._sets, request.data)
        show_value(self._alphabet, request.alphabet)
        # A set with no test split is scored on another, and the choice must say which.
        show_value(self._split, report.split if report else request.split)
        self._exports.setEnabled(bool(report))
        self._tabs.setVisible(bool(report))
        self._headline.setText(translated(report.headline()) if report else "")
        self._details.setText(" ".join(map(translated, report.details())) if report else "")
        if report:
            self._tabs.show_report(report)

    def _ask_for_path(self, kind: FileKind, suggestion: str, *other_suffixes: str) -> Path | None:
        if path := dialogs.ask_to_save(self, tr("Export"), suggestion, *other_suffixes):
            check_output(path, kind, [self.state.request.data])
        return path

    def _export(self, suggestion: str, export: report_exports.Export) -> None:
        report = self.state.report
        if report and (path := self._ask_for_path(export.kind, suggestion)):
            title = tr("Exporting {}").format(path.name)
            job = as_job(partial(export.save, report, path))
            self.workspace.tasks.start(path, title, job, partial(self._announce, path))

    def _export_matrix(self) -> None:
        report = self.state.report
        if report and (path := self._ask_for_path(FIGURE, "confusion.png", ".svg")):
            title = tr("Confusion matrix: {} on {}").format(report.model, report.samples.info.name)
            ConfusionMatrix(report).save(title, path)
            self._announce(path)

    def _announce(self, path: Path, note: str | None = None) -> None:
        self.workspace.announced.emit(translated(note or tr("Saved {}").format(path.name)))


def _offer(box: QComboBox, choices: Iterable[tuple[str, object]]) -> None:
    box.clear()
    for title, value in choices:
        box.addItem(title, value)
