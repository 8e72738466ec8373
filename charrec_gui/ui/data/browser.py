"""Look through one set, find its faults, and fix them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from charrec_gui.ui.data.browser_state import BrowserState, Results
from charrec_gui.ui.data.class_list import ClassList
from charrec_gui.ui.data.map_view import MapView
from charrec_gui.ui.data.sample_card import SampleCard
from charrec_gui.ui.data.search_bar import SearchBar
from charrec_gui.ui.shell.jobs.job_bar import JobBar
from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.widgets.controls import STRETCH, button, column, label, panel, row
from charrec_gui.ui.widgets.sample_grid import Caption, SampleGrid, verdict
from charrec_gui.ui.widgets.translation import split_title, tr, translated


class Browser(QWidget):
    def __init__(self, page: Page, state: BrowserState) -> None:
        super().__init__()
        self._state = state
        bar, card, job_bar = SearchBar(page, state), SampleCard(page, state), JobBar(state.worker)
        self.edit_commands, self.view_commands = card.commands, [bar.map]
        self._grid, self._map = SampleGrid(tr("No samples match these filters")), MapView()
        self._map.hide()
        self._count = label(role="muted")
        self._similar_first = button(
            tr("Most similar first"), partial(state.refine, like=None), "close", "flat"
        )
        self._similar_first.hide()

        views = column(self._map, self._grid)
        views.setStretch(0, 1)
        views.setStretch(1, 1)
        middle = column(
            views, row(self._count, STRETCH, self._similar_first), grow=views, spacing=4
        )
        classes = panel(column(ClassList(state)), 132)
        body = row(classes, middle, panel(column(card), 180, card=True), grow=middle, spacing=GAP)
        self.setLayout(column(bar, job_bar, body, grow=body))

        self._grid.selection_changed.connect(self._take_selection)
        self._map.selected.connect(lambda marks: state.refine(among=marks))
        job_bar.cancel.clicked.connect(state.drop_model)
        state.found.connect(self._show)

    def _take_selection(self) -> None:
        self._state.select(self._grid.selected_rows(), self._grid.current_row())

    def _show(self) -> None:
        results = self._state.results
        if not results:
            self._grid.clear()  # On Windows, a set cannot be deleted while its files are open.
            return
        samples, rows, points = results.samples, results.rows, results.cache.points
        self._map.setVisible(self._state.shows_map)
        if self._state.shows_map and points is not None:
            self._map.show_points(points, samples.index["label"], samples.info.labels)
        if results.search.among is None:
            self._map.clear_selection()
        self._similar_first.setVisible(results.search.like is not None)
        self._count.setText(tr("{:,} of {:,} samples").format(len(rows), len(samples)))
        predictions, caption = results.cache.predictions, None
        if results.search.kind == "duplicates":
            caption = partial(_label_and_split, results)
        elif predictions and predictions.knows_a_label_of(samples):
            caption = partial(_answer, results)
        self._grid.show_samples(samples, rows, caption, results.keeps_position)


def _label_and_split(results: Results, index: int) -> Caption:
    samples, row = results.samples, int(results.rows[index])
    return Caption(f"{samples.label(row)}\n{split_title(samples.split(row))}")


def _answer(results: Results, index: int) -> Caption:
    predictions, row = results.cache.predictions, int(results.rows[index])
    assert predictions
    answer = translated(predictions.answer(row))
    return verdict(results.samples.label(row), answer, predictions.confidence[row])
