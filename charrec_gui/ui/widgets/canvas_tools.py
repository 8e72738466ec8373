"""Pen, eraser, undo, redo and clear, for one canvas."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QWidget

from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.controls import button, icon_button, row
from charrec_gui.ui.widgets.translation import tr


class CanvasTools(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.pen = icon_button(tr("Pen"), partial(canvas.set_erasing, False), "pen")
        self.eraser = icon_button(tr("Eraser"), partial(canvas.set_erasing, True), "eraser")
        either = QButtonGroup(self)
        for tool, key in ((self.pen, "P"), (self.eraser, "E")):
            tool.setCheckable(True)
            tool.setShortcut(key)
            tool.setToolTip(f"{tool.toolTip()} ({key})")
            either.addButton(tool)
        self.pen.setChecked(True)
        self.undo = icon_button(tr("Undo"), partial(canvas.edit, canvas.sketch.undo), "undo")
        self.redo = icon_button(tr("Redo"), partial(canvas.edit, canvas.sketch.redo), "redo")
        self.clear = button(tr("Clear"), self._clear, "clear")
        self.setLayout(row(self.pen, self.eraser, self.undo, self.redo, self.clear, spacing=6))
        canvas.changed.connect(self._enable)
        self._enable()

    def _clear(self) -> None:
        self._canvas.edit(self._canvas.sketch.clear)
        self.pen.click()

    def _enable(self) -> None:
        sketch = self._canvas.sketch
        self.undo.setEnabled(sketch.can_undo)
        self.redo.setEnabled(sketch.can_redo)
        self.clear.setEnabled(not sketch.is_empty)
