"""The settings of the selected layer."""

from functools import partial

import msgspec
from msgspec import inspect
from PySide6.QtCore import QLocale, QSignalBlocker, Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QWidget

from charrec_gui.ui.widgets.controls import STRETCH, Part, column, label, panel, row
from charrec_gui.ui.widgets.network_diagram import setting_title
from charrec_gui.ui.widgets.translation import tr
from training.models.layers import AnyLayer

_FIELD_HEIGHT = 36


class _Number(QDoubleSpinBox):
    """A number past a limit becomes that limit. Qt would drop its last digits instead."""

    def __init__(self, limits: inspect.IntType | inspect.FloatType) -> None:
        is_whole = isinstance(limits, inspect.IntType)
        super().__init__(decimals=0 if is_whole else 2, singleStep=1 if is_whole else 0.05)
        self.setLocale(QLocale.c())
        self.setRange(limits.ge or 0, limits.le or 0)
        self.setKeyboardTracking(False)
        self.setCorrectionMode(self.CorrectionMode.CorrectToNearestValue)
        self.setToolTip(tr("From {:g} to {:g}").format(self.minimum(), self.maximum()))
        self.setFixedWidth(88)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        if self.locale().toDouble(text)[0] > self.maximum():
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def fixup(self, text: str) -> str:
        return self.textFromValue(min(self.locale().toDouble(text)[0], self.maximum()))


class LayerForm(QWidget):
    edited = Signal(object)
    """With the layer as it should become."""

    def __init__(self) -> None:
        super().__init__()
        self._layer: AnyLayer | None = None
        self._fields: dict[str, QCheckBox | _Number] = {}
        self._body: QWidget = label(
            tr("Select a layer to change its size, move it or remove it."), "muted"
        )
        self._holder = row(self._body)
        self.setLayout(self._holder)
        self.setFixedHeight(self.fontMetrics().height() * 3 // 2 + _FIELD_HEIGHT)

    def show_layer(self, layer: AnyLayer | None) -> None:
        """The fields stay for the same kind of layer, so that the one in use keeps the focus."""
        if type(layer) is not type(self._layer):
            self._make_fields(layer)
        self._layer = layer
        for name, field in self._fields.items():
            with QSignalBlocker(field):
                show = field.setChecked if isinstance(field, QCheckBox) else field.setValue
                show(getattr(layer, name))

    def _make_fields(self, layer: AnyLayer | None) -> None:
        self._fields = {}
        info = inspect.type_info(type(layer))
        for setting in info.fields if isinstance(info, inspect.StructType) else ():
            if isinstance(setting.type, inspect.IntType | inspect.FloatType):
                self._fields[setting.name] = number = _Number(setting.type)
                number.valueChanged.connect(partial(self._take, setting.name))
            elif isinstance(setting.type, inspect.BoolType):
                self._fields[setting.name] = box = QCheckBox()
                box.toggled.connect(partial(self._take, setting.name))
        for name, field in self._fields.items():
            field.setAccessibleName(setting_title(name))
            field.setMinimumHeight(_FIELD_HEIGHT - 2)
        parts: list[Part] = [
            column(label(setting_title(name), "muted"), field, spacing=2)
            for name, field in self._fields.items()
        ]
        advice = (
            tr("This layer has no settings.")
            if layer
            else tr("Select a layer to change its size, move it or remove it.")
        )
        old, self._body = self._body, panel(row(*parts or [label(advice, "muted")], STRETCH))
        self._holder.replaceWidget(old, self._body)
        self._body.show()
        old.hide()
        old.deleteLater()

    def _take(self, name: str, value: float) -> None:
        assert self._layer
        kind = type(getattr(self._layer, name))
        self.edited.emit(msgspec.structs.replace(self._layer, **{name: kind(value)}))
