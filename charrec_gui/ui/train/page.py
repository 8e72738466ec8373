"""Start a run and watch it learn."""

from datetime import timedelta

from charrec_gui.ui.shell.page import GAP, Page
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.train.setup import TrainSetup
from charrec_gui.ui.widgets.controls import button, column, label, panel, row
from charrec_gui.ui.widgets.curves import Curves
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.translation import tr, translated
from training.runs.events import Failed, Finished, Started, Status, Step, Stopped
from training.runs.run import find_run


class TrainPage(Page):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._trainer = trainer = workspace.trainer
        self.setup = TrainSetup(workspace, self.banner)
        self.curves = Curves(stacked=True, banner=self.banner)
        self.start = button(tr("Start"), self._start, "play", "primary")
        self.start.setObjectName("start")
        self.pause = button(tr("Pause"), trainer.toggle_pause)
        self.stop = button(tr("Stop"), trainer.stop, "stop")
        self.resume = button(tr("Resume"), self._resume, "play")
        self.report = button(tr("See report"), lambda: workspace.go_to("report", self._name()))
        self.try_it = button(tr("Try it"), self._try, "draw", "primary")
        self.headline, self.details = label(role="score", wrap=True), label(role="muted", wrap=True)
        self.bar = ShareBar()

        actions = (self.pause, self.stop, self.resume, self.report, self.try_it)
        state = column(row(self.headline, *actions, grow=self.headline), self.bar, self.details)
        self.headline.setMinimumHeight(34)
        self.details.setMinimumHeight(36)
        watch = column(panel(state, card=True), self.curves, grow=self.curves, spacing=12)
        left = panel(column(self.setup, self.start, grow=self.setup, spacing=12), 290)
        self.lay_out(row(left, watch, grow=watch, spacing=GAP))
        trainer.changed.connect(self._show_state)
        self._show_state()

    def open(self, data: str) -> None:
        """With the default recipe, unless a run is under way."""
        self.setup.choose_defaults(data)
        self.start.click()

    def _name(self) -> str:
        """Looked up afresh, since the run may have been renamed or deleted."""
        assert self._trainer.run
        return find_run(self._trainer.run.folder.name).name

    def _start(self) -> None:
        with self.banner.catching():
            self._trainer.start(self.setup.new_run())

    def _resume(self) -> None:
        with self.banner.catching():
            self._trainer.start(find_run(self._name()))

    def _try(self) -> None:
        with self.banner.catching():
            self.workspace.try_model(self._name())

    def _show_state(self) -> None:
        trainer, outcome = self._trainer, self._trainer.outcome
        history, has_model = trainer.history, isinstance(outcome, Finished) and bool(outcome.model)
        self.start.setEnabled(not trainer.running)
        self.pause.setText(tr("Continue") if trainer.paused else tr("Pause"))
        self.pause.setEnabled(trainer.learning)
        for action, is_shown in (
            (self.pause, trainer.running),
            (self.stop, trainer.running),
            (self.resume, isinstance(outcome, Stopped | Failed)),
            (self.report, has_model),
            (self.try_it, has_model),
        ):
            action.setVisible(is_shown)
        runs = {trainer.run.name: history.steps} if trainer.run else {}
        self.curves.show_runs(runs, history.started.epochs if history.started else 0)

        headline, details, share = self._described()
        if history.started:
            details += "\n" + self._device_text(history.started)
        self.headline.setText(headline)
        self.details.setText(details.strip())
        self.bar.show_share(share)
        if isinstance(outcome, Failed):
            self.banner.complain(tr("Training failed: {}").format(translated(outcome.error)))

    def _device_text(self, started: Started) -> str:
        parts = (started.device_name, started.precision, started.device_note)
        return " · ".join(map(translated, filter(None, parts)))

    def _described(self) -> tuple[str, str, float | None]:
        """The headline, the line below it, and the share of the work that is done."""
        trainer = self._trainer
        history, outcome = trainer.history, trainer.outcome
        started, last = history.started, history.last
        done = history.steps[-1].step / started.steps if started and history.steps else 0.0
        if not trainer.run:
            return tr("Train your own model"), tr("Pick data and a recipe, then press Start."), 0
        if isinstance(outcome, Failed):
            return tr("Failed"), "", done
        if outcome and not outcome.model:
            return tr("Stopped"), tr("Resume carries on from the last checkpoint."), done
        if outcome:
            ending = tr("Trained {} in {:.1f} s.")
            if isinstance(outcome, Stopped):
                ending = tr("Stopped {} after {:.1f} s, and kept the best model so far.")
            summary = ending.format(trainer.run.name, outcome.train_seconds)
            return [*map(translated, outcome.scores()), tr("Done")][0], summary, done
        if isinstance(last, Status):
            return f"{translated(last.task)}…", "", last.done / last.total if last.total else None
        if started and isinstance(last, Step):
            left = timedelta(seconds=round(last.seconds_left))
            place = tr("Epoch {:.1f} of {:.1f} · {} left").format(last.epoch, started.epochs, left)
            return tr("Paused") if trainer.paused else tr("Training…"), place, done
        return tr("Starting…"), "", None
