"""What the pages share: the model in use, the data on offer and the run in progress."""

from PySide6.QtCore import QObject, Signal

from charrec_gui.recognition import Recognizer
from charrec_gui.ui.shell.jobs.tasks import Tasks
from charrec_gui.ui.shell.jobs.trainer import Trainer
from charrec_gui.ui.shell.preferences import Preferences
from training.datasets.library import known_sets
from training.datasets.samples import SetInfo
from training.errors import CharrecError


class Workspace(QObject):
    model_changed = Signal()
    models_changed = Signal()
    sets_changed = Signal()
    answered = Signal(float)
    """With the seconds that the answer took."""
    announced = Signal(str)
    page_wanted = Signal(str, object)

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self.preferences = preferences
        try:
            self.recognizer = Recognizer(preferences.model, preferences.alphabets)
        except (CharrecError, OSError):  # It has been deleted since.
            self.recognizer = Recognizer()
        self.tasks = Tasks(self)
        self.trainer = Trainer(self)
        self.trainer.ended.connect(self.models_changed)
        self.trainer.ended.connect(self.sets_changed)

    @property
    def sets(self) -> dict[str, SetInfo]:
        return {info.name: info for info in known_sets()}

    def go_to(self, page: str, subject: object = None) -> None:
        """Show a page of ui/pages.py. A subject goes to that page's `open`."""
        self.page_wanted.emit(page, subject)

    def use_model(self, name: str, alphabets: tuple[str, ...] = ()) -> None:
        self._use(Recognizer(name, alphabets))

    def use_alphabets(self, alphabets: list[str]) -> None:
        self._use(self.recognizer.with_alphabets(alphabets))

    def try_model(self, name: str) -> None:
        self.use_model(name)
        self.go_to("draw")

    def _use(self, recognizer: Recognizer) -> None:
        self.recognizer = recognizer
        self.preferences.model = recognizer.name
        self.preferences.alphabets = list(recognizer.alphabets)
        self.model_changed.emit()
