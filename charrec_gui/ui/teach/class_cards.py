"""A list with a card of thumbnails for each class. It shows a set, and only asks for changes."""

import html
from collections.abc import Mapping, Sequence
from typing import TypeAlias, cast

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSignalBlocker,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from charrec_gui.ui.teach.card_painter import EMPTY, MORE, Card, badge_of
from charrec_gui.ui.teach.thumbnails import Thumbnails
from charrec_gui.ui.widgets.commands import Command
from charrec_gui.ui.widgets.controls import STRETCH, panel, row
from charrec_gui.ui.widgets.translation import tr

Index: TypeAlias = QModelIndex | QPersistentModelIndex


class ClassCards(QListWidget):
    class_chosen = Signal(str)
    sample_chosen = Signal(int)
    rename_wanted = Signal(str, str)
    removal_wanted = Signal(int)

    def __init__(self, thumbnails: Thumbnails, commands: Sequence[Command]) -> None:
        """The current class's card has a button for each of `commands`."""
        super().__init__()
        self.thumbnails = thumbnails
        self.marked = (EMPTY, EMPTY)
        """The chosen sample, and the one under the pointer."""
        self._classes: Mapping[str, Sequence[int]] = {}
        self._expanded: set[str] = set()
        self._buttons = panel(row(STRETCH, *(each.button("icon") for each in commands), spacing=0))
        self._buttons.setParent(self.viewport())
        self.setAccessibleName(tr("Classes"))
        self.setStyleSheet(
            "QListWidget { background: transparent; border: none; padding: 0; }"
            " QPushButton:!hover:!focus { border-color: transparent; }"
        )
        self.setItemDelegate(_CardDelegate(self))
        self.setEditTriggers(QListWidget.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setMouseTracking(True)
        self.currentTextChanged.connect(self.class_chosen)
        thumbnails.changed.connect(self.viewport().update)

    def show_classes(self, classes: Mapping[str, Sequence[int]], current: str, chosen: int) -> None:
        before, scrolled = self.current_label, self.verticalScrollBar().value()
        has_other_labels = list(classes) != list(self._classes)
        self._classes, self.marked = classes, (chosen, EMPTY)
        with QSignalBlocker(self):
            if has_other_labels:
                self.clear()
                self.addItems(list(classes))
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            if classes and (has_other_labels or current != before):
                self.setCurrentRow(list(classes).index(current))
                self.scrollToItem(self.currentItem())
        self.updateGeometries()
        self.viewport().update()

    @property
    def current_label(self) -> str:
        return self.currentIndex().data() or ""

    def card(self, index: Index, area: QRect | None = None) -> Card:
        label = index.data()
        area = self.visualRect(index) if area is None else area
        return Card(label, self._classes.get(label, ()), area, label in self._expanded)

    def start_renaming(self) -> None:
        item = self.currentItem()
        with QSignalBlocker(self):
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
        self.scrollToItem(item)
        self.editItem(item)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(24)
        self._buttons.setVisible(self.current_label in self._classes)
        if self.current_label in self._classes:
            self._buttons.setGeometry(self.card(self.currentIndex()).buttons_area)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        content, tile = self._tile_at(point)
        if content > EMPTY and content in self.marked and badge_of(tile).contains(point):
            self.removal_wanted.emit(content)
            return
        if content == MORE:
            self._expanded ^= {self.indexAt(point).data()}
            self.doItemsLayout()
        # A card may be taller than the list, and must not jump under the pointer.
        self.setAutoScroll(False)
        super().mousePressEvent(event)
        self.setAutoScroll(True)
        self.sample_chosen.emit(max(content, EMPTY))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self.current_label and self.card(self.currentIndex()).name_area.contains(point):
            self.start_renaming()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(max(self._tile_at(event.position().toPoint())[0], EMPTY))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(EMPTY)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        forward = Qt.Key.Key_Left if self.isRightToLeft() else Qt.Key.Key_Right
        samples = self._classes.get(self.current_label)
        if samples and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            step, chosen = 1 if event.key() == forward else -1, self.marked[0]
            index = samples.index(chosen) + step if chosen in samples else -1
            self.sample_chosen.emit(samples[index % len(samples)])
        else:
            super().keyPressEvent(event)

    def _hover(self, sample_id: int) -> None:
        if sample_id != self.marked[1]:
            self.marked = self.marked[0], sample_id
            name = self.thumbnails.file_name(sample_id)
            self.setToolTip(name and f"<p>{html.escape(name)}</p>")
            self.viewport().update()

    def _tile_at(self, point: QPoint) -> tuple[int, QRect]:
        index = self.indexAt(point)
        for content, tile in self.card(index).tiles() if index.isValid() else ():
            if tile.contains(point) or (content in self.marked and badge_of(tile).contains(point)):
                return content, tile
        return EMPTY, QRect()


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, cards: ClassCards) -> None:
        super().__init__(cards)
        self._cards = cards

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        area = self._cards.viewport().rect()
        return QSize(area.width(), self._cards.card(index, area).height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cards = self._cards
        marked = [each for each in cards.marked if each != EMPTY]
        painter.save()
        cards.card(index).paint(painter, cards.thumbnails, index == cards.currentIndex(), marked)
        painter.restore()

    def updateEditorGeometry(self, editor: QWidget, _: QStyleOptionViewItem, index: Index) -> None:
        editor.setAccessibleName(tr("Name of the class"))
        editor.setGeometry(self._cards.card(index).name_area)

    def setModelData(self, editor: QWidget, _: QAbstractItemModel, index: Index) -> None:
        self._cards.rename_wanted.emit(index.data(), cast(QLineEdit, editor).text())
