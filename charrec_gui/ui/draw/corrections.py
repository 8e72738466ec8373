"""Keep the drawings that a user corrects, and adapt a model to them."""

import contextlib

from PySide6.QtCore import QObject, QPoint, Qt, Signal

from charrec_gui.ui.draw.alphabet_chart import Chart
from charrec_gui.ui.shell.page import Page
from charrec_gui.ui.widgets.controls import button, column, label, panel
from charrec_gui.ui.widgets.translation import tr
from training.datasets.storage import drawn
from training.datasets.storage.drawn import MY_HANDWRITING
from training.errors import CharrecError
from training.ink.glyph import Strokes
from training.runs.events import Failed, Finished
from training.runs.recipe import load_recipe
from training.runs.run import Run, create_run


class Corrections(QObject):
    picked = Signal(str)

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._page, self._workspace = page, page.workspace
        self._kept: list[int] = []
        self._run: Run | None = None
        tip = tr("Keeps this drawing in My handwriting")
        self.wrong = page.command(tr("Wrong? Pick the right one"), self._ask, "W", tip=tip)
        self.wrong_button = self.wrong.button()
        self.undo = button(tr("Forget correction"), page.banner.guarded(self._forget), "undo")
        self.undo.hide()
        self.adapt = button("", page.banner.guarded(self._adapt), "adapt")
        self.adapt.setToolTip(tr("Correct a few answers, then make a personal model from them."))
        self.chart = Chart()
        self._popup = panel(
            column(label(tr("What did you draw?"), "heading"), self.chart), card=True
        )
        self._popup.setParent(page, Qt.WindowType.Popup)
        self._popup.resize(470, 290)

        self.chart.picked.connect(self._popup.hide)
        self.chart.picked.connect(self.picked)
        self._workspace.sets_changed.connect(self._count)
        self._workspace.trainer.changed.connect(self._enable)
        self._workspace.trainer.ended.connect(self._take_model)
        self._count()

    def keep(self, label: str, strokes: Strokes) -> None:
        self._kept.append(drawn.add_drawing(MY_HANDWRITING, label, strokes))
        self._workspace.sets_changed.emit()
        self._workspace.announced.emit(tr("Kept as {} in My handwriting").format(label))

    def _ask(self) -> None:
        self.chart.show_labels(self._workspace.recognizer.ranking.labels)
        anchor = self.wrong_button
        shift = 0 if anchor.isRightToLeft() else self._popup.width() - anchor.width()
        self._popup.move(anchor.mapToGlobal(QPoint(-shift, -self._popup.height() - 4)))
        self._popup.show()
        self.chart.setFocus()

    def _forget(self) -> None:
        drawn.remove_drawing(self._kept[-1])
        self._kept.pop()
        self._workspace.sets_changed.emit()

    def _count(self) -> None:
        self._has_drawings = False
        with contextlib.suppress(CharrecError):  # Keeping a drawing reports a damaged database.
            info = drawn.drawn_sets().get(MY_HANDWRITING)
            self._has_drawings = bool(info and info.samples)
        self.undo.setVisible(bool(self._kept))
        self._enable()

    def _enable(self) -> None:
        self.adapt.setEnabled(self._has_drawings and not self._workspace.trainer.running)
        self.adapt.setText(tr("Adapting…") if self._run else tr("Adapt to my handwriting"))

    def _adapt(self) -> None:
        self._run = create_run(
            [MY_HANDWRITING], load_recipe("adapt"), start_from=self._workspace.recognizer.model.path
        )
        self._workspace.trainer.start(self._run)

    def _take_model(self) -> None:
        run, self._run, outcome = self._run, None, self._workspace.trainer.outcome
        self._enable()
        if run and isinstance(outcome, Failed):
            self._page.banner.complain(outcome.error, cause=run)
        elif run and type(outcome) is Finished:
            with self._page.banner.catching():
                self._workspace.use_model(run.name)
                self._workspace.announced.emit(tr("Now reading with {}").format(run.name))
