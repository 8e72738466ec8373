"""A second model's answer, beside the first."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from charrec_gui.recognition import Answer, Recognizer
from charrec_gui.ui.draw.answer_panel import AnswerPanel
from charrec_gui.ui.draw.live_reader import Reading
from charrec_gui.ui.shell.model_ref import ModelRef
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets.controls import centred, chooser, column, panel, refill
from charrec_gui.ui.widgets.translation import tr
from training.models.lookup import model_names


class Comparison(QFrame):
    changed = Signal()

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._model: ModelRef | None = None
        self.recognizer: Recognizer | None = None
        self.panel, self._name = AnswerPanel(), centred(role="heading")
        self._name.setFixedHeight(34)
        self.setLayout(column(panel(column(self.panel, self._name), 220, card=True)))
        self.hide()
        self.chooser = chooser(tr("Compare with"))
        self.chooser.setMinimumWidth(190)
        self.chooser.activated.connect(page.banner.guarded(self._take_choice))
        self._banner = page.banner
        page.workspace.models_changed.connect(self._follow_models)
        self._list_models()

    def _take_choice(self) -> None:
        is_chosen = self.chooser.currentIndex() > 0
        self._use(ModelRef.named(self.chooser.currentText()) if is_chosen else None)

    def _follow_models(self) -> None:
        if self._model and (latest := self._model.latest()) != self._model:
            with self._banner.catching():
                self._use(latest)
        self._list_models()

    def _use(self, model: ModelRef | None) -> None:
        self._model = self.recognizer = None
        try:
            if model:
                self._model, self.recognizer = model, Recognizer(model.name)
                self._name.setText(model.name)
        finally:
            self.setVisible(bool(self._model))
            self._list_models()
            self.changed.emit()

    def _list_models(self) -> None:
        nothing = tr("no other model")
        refill(
            self.chooser, [nothing, *model_names()], self._model.name if self._model else nothing
        )


def second_answer(other: Recognizer, reading: Reading) -> Answer:
    """In the same alphabets, as far as the other model has them."""
    shared = [name for name in reading.recognizer.alphabets if name in other.card.alphabets]
    return other.with_alphabets(shared).read([reading.glyph], line=reading.line)[0]
