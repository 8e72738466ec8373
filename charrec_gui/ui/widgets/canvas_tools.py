"""Pen, eraser, undo, redo and clear, for one canvas."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.commands import Command, Keys
from charrec_gui.ui.widgets.controls import row
from charrec_gui.ui.widgets.translation import tr


class CanvasTools(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas, sketch = canvas, canvas.sketch
        self.pen = Command(self, tr("Pen"), partial(canvas.set_erasing, False), "P", "pen")
        self.eraser = Command(self, tr("Eraser"), partial(canvas.set_erasing, True), "E", "eraser")
        either = QActionGroup(self)
        either.addAction(self.pen.checkable(True))
        either.addAction(self.eraser.checkable())
        self.undo = Command(self, tr("Undo"), partial(canvas.edit, sketch.undo), Keys.Undo, "undo")
        self.undo.when(lambda: sketch.can_undo, canvas.changed)
        self.redo = Command(self, tr("Redo"), partial(canvas.edit, sketch.redo), Keys.Redo, "redo")
        self.redo.when(lambda: sketch.can_redo, canvas.changed)
        self.clear = Command(self, tr("Clear"), self._clear, Keys.Delete, "clear")
        self.clear.when(lambda: not sketch.is_empty, canvas.changed)
        self.commands = [self.undo, self.redo, self.clear, self.pen, self.eraser]
        """For the page's Edit menu."""
        icons = (each.button("icon") for each in (self.pen, self.eraser, self.undo, self.redo))
        self.setLayout(row(*icons, self.clear.button(), spacing=6))

    def _clear(self) -> None:
        self._canvas.edit(self._canvas.sketch.clear)
        self.pen.trigger()
