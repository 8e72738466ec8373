"""What every page has."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from charrec_gui.ui.shell.jobs.worker import Worker
from charrec_gui.ui.shell.workspace import Workspace
from charrec_gui.ui.widgets.banner import Banner
from charrec_gui.ui.widgets.controls import column

MARGIN, GAP = 16, 12


class Page(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.banner = Banner()
        self.edits: dict[str, Callable[[], object]] = {}
        """What the Edit menu's entries do on this page."""

    def lay_out(self, content: QLayout) -> None:
        layout = column(self.banner, content, grow=content, spacing=GAP)
        layout.setContentsMargins(MARGIN, MARGIN, MARGIN, MARGIN)
        self.setLayout(layout)

    def new_worker(self) -> Worker:
        """A worker whose failures show in the banner."""
        worker = Worker(self)
        worker.failed.connect(self.banner.complain)
        return worker
