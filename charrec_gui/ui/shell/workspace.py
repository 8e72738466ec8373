"""What the pages share: the model in use, the data on offer and the run in progress."""

from PySide6.QtCore import QObject, Signal

from charrec_gui.recognition import Recognizer
from charrec_gui.ui.shell.jobs.tasks import Tasks
from charrec_gui.ui.shell.jobs.trainer import Trainer
from charrec_gui.ui.shell.model_ref import ModelRef
from charrec_gui.ui.shell.preferences import Preferences
from training.datasets.samples import SetInfo
from training.errors import CharrecError
from training.models.lookup import SHIPPED


class Workspace(QObject):
    model_changed = Signal()
    """The model in use, or its alphabets."""
    models_changed = Signal()
    """Emit it after adding, renaming or deleting a model."""
    sets_changed = Signal()
    """Emit it after adding, editing or deleting a set."""
    answered = Signal(float)
    """With the seconds that the answer took."""
    announced = Signal(str)
    page_wanted = Signal(str, object)

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.preferences = preferences
        try:
            self.use_model(preferences.model, tuple(preferences.alphabets))
        except (CharrecError, OSError):  # It has been deleted since.
            self.use_model(SHIPPED)
        self.tasks = Tasks(self)
        self.trainer = Trainer(self)
        self.trainer.ended.connect(self.models_changed)
        self.trainer.ended.connect(self.sets_changed)
        self.models_changed.connect(self._follow_model)

    @property
    def sets(self) -> dict[str, SetInfo]:
        from training.datasets.library import known_sets  # It loads every file reader.

        return {info.name: info for info in known_sets()}

    def go_to(self, page: str, subject: object = None) -> None:
        """Show a page of ui/pages.py. A subject goes to that page's `open`."""
        self.page_wanted.emit(page, subject)

    def use_model(self, name: str, alphabets: tuple[str, ...] = ()) -> None:
        model, recognizer = ModelRef.named(name), Recognizer(name, alphabets)
        self._model = model
        self._use(recognizer)

    def use_alphabets(self, alphabets: list[str]) -> None:
        self._use(self.recognizer.with_alphabets(alphabets))

    def try_model(self, name: str) -> None:
        self.use_model(name)
        self.go_to("draw")

    def _follow_model(self) -> None:
        """The model in use may have been renamed, trained further, or deleted."""
        latest = self._model.latest()
        if latest is None:
            self.use_model(SHIPPED)
        elif latest != self._model:
            self.use_model(latest.name, self.recognizer.alphabets)

    def _use(self, recognizer: Recognizer) -> None:
        self.recognizer = recognizer
        self.preferences.model = recognizer.name
        self.preferences.alphabets = list(recognizer.alphabets)
        self.model_changed.emit()
