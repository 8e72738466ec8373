"""Choose what to train, start it, and watch it learn."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QScrollArea, QTabWidget

from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.train.choices import TrainState
from charrec_gui.ui.train.data_and_recipe import DataAndRecipe
from charrec_gui.ui.train.network_editor import NetworkEditor
from charrec_gui.ui.train.recipe_form import RecipeForm
from charrec_gui.ui.train.run_status import RunStatus
from charrec_gui.ui.widgets.controls import column, label, panel, row
from charrec_gui.ui.widgets.curves import Curves
from charrec_gui.ui.widgets.translation import tr, translated
from training.runs.events import Failed, Finished, Stopped
from training.runs.recipe import DEFAULT_RECIPE
from training.runs.run import Run, find_run

_WARM_UP_DELAY_MILLISECONDS = 250
"""The trainer is told of the choices once they have stopped changing for this long."""


class TrainPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._trainer = trainer = workspace.trainer
        self.state = state = TrainState(workspace, self)
        self._was_running = False
        self._warm_up_delay = QTimer(self, singleShot=True, interval=_WARM_UP_DELAY_MILLISECONDS)
        self.start = self.command(tr("Start"), self._start_run, "Ctrl+Return", "play")
        self.start.when(lambda: state.plan and not trainer.running, state.changed, trainer.changed)
        self._pause = self.command(tr("Pause"), trainer.toggle_pause)
        self._pause.when(lambda: trainer.learning, trainer.changed)
        self._buttons = self._run_buttons()
        self._problem = label(role="problem", wrap=True)
        self.curves = Curves(stacked=False, banner=self.banner)
        editor, form = NetworkEditor(state, self), RecipeForm(state, self)
        self.menus = {"file": [self.start, *form.commands], "edit": editor.commands}

        self._tabs, scrolled = QTabWidget(), QScrollArea(widgetResizable=True)
        scrolled.setWidget(form)
        for title, tab in (
            (tr("Network"), editor),
            (tr("Advanced"), scrolled),
            (tr("Curves"), self.curves),
        ):
            self._tabs.addTab(tab, title)
            tab.setContentsMargins(0, 4, 0, 6)
        start, choices = self.start.button("primary"), DataAndRecipe(state)
        start.setObjectName("start")
        left = panel(column(choices, self._problem, start, grow=choices, spacing=10), 280)
        right = column(RunStatus(trainer, *self._buttons), self._tabs, grow=self._tabs, spacing=4)
        self.lay_out(row(left, right, grow=right, spacing=GAP))

        self._warm_up_delay.timeout.connect(self._warm_up)
        state.changed.connect(self._show_choices)
        trainer.changed.connect(self._show_run)
        trainer.ended.connect(self._show_failure)
        self._show_choices()
        self._show_run()

    def open(self, data: str) -> None:
        """Train on this set with the default recipe."""
        self.state.choose(data=(data,), recipe=DEFAULT_RECIPE, changes={}, network=None, base="")
        if self._trainer.running:
            self.banner.complain(tr("Another model is training. Press Start when it is done."))
        self.start.trigger()

    def take_over(self, old: Self) -> None:
        self.state.choose(**vars(old.state.choices))

    def showEvent(self, event: QShowEvent) -> None:
        self._warm_up_delay.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._warm_up_delay.stop()
        self._trainer.cool_down()

    def _run_buttons(self) -> dict[QPushButton, Callable[[], object]]:
        """Each with the test of whether it is shown."""
        trainer, workspace = self._trainer, self.workspace

        def has_model() -> bool:
            return isinstance(trainer.outcome, Finished) and bool(trainer.outcome.model)

        stop = self.command(tr("Stop"), trainer.stop, symbol="stop")
        resume = self.command(tr("Resume"), lambda: trainer.start(self._run()), symbol="play")
        report = self.command(tr("See report"), lambda: workspace.go_to("report", self._run().name))
        try_it = self.command(
            tr("Try it"), lambda: workspace.try_model(self._run().name), symbol="draw"
        )
        return {
            self._pause.button(): lambda: trainer.running,
            stop.button(): lambda: trainer.running,
            resume.button(): lambda: isinstance(trainer.outcome, Stopped | Failed),
            report.button(): has_model,
            try_it.button("primary"): has_model,
        }

    def _run(self) -> Run:
        """Looked up again, since it may have been renamed or deleted."""
        assert self._trainer.run
        return find_run(self._trainer.run.folder.name)

    def _start_run(self) -> None:
        self._trainer.start(self.state.new_run())

    def _warm_up(self) -> None:
        if self.isVisible() and self.state.plan:
            choices = self.state.choices
            self._trainer.warm_up(self.state.local_data(), self.state.recipe(), choices.device)

    def _show_choices(self) -> None:
        problem = translated(self.state.problem or "")
        self._problem.setText(problem[:1].upper() + problem[1:])
        self._problem.setVisible(bool(problem))
        if self.isVisible():
            self._warm_up_delay.start()

    def _show_run(self) -> None:
        trainer, started = self._trainer, self._trainer.history.started
        self._pause.setText(tr("Continue") if trainer.paused else tr("Pause"))
        for button, is_shown in self._buttons.items():
            button.setVisible(bool(is_shown()))
        runs = {trainer.run.name: trainer.history.steps} if trainer.run else {}
        self.curves.show_runs(runs, started.epochs if started else 0)
        if trainer.running and not self._was_running:
            self._tabs.setCurrentWidget(self.curves)
            self.banner.resolve(trainer)
        self._was_running = trainer.running

    def _show_failure(self) -> None:
        if isinstance(outcome := self._trainer.outcome, Failed):
            news = tr("Training failed: {}").format(translated(outcome.error))
            self.banner.complain(news, cause=self._trainer)
