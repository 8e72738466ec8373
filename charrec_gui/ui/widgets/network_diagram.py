"""A network, drawn from input to output, above a table of its layers' shapes and parameters."""

import math

import msgspec
from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from charrec_gui.ui.widgets.colours import SERIES, colours
from charrec_gui.ui.widgets.controls import column, leading
from charrec_gui.ui.widgets.translation import tr, translated
from training.models.layers import Layer, Shape, shape_text
from training.models.network import Network
from training.models.network_rows import Position, Row, rows_of

_PICTURE_HEIGHT, _CAPTION_HEIGHT, _WIDEST_COLUMN = 78, 20, 96
_LEAST_TABLE_HEIGHT = 60
_MOST_SHEETS, _MOST_UNITS = 7, 9


def setting_title(name: str) -> str:
    titles = {
        "channels": tr("Channels"),
        "kernel": tr("Kernel"),
        "stride": tr("Stride"),
        "padding": tr("Padding"),
        "bias": tr("Bias"),
        "units": tr("Units"),
        "size": tr("Size"),
        "momentum": tr("Momentum"),
        "rate": tr("Rate"),
        "members": tr("Members"),
    }
    return titles.get(name, name)


class NetworkDiagram(QWidget):
    selection_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._items: list[tuple[Row, QTreeWidgetItem]] = []
        self._picture, self._table = _Picture(), QTreeWidget()
        table = self._table
        table.setAccessibleName(tr("Layers"))
        table.setHeaderLabels([tr("Layer"), tr("Settings"), tr("Output shape"), tr("Parameters")])
        table.setRootIsDecorated(False)
        table.setMinimumHeight(_LEAST_TABLE_HEIGHT)
        table.setItemsExpandable(False)
        table.header().setDefaultAlignment(leading())
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.setLayout(column(self._picture, table, grow=table, spacing=4))
        table.currentItemChanged.connect(self._follow_selection)
        self._picture.clicked.connect(self._select)

    @property
    def selected(self) -> Row | None:
        return next((row for row, item in self._items if item is self._table.currentItem()), None)

    def show_network(
        self, network: Network, frame_size: int, classes: int, select: Position | None = None
    ) -> None:
        rows, scrolled = (
            rows_of(network, frame_size, classes),
            self._table.verticalScrollBar().value(),
        )
        with QSignalBlocker(self._table):
            self._table.clear()
            parents: dict[Position, QTreeWidgetItem] = {}
            self._items = [(row, _item(row)) for row in rows]
            for row, item in self._items:
                parents.get(row.position[:-1], self._table.invisibleRootItem()).addChild(item)
                if row.layer:
                    parents[row.position] = item
            self._table.expandAll()
            self._table.doItemsLayout()
            self._table.verticalScrollBar().setValue(scrolled)
            self._select(next((row for row in rows if row.layer and row.position == select), None))
        self._picture.rows = [row for row in rows if len(row.position) <= 1]
        self._follow_selection()

    def _select(self, wanted: Row | None) -> None:
        for row, item in self._items:
            if row is wanted:
                self._table.setCurrentItem(item)

    def _follow_selection(self) -> None:
        self._picture.selected = self.selected
        self._picture.update()
        self.selection_changed.emit()


def _item(row: Row) -> QTreeWidgetItem:
    number = f"{row.position[-1] + 1}. " if row.layer else ""
    shape = "\N{LEFT-TO-RIGHT MARK}" + shape_text(row.shape) if row.shape else "?"
    texts = [
        number + translated(row.title),
        _settings_text(row.layer),
        shape,
        f"{row.parameters:,}",
    ]
    item = QTreeWidgetItem(texts)
    item.setToolTip(1, texts[1])
    for index in range(len(texts)):
        item.setTextAlignment(index, leading())
        if row.is_broken:
            item.setForeground(index, QColor(colours().wrong))
    return item


def _settings_text(layer: Layer | None) -> str:
    """The first setting always, and the others where they differ from their defaults."""
    names = [name for name in layer.__struct_fields__ if name != "layers"] if layer else []
    changed = msgspec.to_builtins(layer) if layer else {}
    shown = {name: getattr(layer, name) for name in names if name in changed or name == names[0]}
    return ", ".join(
        f"{setting_title(name)} {tr('off') if value is False else value}"
        for name, value in shown.items()
    )


class _Picture(QWidget):
    """Each layer's output: a stack of sheets for an image, a column of dots for a vector."""

    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.selected: Row | None = None
        self.setFixedHeight(_PICTURE_HEIGHT + _CAPTION_HEIGHT)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, row in enumerate(self.rows):
            if self._cell(index).contains(event.position()):
                self.clicked.emit(row)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen = colours(), self.selected
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, row in enumerate(self.rows):
                cell = self._cell(index)
                if chosen and (
                    row is chosen or (row.layer and row.position == chosen.position[:1])
                ):
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(theme.accent_wash))
                    painter.drawRoundedRect(cell, 6, 6)
                area = cell.adjusted(7, 6, -7, -_CAPTION_HEIGHT)
                painter.setPen(QColor(theme.wrong if row.is_broken else theme.muted))
                caption = str(index) if row.layer else translated(row.title)
                flags = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(cell, flags | Qt.TextFlag.TextDontClip, caption)
                if index:
                    x, y = cell.left(), area.center().y()
                    painter.drawPolyline(
                        [QPointF(x - 1, y - 3), QPointF(x + 2, y), QPointF(x - 1, y + 3)]
                    )
                if row.shape:
                    colour = SERIES[len(row.shape) == 1] if row.parameters else theme.muted
                    self._paint_tensor(painter, row.shape, area, QColor(colour))
                else:
                    painter.drawText(area, Qt.AlignmentFlag.AlignCenter, "?")

    def _cell(self, index: int) -> QRectF:
        width = min(self.width() / len(self.rows), _WIDEST_COLUMN)
        margin = (self.width() - width * len(self.rows)) / 2
        return QRectF(margin + index * width, 0, width, self.height())

    def _paint_tensor(self, painter: QPainter, shape: Shape, area: QRectF, colour: QColor) -> None:
        """Counts are drawn on a log scale, so that 8 and 512 both fit."""
        count, centre = 1 + round(math.log2(shape[0]) * 0.8), area.center()
        painter.setPen(QPen(colour, 1))
        if len(shape) == 1:
            painter.setBrush(colour)
            count, step = min(count, _MOST_UNITS), area.height() / _MOST_UNITS
            for dot in range(count):
                painter.drawEllipse(centre + QPointF(0, (dot - (count - 1) / 2) * step), 2.4, 2.4)
            return
        painter.setBrush(QColor(colours().surface))
        room, first = min(area.width(), area.height()), self.rows[0].shape or shape
        side, step = 0.7 * room * min(shape[1] / first[1], 1) ** 0.6, 0.3 * room / _MOST_SHEETS
        count = min(count, _MOST_SHEETS)
        for sheet in range(count):
            offset = (sheet - (count - 1) / 2) * step - side / 2
            painter.drawRect(QRectF(centre.x() + offset, centre.y() + offset, side, side))
