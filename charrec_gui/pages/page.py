"""What every page has."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from charrec_gui.pages.workspace import Workspace
from charrec_gui.widgets.banner import Banner
from charrec_gui.widgets.controls import column
from charrec_gui.widgets.worker import Worker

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
