"""How the current run is going, and what it had to say."""

from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from charrec_gui.ui.shell.jobs.trainer import Trainer
from charrec_gui.ui.widgets.controls import STRETCH, column, label, panel, row
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.translation import tr, translated
from training.durations import duration
from training.runs.events import Failed, Status, Step, Stopped

_DETAILS_HEIGHT, _ONE_LINE_HEIGHT = 76, 30


class _Description(NamedTuple):
    headline: str
    details: str = ""
    done: float | None = None


class RunStatus(QFrame):
    def __init__(self, trainer: Trainer, *actions: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self._trainer, self._bar = trainer, ShareBar()
        self._headline, self._details = (
            label(role="score", wrap=True),
            label(role="muted", wrap=True),
        )
        self._headline.setMinimumHeight(34)
        self._notes = scrolled = QScrollArea(widgetResizable=True)
        scrolled.setWidget(panel(column(self._details, STRETCH)))
        layout = column(row(self._headline, *actions, grow=self._headline), self._bar, scrolled)
        layout.setContentsMargins(14, 10, 14, 8)
        self.setLayout(layout)
        trainer.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        history, (headline, details, done) = self._trainer.history, self._describe()
        if started := history.started:
            device = (started.device_name, started.precision)
            details = " · ".join(map(translated, filter(None, (details, *device))))
        self._headline.setText(headline)
        # The latest notice comes first: those at the end of a run qualify its score.
        notices = list(map(translated, reversed(history.notices)))
        if started and started.device_note:
            notices.append(
                tr("No graphics card is used: {}.").format(translated(started.device_note))
            )
        self._details.setText("\n".join([details, *notices]))
        self._notes.setFixedHeight(_DETAILS_HEIGHT if self._trainer.run else _ONE_LINE_HEIGHT)
        self._bar.show_share(done)

    def _describe(self) -> _Description:
        trainer = self._trainer
        history, outcome = trainer.history, trainer.outcome
        started, last = history.started, history.last
        done = history.steps[-1].step / started.steps if started and history.steps else 0.0
        if not trainer.run:
            advice = tr("Pick data and a recipe, then press Start.")
            return _Description(tr("Train your own model"), advice, 0)
        if isinstance(outcome, Failed):
            return _Description(tr("Failed"), "", done)
        if outcome and not outcome.model:
            return _Description(
                tr("Stopped"), tr("Resume carries on from the last checkpoint."), done
            )
        if outcome:
            ending = tr("Trained {} in {}")
            if isinstance(outcome, Stopped):
                ending = tr("Stopped {} after {}, and kept the best model so far")
            summary = ending.format(trainer.run.name, translated(duration(outcome.train_seconds)))
            return _Description([*map(translated, outcome.scores()), tr("Done")][0], summary, done)
        if isinstance(last, Status):
            share = last.done / last.total if last.total else None
            return _Description(f"{translated(last.task)}…", "", share)
        if started and isinstance(last, Step):
            left = translated(duration(last.seconds_left))
            epoch = tr("Epoch {:.1f} of {:g} · {} left").format(
                last.epoch, round(started.epochs, 1), left
            )
            return _Description(tr("Paused") if trainer.paused else tr("Training…"), epoch, done)
        return _Description(tr("Starting…"))
