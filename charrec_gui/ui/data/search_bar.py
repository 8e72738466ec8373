"""The browser's choices of what to look for, and with which model."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from charrec_gui.ui.data.browser_state import BrowserState
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets.controls import chooser, explained, refill, row, show_value
from charrec_gui.ui.widgets.translation import tr
from training.models.lookup import model_names


class SearchBar(QWidget):
    def __init__(self, page: Page, state: BrowserState) -> None:
        super().__init__()
        self._state = state
        kinds = {
            tr("All samples"): "all",
            tr("Mistakes"): "mistakes",
            tr("Likely wrong labels"): "wrong-labels",
            tr("Duplicates"): "duplicates",
            tr("Excluded"): "excluded",
        }
        orders = {
            tr("Stored order"): "stored",
            tr("Least sure first"): "least-sure",
            tr("Most sure first"): "most-sure",
        }
        self._kind, self._order = chooser(tr("Show"), kinds), chooser(tr("Order"), orders)
        self._model = explained(
            chooser(tr("Model")), tr("Shows this model's answer under each sample.")
        )
        self._answer = explained(
            chooser(tr("Answer")), tr("With a class chosen too, this shows one confusion.")
        )
        self._answers: tuple[str, ...] | None = None
        self.map = page.command(
            tr("Map"),
            lambda: state.show_map(not state.shows_map),
            symbol="map",
            tip=tr("Lays the samples out as the model sees them."),
        ).checkable()
        self.map.when(lambda: state.samples is not None, state.changed)
        map_button = self.map.button()
        map_button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        choices = (self._kind, self._model, self._answer, self._order)
        self.setLayout(row(*choices, map_button, spacing=6))
        for choice in choices:
            choice.setMinimumContentsLength(6)

        self._kind.activated.connect(lambda: state.refine(kind=self._kind.currentData()))
        self._order.activated.connect(
            lambda: state.refine(order=self._order.currentData(), like=None)
        )
        self._answer.activated.connect(lambda: state.refine(answer=self._answer.currentData()))
        self._model.activated.connect(page.banner.guarded(self._take_model))
        state.changed.connect(self._show)
        state.found.connect(self._show)
        page.workspace.models_changed.connect(self._list_models)
        self._list_models()

    def showEvent(self, event: QShowEvent) -> None:
        self._list_models()

    def _take_model(self) -> None:
        if self._model.currentIndex():
            self._state.use_model(self._model.currentText())
        else:
            self._state.drop_model()

    def _list_models(self) -> None:
        refill(self._model, [tr("No model"), *model_names()])
        self._show()

    def _show(self) -> None:
        state = self._state
        predictions = state.results and state.results.cache.predictions
        answers = predictions.recognizer.ranking.labels if predictions else ()
        if answers != self._answers:
            self._answers = answers
            self._answer.clear()
            self._answer.addItem(tr("Any answer"))
            for answer in answers:
                self._answer.addItem(tr("Read as {}").format(answer), answer)
            self._answer.setEnabled(bool(answers))
        show_value(self._kind, state.search.kind)
        show_value(self._order, state.search.order)
        show_value(self._answer, state.search.answer)
        if state.model and self._model.findText(state.model.name) < 0:
            self._model.addItem(state.model.name)
        self._model.setCurrentIndex(self._model.findText(state.model.name) if state.model else 0)
        self.map.setChecked(state.shows_map)
