"""The line at the foot of the window: the model in use, its speed, and short news."""

from PySide6.QtWidgets import QStatusBar

from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.controls import label
from charrec_gui.ui.widgets.translation import tr

_ANNOUNCEMENT_MILLISECONDS = 5000


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.model, self.latency = label(), label()
        self.latency.setToolTip(tr("How long the last answer took"))
        self.latency.setMinimumWidth(90)
        self.addWidget(self.model, 1)
        self.addPermanentWidget(self.latency)
        workspace.model_changed.connect(self._name_model)
        workspace.answered.connect(self._show_latency)
        workspace.announced.connect(self._announce)
        self._name_model()

    def _name_model(self) -> None:
        recognizer = self._workspace.recognizer
        provider = recognizer.model.provider.removesuffix("ExecutionProvider")
        self.model.setText(tr("Model: {} · ONNX Runtime on {}").format(recognizer.name, provider))

    def _show_latency(self, seconds: float) -> None:
        self.latency.setText(tr("{:.1f} ms").format(seconds * 1000))

    def _announce(self, message: str) -> None:
        self.showMessage(message, _ANNOUNCEMENT_MILLISECONDS)
