"""A worker's progress, with a way to cancel it. Hidden while there is nothing to show."""

from PySide6.QtWidgets import QWidget

from charrec_gui.ui.shell.jobs.tasks import Task, Tasks
from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.widgets.controls import button, column, label, row
from charrec_gui.ui.widgets.share_bar import ShareBar
from charrec_gui.ui.widgets.translation import tr, translated
from training.jobs import Progress


class JobBar(QWidget):
    def __init__(self, worker: Worker, title: str = "") -> None:
        super().__init__()
        self._title = title
        self.task, self.bar = label(title, "muted"), ShareBar()
        self.cancel = button(tr("Cancel"), worker.cancel)
        self.setLayout(row(self.task, self.bar, self.cancel, grow=self.bar, spacing=12))
        self.hide()
        worker.progressed.connect(self._show_progress)
        worker.busy_changed.connect(self.hide)

    def _show_progress(self, progress: Progress) -> None:
        self.task.setText(" · ".join(filter(None, (self._title, translated(progress.task)))))
        self.bar.show_share(progress.done / progress.total if progress.total else None)
        self.show()


class TaskList(QWidget):
    """A bar for each running task. It is below the page, so it stays in view on every page."""

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        self._bars = column(spacing=0)
        self.setLayout(self._bars)
        tasks.started.connect(self._add)

    def _add(self, task: Task) -> None:
        bar = JobBar(task.worker, task.title)
        bar.setContentsMargins(16, 0, 16, 6)
        task.worker.busy_changed.connect(bar.deleteLater)
        self._bars.addWidget(bar)
        bar.show()
