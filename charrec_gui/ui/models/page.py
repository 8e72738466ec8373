"""Every model and run: compare, use, rename, export, import, delete, and report."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QInputDialog, QSplitter

from charrec_gui.ui.models.details import DetailsView
from charrec_gui.ui.models.state import ModelsState
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.controls import STRETCH, column, row
from charrec_gui.ui.widgets.table import Cell, Table, share_cell
from charrec_gui.ui.widgets.translation import set_title, tr, translated
from training.durations import duration
from training.models.lookup import SHIPPED
from training.runs.run import delete_run, find_run, rename_run, slug
from training.runs.summaries import STATE_TITLES, Summary, export_model, import_model


class ModelsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.state = state = ModelsState(self.new_worker(), self.new_worker())
        self._table = _models_table()
        use = self._on_one(tr("Use"), self._use, "draw", _has_model)
        report = self._on_one(tr("Report"), self._report, "report", _has_model)
        resume = self._on_one(tr("Resume"), self._resume, "play", self._can_resume)
        rename = self._on_one(tr("Rename…"), self._rename, "rename", _can_rename)
        export = self._on_one(tr("Export…"), self._export, "export", _has_model)
        delete = self.command(tr("Delete…"), self._delete, Keys.Delete, "delete").when(
            lambda: state.selected and all(map(_can_delete, state.selected)),
            state.selection_changed,
        )
        add = self.command(tr("Import…"), self._import, symbol="import")
        self.menus = {"edit": [rename, delete]}

        others = (each.button() for each in (report, resume, rename, export, delete))
        parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=8)
        parts.addWidget(self._table)
        parts.addWidget(DetailsView(state, self.banner))
        parts.setSizes([1000, 2200])  # Only their ratio counts.
        buttons = row(use.button("primary"), *others, STRETCH, add.button())
        self.lay_out(column(buttons, parts, grow=parts))

        self._table.itemSelectionChanged.connect(self._select)
        self._table.activated.connect(use.trigger)
        state.rows_changed.connect(self._show_rows)
        state.selection_changed.connect(self._show_selection)
        workspace.models_changed.connect(state.refresh)
        workspace.trainer.changed.connect(resume.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.state.refresh()

    def _on_one(
        self,
        text: str,
        run: Callable[[Summary], object],
        symbol: str,
        applies: Callable[[Summary], object],
    ) -> Command:
        """A command for a single selected row."""
        state = self.state
        command = self.command(text, lambda: run(state.selected[0]), symbol=symbol)
        return command.when(lambda: state.single and applies(state.single), state.selection_changed)

    def _show_rows(self) -> None:
        with QSignalBlocker(self._table):
            self._table.fill(map(_cells, self.state.rows))

    def _show_selection(self) -> None:
        records = [self.state.rows.index(each) for each in self.state.selected]
        if records != self._table.selected_records():
            self._table.select_records(records)

    def _select(self) -> None:
        self.state.select(self.state.rows[record].id for record in self._table.selected_records())

    def _can_resume(self, run: Summary) -> bool:
        return run.state in ("stopped", "failed") and not self.workspace.trainer.running

    def _use(self, model: Summary) -> None:
        self.workspace.try_model(model.name)

    def _report(self, model: Summary) -> None:
        self.workspace.go_to("report", model.name)

    def _resume(self, run: Summary) -> None:
        self.workspace.trainer.start(find_run(run.id))
        self.workspace.go_to("train")

    def _rename(self, run: Summary) -> None:
        name, accepted = QInputDialog.getText(self, tr("Rename"), tr("New name"), text=run.name)
        if accepted:
            rename_run(find_run(run.id), name)
            self.workspace.models_changed.emit()

    def _export(self, model: Summary) -> None:
        if path := dialogs.ask_to_save(self, tr("Export the model"), f"{slug(model.name)}.onnx"):
            export_model(model.name, path)
            self.workspace.announced.emit(tr("Saved {}").format(path.name))

    def _import(self) -> None:
        if path := dialogs.ask_to_open(self, tr("ONNX models"), [".onnx"]):
            import_model(path)
            self.workspace.models_changed.emit()

    def _delete(self) -> None:
        runs = self.state.selected
        question = tr("Delete {} for good?").format(", ".join(run.name for run in runs))
        if not dialogs.confirm(self, question, tr("Delete")):
            return
        self.state.select(())
        try:
            for run in runs:
                delete_run(find_run(run.id))
        finally:
            self.workspace.models_changed.emit()


def _models_table() -> Table:
    header = [tr("Name"), tr("State"), tr("Data"), tr("Recipe"), tr("Time"), tr("Test score")]
    table = Table(tr("Models"), header)
    titles = table.horizontalHeader()
    for narrow in (1, 3, 4, 5):
        titles.setSectionResizeMode(narrow, QHeaderView.ResizeMode.ResizeToContents)
    table.explain(5, tr("The share of right answers on samples that training never saw."))
    table.setMinimumHeight(130)
    return table


def _cells(run: Summary) -> tuple[Cell | str, ...]:
    seconds = run.train_seconds or 0
    return (
        run.name,
        translated(STATE_TITLES[run.state]),
        ", ".join(map(set_title, run.data)),
        run.recipe,
        Cell(translated(duration(seconds)) if seconds else "", seconds),
        share_cell(run.test_accuracy, tr(" (synthetic)") if run.synthetic else ""),
    )


def _has_model(run: Summary) -> bool:
    return run.model is not None


def _can_delete(run: Summary) -> bool:
    return run.id != SHIPPED and run.state != "running"


def _can_rename(run: Summary) -> bool:
    return _can_delete(run) and not run.problem
