"""A worker's progress, with a way to cancel it. Hidden while there is nothing to show."""

from PySide6.QtWidgets import QWidget

from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.widgets.controls import button, label, row
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.translation import tr, translated
from training.jobs import Progress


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
        self.task.setText(translated(progress.task))
        self.bar.show_share(progress.done / progress.total if progress.total else None)
        self.show()
