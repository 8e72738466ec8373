"""A grid of samples that draws only what is in view, so any number of them scroll alike."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.pictures import fitted, to_qimage
from charrec_gui.ui.widgets.translation import tr
from training.datasets.samples import SampleSet
from training.ink.glyph import Array

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_PICTURE = 56
_CELL_WIDTH = 78
_CAPTION_LINE = 20
_NO_PARENT = QModelIndex()


class Caption(NamedTuple):
    text: str
    colour: Literal["muted", "right", "wrong"] = "muted"


def verdict(label: str, answer: str, confidence: float) -> Caption:
    """A tick or a cross as well as a colour, for those who cannot tell the colours apart."""
    mark = "✓" if answer == label else "✗"
    # The answer is in a direction isolate, so that its script cannot reorder the line.
    line = f"{mark} \u2068{answer}\u2069 · {confidence:.0%}"
    if answer == label:
        return Caption(line, "right")
    truth = tr("is {}").format(label)
    return Caption(f"{line}\n{truth}", "wrong")


class _Cells(QAbstractTableModel):
    """A table, because a list view lays out every item. The rows wrap at `columns`."""

    def __init__(self) -> None:
        super().__init__()
        self.columns = 1
        self.empty()

    def empty(self) -> None:
        self.rows: Array = np.empty(0, int)
        self.image: Callable[[int], QImage] = lambda _: QImage()
        self.caption: Callable[[int], Caption] = lambda _: Caption("")

    def position(self, index: Index) -> int | None:
        position = index.row() * self.columns + index.column()
        return position if 0 <= position < len(self.rows) else None

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return -(-len(self.rows) // self.columns)

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return self.columns

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if (
            role == Qt.ItemDataRole.AccessibleTextRole
            and (position := self.position(index)) is not None
        ):
            return self.caption(position).text
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, cells: _Cells) -> None:
        super().__init__(cells)
        self._cells = cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (position := self._cells.position(index)) is None:
            return
        cell = QRectF(option.rect)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(cell, colours().accent_wash)
        image = self._cells.image(int(self._cells.rows[position]))
        area = QRectF(cell.center().x() - _PICTURE / 2, cell.top() + 6, _PICTURE, _PICTURE)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(fitted(image, area), image)
        text, colour = self._cells.caption(position)
        painter.setPen(QColor(getattr(colours(), colour)))
        for number, line in enumerate(text.splitlines()):
            strip = QRectF(
                cell.left(), area.bottom() + number * _CAPTION_LINE, cell.width(), _CAPTION_LINE + 4
            )
            line = option.fontMetrics.elidedText(
                line, Qt.TextElideMode.ElideRight, int(cell.width())
            )
            painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, line)


class SampleGrid(QTableView):
    chosen = Signal(int)
    """With the current sample's row in its set."""
    selection_changed = Signal()

    def __init__(self, when_empty: str) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.when_empty = when_empty
        self.cells = _Cells()
        self.setModel(self.cells)
        self.setItemDelegate(_Painter(self.cells))
        self.setAccessibleName(tr("Samples"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(28)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setMinimumSectionSize(_PICTURE)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()

    def show_samples(
        self,
        samples: SampleSet,
        rows: Array,
        caption: Callable[[int], Caption] | None = None,
        keeps_position: bool = False,
    ) -> None:
        """`caption` takes a position in `rows` and gives two lines. The default is the label."""
        cells, scrolled = self.cells, self.verticalScrollBar().value()
        current = keeps_position and min(cells.position(self.currentIndex()) or 0, len(rows) - 1)
        cells.beginResetModel()
        cells.rows = rows
        cells.image = lru_cache(1000)(lambda row: to_qimage(samples.thumbnail(row, _PICTURE)))
        cells.caption = caption or (lambda position: Caption(samples.label(rows[position])))
        lines = 2 if caption else 1
        self.verticalHeader().setDefaultSectionSize(_PICTURE + 10 + _CAPTION_LINE * lines)
        cells.endResetModel()
        self.verticalScrollBar().setValue(scrolled if keeps_position else 0)
        self._go_to(current)
        self.selection_changed.emit()

    def clear(self) -> None:
        self.cells.beginResetModel()
        self.cells.empty()
        self.cells.endResetModel()

    def current_row(self) -> int | None:
        """The current sample's row in its set."""
        position = self.cells.position(self.currentIndex())
        return None if position is None else int(self.cells.rows[position])

    def selected_rows(self) -> Array:
        """The selected samples' rows in their set."""
        is_selected = np.full((self.cells.rowCount(), self.cells.columns), False)
        selection = self.selectionModel().selection()
        for part in map(selection.at, range(selection.count())):
            is_selected[part.top() : part.bottom() + 1, part.left() : part.right() + 1] = True
        return np.asarray(self.cells.rows[is_selected.ravel()[: len(self.cells.rows)]])

    def setSelection(self, rect: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        """In reading order, as in a list. A table would select a rectangle."""
        ends = [self.indexAt(corner) for corner in (rect.topLeft(), rect.bottomRight())]
        if not all(end.isValid() for end in ends):
            return
        (top, start), (bottom, end) = sorted((each.row(), each.column()) for each in ends)
        last, at = self.cells.columns - 1, self.cells.index
        selection = QItemSelection(at(top, start), at(top, end if top == bottom else last))
        if bottom > top:
            selection.select(at(bottom, 0), at(bottom, end))
        if bottom > top + 1:
            selection.select(at(top + 1, 0), at(bottom - 1, last))
        self.selectionModel().select(selection, command)

    def _go_to(self, position: int) -> None:
        self.selectionModel().setCurrentIndex(
            self.cells.index(*divmod(position, self.cells.columns)),
            QItemSelectionModel.SelectionFlag.ClearAndSelect,
        )

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if (row := self.current_row()) is not None:
            self.chosen.emit(row)
        self.selection_changed.emit()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        self.selection_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = max(1, self.viewport().width() // _CELL_WIDTH)
        self.horizontalHeader().setDefaultSectionSize(self.viewport().width() // columns)
        if columns != self.cells.columns:
            current, top = (
                self.cells.position(self.currentIndex()),
                self.rowAt(0) * self.cells.columns,
            )
            self.cells.beginResetModel()
            self.cells.columns = columns
            self.cells.endResetModel()
            self._go_to(current or 0)
            self.scrollTo(self.cells.index(top // columns, 0), self.ScrollHint.PositionAtTop)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not len(self.cells.rows):
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.when_empty)
