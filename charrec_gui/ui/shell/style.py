"""Qt's Fusion style, with one change for every page: the mouse wheel never edits a setting."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QProxyStyle, QSlider


class Style(QProxyStyle):
    """A style is shown each widget once. A filter on the application would slow every event."""

    def __init__(self) -> None:
        super().__init__("Fusion")
        self._wheel_filter = _WheelFilter(self)

    def polish(self, target: Any) -> Any:
        if isinstance(target, QComboBox | QAbstractSpinBox | QSlider):
            target.installEventFilter(self._wheel_filter)
            if target.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                target.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        return super().polish(target)


class _WheelFilter(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Wheel:
            return False
        event.ignore()  # Qt then offers it to the parent, which may scroll.
        return True
