"""The browser's choices of what to look for, and with which model."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from charrec_gui.analysis.search import Search
from charrec_gui.ui.widgets.controls import chooser, explained, refill, row, toggle
from charrec_gui.ui.widgets.translation import tr


class SearchBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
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
        self.kind, self.order = chooser(tr("Show"), kinds), chooser(tr("Order"), orders)
        self.model = explained(
            chooser(tr("Model")), tr("Shows this model's answer under each sample.")
        )
        self.answer = explained(
            chooser(tr("Answer")), tr("With a class chosen too, this shows one confusion.")
        )
        self.map = toggle(tr("Map"), self.changed.emit, "map")
        self.map.setToolTip(tr("Lays the samples out as the model sees them."))
        self.map.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        choices = (self.kind, self.model, self.answer, self.order)
        self.setLayout(row(*choices, self.map, spacing=6))
        for choice in choices:
            choice.setMinimumContentsLength(6)
            choice.currentIndexChanged.connect(self.changed)
        self.list_answers(())

    @property
    def model_name(self) -> str:
        return self.model.currentText() if self.model.currentIndex() > 0 else ""

    def search(self) -> Search:
        return Search(
            self.kind.currentData(),
            answer=self.answer.currentData(),
            order=self.order.currentData(),
        )

    def list_models(self, names: Sequence[str], current: str | None = None) -> None:
        refill(self.model, [tr("No model"), *names], current)

    def list_answers(self, answers: Sequence[str]) -> None:
        with QSignalBlocker(self.answer):
            self.answer.clear()
            self.answer.addItem(tr("Any answer"))
            for answer in answers:
                self.answer.addItem(tr("Read as {}").format(answer), answer)
        self.answer.setEnabled(bool(answers))

    def reset(self) -> None:
        """Back to what needs no work, without a signal."""
        with QSignalBlocker(self):
            for choice in (self.kind, self.model, self.answer, self.order):
                choice.setCurrentIndex(0)
            self.map.setChecked(False)
