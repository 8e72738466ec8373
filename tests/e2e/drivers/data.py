from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QDialog, QPushButton

from charrec_gui.ui.data.map_view import MapView
from charrec_gui.ui.widgets.sample_grid import SampleGrid
from tests.e2e.drivers.base import NO_KEYS, Driver
from tests.e2e.drivers.user import LEFT


class DataDriver(Driver):
    page_name = "data"

    @property
    def sets(self):
        return [each.partition("\n")[0] for each in self.items("Data sets")]

    @property
    def rows(self):
        """Of the samples in the grid, once the search has ended."""
        return self._grid().cells.rows.tolist()

    @property
    def columns(self):
        return self._grid().model().columnCount()

    @property
    def download_button(self):
        return next(each for each in self.find_all(QPushButton) if "Get it" in each.text())

    def download(self):
        self.user.click(self.download_button)

    def caption(self, position):
        return self._index(position).data(Qt.ItemDataRole.AccessibleTextRole)

    def choose_set(self, name):
        self.click_item("Data sets", name)
        self.user.wait(lambda: "Opening…" not in self.text)

    def choose(self, name, text):
        super().choose(name, text)
        self.user.lets_work_finish()

    def click_sample(self, position, keys=NO_KEYS):
        self.click_index(self._grid(), self._index(position), keys)

    def select_on_map(self, row, reach=4):
        """Drag a small rectangle around one sample's point."""
        self.user.lets_work_finish()
        view, corner = self.find(MapView), QPoint(reach, reach)
        middle = view.position(view.points[row]).toPoint()
        self.user.qtbot.mousePress(view, LEFT, pos=middle - corner)
        self.user.qtbot.mouseRelease(view, LEFT, pos=middle + corner)

    def export(self, entry, path):
        with self.picking(path):
            self.click("Export", entry)

    def delete_set(self):
        self.user.answers("Delete")
        self.click("Delete…")

    def start_import(self, path):
        """Gives the dialog that opens."""
        self.drop(path)
        return self.find(QDialog)

    def _grid(self):
        self.user.lets_work_finish()
        return self.find(SampleGrid)

    def _index(self, position):
        return self._grid().model().index(*divmod(position, self.columns))
