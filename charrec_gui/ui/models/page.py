"""Every model and run: compare, use, rename, export, import, delete, and report."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QInputDialog, QPushButton, QTabWidget, QTextEdit

from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import dialogs
from charrec_gui.ui.widgets.commands import Keys
from charrec_gui.ui.widgets.controls import STRETCH, button, column, label, row
from charrec_gui.ui.widgets.curves import Curves
from charrec_gui.ui.widgets.table import Cell, Table, share_cell
from charrec_gui.ui.widgets.translation import set_title, tr, translated
from training.models.card import card_of
from training.models.lookup import SHIPPED, find_model
from training.runs.run import delete_run, find_run, rename_run, slug
from training.runs.summaries import Summary, card_lines, export_model, import_model, summaries


class ModelsPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.rows: list[Summary] = []
        self._states = {
            "built in": tr("built in"),
            "running": tr("running"),
            "finished": tr("finished"),
            "stopped": tr("stopped"),
            "failed": tr("failed"),
            "imported": tr("imported"),
            "damaged": tr("damaged"),
        }
        self._lister = self.new_worker()
        header = [tr("Name"), tr("State"), tr("Data"), tr("Recipe"), tr("Time"), tr("Test score")]
        self.table = Table(tr("Models"), header)
        for narrow in (1, 3, 4, 5):
            self.table.horizontalHeader().setSectionResizeMode(
                narrow, QHeaderView.ResizeMode.ResizeToContents
            )
        self.table.explain(5, tr("The share of right answers on samples that training never saw."))
        self.table.setMinimumHeight(190)
        self.curves = Curves(stacked=False, banner=self.banner)
        self.card = QTextEdit(readOnly=True)
        self.card.setAccessibleName(tr("Model card"))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.card, tr("Model card"))
        self.tabs.addTab(self.curves, tr("Curves"))

        self.use = self._action(tr("Use"), workspace.try_model, "draw", "primary")
        self.report = self._action(tr("Report"), partial(workspace.go_to, "report"), "report")
        self.resume = self._action(tr("Resume"), self._resume, "play")
        self.rename = self._action(tr("Rename…"), self._rename, "rename")
        self.export = self._action(tr("Export…"), self._export, "export")
        self.delete = self.command(tr("Delete…"), self._delete, Keys.Delete, "delete")
        self.importer = button(tr("Import…"), self._import, "import")
        actions = (
            self.use,
            self.report,
            self.resume,
            self.rename,
            self.export,
            self.delete.button(),
        )
        hint = label(
            tr("Select several runs, with Ctrl or Shift, to overlay their curves."), "muted"
        )
        content = column(row(*actions, STRETCH, self.importer), self.table, hint, self.tabs)
        content.setStretchFactor(self.table, 4)
        content.setStretchFactor(self.tabs, 5)
        self.lay_out(content)

        self.menus = {"edit": [self.delete]}
        self.table.itemSelectionChanged.connect(self._show_selection)
        self.table.activated.connect(self.use.click)
        workspace.models_changed.connect(self._refresh)
        self._show_selection()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def selected(self) -> list[Summary]:
        return [self.rows[record] for record in self.table.selected_records()]

    def _action(
        self, text: str, act: Callable[[str], object], symbol: str, role: str = ""
    ) -> QPushButton:
        """A button that acts on the one selected name."""

        def on_selected() -> None:
            with self.banner.catching():
                act(self.selected()[0].name)

        return button(text, on_selected, symbol, role)

    def _refresh(self) -> None:
        self._lister.call(summaries, self._list)

    def _list(self, rows: list[Summary]) -> None:
        if rows == self.rows:
            return
        # A run keeps its time of creation through a rename.
        wanted = {each.created for each in self.selected()}
        wanted = {each.created for each in rows} - {each.created for each in self.rows} or wanted
        self.table.clearSelection()
        self.rows, synthetic = rows, tr(" (synthetic)")
        self.table.fill(
            (
                each.name,
                self._states[each.state],
                ", ".join(map(set_title, each.data)),
                each.recipe,
                Cell(
                    tr("{:.1f} s").format(each.train_seconds) if each.train_seconds else "",
                    each.train_seconds or 0,
                ),
                share_cell(each.test_accuracy, synthetic * each.synthetic),
            )
            for each in rows
        )
        kept = [record for record, each in enumerate(rows) if each.created in wanted]
        self.table.select_records(
            kept if kept and len(kept) < len(rows) else [min(1, len(rows) - 1)]
        )

    def _show_selection(self) -> None:
        chosen = self.selected()
        one = chosen[0] if len(chosen) == 1 else None
        for action in (self.use, self.report, self.export):
            action.setEnabled(bool(one and one.model))
        changeable = [each.name != SHIPPED and each.state != "running" for each in chosen]
        self.rename.setEnabled(changeable == [True])
        self.delete.setEnabled(bool(changeable) and all(changeable))
        is_free = not self.workspace.trainer.running
        self.resume.setEnabled(bool(one and one.state in ("stopped", "failed")) and is_free)
        with self.banner.catching():
            runs = {
                each.name: find_run(each.name).history().steps for each in chosen if each.created
            }
            self.curves.show_runs({name: steps for name, steps in runs.items() if steps})
            card = one and one.model and card_of(find_model(one.name))
            lines = map(translated, card_lines(card)) if card else [tr("No model to show.")]
            self.card.setPlainText("\n".join(lines))
            self.tabs.setCurrentWidget(self.curves if any(runs.values()) else self.card)

    def _resume(self, name: str) -> None:
        self.workspace.trainer.start(find_run(name))
        self.workspace.go_to("train")

    def _rename(self, name: str) -> None:
        new_name, accepted = QInputDialog.getText(self, tr("Rename"), tr("New name"), text=name)
        if accepted:
            renamed = rename_run(find_run(name), new_name)
            if self.workspace.recognizer.name == name:
                self.workspace.use_model(renamed.name)
            self.workspace.models_changed.emit()

    def _export(self, name: str) -> None:
        if path := dialogs.ask_to_save(self, tr("Export the model"), f"{slug(name)}.onnx"):
            export_model(name, path)
            self.workspace.announced.emit(tr("Saved {}").format(path.name))

    def _import(self) -> None:
        if path := dialogs.ask_to_open(self, tr("ONNX models"), [".onnx"]):
            with self.banner.catching():
                import_model(path)
                self.workspace.models_changed.emit()

    def _delete(self) -> None:
        names = [each.name for each in self.selected()]
        question = tr("Delete {} for good?").format(", ".join(names))
        if dialogs.confirm(self, question, tr("Delete")):
            self.table.clearSelection()
            with self.banner.catching():
                for name in names:
                    delete_run(find_run(name))
            if self.workspace.recognizer.name in names:
                self.workspace.use_model(SHIPPED)
            self.workspace.models_changed.emit()
