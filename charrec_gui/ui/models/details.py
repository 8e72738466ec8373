"""Below the list of models: one model's card, or a comparison of several runs."""

from PySide6.QtWidgets import QScrollArea, QTabWidget, QWidget

from charrec_gui.ui.models.card_view import card_view, fact, fact_grid
from charrec_gui.ui.models.state import Details, ModelsState
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.controls import STRETCH, centred, column, label, panel
from charrec_gui.ui.widgets.curves import Curves
from charrec_gui.ui.widgets.translation import tr, translated


class DetailsView(QTabWidget):
    def __init__(self, state: ModelsState, banner: Banner) -> None:
        super().__init__()
        self._state = state
        self._facts = QScrollArea(widgetResizable=True)
        self._curves = Curves(stacked=False, banner=banner)
        self._differences = label(role="muted", wrap=True)
        self.addTab(self._facts, tr("Model card"))
        self.addTab(panel(column(self._differences, self._curves, grow=self._curves)), tr("Curves"))
        self.setCornerWidget(
            label(tr("Select several, with Ctrl or Shift, to compare them."), "muted")
        )
        state.details_changed.connect(self._show)

    def _show(self) -> None:
        details = self._state.details
        is_comparison = len(details.rows) > 1
        self.setTabText(0, tr("Differences") if is_comparison else tr("Model card"))
        self._facts.setWidget(_facts(details))
        self._curves.show_runs(details.curves)
        titles = " · ".join(translated(each.title) for each in details.differences)
        self._differences.setText(tr("They differ in: {}").format(titles))
        self._differences.setVisible(bool(titles))


def _facts(details: Details) -> QWidget:
    if details.problem:
        return centred(translated(details.problem))
    if details.card:
        return card_view(details.card)
    if details.differences:
        return _comparison(details)
    several = len(details.rows) > 1
    return centred(tr("No setting differs.") if several else tr("No model to show."), "muted")


def _comparison(details: Details) -> QWidget:
    grid = fact_grid()
    for index, run in enumerate(details.rows, start=1):
        grid.addWidget(fact(run.name, "heading"), 0, index)
        grid.setColumnStretch(index, 1)
    for line, (title, values) in enumerate(details.differences, start=1):
        grid.addWidget(fact(title, "muted", wrap=False), line, 0)
        for index, value in enumerate(values, start=1):
            grid.addWidget(fact(value), line, index)
    return panel(column(grid, STRETCH), card=True)
