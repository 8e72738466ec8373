"""Get data sets and look through them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QFileDialog, QListWidget, QListWidgetItem, QStackedWidget

from charrec_gui.pages.browser import Browser
from charrec_gui.pages.page import Page
from charrec_gui.pages.workspace import Workspace
from charrec_gui.widgets import controls
from charrec_gui.widgets.controls import STRETCH, button, centred, column, label, panel, row
from charrec_gui.widgets.job_bar import JobBar
from training.data.catalogue import CATALOGUE
from training.data.library import needs_download, open_set
from training.data.readers import SUFFIXES
from training.data.samples import SampleSet

_KEY = Qt.ItemDataRole.UserRole


class DataPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        tr = self.tr
        # Getting has a worker of its own, so that browsing another set does not cancel it.
        self._opener, self.getter = self.new_worker(), self.new_worker()
        self.sets = QListWidget()
        self.sets.setAccessibleName(tr("Data sets"))
        self.sets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.title, self.about = label(role="title"), label(role="muted", wrap=True)
        self.browser, self.job_bar = Browser(workspace), JobBar(self.getter)
        self.get = button("", self._get, "download", "primary")
        self._waiting = centred(role="muted")
        self._views = QStackedWidget()
        offer = column(STRETCH, self._waiting, row(STRETCH, self.get, STRETCH), STRETCH, spacing=14)
        self._views.addWidget(panel(offer, card=True))
        self._views.addWidget(self.browser)

        choices = {tr("Folder of images…"): self._ask_for_folder, tr("File…"): self._ask_for_file}
        opener = controls.menu_button(tr("Open your own"), "folder-open-outline", choices)
        main = column(self.title, self.about, self.job_bar, self._views, grow=self._views)
        self.lay_out(row(panel(column(self.sets, opener), 176), main, grow=main, spacing=16))

        self.sets.currentRowChanged.connect(self._open_chosen)
        self.getter.busy_changed.connect(self.get.setDisabled)
        self._opener.failed.connect(self._waiting.setText)
        workspace.sets_changed.connect(self._list_sets)
        self._list_sets()
        self.sets.setCurrentRow(0)

    def choose(self, key: str) -> None:
        self.sets.setCurrentRow(list(self.workspace.sets).index(key))

    def open_path(self, path: Path) -> None:
        self.banner.hide()
        self.getter.start(open_set(str(path)), partial(self._take_path, path))

    def _chosen(self) -> str:
        return str(self.sets.currentItem().data(_KEY))

    def _list_sets(self) -> None:
        current = self.sets.currentRow()
        with QSignalBlocker(self.sets):
            self.sets.clear()
            for key, info in self.workspace.sets.items():
                size = self.tr("{:,} samples").format(info.samples)
                state = self.tr("not downloaded") if needs_download(key) else size
                item = QListWidgetItem(f"{info.name}\n{state}", self.sets)
                item.setData(_KEY, key)
                item.setSizeHint(QSize(0, 2 * self.fontMetrics().height() + 20))
            self.sets.setCurrentRow(current)
        if current >= 0 and self._views.currentWidget() is not self.browser:
            self._open_chosen()

    def _open_chosen(self) -> None:
        key = self._chosen()
        info, is_missing = self.workspace.sets[key], needs_download(key)
        self.title.setText(info.name)
        self.about.setText(". ".join(filter(None, (info.description, info.credit))) or key)
        self._views.setCurrentIndex(0)
        self.get.setVisible(is_missing)
        if is_missing:
            self._opener.cancel()
            offer = self.tr("{:,} samples in {} classes. This set is not on your computer yet.")
            self._waiting.setText(offer.format(info.samples, len(info.labels)))
            self.get.setText(self.tr("Get it ({} MB)").format(CATALOGUE[key].megabytes))
        else:
            self._waiting.setText(self.tr("Opening…"))
            self._opener.start(open_set(key), self._browse)

    def _browse(self, samples: SampleSet) -> None:
        self._views.setCurrentWidget(self.browser)
        self.browser.show_set(samples)

    def _get(self) -> None:
        self.banner.hide()
        self.getter.start(open_set(self._chosen()), lambda _: self.workspace.sets_changed.emit())

    def _ask_for_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("One folder for each label")):
            self.open_path(Path(folder))

    def _ask_for_file(self) -> None:
        if path := controls.ask_to_open(self, self.tr("Data sets"), SUFFIXES):
            self.open_path(path)

    def _take_path(self, path: Path, samples: SampleSet) -> None:
        self.workspace.add_set(path, samples.info)
        self.choose(str(path))
        self._opener.cancel()
        self._browse(samples)
