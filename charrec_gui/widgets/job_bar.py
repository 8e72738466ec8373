"""A worker's progress, with a way to cancel it. Hidden while there is nothing to show."""

from PySide6.QtWidgets import QProgressBar, QWidget

from charrec_gui.widgets.controls import button, label, row
from charrec_gui.widgets.language import localised, tr
from charrec_gui.widgets.worker import Worker
from training.jobs import Progress


class ShareBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__(textVisible=False)
        self.setAccessibleName(tr("Progress"))
        self.show_share(0)

    def show_share(self, share: float | None) -> None:
        """From 0 to 1, or None while the share is unknown."""
        self.setRange(0, 0 if share is None else 1000)
        self.setValue(round(min(share or 0, 1) * 1000))


class JobBar(QWidget):
    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self.task, self.bar = label(role="muted"), ShareBar()
        self.cancel = button(tr("Cancel"), worker.cancel)
        self.setLayout(row(self.task, self.bar, self.cancel, grow=self.bar, spacing=12))
        self.hide()
        worker.progressed.connect(self._show_progress)
        worker.busy_changed.connect(self.hide)

    def _show_progress(self, progress: Progress) -> None:
        self.task.setText(localised(progress.task))
        self.bar.show_share(progress.done / progress.total if progress.total else None)
        self.show()
