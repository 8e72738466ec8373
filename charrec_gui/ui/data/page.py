"""Get, import and make data sets, and look through them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QSizePolicy, QStackedWidget

from charrec_gui.ui.data.browser import Browser
from charrec_gui.ui.data.import_dialog import ImportDialog
from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets import controls, dialogs
from charrec_gui.ui.widgets.controls import STRETCH, button, centred, column, label, panel, row
from charrec_gui.ui.widgets.translation import set_title, tr
from training.datasets.catalogue import CATALOGUE
from training.datasets.exporting import export_set
from training.datasets.library import delete_set, needs_download, open_set
from training.datasets.readers import SUFFIXES
from training.datasets.samples import SampleSet, SetInfo
from training.datasets.storage import drawn, store
from training.ink.glyph import Glyph
from training.runs.run import slug

_KEY = Qt.ItemDataRole.UserRole


class DataPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        # Getting has a worker of its own, so that browsing another set does not cancel it.
        self._opener, self.getter = self.new_worker(), self.new_worker()
        self.sets = QListWidget()
        self.sets.setAccessibleName(tr("Data sets"))
        self.sets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.title, self.about = label(role="title"), label(role="muted", wrap=True)
        self.browser, self.job_bar = Browser(self), JobBar(self.getter)
        self.get = button("", self._get, "download", "primary")
        self.get.setAccessibleName(tr("Download"))
        self._waiting = centred(role="muted")
        self._views = QStackedWidget()
        offer = column(STRETCH, self._waiting, row(STRETCH, self.get, STRETCH), STRETCH, spacing=14)
        self._views.addWidget(panel(offer, card=True))
        self._views.addWidget(self.browser)

        choices = {tr("Folder of images…"): self._ask_for_folder, tr("File…"): self._ask_for_file}
        self.importer = controls.menu_button(tr("Import"), "import", choices)
        self.new = button(tr("New set"), partial(workspace.go_to, "teach", ""), "new")
        self.more = button(tr("Draw more"), lambda: workspace.go_to("teach", self._chosen()), "pen")
        forms = {tr("Image folders…"): "", tr("CSV…"): ".csv", tr("Strokes…"): ".jsonl"}
        exports = {text: partial(self._export, suffix) for text, suffix in forms.items()}
        self.export = controls.menu_button(tr("Export"), "export", exports)
        self.delete = button(tr("Delete…"), self._delete, "delete")
        heading = row(self.title, self.more, self.export, self.delete, grow=self.title)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setAcceptDrops(True)
        main = column(heading, self.about, self.job_bar, self._views, grow=self._views)
        self.lay_out(
            row(
                panel(column(self.sets, self.new, self.importer), 164), main, grow=main, spacing=GAP
            )
        )

        self.sets.currentRowChanged.connect(self._open_chosen)
        self.getter.busy_changed.connect(self.get.setDisabled)
        self._opener.failed.connect(lambda *_: self._waiting.clear())
        workspace.sets_changed.connect(self._list_if_shown)
        self._like: Glyph | None = None
        self._shown: tuple[SetInfo, bool] | None = None

    def showEvent(self, event: QShowEvent) -> None:
        self._list_sets()

    def open(self, glyph: Glyph) -> None:
        if self._views.currentWidget() is self.browser:
            self.browser.find_like(glyph)
        else:
            self._like = glyph

    def ask_for_import(self) -> None:
        self.importer.showMenu()

    def choose(self, key: str) -> None:
        self._list_sets()
        self.sets.setCurrentRow(list(self.workspace.sets).index(key))

    def import_path(self, path: Path) -> ImportDialog:
        dialog = ImportDialog(self, path)
        dialog.imported.connect(self._take_import)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()
        return dialog

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.import_path(Path(event.mimeData().urls()[0].toLocalFile()))

    def _chosen(self) -> str:
        return str(self.sets.currentItem().data(_KEY))

    def _list_if_shown(self) -> None:
        if self.isVisible():
            self._list_sets()

    def _list_sets(self) -> None:
        current = self._chosen() if self.sets.currentItem() else ""
        with QSignalBlocker(self.sets):
            self.sets.clear()
            for key, info in self.workspace.sets.items():
                size = tr("{:,} samples").format(info.samples)
                state = tr("not downloaded") if needs_download(key) else size
                item = QListWidgetItem(f"{set_title(key)}\n{state}", self.sets)
                item.setData(_KEY, key)
                item.setSizeHint(QSize(0, 2 * self.fontMetrics().height() + 22))
                if key == current or not self.sets.currentItem():
                    self.sets.setCurrentItem(item)
        if self._shown != self._state():
            self._open_chosen()

    def _state(self) -> tuple[SetInfo, bool]:
        return self.workspace.sets[self._chosen()], needs_download(self._chosen())

    def _open_chosen(self) -> None:
        key = self._chosen()
        self._shown = info, is_missing = self._state()
        is_drawn = info.description == drawn.DESCRIPTION
        self.title.setText(set_title(key))
        self.about.setText(". ".join(map(tr, filter(None, (info.description, info.credit)))))
        self.export.setEnabled(False)
        self.more.setVisible(is_drawn)
        self.delete.setEnabled(is_drawn or store.is_stored(key))
        self.browser.finder.cancel()
        self._views.setCurrentIndex(0)
        self.get.setVisible(is_missing)
        if is_missing:
            self._opener.cancel()
            offer = tr("{:,} samples in {} classes. This set is not on your computer yet.")
            self._waiting.setText(offer.format(info.samples, len(info.labels)))
            self.get.setText(tr("Get it ({} MB)").format(CATALOGUE[key].megabytes))
        elif not info.samples:
            self._opener.cancel()
            self._waiting.setText(tr("No drawings yet. Press Draw more to add some."))
        else:
            self._waiting.setText(tr("Opening…"))
            self._opener.start(open_set(key), self._browse)

    def _browse(self, samples: SampleSet) -> None:
        self._views.setCurrentWidget(self.browser)
        self.export.setEnabled(True)
        like, self._like = self._like, None
        self.browser.show_set(samples, like)

    def _get(self) -> None:
        self.banner.hide()
        self.getter.start(open_set(self._chosen()), lambda _: self.workspace.sets_changed.emit())

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, tr("One folder for each label")):
            self.import_path(Path(folder))

    def _ask_for_file(self) -> None:
        if path := dialogs.ask_to_open(self, tr("Data sets"), SUFFIXES):
            self.import_path(path)

    def _take_import(self, name: str) -> None:
        self.workspace.sets_changed.emit()
        self.choose(name)

    def _export(self, suffix: str) -> None:
        samples = self.browser.samples
        assert samples
        suggestion = slug(samples.info.name) + suffix
        if path := dialogs.ask_to_save(self, tr("Export the set"), suggestion):
            self.banner.hide()
            self.getter.start(
                export_set(samples, path),
                lambda _: self.workspace.announced.emit(tr("Saved {}").format(path.name)),
            )

    def _delete(self) -> None:
        name = self._chosen()
        question = tr("Delete charrec's copy of {}?").format(name)
        if self.more.isVisible():
            question = tr("Delete {} and all of its drawings for good?").format(set_title(name))
        if dialogs.confirm(self, question, tr("Delete")):
            self.sets.setCurrentRow(0)
            with self.banner.catching():
                delete_set(name)
            self.workspace.sets_changed.emit()
