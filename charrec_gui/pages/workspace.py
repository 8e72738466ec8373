"""What the pages share: the model in use, the data on offer and the run in progress."""

from PySide6.QtCore import QObject, Signal

from charrec_gui.recognition import Recognizer
from charrec_gui.widgets.trainer import Trainer
from training.data.library import known_sets
from training.data.samples import SetInfo


class Workspace(QObject):
    model_changed = Signal()
    models_changed = Signal()
    sets_changed = Signal()
    answered = Signal(float)
    """With the seconds that the answer took."""
    page_wanted = Signal(str)
    report_wanted = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.recognizer = Recognizer()
        self.trainer = Trainer(self)
        self.trainer.ended.connect(self.models_changed)
        self.trainer.ended.connect(self.sets_changed)

    @property
    def sets(self) -> dict[str, SetInfo]:
        return {info.name: info for info in known_sets()}

    def use_model(self, name: str) -> None:
        self.recognizer = Recognizer(name)
        self.model_changed.emit()

    def try_model(self, name: str) -> None:
        self.use_model(name)
        self.page_wanted.emit("draw")
