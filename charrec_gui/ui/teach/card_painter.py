"""Where the parts of a class's card lie, and how they look."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPainter, QPen
from PySide6.QtWidgets import QStyle

from charrec_gui.ui.teach.taught_set import ENOUGH
from charrec_gui.ui.teach.thumbnails import Thumbnails
from charrec_gui.ui.widgets.colours import colours
from charrec_gui.ui.widgets.controls import leading
from charrec_gui.ui.widgets.translation import tr

_PADDING, _HEADER, _TILE, _GAP, _BETWEEN_CARDS = 12, 40, 48, 6, 8
_BUTTONS_WIDTH, _COUNT_WIDTH, _BADGE = 108, 56, 18
_NAME_PIXELS = 17
MORE, EMPTY = -1, 0
"""Tiles that hold no sample: the one that shows or hides the rest, and one still to be filled."""


class Card(NamedTuple):
    label: str
    samples: Sequence[int]
    area: QRect
    is_expanded: bool = False

    @property
    def height(self) -> int:
        rows = math.ceil(len(self._contents()) / self._columns)
        return _HEADER + rows * (_TILE + _GAP) - _GAP + _PADDING + _BETWEEN_CARDS

    @property
    def name_area(self) -> QRect:
        return self._at(_PADDING, 4, self._inner_width - _BUTTONS_WIDTH - _COUNT_WIDTH, _HEADER - 6)

    @property
    def buttons_area(self) -> QRect:
        x = _PADDING + self._inner_width - _BUTTONS_WIDTH - _COUNT_WIDTH
        return self._at(x, 4, _BUTTONS_WIDTH, _HEADER - 6)

    def tiles(self) -> Iterator[tuple[int, QRect]]:
        """A sample's id, `MORE` or `EMPTY`, and where it lies."""
        for index, content in enumerate(self._contents()):
            y, x = (each * (_TILE + _GAP) for each in divmod(index, self._columns))
            yield content, self._at(_PADDING + x, _HEADER + y, _TILE, _TILE)

    def paint(
        self, painter: QPainter, thumbnails: Thumbnails, is_current: bool, marked: Sequence[int]
    ) -> None:
        """`marked` samples get an outline, and a badge that removes them."""
        theme, hints = colours(), QPainter.RenderHint
        painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
        painter.setPen(QPen(QColor(theme.accent if is_current else theme.line), 1 + is_current))
        painter.setBrush(QColor(theme.surface))
        painter.drawRoundedRect(QRectF(self.area).adjusted(1, 1, -1, -1 - _BETWEEN_CARDS), 10, 10)
        self._paint_header(painter)
        for content, tile in self.tiles():
            if tile.intersects(painter.viewport()):
                self._paint_tile(painter, thumbnails, content, tile, content in marked)

    def _paint_header(self, painter: QPainter) -> None:
        count, flags = len(self.samples), Qt.AlignmentFlag
        painter.setPen(QColor(colours().muted if count < ENOUGH else colours().right))
        painter.drawText(
            self._at(_PADDING + self._inner_width - _COUNT_WIDTH, 4, _COUNT_WIDTH, _HEADER - 6),
            flags.AlignVCenter | flags.AlignAbsolute | _trailing(),
            tr("{} of {}").format(count, ENOUGH) if count < ENOUGH else f"{count:,}",
        )
        usual, font = painter.font(), painter.font()
        font.setPixelSize(_NAME_PIXELS)
        font.setWeight(QFont.Weight.DemiBold)
        painter.setFont(font)
        painter.setPen(QColor(colours().text))
        area = self.name_area
        name = painter.fontMetrics().elidedText(
            self.label, Qt.TextElideMode.ElideRight, area.width()
        )
        painter.drawText(area, leading(), name)
        painter.setFont(usual)

    def _paint_tile(
        self, painter: QPainter, thumbnails: Thumbnails, content: int, tile: QRect, is_marked: bool
    ) -> None:
        theme, area = colours(), QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5)
        if content == EMPTY:
            painter.setPen(QPen(QColor(theme.faint), 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
        else:
            painter.setPen(QColor(theme.accent) if is_marked else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent_wash if content == MORE else theme.window))
        painter.drawRoundedRect(area, 7, 7)
        if content == MORE:
            hidden = len(self.samples) - self._columns + 1
            painter.setPen(QColor(theme.accent))
            text = tr("Fewer") if self.is_expanded else f"+{hidden}"
            painter.drawText(tile, Qt.AlignmentFlag.AlignCenter, text)
        elif content != EMPTY:
            thumbnails.paint(painter, area, content)
            if is_marked:
                _paint_badge(painter, QRectF(badge_of(tile)))

    def _contents(self) -> list[int]:
        """One row shows the latest samples, until the card is expanded."""
        if len(self.samples) <= self._columns:
            return [*self.samples, *[EMPTY] * (min(ENOUGH, self._columns) - len(self.samples))]
        return [MORE, *(self.samples if self.is_expanded else self.samples[1 - self._columns :])]

    @property
    def _inner_width(self) -> int:
        return self.area.width() - 2 * _PADDING

    @property
    def _columns(self) -> int:
        return max((self._inner_width + _GAP) // (_TILE + _GAP), 2)

    def _at(self, x: int, y: int, width: int, height: int) -> QRect:
        """Measured from the corner where reading starts."""
        part = QRect(x, y, width, height).translated(self.area.topLeft())
        return QStyle.visualRect(QGuiApplication.layoutDirection(), self.area, part)


def badge_of(tile: QRect) -> QRect:
    return QRect(tile.topRight() + QPoint(5 - _BADGE, -4), tile.topRight() + QPoint(4, _BADGE - 5))


def _paint_badge(painter: QPainter, badge: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colours().wrong))
    painter.drawEllipse(badge)
    painter.setPen(QPen(QColor(colours().surface), 1.6))
    cross = badge.adjusted(6, 6, -6, -6)
    painter.drawLine(cross.topLeft(), cross.bottomRight())
    painter.drawLine(cross.topRight(), cross.bottomLeft())


def _trailing() -> Qt.AlignmentFlag:
    flags = Qt.AlignmentFlag
    return flags.AlignLeft if QGuiApplication.isRightToLeft() else flags.AlignRight
