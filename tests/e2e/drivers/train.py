from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QTabWidget, QTreeWidget

from charrec_gui.ui.widgets.curves import Curves
from charrec_gui.ui.widgets.pictures import PictureView
from tests.e2e.drivers.base import Driver


class TrainDriver(Driver):
    page_name = "train"

    @property
    def ticked(self):
        return [name for name, item in self._sets() if item.checkState() == Qt.CheckState.Checked]

    @property
    def layers(self):
        """Each row of the network's table, as its texts."""
        table = self.find(QTreeWidget, "Layers")
        items = map(table.topLevelItem, range(table.topLevelItemCount()))
        return [
            [item.text(column).strip("\u200e") for column in range(table.columnCount())]
            for item in items
        ]

    @property
    def preview(self):
        return self.find(PictureView).image

    def points(self, figure="loss"):
        """How many points this curve has."""
        lines = self.find(Curves).plots.lines
        return sum(
            len(line.getData()[0])
            for (_, name), line in lines.items()
            if name == figure and line.xData is not None
        )

    def shown_value(self, name):
        field = self.find(QLineEdit, name)
        return field.text() or field.placeholderText()

    def show_tab(self, title):
        tabs = self.find(QTabWidget)
        tabs.setCurrentIndex(list(map(tabs.tabText, range(tabs.count()))).index(title))

    def tick_only(self, *names):
        sets = self.find(QListWidget, "Data")
        for name, item in self._sets():
            if (name in names) != (name in self.ticked):
                self.click_index(sets, sets.indexFromItem(item))
        assert self.ticked == list(names)

    def start(self, data=None, epochs=None):
        if data:
            self.tick_only(data)
        if epochs:
            self.show_tab("Advanced")
            self.type_into("Epochs", str(epochs))
        self.click("Start")

    def waits_for_model(self):
        self.user.wait(lambda: self.can_click("Try it") or self.error, 180)
        assert not self.error

    def _sets(self):
        sets = self.find(QListWidget, "Data")
        items = map(sets.item, range(sets.count()))
        return [(item.text().partition(" · ")[0], item) for item in items]
