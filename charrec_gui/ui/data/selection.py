"""The Data page's state: the sets on offer, the chosen one, and its samples once they are open."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.workspace import Workspace
from training.datasets.library import needs_download, open_set
from training.datasets.samples import SetInfo
from training.datasets.storage import drawn, store


class SetEntry(NamedTuple):
    """Two entries are equal only if their samples are: `info` has a digest or a revision."""

    info: SetInfo
    needs_download: bool

    @property
    def name(self) -> str:
        return self.info.name

    @property
    def is_drawn(self) -> bool:
        return self.info.description == drawn.DESCRIPTION

    @property
    def can_be_deleted(self) -> bool:
        return self.is_drawn or store.is_stored(self.name)


class SetSelection(QObject):
    listed = Signal()
    closed = Signal()
    """Another set was chosen, or the chosen one changed. Its old samples must not be used."""
    opened = Signal(object)
    """With the chosen SampleSet."""

    def __init__(self, workspace: Workspace, worker: Worker) -> None:
        super().__init__(worker)
        self._workspace, self._worker = workspace, worker
        self.entries: dict[str, SetEntry] = {}
        self._opening: SetEntry | None = None
        self._name = ""
        self._list()

    @property
    def chosen(self) -> SetEntry:
        """The first set, if the chosen one has been deleted."""
        return self.entries.get(self._name) or next(iter(self.entries.values()))

    def choose(self, name: str) -> None:
        self._name = name
        self.refresh()

    def refresh(self) -> None:
        self._list()
        entry = self.chosen
        self._name = entry.name
        self.listed.emit()
        if entry == self._opening:
            return
        self._opening = entry
        self._worker.cancel()
        self.closed.emit()
        if entry.info.samples and not entry.needs_download:
            self._worker.start(open_set(entry.name), self.opened.emit)

    def _list(self) -> None:
        sets = self._workspace.sets
        self.entries = {name: SetEntry(info, needs_download(name)) for name, info in sets.items()}
