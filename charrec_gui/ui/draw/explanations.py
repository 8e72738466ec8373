"""The views beside the canvas that explain an answer. One that is switched off does no work."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from charrec_gui.recognition import Answer, Recognizer
from charrec_gui.recognition.explain.heat_map import Heat, heat_map
from charrec_gui.ui.draw.activations_view import Layers
from charrec_gui.ui.draw.alphabet_chart import Chart
from charrec_gui.ui.draw.answer_panel import AnswerPanel
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets import controls
from charrec_gui.ui.widgets.canvas import Canvas
from charrec_gui.ui.widgets.controls import centred, column, explained, panel, toggle
from charrec_gui.ui.widgets.translation import tr
from training.models.lookup import model_names
from training.models.model import Model

if TYPE_CHECKING:
    from charrec_gui.recognition.explain.activations import Probe

_DRAWER_HEIGHT = 184


class Insight(QObject):
    switched = Signal()

    def __init__(self, page: Page, canvas: Canvas) -> None:
        super().__init__(page)
        self._page, self._canvas, self._workspace = page, canvas, page.workspace
        self._worker = page.new_worker()
        self._pending: tuple[Answer, bool] | None = None
        self._rival: Recognizer | None = None
        self.layers, self.chart, self.rival_panel = Layers(), Chart(), AnswerPanel()
        self._rival_name = centred(role="heading")
        self._rival_name.setFixedHeight(34)
        self.second = panel(column(self.rival_panel, self._rival_name), 220, card=True)
        self.rivals = controls.chooser(tr("Compare with"))
        self.rivals.setMinimumWidth(190)
        self.switches = {
            name: explained(toggle(text, partial(self._switch, name), name), tip)
            for name, text, tip in (
                ("heat", tr("Heat map"), tr("Shows which ink decided the answer.")),
                ("inside", tr("Inside"), tr("Shows how each layer of the model responds.")),
                ("alphabet", tr("Alphabet"), tr("Shows every character that can be drawn.")),
            )
        }
        for name, switch in self.switches.items():
            switch.setChecked(name in self._workspace.preferences.views)
        for drawer in (self.layers, self.chart):
            drawer.setFixedHeight(_DRAWER_HEIGHT)
            drawer.hide()
        self.second.hide()
        self.rivals.activated.connect(self._take_rival)
        self.rival_panel.picked.connect(self.chart.picked)
        self._workspace.models_changed.connect(self._list_rivals)
        self._list_rivals()

    def arrange(self) -> None:
        """Show what is switched on. Only once the views are in a layout."""
        self.layers.setVisible(self._is_on("inside"))
        self.chart.setVisible(self._is_on("alphabet"))
        if self._is_on("alphabet"):
            self.chart.show_labels(self._workspace.recognizer.ranking.labels)

    def follow(self, answer: Answer, line: bool) -> None:
        """While one answer is being explained, only the latest of those that follow waits."""
        if answer.label is None:
            self._worker.cancel()
            self._pending = None
            self.layers.show_layers([])
            self.rival_panel.show_answer(answer)
        elif self._rival or self._is_on("heat") or self._is_on("inside"):
            self._pending = answer, line
            if not self._worker.busy:
                self._explain()

    def _is_on(self, name: str) -> bool:
        return self.switches[name].isChecked()

    def _explain(self) -> None:
        if not self._pending:
            return
        (answer, line), self._pending = self._pending, None
        glyph, recognizer, rival = self._canvas.glyph(), self._workspace.recognizer, self._rival
        wants_heat, wants_layers = self._is_on("heat"), self._is_on("inside")
        frame = (answer.characters or [answer])[-1].frame

        def work() -> list[Callable[[], None]]:
            shows: list[Callable[[], None]] = []
            if wants_heat:
                shows.append(partial(self._show_heat, heat_map(recognizer, glyph, answer)))
            if wants_layers and frame is not None:
                shows.append(
                    partial(self.layers.show_layers, _probe(recognizer.model).layers(frame))
                )
            if rival:
                # In the same alphabets, as far as it has them.
                shared = [name for name in recognizer.alphabets if name in rival.card.alphabets]
                (other,) = rival.with_alphabets(shared).read([glyph], line=line)
                shows.append(partial(self.rival_panel.show_answer, other))
            return shows

        self._worker.call(work, self._show)

    def _show(self, shows: list[Callable[[], None]]) -> None:
        for show in shows:
            show()
        self._explain()

    def _show_heat(self, heat: Heat | None) -> None:
        self._canvas.show_heat(heat if self._is_on("heat") else None)

    def _switch(self, name: str) -> None:
        # The two drawers share the room below the canvas.
        if other := {"inside": "alphabet", "alphabet": "inside"}.get(name):
            self.switches[other].setChecked(False)
        self._workspace.preferences.views = list(filter(self._is_on, self.switches))
        self._canvas.show_heat(None)
        self.arrange()
        self.switched.emit()

    def _list_rivals(self) -> None:
        controls.refill(self.rivals, [tr("no other model"), *model_names()])
        if self._rival and not self.rivals.currentIndex():
            self._take_rival()

    def _take_rival(self) -> None:
        self._rival = None
        if self.rivals.currentIndex():
            with self._page.banner.catching():
                self._rival = Recognizer(self.rivals.currentText())
        self._rival_name.setText(self.rivals.currentText())
        self.second.setVisible(bool(self._rival))
        self.switched.emit()


@lru_cache(1)
def _probe(model: Model) -> "Probe":
    from charrec_gui.recognition.explain.activations import Probe

    return Probe(model)
