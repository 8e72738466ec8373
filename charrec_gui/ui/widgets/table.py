"""A sortable, read-only table of a few hundred rows at most."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from charrec_gui.ui.widgets.controls import leading


class Cell(NamedTuple):
    text: str
    order: Any
    """What the column sorts by."""


def share_cell(share: float | None, note: str = "") -> Cell:
    return Cell("", -1) if share is None else Cell(f"{share:.2%}{note}", share)


class _Item(QTableWidgetItem):
    def __init__(self, cell: Cell, record: int) -> None:
        super().__init__(cell.text)
        self.order, self.record = cell.order, record
        self.setTextAlignment(leading())

    def __lt__(self, other: QTableWidgetItem) -> bool:
        return isinstance(other, _Item) and bool(self.order < other.order)


class Table(QTableWidget):
    def __init__(self, name: str, header: Sequence[str]) -> None:
        super().__init__(0, len(header))
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(header)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        titles = self.horizontalHeader()
        titles.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        titles.setDefaultAlignment(leading())
        titles.setMinimumSectionSize(40)
        titles.setHighlightSections(False)
        titles.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def explain(self, column: int, tip: str) -> None:
        if title := self.horizontalHeaderItem(column):
            title.setToolTip(tip)

    def fill(self, records: Iterable[Sequence[Cell | str]]) -> None:
        self.setSortingEnabled(False)
        self.setRowCount(0)
        for number, record in enumerate(records):
            self.insertRow(number)
            for position, value in enumerate(record):
                cell = value if isinstance(value, Cell) else Cell(value, value)
                self.setItem(number, position, _Item(cell, number))
        self.setSortingEnabled(True)

    def selected_records(self) -> list[int]:
        """As numbered in `fill`, however the table has been sorted since."""
        return sorted({item.record for item in self.selectedItems() if isinstance(item, _Item)})

    def select_records(self, records: Sequence[int]) -> None:
        chosen = QItemSelection()
        for row in range(self.rowCount()):
            if isinstance(item := self.item(row, 0), _Item) and item.record in records:
                chosen.select(self.indexFromItem(item), self.indexFromItem(item))
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().select(chosen, flags.ClearAndSelect | flags.Rows)
