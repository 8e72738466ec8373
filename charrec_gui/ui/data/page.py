"""Get, import, export and delete data sets, and look through them."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QSizePolicy, QStackedWidget

from charrec_gui.ui.data.browser import Browser
from charrec_gui.ui.data.browser_state import BrowserState
from charrec_gui.ui.data.import_dialog import ImportDialog
from charrec_gui.ui.data.selection import SetSelection
from charrec_gui.ui.data.set_list import SetList
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import controls, dialogs
from charrec_gui.ui.widgets.controls import STRETCH, button, centred, column, label, panel, row
from charrec_gui.ui.widgets.translation import set_title, tr, translated
from training.datasets.catalogue import CATALOGUE
from training.datasets.exporting import export_set
from training.datasets.library import delete_set, open_set
from training.datasets.readers.formats import SUFFIXES
from training.datasets.samples import SampleSet
from training.datasets.storage import drawn
from training.errors import CharrecError
from training.ink.glyph import Glyph
from training.runs.run import slug


class DataPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.setAcceptDrops(True)
        opener = self.new_worker()
        self.selection = selection = SetSelection(workspace, opener)
        self.state = BrowserState(workspace, self.new_worker())
        self._like: Glyph | None = None
        self._browser = Browser(self, self.state)
        self.download = self.command(tr("Download"), self._start_download, symbol="download")
        self.download.when(self._can_download, selection.listed, workspace.tasks.changed)
        self._delete = self.command(tr("Delete…"), self._delete_set, symbol="delete")
        self._delete.when(lambda: selection.chosen.can_be_deleted, selection.listed)
        self.menus = {"edit": self._browser.edit_commands, "view": self._browser.view_commands}
        self._lay_out()

        selection.listed.connect(self._list_deleted)
        selection.closed.connect(self._show_chosen)
        selection.opened.connect(self._browse)
        opener.failed.connect(lambda message, _: self._waiting.setText(translated(message)))
        self.state.refined.connect(self.banner.hide)
        workspace.sets_changed.connect(self._refresh)
        workspace.tasks.changed.connect(self._refresh)  # A late Cancel leaves the set downloaded.

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def open(self, like: Glyph) -> None:
        """Put the samples that are most like this glyph first."""
        if self.state.samples is None:
            self._like = like
        else:
            self.state.refine(like=like)

    def take_over(self, old: "DataPage") -> None:
        self.selection.choose(old.selection.chosen.name)

    def ask_for_import(self) -> None:
        self._import.showMenu()

    def import_path(self, path: Path) -> ImportDialog:
        self.banner.hide()
        dialog = ImportDialog(self, path)
        dialog.imported.connect(self._show_new_set)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
        return dialog

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) > 1:
            advice = tr(
                "{} items were dropped, and none was imported. Drop the folder that holds them "
                "to make one set, or drop them one at a time."
            )
            self.banner.complain(advice.format(len(urls)))
        elif urls[0].isLocalFile():
            self.import_path(Path(urls[0].toLocalFile()))
        else:
            self.banner.complain(tr("That is not a file or folder on this computer."))

    def _lay_out(self) -> None:
        go_to = self.workspace.go_to
        sources = {tr("Folder of images…"): self._ask_for_folder, tr("File…"): self._ask_for_file}
        self._import = controls.menu_button(tr("Import"), "import", sources)
        self._restore = controls.menu_button(tr("Restore"), "undo", {})
        self._restore.setToolTip(tr("Brings back a drawn set that was deleted."))
        new = button(tr("New set"), partial(go_to, "teach", ""), "new")
        side = panel(
            column(SetList(self.selection, self._delete), new, self._import, self._restore), 164
        )

        self._title, self._about = label(role="title"), label(role="muted", wrap=True)
        self._title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._more = button(
            tr("Draw more"), lambda: go_to("teach", self.selection.chosen.name), "pen"
        )
        forms = {tr("Image folders…"): "", tr("CSV…"): ".csv", tr("Strokes…"): ".jsonl"}
        exports = {
            text: self.banner.guarded(partial(self._export_set, suffix))
            for text, suffix in forms.items()
        }
        self._export = controls.menu_button(tr("Export"), "export", exports)
        heading = row(
            self._title, self._more, self._export, self._delete.button(), grow=self._title
        )

        self._waiting, self._get_button = centred(role="muted"), self.download.button("primary")
        get = row(STRETCH, self._get_button, STRETCH)
        offer = column(STRETCH, self._waiting, get, STRETCH, spacing=14)
        self._views = QStackedWidget()
        self._views.addWidget(panel(offer, card=True))
        self._views.addWidget(self._browser)
        main = column(heading, self._about, self._views, grow=self._views)
        self.lay_out(row(side, main, grow=main, spacing=GAP))

    def _refresh(self) -> None:
        if self.isVisible():
            self.selection.refresh()
            self.state.refresh()

    def _show_chosen(self) -> None:
        entry = self.selection.chosen
        info = entry.info
        self.state.open(None)
        if self._title.text() != set_title(info.name):
            self.banner.hide()  # It was about the set that was shown before.
        self._title.setText(set_title(info.name))
        self._about.setText(". ".join(map(tr, filter(None, (info.description, info.credit)))))
        self._export.setEnabled(False)
        self._more.setVisible(entry.is_drawn)
        self._views.setCurrentIndex(0)
        self._get_button.setVisible(entry.needs_download)
        if entry.needs_download:
            offer = tr("{:,} samples in {} classes. This set is not on your computer yet.")
            self._waiting.setText(offer.format(info.samples, len(info.labels)))
            self.download.setText(tr("Get it ({} MB)").format(CATALOGUE[info.name].megabytes))
        elif info.samples:
            self._waiting.setText(tr("Opening…"))
        else:
            self._waiting.setText(tr("No drawings yet. Press Draw more to add some."))

    def _browse(self, samples: SampleSet) -> None:
        self._views.setCurrentWidget(self._browser)
        self._export.setEnabled(True)
        self.state.open(samples)
        like, self._like = self._like, None
        if like is not None:
            self.state.refine(like=like)

    def _show_new_set(self, name: str) -> None:
        self.selection.choose(name)
        self.workspace.sets_changed.emit()

    def _can_download(self) -> bool:
        entry = self.selection.chosen
        return entry.needs_download and not self.workspace.tasks.is_running(entry.name)

    def _start_download(self) -> None:
        name, workspace = self.selection.chosen.name, self.workspace
        title = tr("Getting {}").format(name)
        workspace.tasks.start(name, title, open_set(name), lambda _: workspace.sets_changed.emit())

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("One folder for each label")):
            self.import_path(Path(folder))

    def _ask_for_file(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Data sets"), SUFFIXES):
            self.import_path(path)

    def _export_set(self, suffix: str) -> None:
        samples, workspace = self.state.samples, self.workspace
        assert samples is not None
        if path := dialogs.ask_to_save(
            self, tr("Export the set"), slug(samples.info.name) + suffix
        ):
            workspace.tasks.start(
                path,
                tr("Exporting {}").format(path.name),
                export_set(samples, path),
                lambda _: workspace.announced.emit(tr("Saved {}").format(path.name)),
            )

    def _delete_set(self) -> None:
        entry = self.selection.chosen
        question = tr("Delete charrec's copy of {}?")
        if entry.is_drawn:
            question = tr("Delete {}? Restore, below the list of sets, can bring it back.")
        if dialogs.confirm(self, question.format(set_title(entry.name)), tr("Delete")):
            self.selection.choose(next(iter(self.selection.entries)))  # This closes its files.
            delete_set(entry.name)
            self.workspace.sets_changed.emit()

    def _list_deleted(self) -> None:
        menu = self._restore.menu()
        menu.clear()
        try:
            deleted = drawn.deleted_sets()
        except CharrecError:  # The database is damaged. Opening any set reports that.
            deleted = []
        for each in deleted:
            when = datetime.fromisoformat(each.deleted).replace(tzinfo=UTC).astimezone()
            size = tr("{:,} samples").format(each.samples)
            text = f"{controls.plain(set_title(each.name))} · {size} · {when:%Y-%m-%d %H:%M}"
            menu.addAction(text, self.banner.guarded(partial(self._restore_set, each)))
        self._restore.setVisible(bool(deleted))

    def _restore_set(self, deleted: drawn.DeletedSet) -> None:
        name = drawn.restore(deleted.name, deleted.id)
        self._show_new_set(name)
        self.workspace.announced.emit(tr("Restored as {}").format(set_title(name)))
