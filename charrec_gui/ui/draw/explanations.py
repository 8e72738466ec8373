"""The views beside the canvas that explain an answer. One that is switched off does no work."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from charrec_gui.recognition.explain.heat_map import Heat, heat_map
from charrec_gui.ui.draw.activations_view import ActivationsView
from charrec_gui.ui.draw.alphabet_chart import Chart
from charrec_gui.ui.draw.comparison import Comparison, second_answer
from charrec_gui.ui.draw.live_reader import LiveReader, Reading
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.translation import tr
from training.models.model import Model

if TYPE_CHECKING:
    from charrec_gui.recognition.explain.activations import Probe

_DRAWER_HEIGHT = 184
# These two share the room below the canvas.
_OTHER_DRAWER = {"inside": "alphabet", "alphabet": "inside"}


class Explanations(QObject):
    def __init__(self, page: Page, canvas: Canvas, reader: LiveReader) -> None:
        super().__init__(page)
        self._canvas, self._reader, self._workspace = canvas, reader, page.workspace
        self._worker = page.new_worker()
        self._waiting: Reading | None = None
        self.activations, self.chart, self.comparison = ActivationsView(), Chart(), Comparison(page)
        views = {
            "heat": (tr("Heat map"), "F2", tr("Shows which ink decided the answer.")),
            "inside": (tr("Inside"), "F3", tr("Shows how each layer of the model responds.")),
            "alphabet": (tr("Alphabet"), "F4", tr("Shows every character that can be drawn.")),
        }
        self.commands = {
            name: page.command(text, partial(self._switch, name), key, name, tip).checkable()
            for name, (text, key, tip) in views.items()
        }
        for drawer in (self.activations, self.chart):
            drawer.setFixedHeight(_DRAWER_HEIGHT)
            drawer.hide()
        reader.answered.connect(self._follow)
        self.comparison.changed.connect(lambda: self._follow(reader.latest))
        self._workspace.model_changed.connect(self.show_views)

    def show_views(self) -> None:
        """Call it only once the views are in a layout, or each would open as a window."""
        for name, command in self.commands.items():
            command.setChecked(self._is_on(name))
        self.activations.setVisible(self._is_on("inside"))
        self.chart.setVisible(self._is_on("alphabet"))
        if self._is_on("alphabet"):
            self.chart.show_labels(self._workspace.recognizer.ranking.labels)

    def _is_on(self, name: str) -> bool:
        return name in self._workspace.preferences.views

    def _switch(self, name: str) -> None:
        preferences, was_on = self._workspace.preferences, self._is_on(name)
        others = [each for each in preferences.views if each not in (name, _OTHER_DRAWER.get(name))]
        preferences.views = others if was_on else [*others, name]
        self._canvas.show_heat(None)
        self.show_views()
        self._follow(self._reader.latest)

    def _follow(self, reading: Reading) -> None:
        """While one answer is being explained, only the latest of those that follow waits."""
        if reading.answer.label is None:
            self._worker.cancel()
            self._waiting = None
            self.activations.show_layers([])
            self.comparison.panel.show_answer(reading.answer)
        elif self.comparison.recognizer or self._is_on("heat") or self._is_on("inside"):
            self._waiting = reading
            if not self._worker.busy:
                self._explain()

    def _explain(self) -> None:
        if not self._waiting:
            return
        reading, self._waiting = self._waiting, None
        glyph, recognizer, _, answer = reading
        wants_heat, wants_layers = self._is_on("heat"), self._is_on("inside")
        other = self.comparison.recognizer
        frame = (answer.characters or [answer])[-1].frame

        def work() -> list[Callable[[], None]]:
            updates: list[Callable[[], None]] = []
            if wants_heat:
                updates.append(partial(self._show_heat, heat_map(recognizer, glyph, answer)))
            if wants_layers and frame is not None:
                layers = _probe(recognizer.model).layers(frame)
                updates.append(partial(self.activations.show_layers, layers))
            if other:
                second = second_answer(other, reading)
                updates.append(partial(self.comparison.panel.show_answer, second))
            return updates

        self._worker.call(work, self._show)

    def _show(self, updates: list[Callable[[], None]]) -> None:
        for update in updates:
            update()
        self._explain()

    def _show_heat(self, heat: Heat | None) -> None:
        self._canvas.show_heat(heat if self._is_on("heat") else None)


@lru_cache(1)
def _probe(model: Model) -> "Probe":
    from charrec_gui.recognition.explain.activations import Probe

    return Probe(model)
