"""The Models page and the report page."""

from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QTabBar, QTableView

from charrec_gui.ui.models.confusion_matrix import ConfusionMatrix
from charrec_gui.ui.widgets.curves import Curves
from charrec_gui.ui.widgets.sample_grid import SampleGrid
from tests.e2e.drivers.base import NO_KEYS, Driver
from tests.e2e.drivers.user import LEFT


class _TabbedDriver(Driver):
    def __init__(self, user, root=None):
        super().__init__(user, root)
        user.lets_work_finish()

    def open_tab(self, title):
        bar = self.find(QTabBar)
        index = [bar.tabText(each) for each in range(bar.count())].index(title)
        self.user.qtbot.mouseClick(bar, LEFT, pos=bar.tabRect(index).center())
        assert bar.currentIndex() == index

    def table(self, name):
        """Its rows of texts."""
        model = self.find(QTableView, name).model()
        columns = range(model.columnCount())
        return [[model.index(y, x).data() for x in columns] for y in range(model.rowCount())]

    def export(self, path, button, entry=None):
        with self.picking(path):
            self.click(button, entry)
        self.user.lets_work_finish()


class ModelsDriver(_TabbedDriver):
    page_name = "models"

    @property
    def states(self):
        self.user.lets_work_finish()
        return {name: state for name, state, *_ in self.table("Models")}

    @property
    def selected(self):
        self.user.lets_work_finish()
        rows = self.find(QTableView, "Models").selectionModel().selectedRows()
        return [index.data() for index in rows]

    @property
    def plotted(self):
        return set(self.find(Curves).runs)

    def select(self, first, *others):
        self.click_item("Models", first, NO_KEYS)
        for name in others:
            self.click_item("Models", name, Qt.KeyboardModifier.ControlModifier)
        self.user.lets_work_finish()

    def rename(self, name):
        with patch.object(QInputDialog, "getText", return_value=(name, True)):
            self.click("Rename…")

    def delete(self):
        self.user.answers("Delete")
        self.click("Delete…")

    def report(self):
        self.click("Report")
        return ReportDriver(self.user)


class ReportDriver(_TabbedDriver):
    """For the report that is on show."""

    def __init__(self, user):
        super().__init__(user, user.window.current_page)

    @property
    def captions(self):
        """Of the samples in view."""
        model = self.find(SampleGrid).model()
        cells = (
            model.index(y, x) for y in range(model.rowCount()) for x in range(model.columnCount())
        )
        return [text for cell in cells if (text := cell.data(Qt.ItemDataRole.AccessibleTextRole))]

    def click_cell(self, row, column):
        matrix = self.find(ConfusionMatrix)
        middle = matrix.cell_area(row, column).center().toPoint()
        self.user.qtbot.mouseClick(matrix, LEFT, pos=middle)
