"""The list of data sets."""

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from charrec_gui.ui.data.selection import SetSelection
from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.translation import set_title, tr

_PADDING = 22


class SetList(QListWidget):
    def __init__(self, selection: SetSelection, delete: Command) -> None:
        super().__init__()
        self._selection, self._delete = selection, delete
        self.setAccessibleName(tr("Data sets"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentRowChanged.connect(lambda row: selection.choose(list(selection.entries)[row]))
        selection.listed.connect(self._show)

    def event(self, event: QEvent) -> bool:
        """While the list has the focus, the Delete key is for the set, not for its samples."""
        if not (isinstance(event, QKeyEvent) and event.matches(Keys.Delete)):
            return super().event(event)
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            self._delete.trigger()
        return True

    def _show(self) -> None:
        """Items are reused, so that the list keeps its scroll position."""
        entries = self._selection.entries
        with QSignalBlocker(self):
            while self.count() > len(entries):
                self.takeItem(self.count() - 1)
            for row, (name, entry) in enumerate(entries.items()):
                size = tr("{:,} samples").format(entry.info.samples)
                state = tr("not downloaded") if entry.needs_download else size
                item = self.item(row) or QListWidgetItem(self)
                item.setText(f"{set_title(name)}\n{state}")
                item.setSizeHint(QSize(0, 2 * self.fontMetrics().height() + _PADDING))
            self.setCurrentRow(list(entries).index(self._selection.chosen.name))
